import argparse
import shutil
import socket
import subprocess
import sys
from contextlib import contextmanager
from urllib.parse import urlsplit

import pytest
from PIL import Image
from shown_results import declined, growth, in_sentence

from modeling_elastic.cli import demo

BROWSER_FLAGS = ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-component-update"]
PATIENCE_MS = 120_000


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as server:
        return server.getsockname()[1]


@pytest.fixture(scope="module")
def browser():
    pytest.importorskip("gradio", reason="the demo extra is not installed")
    playwright = pytest.importorskip("playwright.sync_api")
    chromium = shutil.which("chromium") or shutil.which("chromium-browser")
    if chromium is None:
        pytest.skip("there is no chromium on PATH")
    with playwright.sync_playwright() as driver:
        yield driver.chromium.launch(executable_path=chromium, args=BROWSER_FLAGS)


class Visitor:
    """Someone with the page open. Requests to any other server are stopped, and noted."""

    def __init__(self, browser, address):
        self.outside_requests = []
        self.tab = browser.new_page()
        self.tab.set_default_timeout(PATIENCE_MS)
        self.tab.route(lambda url: urlsplit(url).netloc != urlsplit(address).netloc, self._stop)
        self.tab.goto(address)
        self.result = self.tab.locator("#result")

    def _stop(self, route):
        self.outside_requests.append(route.request.url)
        route.abort()

    def press(self, button, then_see):
        self.tab.get_by_role("button", name=button, exact=True).click()
        self.result.get_by_text(then_see).first.wait_for()

    def fill(self, label, text):
        self.tab.get_by_role("textbox", name=label, exact=True).fill(text)

    def upload(self, path):
        self.tab.locator("#uploads input[type=file]").set_input_files(path)
        self.tab.locator("#uploads a[download]").wait_for()

    @property
    def marked(self):
        return self.result.locator("mark").all_inner_texts()


class StandIn:
    """Takes the model's place, and keeps what it was asked."""

    def __call__(self, inputs, threshold):
        self.inputs, self.threshold = inputs, threshold
        if threshold == 1:
            return declined()
        if "table" in inputs:
            return growth(inputs["table"][0])
        sentence = inputs["context"][0]["text"] if "context" in inputs else inputs["question"]
        return growth(display="40", evidence=[in_sentence(sentence, "80")])


@pytest.fixture(scope="module")
def served(browser):
    from modeling_elastic.cli.page import build_page, serve

    model = StandIn()
    page = build_page(model, default_threshold=0.3)
    yield model, serve(page, "127.0.0.1", free_port())
    page.close()


@contextmanager
def visiting(browser, address):
    visitor = Visitor(browser, address)
    yield visitor
    visitor.tab.close()
    assert visitor.outside_requests == []


def test_a_table_is_answered_with_its_cells_marked(browser, served, tmp_path):
    model, address = served
    with visiting(browser, address) as visitor:
        visitor.press("Ask", then_see="Type a question first.")
        visitor.press("Growth", then_see="1.64%")
        assert visitor.marked == ["$5,829", "$5,735"]
        assert "#0 subtract(5829, 5735) = 94" in visitor.result.inner_text()
        assert model.threshold is None

        visitor.fill("Table or text", "")
        (tmp_path / "own.csv").write_text(";2024;2023\nUmsatz;1.520,50;1.400,25\n")
        visitor.upload(tmp_path / "own.csv")
        visitor.press("Ask", then_see="own.csv, B2")
        assert visitor.marked == ["1.520,50", "1.400,25"]

        visitor.tab.get_by_label("number input for Threshold").fill("1")
        visitor.press("Ask", then_see="The period is not in the input.")
        assert visitor.marked == []


def test_users_text_stays_text(browser, served, tmp_path):
    text = "We sold 80 <b>cakes</b> <img src=x> **today** for ${1+1} and {{value}} or $x$ in all."
    with visiting(browser, served[1]) as visitor:
        visitor.fill("Question", "How many?")
        visitor.fill("Table or text", text)
        visitor.press("Ask", then_see="We sold")
        assert visitor.result.locator("blockquote").inner_text() == text
        assert visitor.result.locator("b, img").count() == 0

        (tmp_path / "blank.csv").write_text("\n")
        visitor.upload(tmp_path / "blank.csv")
        visitor.press("Ask", then_see="blank.csv is empty")


def test_a_diagram_reaches_the_model_with_its_choices(browser, served, tmp_path):
    model, address = served
    with visiting(browser, address) as visitor:
        visitor.tab.get_by_role("tab", name="Diagram").click()
        visitor.fill("Problem", "Angle A is 80. Find its supplement.")
        visitor.press("Solve", then_see="Upload or paste")
        Image.new("RGB", (64, 48), "white").save(tmp_path / "own.png")
        visitor.tab.locator("#diagram input[type=file]").set_input_files(tmp_path / "own.png")
        visitor.tab.locator("#diagram img").wait_for()
        visitor.fill("Choices, if any", "ten")
        visitor.press("Solve", then_see="Write the choices as numbers")
        visitor.fill("Choices, if any", "100, 2.5")
        visitor.press("Solve", then_see="its supplement")
        assert model.inputs["choices"] == [100, 2.5]
        with Image.open(model.inputs["image"]) as image:
            assert image.size == (64, 48)

        visitor.press("Angle of a triangle", then_see="Find angle C")
        assert model.inputs["choices"] == [30, 40, 50, 60]


def test_a_port_in_use_is_named():
    pytest.importorskip("gradio", reason="the demo extra is not installed")
    from modeling_elastic.cli.page import build_page, serve

    with socket.create_server(("127.0.0.1", 0)) as taken, pytest.raises(OSError, match="Choose another with --port"):
        serve(build_page(StandIn(), 0.3), *taken.getsockname())


def test_without_gradio_the_message_names_the_extra(monkeypatch):
    monkeypatch.setitem(sys.modules, "gradio", None)
    with pytest.raises(ValueError, match=r"\.\[demo\]"):
        demo.run(argparse.Namespace(port=7860))


def test_the_command_answers_its_examples_with_the_starters(browser):
    port = free_port()
    command = [sys.executable, "-m", "modeling_elastic.cli", "demo", "--port", str(port)]
    with subprocess.Popen(command, stderr=subprocess.PIPE, text=True) as server:
        try:
            said = []
            for line in server.stderr:
                said.append(line)
                if line.startswith("Open "):
                    break
            assert f"Open http://127.0.0.1:{port}" in "".join(said)
            with visiting(browser, f"http://127.0.0.1:{port}") as visitor:
                visitor.press("Growth", then_see="1.64%")
                assert visitor.marked == ["$5,829", "$5,735"]
                visitor.press("Share", then_see="42.3%")
                visitor.press("Running text", then_see="6,700")
                assert visitor.marked == ["48,200", "41,500"]
                visitor.press("Unanswerable", then_see="No answer")
        finally:
            server.terminate()
