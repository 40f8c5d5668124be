"""The demo's page: its controls, and what each of them does."""

from collections.abc import Callable
from functools import partial
from importlib.resources import files
from typing import Any

import gradio as gr

from modeling_elastic.cli.conversation import Answer, Conversation
from modeling_elastic.cli.page import examples
from modeling_elastic.cli.page.forms import AUTOMATIC, OWN, DocumentForm
from modeling_elastic.cli.page.visit import Visit
from modeling_elastic.processing.limits import MAX_FILE_BYTES

HEADING = (
    "<h1>Elastic Reasoner</h1>"
    "<p>Answers are computed from your own numbers, and each number points back to its source.</p>"
)
WELCOME = {
    "default": "Add a document or choose an example, then ask about it.",
    "math": "Type a problem that holds its own numbers, written in digits.",
    "geometry": "Type a calculation or a proof. A diagram and choices are optional.",
}
FOLLOW_UPS = " A question may follow up on the one before."
OPTIONS = "Options"
# At once, and not when the answer comes, by which time the box may hold the next question.
_EMPTY_THE_BOX = """(...values) => {
  const box = document.querySelector("#question textarea");
  box.value = "";
  box.dispatchEvent(new Event("input", { bubbles: true }));
  return values;
}"""
KEEP_UPLOADS_SECONDS = 3600
THRESHOLDS = {"The model's own": None} | {f"{tenths}0%".removeprefix("0"): tenths / 10 for tenths in range(11)}
# One event at a time changes a visit, in the order that they came.
_IN_TURN: dict[str, Any] = {"concurrency_id": "visit", "api_visibility": "private", "show_progress": "minimal"}
_textbox = partial(gr.Textbox, value="")  # A box in a closed accordion would otherwise send None.


def build_page(answerer: Callable[[str], Answer], takes_history: bool = True) -> gr.Blocks:
    """`answerer` gives the function that answers in a starter's place."""

    def model(starter: str) -> Answer:
        return lambda inputs: answerer(starter)(inputs)

    cleanup = (KEEP_UPLOADS_SECONDS, KEEP_UPLOADS_SECONDS)
    with gr.Blocks(title="Elastic Reasoner", analytics_enabled=False, delete_cache=cleanup) as page:
        gr.HTML(HEADING, elem_id="heading")
        with gr.Tabs(elem_id="tabs"):
            with gr.Tab("Documents"):
                _documents_tab(model("default"), takes_history)
            with gr.Tab("Word problems"):
                _word_problems_tab(model("math"))
            with gr.Tab("Geometry"):
                _geometry_tab(model("geometry"))
    return page


def serve(page: gr.Blocks, host: str, port: int | None) -> str:
    """Starts the server in the background, by default on a free port, and returns its address."""
    try:
        _, address, _ = page.launch(
            server_name=host,
            server_port=port,
            share=False,
            ssr_mode=False,
            run_history=False,
            enable_monitoring=False,
            footer_links=[],
            max_file_size=MAX_FILE_BYTES,
            theme=gr.themes.Default(
                primary_hue="blue", font=["system-ui", "sans-serif"], font_mono=["ui-monospace", "monospace"]
            ),
            css=_resource("page.css"),
            prevent_thread_lock=True,
            quiet=True,
        )
    except OSError as error:
        raise OSError(f"Cannot listen on {host}, port {port}. Choose another with --port or --host.") from error
    return address


