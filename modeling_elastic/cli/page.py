"""The demo's page."""

from collections.abc import Callable
from functools import cache, partial
from importlib.resources import files
from pathlib import Path
from typing import Any

import gradio as gr
import jinja2

from modeling_elastic.cli.page_examples import DIAGRAM_CHOICES, DIAGRAM_QUESTION, EXAMPLES, draw_diagram
from modeling_elastic.cli.view import make_view, printable
from modeling_elastic.processing.limits import MAX_FILE_BYTES
from modeling_elastic.processing.readers.files.formats import read_content

# Takes the pipeline's inputs and a threshold, which is None for the model's own.
Answer = Callable[[dict[str, Any], float | None], dict[str, Any]]

HEADING = (
    "<h1>Elastic Reasoner</h1>"
    "<p>Ask a numerical question. The answer is computed from your own numbers, and each points back to its source.</p>"
)
KEEP_UPLOADS_SECONDS = 3600


def build_page(answer: Answer, default_threshold: float) -> gr.Blocks:
    start = round(default_threshold, 2)

    def respond(read_inputs: Callable[..., dict[str, Any]], threshold: float, question: str, *fields: Any) -> str:
        try:
            if not question.strip():
                raise ValueError("Type a question first.")
            inputs = {"question": question, **read_inputs(*fields)}
            result = answer(inputs, None if threshold == start else threshold)
        except (ValueError, OSError) as error:
            # Not gr.Error, which would read the message, and any user's text in it, as HTML.
            return _render(error=printable(error))
        return _render(view=make_view(result, inputs.get("table", [])))

    cleanup = (KEEP_UPLOADS_SECONDS, KEEP_UPLOADS_SECONDS)
    with gr.Blocks(title="Elastic Reasoner", analytics_enabled=False, delete_cache=cleanup) as page:
        gr.HTML(HEADING)
        threshold = gr.Slider(
            0, 1, start, step=0.01, label="Threshold", info="Below this confidence, no answer is given.", render=False
        )
        output = gr.HTML(_render(), elem_id="result", render=False)
        with gr.Row():
            with gr.Column():
                with gr.Tab("Table or text"):
                    _document_form(partial(respond, _read_documents), threshold, output)
                with gr.Tab("Diagram"):
                    _diagram_form(partial(respond, _read_diagram), threshold, output)
                threshold.render()
            with gr.Column():
                output.render()
    return page


def serve(page: gr.Blocks, host: str, port: int) -> str:
    """Starts the server in the background, and returns its address."""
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
            theme=gr.themes.Default(font=["system-ui", "sans-serif"], font_mono=["ui-monospace", "monospace"]),
            css=_resource("page.css"),
            prevent_thread_lock=True,
            quiet=True,
        )
    except OSError as error:
        raise OSError(f"Cannot listen on {host}, port {port}. Choose another with --port or --host.") from error
    return address


def _document_form(respond: Callable[..., str], threshold: gr.Slider, output: gr.HTML) -> None:
    question = gr.Textbox(label="Question", placeholder="By what percentage did revenue grow in 2024?", max_lines=4)
    pasted = gr.Textbox(label="Table or text", placeholder="Paste cells, CSV or prose", lines=6, elem_id="pasted")
    uploads = gr.File(label="Files", file_count="multiple", height=140, elem_id="uploads")
    ask = gr.Button("Ask", variant="primary")
    request = {"fn": respond, "inputs": [threshold, question, pasted, uploads], "outputs": output}
    gr.on([ask.click, question.submit], **request, api_name="ask")
    with gr.Row():
        for name, example in EXAMPLES.items():
            button = gr.Button(name, size="sm", min_width=100)
            fill = button.click(lambda example=example: (*example, None), outputs=[question, pasted, uploads])
            fill.then(**request)


def _diagram_form(respond: Callable[..., str], threshold: gr.Slider, output: gr.HTML) -> None:
    question = gr.Textbox(label="Problem", placeholder=DIAGRAM_QUESTION, max_lines=4)
    diagram = gr.Image(
        label="Diagram",
        type="filepath",
        image_mode=None,
        format="png",
        sources=["upload", "clipboard"],
        buttons=[],
        height=240,
        elem_id="diagram",
    )
    choices = gr.Textbox(label="Choices, if any", placeholder=DIAGRAM_CHOICES)
    solve = gr.Button("Solve", variant="primary")
    request = {"fn": respond, "inputs": [threshold, question, diagram, choices], "outputs": output}
    gr.on([solve.click, question.submit, choices.submit], **request, api_name="solve")
    button = gr.Button("Angle of a triangle", size="sm")
    fill = button.click(
        lambda: (DIAGRAM_QUESTION, draw_diagram(), DIAGRAM_CHOICES), outputs=[question, diagram, choices]
    )
    fill.then(**request)


def _read_documents(pasted: str, uploads: list[str] | None) -> dict[str, Any]:
    documents = [read_content(Path(path).read_bytes(), Path(path).name) for path in uploads or []]
    if pasted.strip():
        documents.append(read_content(pasted.encode(), "pasted text"))
    inputs = {
        "table": [table for document in documents for table in document["tables"]],
        "context": [passage for document in documents for passage in document["passages"]],
    }
    return {name: parts for name, parts in inputs.items() if parts}


def _read_diagram(path: str | None, choices: str) -> dict[str, Any]:
    if path is None:
        raise ValueError("Upload or paste the problem's diagram first.")
    try:
        values = [float(choice) for choice in choices.replace(",", " ").split()]
    except ValueError:
        raise ValueError(f"Write the choices as numbers between commas, such as {DIAGRAM_CHOICES}.") from None
    return {"image": path, "choices": values} if values else {"image": path}


def _render(**values: Any) -> str:
    return _template().render(**values)


@cache
def _template() -> jinja2.Template:
    return jinja2.Template(_resource("result.html"), autoescape=True)


def _resource(name: str) -> str:
    return files("modeling_elastic.cli").joinpath(name).read_text(encoding="utf-8")
