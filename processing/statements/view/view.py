"""The view of statements and prose: the rows, columns and sentences that fit the question."""

from collections.abc import Sequence
from typing import ClassVar

from ...tables.document import Document, read_document
from ...text.glossary import Glossary
from ...text.loose_matching import LooseQuery
from ...views.layout import Layout
from ...views.view import TextView
from ..evidence.evidence import FULL, PLAIN, choose_evidence
from ..finqa import FINQA
from ..language import STATEMENTS
from ..question.demands import find_demands
from .features import OFFERED, VERSION_1
from .layout import lay_out_report


class ReportView(TextView):
    """Writes FinQA's programs."""

    language = FINQA
    version_1 = offered = VERSION_1
    layouts: ClassVar[Sequence[str]] = (PLAIN,)
    chooses_evidence = constants_may_be_printed = True
    read = staticmethod(read_document)
    glossary_class = Glossary

    @property
    def takes_history(self) -> bool:
        return self.layout != PLAIN

    def lay_out(self, document: Document, budget: int) -> Layout:
        evidence = choose_evidence(document, budget, self)
        layout = lay_out_report(evidence, self)
        if isinstance(evidence.query, LooseQuery):
            layout.demands = find_demands(evidence, evidence.query)
        cited = [mention.evidence for mention in layout.mentions]
        read = sorted({item["table"] for item in cited if "table" in item}) or range(len(document.tables))
        layout.notes = [note for number in read for note in document.tables[number].notes]
        layout.notes += document.notes if any("span" in item for item in cited) else []
        from_readers = (note for passage in document.passages for note in passage.get("notes", ()))
        layout.notes = list(dict.fromkeys([*layout.notes, *from_readers]))
        if owner := evidence.request.owner:
            layout.notes.append(f"The input does not name {owner}. Its figures were taken to be theirs.")
        if period := evidence.request.unchecked_period:
            layout.notes.append(f"The table does not date its numbers. They were taken to be those of {period}.")
        return layout


class StatementView(ReportView):
    """Writes programs whose answer may also be a label, a list or a breakdown."""

    language = STATEMENTS
    offered = OFFERED
    layouts = (PLAIN, FULL)
