"""Model-written questions about invented workbooks, each with its program. docs/written-questions.md has the format."""

from modeling_elastic.training.written.questions import make_questions
from modeling_elastic.training.written.roughening import roughen

__all__ = ["make_questions", "roughen"]
