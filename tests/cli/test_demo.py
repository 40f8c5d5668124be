import argparse
import re
import shutil
import socket
import subprocess
import sys
from contextlib import contextmanager
from urllib.parse import urlsplit

import openpyxl
import pytest
from conftest import ROOT
from shown_results import DIFFERENCE, StandIn

from modeling_elastic.cli import demo

BROWSER_FLAGS = ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-component-update"]
PATIENCE_MS = 120_000
BACKGROUND = "image => getComputedStyle(image).backgroundColor"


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

    def __init__(self, browser, address, width):
        self.outside_requests = []
        self.tab = browser.new_page(
            viewport={"width": width, "height": 760}, permissions=["clipboard-read", "clipboard-write"]
        )
        self.tab.set_default_timeout(PATIENCE_MS)
        self.tab.route(lambda url: urlsplit(url).netloc != urlsplit(address).netloc, self._stop)
        self.tab.goto(address)
        self.turns = self.tab.locator(".turn:visible")

    def _stop(self, route):
        self.outside_requests.append(route.request.url)
        route.abort()

    def see(self, text):
        self.tab.get_by_text(text).locator("visible=true").first.wait_for()

    def press(self, button, then_see):
        self.tab.get_by_role("button", name=button, exact=True).click()
        self.see(then_see)

    def answer_to(self, button):
        count = self.turns.count()
        self.tab.get_by_role("button", name=button, exact=True).click()
        self.turns.nth(count).wait_for()
        return self.turns.nth(count)

    def ask(self, question):
        self.fill("Question", question)
        return self.answer_to("Ask")

    def fill(self, label, text):
        self.tab.get_by_role("textbox", name=label, exact=True).fill(text)

    def upload(self, where, path, content):
        path.write_bytes(content)
        self.tab.locator(f"#{where} input[type=file]").set_input_files(path)


def marked(turn):
    return turn.locator("mark").all_inner_texts()


@pytest.fixture(scope="module")
def served(browser):
    from modeling_elastic.cli.page.layout import build_page, serve

    models = {name: StandIn() for name in ("default", "math", "geometry")}
    page = build_page(models.get)
    yield models, serve(page, "127.0.0.1", free_port())
    page.close()


@contextmanager
def visiting(browser, address, width=1280):
    visitor = Visitor(browser, address, width)
    yield visitor
    visitor.tab.close()
    assert visitor.outside_requests == []


def test_a_conversation_about_a_file(browser, served, tmp_path):
    asked = served[0]["default"].asked
    with visiting(browser, served[1]) as visitor:
        visitor.press("Ask", then_see="Type a question first.")
        visitor.fill("Question", "What was revenue in 2024?")
        visitor.press("Ask", then_see="There is no document")
        assert asked == []
        visitor.upload("uploads", tmp_path / "own.docx", b"PK\x03\x04")
        visitor.tab.locator("#overview").get_by_text(re.compile(r"^own\.docx is not in a supported format")).wait_for()
        visitor.tab.locator("#uploads").get_by_label("Clear").click()
        visitor.upload("uploads", tmp_path / "own.csv", b";2024;2023\nUmsatz;1.520,50;1.400,25\n")
        visitor.see("Periods: 2023, 2024")

        first = visitor.ask("Growth?")
        assert marked(first) == ["1.520,50", "1.400,25"]
        assert first.locator("caption").inner_text() == "own.csv"
        assert "confidence 97%, threshold 38%" in first.inner_text()
        first.get_by_role("button", name="Copy the answer").focus()
        for key in ("Tab", "Enter"):
            visitor.tab.keyboard.press(key)
        visitor.see("Copied")
        assert visitor.tab.evaluate("navigator.clipboard.readText()") == "(5829 - 5735) / 5735"

        assert "Unsure" in visitor.ask("Or perhaps?").inner_text()
        visitor.press("Revenue in 2024 minus Revenue in 2023 = 94", then_see="your choice")
        assert visitor.ask("And by region?").locator(".bar").count() == 3
        assert asked[-1]["history"] == ["Growth?", {"question": "Or perhaps?", "program": DIFFERENCE["program"]}]
        refusal = visitor.ask("And 2019?").inner_text()
        assert "The period is not in the input." in refusal and "confidence" not in refusal
        assert visitor.answer_to("What was revenue in 2023?").locator(".answer").inner_text() == "1.64%"

        visitor.tab.get_by_role("button", name="Options").click()
        visitor.tab.get_by_label("Threshold").first.click()
        visitor.tab.get_by_role("option", name="100%").click()
        visitor.tab.get_by_role("button", name="Options in use: Threshold 100%").click()
        assert "No answer" in visitor.ask("Growth again?").inner_text()
        with visitor.tab.expect_download() as download:
            visitor.tab.get_by_role("link", name="Download all as a workbook").click()
        download.value.save_as(tmp_path / "answers.xlsx")
        _, *rows = openpyxl.load_workbook(tmp_path / "answers.xlsx")["Answers"].values
        assert [row[0] for row in rows] == visitor.turns.locator("h2").all_inner_texts()
        assert (len(rows), rows[1][1:3]) == (6, ("own.csv", 94))


