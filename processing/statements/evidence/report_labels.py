"""The glossary as it reads an annual report's statements, whose labels say much more than an item's name."""

import re
from collections.abc import Iterable

from ...text.glossary import Entry, Glossary

_OWNERS_SHARE = "net income attributable to shareholders"
_OF_OWNERS = {
    "also": [
        f"net {income} attributable to {common}{owners}"
        for income in ("income", "earnings", "profit")
        for common in ("", "common ")
        for owners in ("shareholders", "stockholders", "shareowners", "owners")
    ],
    "formula": "[net income]",
}
# Applied in turn, until a label is one that the glossary knows.
_PLAINER = [
    (re.compile(pattern, re.IGNORECASE), replacement)
    for pattern, replacement in (
        (r"\([^()]*\)|/(?= ?\()", " "),
        (r"\s*(?:[,;:]|\s[-–—])\s*(?:net of|less|at cost)\b.*|\s[-–—] current\s*$", ""),
        (r"\bloss\b", "income"),
        (r"^depreciation\b.{0,16}\bamorti[sz]ation\b.*", "depreciation and amortization"),
        (r"^(?:income|earnings|profit)\b(?!.*interest).* before .*\btax(?:es|ation)?\b.*", "pre-tax income"),
        (
            r"^net (?:income|earnings|profit)\s+attributable to (?!.*(?:non-?controlling|minority|per )).*",
            _OWNERS_SHARE,
        ),
        (r"^total (?!liabilities).* (s\w+ers['’]? equity)\s*$", r"total \1"),
    )
]


class ReportGlossary(Glossary):
    """A loss counts as income, since a primary statement prints it as negative."""

    @classmethod
    def of(cls, glossary: Glossary, labels: Iterable[str]) -> "ReportGlossary":
        """The owners' share is the net income, unless the statements' `labels` have a line for each."""
        if "net income" not in glossary.entries or _OWNERS_SHARE in glossary.entries:
            return cls(glossary.source)
        apart = cls(glossary.source | {_OWNERS_SHARE: _OF_OWNERS})
        if {"net income", _OWNERS_SHARE} <= {found[0].name for found in map(apart.of_label, labels) if found}:
            return apart
        return cls(glossary.with_own({"net income": {"also": _OF_OWNERS["also"]}}).source)

    def _find_label(self, label: str) -> tuple[Entry, int] | None:
        found = super()._find_label(label)
        for pattern, replacement in _PLAINER:
            if found is None and (plainer := pattern.sub(replacement, label).strip()) != label:
                label, found = plainer, super()._find_label(plainer)
        return found
