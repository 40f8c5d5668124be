"""Keep the pages and sheets that the user chose. What has no pages, or no sheets, is not affected."""

from collections.abc import Iterable, Mapping
from itertools import groupby
from numbers import Integral
from typing import Any

Part = Mapping[str, Any]  # A table or a passage.


def on_pages(parts: list[Part], pages: Any) -> list[Part]:
    """A table that runs over several pages stays whole, so that no sum covers only some of it."""
    chosen = list(pages) if isinstance(pages, Iterable) else [pages]
    if not chosen or not all(isinstance(page, Integral) and not isinstance(page, bool) for page in chosen):
        raise ValueError("pages must be page numbers, counted from 1, as in pages=[52, 53].")
    wanted, held = set(chosen), {page for part in parts for page in _pages_of(part)}
    if not held:
        raise ValueError("pages chooses among the pages of a PDF, and no PDF was given.")
    if not held & wanted:
        raise ValueError(
            f"Nothing could be read on {name_pages(sorted(wanted))}. There is text on {name_pages(sorted(held))}."
        )
    return [part for part in parts if not (own := _pages_of(part)) or own & wanted]


def on_sheets(parts: list[Part], sheets: Any) -> list[Part]:
    chosen = list(sheets) if isinstance(sheets, Iterable) and not isinstance(sheets, str) else [sheets]
    if not chosen or not all(isinstance(name, str) for name in chosen):
        raise ValueError('sheets must be names of sheets, as in sheets=["Quarters"].')
    held = {_plain(part["sheet"]): part["sheet"] for part in parts if part.get("sheet")}
    if not held:
        raise ValueError("sheets chooses among the sheets of a workbook, and no workbook was given.")
    if missing := [name for name in chosen if _plain(name) not in held]:
        raise ValueError(f"No sheet named {missing[0]!r} was read. Choose from {', '.join(map(repr, held.values()))}.")
    wanted = set(map(_plain, chosen))
    return [part for part in parts if not part.get("sheet") or _plain(part["sheet"]) in wanted]


def _pages_of(part: Part) -> set[int]:
    return set(part.get("row_pages") or ([part["page"]] if "page" in part else []))


def _plain(name: str) -> str:
    return name.strip().casefold()


def name_pages(pages: list[int]) -> str:
    """Such as "page 3" or "pages 3, 7-9"."""
    runs = [[page for _, page in run] for _, run in groupby(enumerate(pages), key=lambda pair: pair[1] - pair[0])]
    listed = ", ".join(f"{run[0]}-{run[-1]}" if len(run) > 1 else str(run[0]) for run in runs)
    return f"page{'s' * (len(pages) > 1)} {listed}"
