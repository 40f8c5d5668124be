"""Tell a report's primary financial statements from the summaries and notes that repeat their titles."""

import re

from modeling_elastic.processing.tables.values import RawTable

_KINDS = {
    "comprehensive income": r"statements? of (?:consolidated )?(?:other )?comprehensive \(?(?:income|loss|earnings)",
    "income": r"statements? of (?:consolidated )?\(?(?:net )?(?:income|operations|earnings|loss|profit (?:or|and) loss)"
    r"|(?:income|earnings) statements?|profit (?:and|&) loss (?:account|statement)s?|results of operations statement",
    "balance sheet": r"balance sheets?|statements? of (?:consolidated )?financial (?:position|condition)",
    "cash flow": r"statements? of (?:consolidated )?cash flows?|cash flows? statements?",
    "equity": r"statements? of (?:consolidated )?(?:changes in )?(?:s\w+ers?.?)?(?:equity|deficit)",
}
_BEFORE = r"(?:(?:unaudited|interim|condensed|consolidated|combined|group|and|company) )*"
_AFTER = r"(?:\W|and|other|comprehensive|income|loss|earnings|continued|unaudited)*"
_DATED = r"(?:(?:for the|as of|as at|at|years? ended|in (?:millions|thousands)).{0,80})?"
# Spaces do not count, since small capitals and link targets put them inside a title's words.
_TITLES = {
    kind: re.compile(
        rf"(?:.{{0,60}}(?:[-–—:|]|(?=consolidated)))??{_BEFORE}(?:{names}){_AFTER}{_DATED}", re.IGNORECASE | re.VERBOSE
    )
    for kind, names in _KINDS.items()
}
_HINT = re.compile(r"statement|balancesheet|lossaccount", re.IGNORECASE)
_IN_A_SENTENCE = re.compile(
    r"\b(?:the|our|in|on|to|from|see) (?:[\w’']+ )?(?:condensed )?consolidated|\.$", re.IGNORECASE
)
_LEAST_ROWS = 4
_PAGES_APART = 7


def statement_kind(title: str) -> str | None:
    """The kind of statement that a line is the title of, if any."""
    letters = title.replace(" ", "")
    if not _HINT.search(letters) or not title[0].isupper() or _IN_A_SENTENCE.search(title):
        return None
    return next((kind for kind, pattern in _TITLES.items() if pattern.fullmatch(letters)), None)


def mark_primary(titled: list[tuple[str, RawTable]]) -> None:
    """Of the tables that have a statement's title, mark for each kind the one that stands among the other kinds."""
    found = [(statement_kind(title), title, table) for title, table in titled if len(table["rows"]) > _LEAST_ROWS]

    def standing(title: str, table: RawTable) -> tuple[int, bool, bool]:
        near = {kind for kind, _, other in found if abs(other["page"] - table["page"]) <= _PAGES_APART}
        return len(near), bool(re.search("consolidated|group", title, re.IGNORECASE)), "condensed" not in title.lower()

    # Comprehensive income only repeats the net income, unless the two statements are printed as one.
    income = "income" if any(kind == "income" for kind, _, _ in found) else "comprehensive income"
    for kind in (income, "balance sheet", "cash flow"):
        rivals = [(standing(title, table), table) for other, title, table in found if other == kind]
        if rivals:
            best, first = max(rivals, key=lambda rival: rival[0])
            # A statement may be printed as several tables, such as assets on one page and liabilities on the next.
            for rank, table in rivals:
                if rank[1:] == best[1:] and 0 <= table["page"] - first["page"] <= 1:
                    table["primary"] = True
