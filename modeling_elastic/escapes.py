"""Keeps the user's text, such as a file's name or a row's id, from acting on the terminal."""

import re
import sys

_CONTROL = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]")


def escape_controls(text: str) -> str:
    """`text` with its control characters spelled out, apart from tabs and line ends."""
    return _CONTROL.sub(lambda control: ascii(control[0])[1:-1], text)


def warn(message: str) -> None:
    """Prints an error or a warning on standard error."""
    print(escape_controls(message), file=sys.stderr)
