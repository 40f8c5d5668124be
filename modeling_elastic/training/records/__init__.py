"""Model-written questions about invented lists of records, each with its program."""

from modeling_elastic.training.records.questions import make_dev_questions, make_record_questions
from modeling_elastic.training.records.unanswerable import without_what_it_needs

__all__ = ["make_dev_questions", "make_record_questions", "without_what_it_needs"]
