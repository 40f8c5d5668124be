"""One visitor's conversation in one tab of the page. It lives in the server's memory while the page is open."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any

from markupsafe import Markup
from PIL import Image, ImageOps

from modeling_elastic.cli.conversation import Answer, Conversation, Turn, attempt
from modeling_elastic.cli.output.excerpts import printable
from modeling_elastic.cli.output.workbook import make_workbook
from modeling_elastic.cli.overview import describe, offer_questions
from modeling_elastic.cli.page.drawing import Picture, data_url, draw, draw_turn, pdf_pages, picture_url
from modeling_elastic.cli.page.examples import DOCUMENTS
from modeling_elastic.cli.page.forms import OWN, DocumentForm, in_page_terms, read_geometry
from modeling_elastic.processing.geometry.diagrams import prepare_diagram
from modeling_elastic.processing.tables.table import RawTable

XLSX = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"
NO_DOCUMENT = (
    "There is no document to ask about. Add a file, paste a table or a text, or choose an example. "
    "A problem that holds its own numbers goes under Word problems."
)


@dataclass
class Visit:
    conversation: Conversation = field(default_factory=Conversation)
    form: DocumentForm | None = None
    problem: str = NO_DOCUMENT  # Why the form gave no documents, if it did not.
    found: Sequence[tuple[str, str]] = ()
    offers: list[str] = field(default_factory=list)
    hint: str = ""
    earlier: list[Markup] = field(default_factory=list)  # Every turn but the last, which may still change.
    tables: Sequence[RawTable] = ()  # This and the pictures are the last turn's.
    pictures: Sequence[Picture] = ()

    def load(self, answer: Answer, form: DocumentForm) -> None:
        """Reads the documents, unless they are those already read."""
        if form.source != OWN:
            form = DocumentForm(form.source, None, "", "", "", None, "")
        if form == self.form:
            return
        try:
            inputs, name = form.read()
            self.problem = "" if inputs else NO_DOCUMENT
            self.found = in_page_terms(describe(inputs), form.paths)
        except (ValueError, OSError) as error:
            inputs, name, self.problem = {}, "", in_page_terms(str(error), form.paths)
        self.conversation.change_documents(inputs, name)
        self.form, self.hint = form, ""
        written = DOCUMENTS[form.source].questions if form.source != OWN else ()
        self.offers = offer_questions(answer, inputs, written)

    def ask(self, answer: Answer, question: str, threshold: float | None) -> bool:
        """Whether the question was taken. If it was not, `hint` says why."""
        self.hint = self.problem if question.strip() else "Type a question first."
        if self.hint or self.form is None:
            return False
        self._close_turn()
        if question in self.offers:  # It was tried on its own.
            self.conversation.forget()
        turn = self.conversation.ask(answer, question.strip(), threshold=threshold)
        self.tables = self.conversation.inputs.get("table", [])
        try:
            self.pictures = in_page_terms(pdf_pages(turn.result["evidence"], self.tables), self.form.paths)
        except (ValueError, OSError):
            turn.result["notes"] = [*turn.result["notes"], "The page cannot be shown. Add the PDF again to see it."]
        turn.result = in_page_terms(turn.result, self.form.paths)
        return True

    def solve(
        self,
        answer: Answer,
        problem: str,
        threshold: float | None,
        image: Any = None,
        fields: Sequence[str] = ("", "", ""),
        label: str = "",
    ) -> bool:
        """The same for a problem that stands alone. `fields` are its choices, clauses and elements."""
        uploads = [image] if isinstance(image, str) else []
        try:
            if not problem.strip():
                raise ValueError("Type a problem first.")
            inputs = {"question": problem.strip(), "threshold": threshold, **read_geometry(*fields)}
            if image is not None:
                prepare_diagram(image)  # Says what is wrong with a picture, before Pillow trips over it.
                inputs["image"] = image
        except (ValueError, OSError) as error:
            self.hint = in_page_terms(str(error), uploads)
            return False
        self._close_turn()
        choices = f" Choices: {'; '.join(inputs['choices'])}" if "choices" in inputs else ""
        result = in_page_terms(attempt(answer, inputs), uploads)
        self.conversation.turns.append(Turn(inputs["question"] + choices, result, label))
        if image is not None:
            picture = ImageOps.exif_transpose(Image.open(image)) if uploads else image
            self.pictures = [("", picture_url(picture.convert("RGBA")))]
        self.hint = ""
        return True

    def pick(self, index: int) -> None:
        self.conversation.pick(index)
        self.pictures, self.hint = [picture for picture in self.pictures if not picture[0]], ""

    def transcript(self, welcome: str) -> str:
        turns = self.conversation.turns
        asked = {turn.question for turn in turns if turn.file == self.conversation.name}
        return draw(
            "transcript",
            turns=self.earlier + [draw_turn(turn, self.tables, self.pictures, is_last=True) for turn in turns[-1:]],
            offers=[printable(offer) for offer in self.offers if offer not in asked],
            hint=printable(self.hint),
            welcome=welcome if self.problem else "",
            follows_up=bool(self.conversation.history),
            workbook=data_url(XLSX, make_workbook(turns)) if turns else None,
        )

    def overview(self) -> str:
        if self.form is None or self.problem == NO_DOCUMENT:
            return ""
        return draw(
            "overview", lines=self.found, error=printable(self.problem), example=DOCUMENTS.get(self.form.source)
        )

    def _close_turn(self) -> None:
        self.earlier += [draw_turn(turn, self.tables, self.pictures, False) for turn in self.conversation.turns[-1:]]
        self.tables = self.pictures = ()