def _documents_tab(answer: Answer, takes_history: bool) -> None:
    state = gr.State(Visit(Conversation(takes_history=takes_history)))
    welcome = WELCOME["default"] + (FOLLOW_UPS if takes_history else "")
    with gr.Row():
        with gr.Column(scale=2, min_width=300, elem_classes="side"):
            source = gr.Radio(
                [OWN, *examples.DOCUMENTS], value=OWN, label="Ask about", container=False, elem_id="source"
            )
            with gr.Column(min_width=0) as own:
                uploads = gr.File(label="Files", file_count="multiple", elem_id="uploads")
                pasted = _textbox(
                    label="Table or text",
                    placeholder="Paste cells, CSV or prose",
                    lines=3,
                    max_lines=8,
                    elem_id="pasted",
                )
            overview = gr.HTML(elem_id="overview", apply_default_css=False)
            with gr.Accordion(OPTIONS, open=False) as options:
                threshold = _threshold()
                sheets = _textbox(label="Sheets", placeholder="All. Or their names, one a line", lines=2)
                pages = _textbox(label="Pages", placeholder="All. Or as in 3, 52-55", max_lines=1)
                mark = gr.Radio([AUTOMATIC, ".", ","], value=AUTOMATIC, label="Decimal mark")
                glossary = gr.File(label="Glossary (YAML)", elem_id="glossary")
            _name_what_is_set(options, threshold, sheets, pages, mark, glossary)
        with gr.Column(scale=4, min_width=300):
            transcript = _transcript(welcome)
            with gr.Row(elem_classes="asking", equal_height=True):
                question = _textbox(
                    label="Question",
                    placeholder="Ask a question",
                    container=False,
                    max_lines=4,
                    scale=9,
                    min_width=180,
                    elem_id="question",
                )
                button = gr.Button("Ask", variant="primary", scale=1, min_width=70)
    form = [source, uploads, pasted, sheets, pages, glossary, mark]

    def load(visit: Visit, *fields: Any) -> tuple[str, str]:
        visit.load(answer, DocumentForm(*fields))
        return visit.overview(), visit.transcript(welcome)

    def ask(visit: Visit, text: str, least: str, *fields: Any) -> tuple[Any, ...]:
        visit.load(answer, DocumentForm(*fields))
        taken = visit.ask(answer, text, THRESHOLDS[least])
        return visit.overview(), visit.transcript(welcome), gr.skip() if taken else text

    def ask_offered(event: gr.EventData, visit: Visit, least: str, *fields: Any) -> tuple[Any, ...]:
        return ask(visit, str(event.question), least, *fields)[:2]

    def forget(visit: Visit) -> str:
        visit.conversation.forget()
        return visit.transcript(welcome)

    shown = [overview, transcript]
    changes = [source.change, uploads.change, pasted.blur, sheets.blur, pages.blur, glossary.change, mark.change]
    gr.on(changes, load, [state, *form], shown, trigger_mode="always_last", show_progress_on=overview, **_IN_TURN)
    # An example hides the visitor's own documents, and leaves them as they are.
    source.change(
        lambda name: gr.Column(visible=name == OWN or "hidden"), source, own, queue=False, api_visibility="private"
    )
    waiting = {"show_progress_on": question, **_IN_TURN}
    gr.on(
        [button.click, question.submit],
        ask,
        [state, question, threshold, *form],
        [*shown, question],
        js=_EMPTY_THE_BOX,
        **waiting,
    )
    transcript.ask(ask_offered, [state, threshold, *form], shown, **waiting)
    transcript.forget(forget, state, transcript, **_IN_TURN)

    def keep(event: gr.EventData, visit: Visit) -> str:
        visit.keep(int(event.index))
        return visit.transcript(welcome)

    transcript.keep(keep, state, transcript, **_IN_TURN)
    _allow_correcting(answer, transcript, state, welcome)


def _word_problems_tab(answer: Answer) -> None:
    state, welcome = gr.State(Visit()), WELCOME["math"]
    with gr.Row():
        with gr.Column(scale=2, min_width=300, elem_classes="side"):
            problem = _textbox(label="Word problem", lines=4)
            complaint = _complaint()
            button = gr.Button("Solve", variant="primary")
            example = gr.Button("Show an example", size="sm")
            with gr.Accordion(OPTIONS, open=False) as options:
                threshold = _threshold()
            _name_what_is_set(options, threshold)
        with gr.Column(scale=4, min_width=300):
            transcript = _transcript(welcome)

    def solve(visit: Visit, least: str, text: str, label: str = "") -> tuple[str, str]:
        visit.solve(answer, text, THRESHOLDS[least], label=label)
        return visit.transcript(welcome), visit.complaint()

    shown = [transcript, complaint]
    gr.on([button.click, problem.submit], solve, [state, threshold, problem], shown, **_IN_TURN)
    example.click(partial(solve, text=examples.WORD_PROBLEM, label="Example"), [state, threshold], shown, **_IN_TURN)
    _allow_correcting(answer, transcript, state, welcome)


