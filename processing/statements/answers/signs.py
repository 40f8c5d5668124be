"""A number that is only looked up keeps its sign, unless the question's own words stand for it."""

import re

from ...programs.symbols import Symbols
from ...views.view import TextProblem

_SAYS_WHICH_WAY = re.compile(
    r"\b(?:los[sest]|outflow|deficit|burn|negative|spen[dt]|pa[iy]|cost|expens|expendit|cap(?:ex|ital)|charge"
    r"|ow(?:e|ing)|(?:re)?purchas|b(?:uy|ought)|dividend|use[ds]|repa[iy]|invest|tax|decreas|declin|drop|f[ae]ll"
    r"|reduc|down|short|withdr|deduct|allowance|discount|refund|depreciat|amorti|impair|writ|absolute|how many)",
    re.IGNORECASE,
)


def with_its_sign(symbols: Symbols, problem: TextProblem, rows: list) -> list:
    """The search's symbol ids, with the printed number in place of its unsigned reading."""
    mentions, start = problem.mentions, symbols.first_mention
    match symbols.mentions(rows):
        case [[int(own)]] if mentions[own].features.get("unsigned") and not _SAYS_WHICH_WAY.search(problem.question):
            wanted = (mentions[own].place, -mentions[own].value)
            signed = next((at for at, one in enumerate(mentions) if (one.place, one.value) == wanted), own)
            return [[step, *(start + signed if id_ == start + own else id_ for id_ in ids)] for step, *ids in rows]
    return rows
