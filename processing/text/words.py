"""When a word of a question stands for a printed one, in any view: as another form, an abbreviation or a slip."""

import os
import re
import unicodedata
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import zip_longest
from typing import NamedTuple

from .glossary import Glossary, content_words
from .stems import CALCULATION_WORDS, GRAMMAR_WORDS, stem

_WORD = re.compile(r"[^\W\d_]+|\d+(?:[.,]\d+)*")
_HUMP = re.compile(r"(?<=[a-z])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z]{2})")
_ROLE = re.compile(r"(\w{3,})(ee|er|or)s?")
# What capitals do not show: a final sigma, Greek accents, and the dots of Turkish. The last has no counterpart.
LOST_IN_CAPITALS = ("ςάέήίόύώΐΰı\u0307", "σαεηιουωϊϋi")  # noqa: RUF001
_AS_IN_CAPITALS = {ord(old): new for old, new in zip_longest(*LOST_IN_CAPITALS)}
_ACCENTS = re.compile("[\u0300-\u036f]")

_FUNCTION_WORDS = """
a being am whats who whom whose when where done t us i me my you your they them he she his her having not no but so
can could should about into across among within each every all any some only also just then both either one ones out
up m d ll re ve
"""
FUNCTION_WORDS = GRAMMAR_WORDS.union(_FUNCTION_WORDS.split())
# They say what to compute or how to show it, so a table that lacks them lacks nothing.
_ASKING_WORDS = """
show list give tell find get got return display calculate compute work know need want like see look check please pls
thanks thank hi hello hey quick question kindly help let now ok okay actually instead again same overall altogether
combined together totals add added averages avg mean median typical count values figure figures pct share proportion
fraction part max maximum min minimum biggest greatest most least fewest best worst top bottom high low higher lower
larger smaller bigger fewer under above below exceed exceeds exceeding exceeded before after since until till through
earlier later earliest latest first second third last recent previous prior next differ gap changed grew increased
decreased rise rose fall fell drop compare compared comparison versus vs against distinct unique different various
common frequent frequently often popular times standard deviation stdev std range breakdown break down broken split
group grouped rank ranked excluding exclude except other others without including include blank empty missing equal
equals exactly single individual row rows record records entry entries data dataset table file sheet column field name
names named called contain contains containing mention mentions mentioning listed recorded made make come came go went
take took account accounted whole entire far yet ever true false yes don didn doesn isn aren wasn weren haven hasn
dont didnt doesnt isnt arent wasnt werent havent hasnt onwards inclusive positive negative blanks ignore ignoring non
null none given present associated appear appears counts terms answer
"""
ASKING_WORDS = CALCULATION_WORDS.union(_ASKING_WORDS.split())
_NEGATIONS = """
not non no never without t excluding exclude except other outside neither nor apart dont didnt doesnt isnt arent wasnt
werent havent hasnt
"""
NEGATIONS = frozenset(_NEGATIONS.split())
# A list of records may have a column for these, and a statement prints them only by chance.
_ASKED_OF_STATEMENTS = """
minus plus divided multiplied subtract sequentially yoy qoq mom ytd qtr yr ago thru reported money mind say using why
"""
# The input does not lack these. It does lack a word that takes something out of an item.
EMPTY_STEMS = frozenset(map(stem, (FUNCTION_WORDS | ASKING_WORDS).union(_ASKED_OF_STATEMENTS.split()) - NEGATIONS))

# Plain synonyms in tables of any field. The words of one field belong in a glossary.
_SYNONYMS = """
quantity qty units volume pieces; amount amt value sum; sales revenue turnover takings income earnings amount; spend
spent spending cost costs expense expenses expenditure debit amount; sold sell selling sales; sold sell units quantity
qty; price cost fee fare charge expensive cheap cheapest priced; salary pay paid wage wages income earn earns earning
earner compensation; customer client buyer cust; supplier vendor; merchant payee shop store retailer; employee staff
worker emp; product item article sku; category type kind class; department dept; region area territory zone; country
nation nationality; city town; gender sex; status state; age old older oldest young younger youngest aged; height tall
taller tallest; weight heavy heavier heaviest lightest weigh; length long longer longest shortest duration; rating
score rated stars; rep salesperson seller representative; agent assignee owner; number no num nr; percent pct
percentage; date when; description details memo narrative; profit profitable; job role title occupation position; year
yr
"""
_SAME_VALUES = """
female, women, woman, f, girls, ladies; male, men, man, m, boys; united states, us, usa, u s, america, american;
united kingdom, uk, britain, british, gb; france, french; germany, german; spain, spanish; netherlands, dutch, holland;
china, chinese; italy, italian; sweden, swedish; switzerland, swiss; ireland, irish; poland, polish; denmark, danish;
win, won, w, wins; loss, lost, l, losses
"""


class Word(NamedTuple):
    text: str  # without case or accents
    stem: str
    start: int
    end: int

    @property
    def weight(self) -> float:
        return weight_of(self.text)


def weight_of(text: str) -> float:
    """How much a word says of what is asked about."""
    return 0.1 if text in FUNCTION_WORDS else 0.4 if text in ASKING_WORDS else 1.0


@lru_cache(maxsize=65536)
def _folded(word: str) -> tuple[str, str]:
    if word[0].isdigit():
        return (word.replace(",", ""),) * 2
    text = word.lower() if word.isascii() else _ACCENTS.sub("", unicodedata.normalize("NFD", word.casefold()))
    return text, stem(text)


