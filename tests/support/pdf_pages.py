"""Draws small PDFs, with every piece of text at a place that the test chooses."""

import io

from PIL import Image
from reportlab.lib.utils import ImageReader
from reportlab.pdfgen.canvas import Canvas

from modeling_elastic.processing.readers.files.formats import read_content

COLUMNS = (380, 460, 540)  # Where each column of numbers ends.


class Pdf:
    """A pen that moves down the page, one line at a time."""

    def __init__(self, **options):
        self.buffer = io.BytesIO()
        self.canvas = Canvas(self.buffer, pagesize=(612, 792), **options)
        self.y = 740

    def put(self, x, text, align="left", size=10, rise=0):
        self.canvas.setFont("Helvetica", size)
        draw = {"left": "drawString", "right": "drawRightString", "centre": "drawCentredString"}[align]
        getattr(self.canvas, draw)(x, self.y + rise, text)
        return self

    def down(self, points=14):
        self.y -= points
        return self

    def lines(self, *texts, x=60):
        for text in texts:
            self.put(x, text).down()
        return self

    def row(self, label, *cells, x=60, columns=COLUMNS):
        self.put(x, label)
        for right, cell in zip(columns, cells, strict=False):
            self.put(right, cell, "right")
        return self.down()

    def rows(self, rows, **options):
        for row in rows:
            self.row(*row, **options)
        return self

    def rule(self, left, right):
        self.canvas.line(left, self.y - 3, right, self.y - 3)
        return self

    def scan(self):
        self.canvas.drawImage(ImageReader(Image.new("L", (20, 26), 200)), 0, 0, 612, 792)
        return self

    def page(self):
        self.canvas.showPage()
        self.y = 740
        return self

    def data(self):
        self.canvas.save()
        return self.buffer.getvalue()

    def save(self, path):
        path.write_bytes(self.data())
        return path

    def read(self):
        return read_content(self.data(), "report.pdf")

    def table(self):
        [table] = self.read()["tables"]
        return table
