"""One visitor's conversation in one tab of the page. It lives in the server's memory while the page is open."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from markupsafe import Markup
from PIL import Image, ImageOps

from modeling_elastic.cli.conversation import Answer, Conversation, Turn, attempt
from modeling_elastic.cli.memory import GLOSSARY_FILE, Meaning, with_meaning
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
    left_out: Sequence[str] = ()  # Why, for each upload that could not be read.
    hint: str = ""  # What is wrong with the question or the problem.
    mistake: tuple[str, str] | None = None  # A formula that was typed, and what is wrong with it.
    kept: list[Meaning] = field(default_factory=list)
    glossary: str = ""  # The text of the visitor's own, with what was kept.
    earlier: list[Markup] = field(default_factory=list)  # Every turn but the last, which may still change.
    tables: Sequence[RawTable] = ()  # This and the next two are the last turn's.
    paths: Sequence[str] = ()
    pictures: Sequence[Picture] = ()

    def load(self, answer: Answer, form: DocumentForm) -> None:
        """Reads the documents, unless they are those already read."""
        if form.source != OWN:
            form = DocumentForm(form.source, None, "", "", "", None, "")
        if form == self.form:
            return
        try:
            inputs, name, left_out = form.read()
            self.left_out = in_page_terms(left_out, form.paths)
            self.problem = "" if inputs else NO_DOCUMENT
            self.found = in_page_terms(describe(inputs), form.paths)
        except (ValueError, OSError) as error:
            inputs, name, self.problem = {}, "", in_page_terms(str(error), form.paths)
        self.conversation.change_documents(inputs, name)
        self.form, self.hint = form, ""
        if inputs and self.kept:
            self._apply_kept()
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
        self.tables, self.paths = self.conversation.inputs.get("table", []), self.form.paths
        self._show(turn)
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
        result, self.paths = in_page_terms(attempt(answer, inputs), uploads), uploads
        self.conversation.turns.append(Turn(inputs["question"] + choices, result, label, inputs=inputs))
        if image is not None:
            picture = ImageOps.exif_transpose(Image.open(image)) if uploads else image
            self.pictures = [("", picture_url(picture.convert("RGBA")))]
        self.hint = ""
        return True

    def correct(self, answer: Answer, program: str, is_typed: bool) -> None:
        try:
            self._show(self.conversation.correct(answer, program, is_typed))
            self.mistake, self.hint = None, ""
        except (ValueError, OSError) as error:
            self.mistake = (printable(program), printable(in_page_terms(str(error), self.paths)))

    def keep(self, index: int) -> None:
        self.kept += self.conversation.unkept_meanings()[index : index + 1]
        try:
            self._apply_kept()
        except (ValueError, OSError) as error:
            self.kept, self.hint = self.kept[:-1], in_page_terms(str(error), self.paths)

    def transcript(self, welcome: str) -> str:
        turns = self.conversation.turns
        asked = {turn.question for turn in turns if turn.file == self.conversation.name}
        meanings = [(printable(one.words), printable(one.name)) for one in self.conversation.unkept_meanings()]
        controls = {"is_last": True, "mistake": self.mistake, "meanings": meanings}
        return draw(
            "transcript",
            turns=self.earlier + [draw_turn(turn, self.tables, self.pictures, **controls) for turn in turns[-1:]],
            offers=[printable(offer) for offer in self.offers if offer not in asked],
            hint=printable(self.hint) if self.form else "",
            welcome=welcome if self.problem else "",
            follows_up=bool(self.conversation.history),
            workbook=data_url(XLSX, make_workbook(turns)) if turns else None,
            glossary=self.glossary and (GLOSSARY_FILE, data_url("text/yaml", self.glossary.encode())),
        )

    def complaint(self) -> str:
        """The hint about a problem that stands alone, which is shown under its fields."""
        return draw("overview", error=printable(self.hint)) if self.hint else ""

    def overview(self) -> str:
        if self.form is None or self.problem == NO_DOCUMENT:
            return ""
        return draw(
            "overview",
            lines=self.found,
            left_out=list(map(printable, self.left_out)),
            error=printable(self.problem),
            example=DOCUMENTS.get(self.form.source),
        )

    def _close_turn(self) -> None:
        self.earlier += [draw_turn(turn, self.tables, self.pictures) for turn in self.conversation.turns[-1:]]
        self.tables = self.pictures = ()
        self.mistake = None

    def _show(self, turn: Turn) -> None:
        diagrams = [picture for picture in self.pictures if not picture[0]]
        try:
            self.pictures = diagrams + in_page_terms(pdf_pages(turn.result["evidence"], self.tables), self.paths)
        except (ValueError, OSError):
            self.pictures = diagrams
            turn.result["notes"] = [*turn.result["notes"], "The page cannot be shown. Add the PDF again to see it."]
        turn.result = in_page_terms(turn.result, self.paths)

    def _apply_kept(self) -> None:
        uploaded = self.form and self.form.glossary
        self.glossary = Path(uploaded).read_text(encoding="utf-8") if uploaded else ""
        for meaning in self.kept:
            self.glossary, entries = with_meaning(self.glossary, meaning)
            self.conversation.inputs = {**self.conversation.inputs, "glossary": entries}
