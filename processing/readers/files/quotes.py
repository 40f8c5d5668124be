"""Rewrites delimited text so that every quote that opens a cell also closes it, and no row is lost to a stray one."""

import re

_PAIR = re.compile(r'"[^"\n]*"')


def mend_quotes(text: str, delimiter: str, width: int, name: str) -> str:
    """`width` is the number of cells in most rows."""
    mark = re.escape(delimiter)
    ends = rf"(?![^{mark}\n])"
    sound = re.compile(rf'(?:[^"]++|(?<=[^{mark}\n ])"++|(?<![^{mark}\n])"(?:[^"\n]++|"")*+"{ends})*+')
    enclosed = re.compile(rf'"((?:[^"]++|"")*+)" *{ends}')
    with_inner_quotes = re.compile(rf'"((?:(?!{mark} *")[^\n])*?)"{ends}')
    unclosed = re.compile(rf"[^{mark}\n]*")

    parts, start = [], 0
    while (found := sound.match(text, start)) and (quote := found.end()) < len(text):
        before = found[0].rstrip(" ")
        if (previous := start + len(before)) and text[previous - 1] not in (delimiter, "\n"):
            cell, before = '"', found[0]  # It stands within a cell.
            start = quote + 1
        elif (match := enclosed.match(text, quote)) and not _swallows_rows(match, delimiter, width):
            cell, start = f'"{match[1]}"', match.end()
        elif (match := with_inner_quotes.match(text, quote)) and '"' in match[1]:
            cell, start = _enclose(match[1]), match.end()
        elif match := unclosed.match(text, quote):
            is_lone = match[0].count('"') == 1 and delimiter != "\t"  # Many programs write TSV without quoting.
            if is_lone and text.find("\n", quote) < 0:
                raise ValueError(f"{name} ends inside a quoted cell, so it was cut short; export it again")
            cell, start = _enclose(match[0][is_lone:]), match.end()
        parts += [before, cell]
    return "".join([*parts, text[start:]])


def _enclose(cell: str) -> str:
    return '"' + cell.replace('"', '""') + '"'


def _swallows_rows(cell: re.Match[str], delimiter: str, width: int) -> bool:
    """Whether what looks like a cell of several lines is whole rows between two stray quotes."""
    if "\n" not in cell[1] or delimiter not in cell[1]:
        return False
    text = cell.string
    end = text.find("\n", cell.end())
    lines = text[text.rfind("\n", 0, cell.start()) + 1 : end if end >= 0 else None].split("\n")
    rows = sum(_PAIR.sub("", line).count(delimiter) == width - 1 and any(map(str.isdigit, line)) for line in lines)
    return delimiter == "\t" or (2 * rows > len(lines) and rows > (1 if width > 2 else 2))
