"""Each view of an ELASTIC model, by the name of its language, with what answers through it.

A checkpoint gets a copy that lists only its own, and so carries no other domain's code.
"""

from .answers.answerer import Answerer
from .records.answers.answerer import RecordsAnswerer
from .records.view import RecordsView
from .statements.answers.answerer import StatementAnswerer
from .statements.view.view import ReportView, StatementView
from .views.view import TextView
from .word_problems.answerer import WordProblemAnswerer
from .word_problems.view import WordProblemView

VIEWS: dict[str, tuple[type[TextView], type[Answerer]]] = {
    "finqa": (ReportView, StatementAnswerer),
    "statements": (StatementView, StatementAnswerer),
    "mathqa": (WordProblemView, WordProblemAnswerer),
    "records": (RecordsView, RecordsAnswerer),
}
