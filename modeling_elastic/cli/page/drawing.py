"""Draws turns, transcripts and overviews as HTML. The templates escape all text."""

import base64
import io
from collections import defaultdict
from collections.abc import Mapping, Sequence
from functools import cache
from typing import Any

import jinja2
from markupsafe import Markup
from PIL import Image, ImageOps

from modeling_elastic.cli.conversation import Turn
from modeling_elastic.cli.output.excerpts import origin, printable
from modeling_elastic.cli.output.view import make_view
from modeling_elastic.cli.page.charts import make_chart
from modeling_elastic.processing.readers.files.pdf.rendering import page_image
from modeling_elastic.processing.tables.table import RawTable
from modeling_elastic.processing.text.quantities import cell_text

MAX_PAGES_SHOWN = 3
_MARGIN_PIXELS = 30
_LARGEST_PICTURE = (1400, 1400)

Picture = tuple[str, str]  # A caption, and a data URL.


def draw_turn(turn: Turn, tables: Sequence[RawTable], pictures: Sequence[Picture], **controls: Any) -> Markup:
    """Only the last turn has `controls`, which carry the conversation on."""
    result = turn.result
    values = {"question": printable(turn.question), "file": printable(turn.file), "pictures": pictures}
    if "error" in result:
        return draw("turn", **values, error=printable(result["error"]))
    view = make_view(result, tables)
    rows = view.table.rows if view.table and len(view.table.rows) > 1 else []
    copied = "\n".join(view.proof or map("\t".join, rows)) or view.headline
    chart = make_chart(view, result, tables)
    if "problem_type" not in result:  # Geometry's programs cannot be typed.
        guess = view.options[0].program if view.options else ""
        values["editable"] = printable(result.get("named_formula") or result["formula"] or guess)
    return draw("turn", **values, **controls, view=view, chart=chart, copied=copied, dropped=result["dropped"])


def draw(template: str, **values: Any) -> Markup:
    return Markup(_templates().get_template(f"{template}.html").render(**values))


def pdf_pages(evidence: Sequence[Mapping[str, Any]], tables: Sequence[RawTable]) -> list[Picture]:
    """The pages that an answer's numbers stand on, with those numbers marked."""
    printed: dict[tuple[str, int], list[tuple[str, str]]] = defaultdict(list)
    for item in evidence:
        if item.get("page") and item.get("file"):
            printed[item["file"], item["page"]] += _printed_numbers(item, tables)
    pictures = []
    for (path, page), texts in list(printed.items())[:MAX_PAGES_SHOWN]:
        pictures.append((origin({"file": path, "page": page}), picture_url(_trimmed(page_image(path, page, texts)))))
    return pictures


def _trimmed(page: Image.Image) -> Image.Image:
    return ImageOps.expand(page.crop(ImageOps.invert(page).getbbox()), _MARGIN_PIXELS, "white")


def _printed_numbers(item: Mapping[str, Any], tables: Sequence[RawTable]) -> list[tuple[str, str]]:
    """Each number with the words beside it, which tell it from the same number elsewhere on the page."""
    if "positions" not in item:
        return [(item.get("text", ""), item.get("row") or item.get("sentence") or "")]
    rows = tables[item["table"]]["rows"]
    return [(cell_text(rows[row][column]), cell_text(rows[row][0])) for row, column in item["positions"]]


def picture_url(image: Image.Image) -> str:
    image, data = image.copy(), io.BytesIO()
    image.thumbnail(_LARGEST_PICTURE)
    image.save(data, "WEBP", method=1)
    return data_url("image/webp", data.getvalue())


def data_url(media_type: str, data: bytes) -> str:
    return f"data:{media_type};base64,{base64.b64encode(data).decode()}"


@cache
def _templates() -> jinja2.Environment:
    loader = jinja2.PackageLoader("modeling_elastic.cli.page", ".")
    return jinja2.Environment(loader=loader, autoescape=True, trim_blocks=True, lstrip_blocks=True)