def _geometry_tab(answer: Answer) -> None:
    state, welcome = gr.State(Visit()), WELCOME["geometry"]
    with gr.Row():
        with gr.Column(scale=2, min_width=300, elem_classes="side"):
            problem = _textbox(label="Geometry problem", lines=3)
            choices = _textbox(label="Choices, if any", placeholder="30°, 2√3, 1/2", max_lines=1)
            diagram = gr.Image(
                label="Diagram, if any", sources=["upload", "clipboard"], buttons=[], height=200, elem_id="diagram"
            )
            # Gradio would open the picture itself, and say no more than "Error" of a damaged one.
            diagram.preprocess = lambda payload: payload and payload.path
            complaint = _complaint()
            button = gr.Button("Solve", variant="primary")
            example = gr.Button("Show an example", size="sm")
            with gr.Accordion(OPTIONS, open=False) as options:
                threshold = _threshold()
                clauses = _textbox(label="Facts from the diagram", placeholder="One a line, as in AB = 5", lines=2)
                elements = _textbox(label="Figures of a proof", placeholder="One a line, as in △ABC", lines=2)
            _name_what_is_set(options, threshold, clauses, elements)
        with gr.Column(scale=4, min_width=300):
            transcript = _transcript(welcome)

    def solve(visit: Visit, least: str, text: str, image: str | None, *fields: str) -> tuple[str, str]:
        visit.solve(answer, text, THRESHOLDS[least], image, fields)
        return visit.transcript(welcome), visit.complaint()

    def solve_example(visit: Visit, least: str) -> tuple[str, str]:
        fields = (examples.GEOMETRY_CHOICES, "", "")
        visit.solve(answer, examples.GEOMETRY_PROBLEM, THRESHOLDS[least], examples.draw_diagram(), fields, "Example")
        return visit.transcript(welcome), visit.complaint()

    shown = [transcript, complaint]
    inputs = [state, threshold, problem, diagram, choices, clauses, elements]
    gr.on([button.click, problem.submit, choices.submit], solve, inputs, shown, **_IN_TURN)
    example.click(solve_example, [state, threshold], shown, **_IN_TURN)
    _allow_correcting(answer, transcript, state, welcome)


def _transcript(welcome: str) -> gr.HTML:
    return gr.HTML(
        Visit().transcript(welcome),
        js_on_load=_resource("transcript.js"),
        apply_default_css=False,
        elem_classes="transcript",
    )


def _threshold() -> gr.Dropdown:
    info = "Below this confidence, no answer is given."
    return gr.Dropdown(list(THRESHOLDS), label="Threshold", info=info, filterable=False)


def _complaint() -> gr.HTML:
    return gr.HTML(apply_default_css=False, elem_classes="complaint")


def _name_what_is_set(panel: gr.Accordion, *fields: Any) -> None:
    """In the panel's label, since a value applies while the panel is closed."""

    def label(*values: Any) -> gr.Accordion:
        changed = [
            f"{field.label} {value}" if isinstance(field, gr.Dropdown | gr.Radio) else field.label
            for field, value in zip(fields, values, strict=True)
            if value and value != field.value and str(value).strip()
        ]
        return gr.Accordion(label=f"{OPTIONS} in use: {', '.join(changed)}" if changed else OPTIONS)

    quietly: dict[str, Any] = {"queue": False, "api_visibility": "private", "show_progress": "hidden"}
    gr.on([field.change for field in fields], label, list(fields), panel, trigger_mode="always_last", **quietly)


def _allow_correcting(answer: Answer, transcript: gr.HTML, state: gr.State, welcome: str) -> None:
    def pick(event: gr.EventData, visit: Visit) -> str:
        visit.correct(answer, str(event.program), is_typed=False)
        return visit.transcript(welcome)

    def rerun(event: gr.EventData, visit: Visit) -> str:
        visit.correct(answer, str(event.program), is_typed=True)
        return visit.transcript(welcome)

    transcript.pick(pick, state, transcript, **_IN_TURN)
    transcript.rerun(rerun, state, transcript, **_IN_TURN)


def _resource(name: str) -> str:
    return files(__package__).joinpath(name).read_text(encoding="utf-8")
