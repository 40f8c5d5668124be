"""Whether a program reads the rows and the sheets that the question names."""

import difflib
import re
from collections.abc import Iterator, Sequence

from ....answers.ranking import MOST_SUGGESTIONS, Objection, raised_by
from ....text.stems import stems, weight
from ....views.mentions import Mention
from ...evidence.sheets import Line
from ...question.demands import Demands

_BARE_TOTALS = ("total", "totals", "grand total", "all")
_A_TOTAL = re.compile(r"\b(?:total|altogether|in all)\b", re.IGNORECASE)
_OPPOSITES = (
    ("income|revenue|received|earned", "expense|paid"),
    ("assets?", "liabilit(?:y|ies)"),
    ("receivables?", "payables?"),
    ("imports?", "exports?"),
    ("inflows?", "outflows?"),
)
# A word that makes another item of the next one, and the words by which a question may ask for that other item.
_MODIFIERS = (
    (r"costs? of", r"cost|cogs|cos\b|expens|spen[dt]"),
    (r"non", r"non|long|\bnot\b"),
    (r"deferred|unearned", r"defer|unearned|contract"),
)


def object_to_items(used: list[Mention], demands: Demands) -> Iterator[Objection]:
    if demands.other_owner:
        yield Objection(
            f"The input does not mention {demands.other_owner}; it seems to be another firm's.", check="other_owner"
        )
    if (stranger := demands.request.stranger) and any(mention.features.get("primary") for mention in used):
        yield Objection(
            f"The report's statements are not {stranger}'s; they seem to be another firm's.", check="stranger"
        )
    yield from raised_by("unused_name", _unused_name(used, demands))
    yield from raised_by("look_alike", _look_alike(used, demands.query.text.casefold()))
    yield from raised_by("adjusted", _adjusted(used, demands))
    yield from raised_by("needs_the_name", _needs_the_name(used, demands))
    yield from raised_by("unused_sheet", _unused_sheet(used, demands))
    yield from raised_by("changed_subject", _changed_subject(used, demands))


def object_to_repeats(used: list[Mention], demands: Demands, offered: Sequence[Mention]) -> Objection | None:
    """One of two rows with one name is not their total."""
    if len(used) != 1 or not (cell := used[0]).features.get("is_cell") or not _A_TOTAL.search(demands.query.text):
        return None
    alike = (one for one in offered if one.labels == cell.labels and one.place[:1] == cell.place[:1])
    if len({one.reference for one in alike} - {None}) > 1 and not _A_TOTAL.search(" ".join(cell.labels)):
        return Objection(f"{cell.labels[0]} has several rows, and the model's programs read only one of them.")
    return None


def nearest_labels(words: Sequence[str], demands: Demands) -> list[str]:
    """The items that are spelled most like the words that could not be placed, then those that fit the rest."""
    by_spelling = {label.casefold(): label for label in demands.labels[:500]}
    close = difflib.get_close_matches(" ".join(words).casefold(), by_spelling, 2, 0.6) if words else []
    nearest = [*map(by_spelling.__getitem__, close), *demands.labels[:MOST_SUGGESTIONS]]
    return list(dict.fromkeys(nearest))[:MOST_SUGGESTIONS]


def _is_named(mention: Mention) -> bool:
    return max(mention.features.get(f"{axis}_precision", 0) for axis in ("row", "column")) > 0.99


def _unused_name(used: list[Mention], demands: Demands) -> Objection | None:
    named = {line.label for _, line in demands.names}
    # A row that is asked for in its own right stands in for no other.
    spare = [one for one in used if not (one.features.get("is_cell") and one.labels[0] in named)]
    for words, line in demands.names:
        # A question may define a metric otherwise than the glossary does, and "cargo revenue" asks for no total.
        is_a_part = line.of.is_total and any(_is_named(one) or _narrows(words, one) for one in used)
        is_replaced = is_a_part or (line.is_derived and len(used) > 1)
        # Two rows that share its words between them are not that row, nor is any row of a section with its name.
        is_covered = any(words <= one.words and _may_be(one, line) and not _is_pieced(words, one) for one in used)
        if not (is_covered or is_replaced or any(_stands_in_for(words, mention) for mention in spare)):
            return Objection(f"The question names {line.label}, and none of the model's programs uses it.")
    return None


