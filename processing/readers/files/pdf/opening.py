"""Open a PDF with PDFium, or say why that cannot be done."""

import threading
from collections.abc import Iterator
from contextlib import closing, contextmanager

import pypdfium2 as pdfium
import pypdfium2.raw as pdfium_c

_PDFIUM = threading.Lock()  # PDFium is not thread-safe, even across documents.


@contextmanager
def open_pdf(data: bytes, name: str) -> Iterator[pdfium.PdfDocument]:
    with _PDFIUM:
        try:
            with closing(pdfium.PdfDocument(data)) as document:
                yield document
        except pdfium.PdfiumError as error:
            if error.err_code in (pdfium_c.FPDF_ERR_PASSWORD, pdfium_c.FPDF_ERR_SECURITY):
                raise ValueError(
                    f"{name} is encrypted; open it with its password and save a copy without one"
                ) from error
            raise ValueError(f"{name} is damaged or not a PDF; download or export it again") from error