def test_an_answer_is_put_right(browser, served, tmp_path):
    model = served[0]["default"]
    (tmp_path / "own.docx").write_bytes(b"PK")
    (tmp_path / "own.csv").write_text(",2024,2023\nRevenue,60,50\n")
    with visiting(browser, served[1]) as visitor:
        tab, box = visitor.tab, visitor.tab.get_by_role("textbox", name="Question")
        tab.locator("#uploads input[type=file]").set_input_files([tmp_path / "own.docx", tmp_path / "own.csv"])
        visitor.see("Left out: own.docx")

        model.may_answer.clear()
        box.fill("Takings in 2019?")
        tab.get_by_role("button", name="Ask", exact=True).dblclick()
        tab.wait_for_function("document.querySelector('#question textarea').value === ''")
        box.fill("The next one")
        model.may_answer.set()
        visitor.press("Revenue in 2024 minus Revenue in 2023 = $94", then_see="your choice")
        assert (visitor.turns.count(), box.input_value(), tab.locator(".hint").count()) == (1, "The next one", 0)
        visitor.press("“takings” means Revenue", then_see="Download the glossary")

        tab.get_by_text("Edit the formula").click()
        visitor.fill("Formula", "[Revenu, 2024] * 2")
        visitor.press("Run", then_see="the nearest: 'Revenue'")
        assert tab.get_by_role("textbox", name="Formula").input_value() == "[Revenu, 2024] * 2"
        visitor.fill("Formula", "[Revenue, 2024] * 2")
        visitor.press("Run", then_see="Revenue in 2024 times 2")
        assert (visitor.turns.locator(".answer").inner_text(), marked(visitor.turns)) == ("120", ["60"])
        visitor.answer_to("Ask")
        assert model.asked[-1]["glossary"] == {"Revenue": {"also": ["takings"]}}
        assert model.asked[-1]["history"] == [{"question": "Takings in 2019?", "program": "[Revenue, 2024] * 2"}]


def test_on_a_phone_text_stays_text_and_an_example_leaves_it_alone(browser, served):
    text = "We sold 80 <b>cakes</b> <img src=x> **today** for ${1+1} and {{value}} or $x$ in all."
    with visiting(browser, served[1], width=320) as visitor:
        visitor.fill("Table or text", text)
        turn = visitor.ask("How many <i>cakes</i>?")
        assert turn.locator("blockquote").inner_text() == text
        assert turn.locator("figcaption").inner_text() == "pasted text"
        assert turn.locator("b, i, img").count() == 0

        visitor.tab.get_by_label("Example: income").check()
        turn = visitor.answer_to("By what percentage did revenue grow in 2024?")
        assert "Example: income.csv" in turn.inner_text()
        expect = pytest.importorskip("playwright.sync_api").expect
        for part in [turn.locator(".answer"), *turn.locator("mark").all()]:
            expect(part).to_be_in_viewport(ratio=1, timeout=PATIENCE_MS)
        assert visitor.tab.evaluate("document.documentElement.scrollWidth") == 320
        assert visitor.tab.get_by_role("tab").all_inner_texts() == ["Documents", "Word problems", "Geometry"]
        visitor.tab.get_by_label("Your documents").check()
        assert visitor.tab.get_by_role("textbox", name="Table or text").input_value() == text


def test_word_problems_and_geometry_have_their_own_places(browser, served, tmp_path):
    models, address = served
    with visiting(browser, address) as visitor:
        visitor.tab.get_by_role("tab", name="Word problems").click()
        visitor.fill("Word problem", "What is half of 80?")
        assert marked(visitor.answer_to("Solve")) == ["80"]
        assert models["math"].asked[-1]["question"] == "What is half of 80?"

        visitor.tab.get_by_role("tab", name="Geometry").click()
        visitor.fill("Geometry problem", "Angle A is 80. Find its supplement.")
        visitor.fill("Choices, if any", "ten")
        visitor.press("Solve", then_see="The choice 'ten' is no number")
        assert "'ten'" in visitor.tab.locator(".side:visible").inner_text()
        visitor.fill("Choices, if any", "100°, 1,050")
        visitor.answer_to("Solve")
        assert "image" not in models["geometry"].asked[-1]
        assert models["geometry"].asked[-1]["choices"] == ["100°", "1,050"]

        visitor.upload("diagram", tmp_path / "broken.png", b"x")
        visitor.tab.locator("#diagram img").wait_for()
        visitor.press("Solve", then_see="Cannot read the diagram broken.png")
        visitor.tab.locator("#diagram").get_by_label("Remove Image").click()
        visitor.upload("diagram", tmp_path / "own.png", (ROOT / "examples" / "kite.png").read_bytes())
        visitor.tab.locator("#diagram img").wait_for()
        assert visitor.tab.locator("#diagram img").evaluate(BACKGROUND) == "rgb(255, 255, 255)"
        assert visitor.answer_to("Solve").get_by_alt_text("The diagram").count() == 1
        assert "Example" in visitor.answer_to("Show an example").inner_text()
        assert "supplement" in visitor.tab.get_by_role("textbox", name="Geometry problem").input_value()


def test_a_port_in_use_is_named():
    pytest.importorskip("gradio", reason="the demo extra is not installed")
    from modeling_elastic.cli.page.layout import build_page, serve

    with socket.create_server(("127.0.0.1", 0)) as taken, pytest.raises(OSError, match="Choose another with --port"):
        serve(build_page(lambda starter: StandIn()), *taken.getsockname())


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
                visitor.tab.get_by_label("Example: income").check()
                turn = visitor.answer_to("By what percentage did revenue grow in 2024?")
                assert (turn.locator(".answer").inner_text(), marked(turn)) == ("1.64%", ["$5,829", "$5,735"])
                assert "No answer" in visitor.ask("What was revenue in 2019?").inner_text()
                visitor.tab.get_by_label("Example: text").check()
                turn = visitor.answer_to("How many more books were lent in 2024 than in 2023?")
                assert (turn.locator(".answer").inner_text(), marked(turn)) == ("6,700", ["48,200", "41,500"])
        finally:
            server.terminate()