def _narrows(words: frozenset[str], mention: Mention) -> bool:
    """Whether it is the row that the question's other words pick."""
    return bool(mention.features.get("row_precision", 0) >= 0.5) and any(
        weight(one) == 1 for one in mention.words - words
    )


def _may_be(mention: Mention, line: Line) -> bool:
    is_its_neighbour = bool(line.section) and mention.features.get("is_cell") and not line.of.is_total
    return not (is_its_neighbour and mention.features["row_precision"] < 0.3 and not mention.features["total_row"])


def _is_pieced(words: frozenset[str], mention: Mention) -> bool:
    """ "Net income" under "Operating activities" is not operating income."""
    lent = words & _of_its_section(mention)
    return bool(lent) and lent != words and mention.features["row_precision"] < 0.99


def _of_its_section(mention: Mention) -> set[str]:
    """The words that a cell owes to its section alone. A total is its section."""
    if not mention.features.get("is_cell") or mention.features["total_row"] or len(mention.labels) < 3:
        return set()
    return set(stems(mention.labels[2])).difference(stems(" ".join(mention.labels[:2])))


def _stands_in_for(words: frozenset[str], mention: Mention) -> bool:
    """A row "Revenue" does for "Total revenue", and "Operating income" does not for "Net income"."""
    shares_a_word = any(weight(word) == 1 for word in words & mention.words - _of_its_section(mention))
    return shares_a_word and (_is_named(mention) or not mention.features.get("is_cell"))


def _look_alike(used: list[Mention], question: str) -> Objection | None:
    """The row "Cost of revenue" is not revenue, nor is "Interest income" interest expense."""
    rows = [mention.labels[0] if mention.labels and mention.features.get("is_cell") else "" for mention in used]
    if rows and all(_is_another_item(row.casefold(), question) for row in rows):
        return Objection(f"The input has {rows[0]}, which is not the item that the question asks about.")
    return None


def _is_another_item(label: str, question: str) -> bool:
    def has(words: str, text: str) -> bool:
        return bool(re.search(rf"\b(?:{words})s?\b", text))

    for pair in _OPPOSITES:
        for own, other in (pair, pair[::-1]):
            if has(own, label) and has(other, question) and not (has(other, label) or has(own, question)):
                return True
    return any(
        (found := re.match(rf"(?:total )?(?:{modifier})[- ]?([a-z]{{4,}})", label))
        and has(found[1].removesuffix("s"), question)
        and not re.search(asking, question)
        for modifier, asking in _MODIFIERS
    )


def _adjusted(used: list[Mention], demands: Demands) -> Objection | None:
    labels = (label for mention in used if demands.request.unadjusted for label in mention.labels[:2])
    if label := next((label for label in labels if re.search(r"\badj(?:usted)?\b", label, re.IGNORECASE)), None):
        return Objection(f"The input has {label}, and the question asks for the unadjusted figure.")
    return None


def _needs_the_name(used: list[Mention], demands: Demands) -> Objection | None:
    """A name that was set aside may be a row that the input lacks, unless the other words pick the row."""
    request = demands.request
    if not request.owner or request.owner_is_a_firm:
        return None
    totals = [mention for mention in used if mention.labels and mention.labels[0].casefold() in _BARE_TOTALS]
    totals = [mention for mention in totals if not mention.features.get("section_match")]
    if any(mention.named == 0 for mention in used) or len(totals) == len(used):
        nearest = demands.labels[:MOST_SUGGESTIONS]
        return Objection(f"The input does not mention {request.owner}.", nearest, request.owner)
    return None


def _unused_sheet(used: list[Mention], demands: Demands) -> Objection | None:
    read = {mention.place[0] for mention in used if len(mention.place) == 3}
    for number, name in demands.sheets.items():
        if read and number not in read:
            return Objection(f"The question names the sheet {name}, and none of the model's programs uses it.")
    return None


def _changed_subject(used: list[Mention], demands: Demands) -> Objection | None:
    """A follow-up that names no item is about those of the conversation."""
    cells = [mention for mention in used if mention.features.get("is_cell")]
    is_kept = any(mention.keys.get("label") in demands.subject or "is_answer" in mention.features for mention in used)
    if demands.subject and cells and not is_kept:
        return Objection("The follow-up names no item, and the model's programs leave that of the conversation.")
    return None
