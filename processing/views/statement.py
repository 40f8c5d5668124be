"""The view of statements and prose: the rows, columns and sentences that fit the question."""

from ..languages.finqa import FINQA
from ..tables.document import Document
from .evidence import choose_evidence
from .layout import Layout
from .statement_features import VERSION_1
from .statement_layout import lay_out_report
from .view import TextView


class StatementView(TextView):
    language = FINQA
    version_1 = offered = VERSION_1
    chooses_evidence = constants_may_be_printed = True

    def lay_out(self, document: Document, budget: int) -> Layout:
        cell_cost = 1 if self.placeholder else 4
        evidence = choose_evidence(document, budget, self.max_sentences, self.sentence_weights, cell_cost)
        layout = lay_out_report(evidence, self.placeholder)
        cited = [mention.evidence for mention in layout.mentions]
        read = sorted({item["table"] for item in cited if "table" in item}) or range(len(document.tables))
        layout.notes = [note for number in read for note in document.tables[number].notes]
        layout.notes += document.notes if any("span" in item for item in cited) else []
        return layout