def words_in(text: str) -> list[Word]:
    return [Word(*_folded(match[0]), *match.span()) for match in _WORD.finditer(text)]


def stems_in(text: str) -> tuple[str, ...]:
    return tuple(_folded(word)[1] for word in _WORD.findall(text))


def caseless(text: str) -> str:
    return text.lower().replace("ß", "ss").translate(_AS_IN_CAPITALS)


def spoken(name: str) -> str:
    """A column's name as words: `unitPrice` and `unit_price` are "unit price"."""
    return " ".join(_HUMP.sub(" ", name).replace("_", " ").split()).lower()


def _related(groups: str) -> dict[str, set[str]]:
    related: dict[str, set[str]] = {}
    for group in groups.split(";"):
        for word in (members := set(group.split())):
            related.setdefault(word, set()).update(members)
    return related


_RELATED = _related(_SYNONYMS)
_VALUE_NAMES = [[tuple(name.split()) for name in group.split(",")] for group in _SAME_VALUES.split(";")]
_NAMES_BY_FIRST_WORD = {name[0] for group in _VALUE_NAMES for name in group}


@lru_cache(maxsize=262144)
def likeness(asked: str, printed: str) -> float:
    """From 0 to 1, for a word of a column's name."""
    if asked == printed or f"{asked}s" == printed or asked == f"{printed}s":
        return 1.0
    if _are_opposite_roles(asked, printed):
        return 0.0
    if stem(asked) == stem(printed) and asked not in FUNCTION_WORDS:
        return 0.9
    if weight_of(asked) == 1 and weight_of(printed) > 0.1 and not asked[0].isdigit():
        short, long = sorted((asked, printed), key=len)
        is_squeezed = (
            1 < len(short) < 5
            and not set(short[1:]) & set("aeiou")
            and re.match(".*".join(map(re.escape, short)), long)
        )
        if is_variant(asked, printed) or asked in (f"un{printed}", f"non{printed}", f"in{printed}"):
            return 0.8
        if is_cut_short(asked, printed) or (is_squeezed and (len(short) > 2 or short == printed)):
            return 0.7
        has_root = len(os.path.commonprefix([short, long])) >= max(4, 2 * len(short) / 3)
        if has_root or (
            len(asked) > 3 and printed.endswith((asked, asked.removesuffix("es"), asked.removesuffix("s")))
        ):
            return 0.6
    return 0.5 * any(printed in _RELATED.get(one, ()) for one in (asked, asked.removesuffix("s")))


def is_variant(asked: str, printed: str) -> bool:
    """ "Canadian" for "Canada", or a slip."""
    shared = len(os.path.commonprefix([asked, printed]))
    if shared >= 4 and asked[shared:] in ("n", "an", "ian", "ese", "ern", "ly", "al", "ed", "er", "ers", "ors"):
        return len(printed) - shared <= 2 and not _are_opposite_roles(asked, printed)
    return is_slip(asked, printed)


def is_slip(asked: str, printed: str) -> bool:
    """One letter too many, too few, wrong or swapped, in a word too long to be another."""
    shortest, shared = min(len(asked), len(printed)), len(os.path.commonprefix([asked, printed]))
    if shortest < 5 or not shared or abs(len(asked) - len(printed)) > 1 or asked[-1].isdigit():
        return False
    one, other = asked[shared:], printed[shared:]
    is_swapped = one[:2] == other[1::-1] and one[2:] == other[2:]
    differs_by_one = one[1:] == other or one == other[1:] or is_swapped or (shortest > 5 and one[1:] == other[1:])
    return differs_by_one and not _are_opposite_roles(asked, printed)


def is_cut_short(asked: str, printed: str) -> bool:
    """One is the start of the other ("ortho", "Accum."). A letter or two more make another word: plan and plant."""
    short, long = sorted((asked.removesuffix("s"), printed.removesuffix("s")), key=len)
    return len(short) >= 3 and len(long) >= len(short) + 3 and long.startswith(short)


def _are_opposite_roles(asked: str, printed: str) -> bool:
    """As employee and employer, or lessee and lessor."""
    one, other = _ROLE.fullmatch(asked), _ROLE.fullmatch(printed)
    return bool(one and other and one[1] == other[1] and (one[2] == "ee") != (other[2] == "ee"))


def other_names(words: Sequence[Word], glossary: Glossary) -> Iterator[tuple[tuple[str, ...], range]]:
    """The stems of other names for runs of the question's words, each with the run."""
    texts, stems = tuple(word.text for word in words), [word.stem for word in words]
    for start in (at for at, text in enumerate(texts) if text in _NAMES_BY_FIRST_WORD):
        for group in _VALUE_NAMES:
            for name in group:
                if texts[start : start + len(name)] == name and (len(name[0]) > 2 or len(name) > 1 or name == ("uk",)):
                    yield from ((tuple(map(stem, other)), range(start, start + len(name))) for other in group)
    places = [at for at, one in enumerate(stems) if content_words([one])]
    for entry, phrase in glossary.named_in(stems):
        for first in range(len(places) - len(phrase) + 1):
            run = places[first : first + len(phrase)]
            if tuple(stems[at] for at in run) == phrase:
                yield from ((name, range(run[0], run[-1] + 1)) for name in entry.names)
