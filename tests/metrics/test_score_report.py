import argparse
import base64
import hashlib
import json
import math
import re
import shutil
from html.parser import HTMLParser

import pytest

from modeling_elastic.cli import score
from modeling_elastic.metrics.diagnosis import memory_departing_distance
from modeling_elastic.processing.readers.registry import read_rows
from modeling_elastic.processing.statements.finqa import FINQA

MARKUP = '<img src=x onerror="alert(1)"></script>{{ 7 * 7 }}'
TABLE = [["", "2024", "2023"], ["Sales", "120", "100"]]
QUESTIONS = [
    {"id": "growth", "question": "Growth?", "table": TABLE, "program": "(120 - 100) / 100"},
    {"id": "share", "question": "Share?", "table": TABLE, "context": "Fees were 30.", "program": "30 / 120"},
    {"id": MARKUP, "question": MARKUP, "context": "From 30 to 45.", "program": "45 - 30"},
    {"id": "total", "question": "Total?", "table": TABLE, "answer": "220"},
]
FIRST = [
    {"id": "growth", "predicted": "(120 - 100) / 100", "confidence": 0.9},
    {"id": "share", "predicted": "120 / 30", "confidence": 0.4, "candidates": ["120 / 30", "30 / 120"]},
    {"id": MARKUP, "predicted": MARKUP, "confidence": 0.1},
]
SECOND = [{"id": "growth", "predicted": "120 - 100"}, {"id": "total", "predicted": "table_sum(Sales)"}]


class Page(HTMLParser):
    def __init__(self, path):
        super().__init__()
        self.source, self.tags, self.text = path.read_text(encoding="utf-8"), [], ""
        self.feed(self.source)

    def handle_starttag(self, tag, attributes):
        self.tags.append((tag, dict(attributes)))

    def handle_data(self, data):
        self.text += data


@pytest.fixture
def run(capsys):
    def run(*arguments):
        parser = argparse.ArgumentParser()
        score.add_arguments(parser)
        score.run(parser.parse_args(map(str, arguments)))
        return capsys.readouterr()

    return run


@pytest.fixture
def own(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "own.jsonl").write_text("\n".join(map(json.dumps, QUESTIONS)))
    (tmp_path / "first.json").write_text(json.dumps(FIRST), encoding="utf-8-sig")
    (tmp_path / "second.json").write_text(json.dumps(SECOND))
    return ("--dataset", "jsonl", "--data", "own.jsonl", "--predictions")


def sizes(figures, aspect):
    return {group["group"]: group["total"] for group in figures["breakdowns"][aspect]}


def assert_adds_up(figures):
    for groups in figures["breakdowns"].values():
        for key in ("total", "execution_correct", "program_correct"):
            assert sum(group[key] for group in groups) == figures[key]
    assert sum(figures["errors"].values()) == figures["total"]


def test_memory_departing_distance():
    assert memory_departing_distance(FINQA.parse("add(20, 3), subtract(6, 1), add(#1, 10), subtract(#0, #2)")) == 3
    assert memory_departing_distance(FINQA.parse("add(20, 3)")) == 0


def test_figures_go_to_standard_output_and_warnings_to_standard_error(run, own):
    output = run(*own, "first.json")
    assert re.match(r"total +4\nexecution_accuracy +0.2500\nprogram_accuracy +0.2500\n", output.out)
    assert "1 of 4 questions have no prediction" in output.err


def test_json_has_the_reports_figures(run, own):
    figures = json.loads(run(*own, "first.json", "second.json", "--json").out)
    assert_adds_up(figures)
    assert_adds_up(figures["second"])
    assert sizes(figures, "steps") == {"1": 2, "2": 1, "no gold program": 1}
    assert sizes(figures, "memory_departing_distance") == {"0": 2, "1": 1, "no gold program": 1}
    assert sizes(figures, "operand_source") == {"table": 1, "text": 1, "both": 1, "no gold program": 1}
    kinds = {kind for kind, count in figures["errors"].items() if count}
    assert kinds == {"right program", "operand error", "malformed", "missing"}
    assert figures["second"]["errors"]["operator error"] == 1
    assert figures["gold_rank"] == {"1": 1, "2": 1, "absent": 2}
    assert [figures["coverage"][index]["accuracy"] for index in (0, -1)] == [1, 1 / 3]
    test = figures["paired_test"]["execution"]
    assert (test["both"], test["only_first"], test["only_second"], test["neither"]) == (0, 1, 1, 2)


@pytest.mark.parametrize("files", [["first.json"], ["first.json", "second.json"], ["second.json", "first.json"]])
def test_the_page_is_self_contained_and_keeps_text_as_text(run, own, tmp_path, files):
    run(*own, *files, "--report", "out/report.html")
    page = Page(tmp_path / "out" / "report.html")
    assert page.text.count(MARKUP) == 3  # the id, the question and the prediction
    assert not [tag for tag, attributes in page.tags if {"src", "href", "onerror"} & attributes.keys()]
    [script] = re.findall(r"<script>(.*?)</script>", page.source, re.DOTALL)
    assert f"'sha256-{base64.b64encode(hashlib.sha256(script.encode()).digest()).decode()}'" in page.source
    assert "Accuracy against coverage" in page.text and "Rank of the gold program" in page.text
    assert ("Paired test" in page.text) == (len(files) == 2)
    assert sum("data-kind" in attributes for _, attributes in page.tags) == (3 if len(files) == 1 else 8)


def test_verdicts_file(run, own, tmp_path):
    run(*own, "first.json", "--verdicts", "verdicts.jsonl")
    lines = [json.loads(line) for line in (tmp_path / "verdicts.jsonl").read_text().splitlines()]
    assert [(line["execution"], line["value"]) for line in lines[:2]] == [(True, 0.2), (False, 4)]
    assert (lines[3]["program"], lines[3]["error"]) == (None, "no prediction")


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["absent.json"], "no predictions file absent.json"),
        (["own.jsonl"], "own.jsonl: it is not JSON"),
        (["first.json"] * 3, "one file, or two"),
        (["first.json", "--report", "first.json"], "would overwrite"),
        (["first.json", "--report", "."], "is a folder"),
    ],
)
def test_mistakes(run, own, arguments, message):
    with pytest.raises((ValueError, OSError), match=message):
        run(*own, *arguments)


def test_mathqa_finds_its_training_file(run, tmp_path):
    problems = [{"Problem": text, "linear_formula": "add(n0,n1)"} for text in ("add 1 and 2", "sum 3 and 4")]
    (tmp_path / "test.json").write_text(json.dumps(problems))
    (tmp_path / "p.json").write_text(json.dumps([{"id": 0, "predicted": "add(n0,n1)"}]))
    command = ("--dataset", "mathqa", "--data", tmp_path / "test.json", "--predictions", tmp_path / "p.json", "--json")
    assert "give --train-data" in run(*command).err
    (tmp_path / "train.json").write_text(json.dumps([{"Problem": "add 7.5 and 1,000"}]))
    figures = json.loads(run(*command, "--report", tmp_path / "report.html").out)
    assert (figures["seen_program_accuracy"], figures["unseen_program_accuracy"]) == (1, 0)
    assert "Seen and unseen" in Page(tmp_path / "report.html").text


def test_report_on_published_finqa_predictions(run, data_dir, tmp_path):
    data, predictions = data_dir / "finqa" / "test.json", data_dir / "finqa" / "scored_elastic_large.json"
    report = tmp_path / "report.html"
    output = run("--dataset", "finqa", "--data", data, "--predictions", predictions, "--json", "--report", report)
    assert_adds_up(json.loads(output.out))
    page = Page(report)
    assert "786 of 1,147" in page.text and "748 of 1,147" in page.text
    assert sum("data-kind" in attributes for _, attributes in page.tags) == 1147 - 748


def test_geometry_has_a_radar_of_its_sub_tasks(run, data_dir, tmp_path):
    data = data_dir / "unigeo" / "proving_val.jsonl"
    predictions = [
        {"id": row["id"], "predicted": "", "candidates": ["", row["program"]]}
        for row in read_rows("unigeo-proving", data)
    ]
    (tmp_path / "p.json").write_text(json.dumps(predictions))
    command = ("--dataset", "unigeo-proving", "--data", data, "--predictions", tmp_path / "p.json", "--json")
    figures = json.loads(run(*command, "--report", tmp_path / "report.html").out)
    assert figures["gold_rank"] == {"1": 0, "2": len(predictions), "absent": 0}
    polygons = [attributes["points"] for tag, attributes in Page(tmp_path / "report.html").tags if tag == "polygon"]
    radii = [[round(math.hypot(*map(float, point.split(",")))) for point in points.split()] for points in polygons]
    assert radii == [[0] * 5, [120] * 5]


def test_in_a_browser_groups_open_back_restores_and_a_phone_shows_both_programs(run, own, tmp_path):
    playwright = pytest.importorskip("playwright.sync_api")
    if not (chromium := shutil.which("chromium") or shutil.which("chromium-browser")):
        pytest.skip("there is no chromium on PATH")
    run(*own, "first.json", "second.json", "--report", "report.html")
    (tmp_path / "other.html").write_text("Elsewhere")
    with playwright.sync_playwright() as driver:
        browser = driver.chromium.launch(executable_path=chromium, args=["--disable-background-networking"])
        tab = browser.new_page(viewport={"width": 360, "height": 740})
        tab.goto((tmp_path / "report.html").as_uri())

        def shows(*ids):
            playwright.expect(tab.locator("#failures tbody tr:visible td:first-child small")).to_have_text(list(ids))
            return tab.evaluate("[...new FormData(filters)].filter(([, value]) => value)")

        assert shows("growth", "share", MARKUP, "total") == []
        tab.click(".bars button[name=steps][value='1']")
        assert shows("share", MARKUP) == [["steps", "1"]]
        playwright.expect(tab.locator("#filters")).to_be_in_viewport()
        tab.click(".bars button[name=kind][value='operator error']")
        assert shows("growth") == [["kind", "operator error"]]
        tab.go_back()
        tab.fill("[name=text]", "share?")
        tab.goto((tmp_path / "other.html").as_uri())
        tab.go_back()
        assert shows("share") == [["text", "share?"], ["steps", "1"]]

        boxes = [cell.bounding_box() for cell in tab.locator("#failures tbody tr:visible td").all()]
        assert all(box["x"] >= 0 and 250 < box["x"] + box["width"] <= 360 for box in boxes)
        assert tab.evaluate("document.documentElement.scrollWidth") <= 360
        tab.click("[name=clear]")
        assert shows("growth", "share", MARKUP, "total") == []

        tab.select_option("select[name=kind]", "operator error")
        assert shows("growth") == [["kind", "operator error"]]
        link = tab.url
        tab.go_back()
        assert shows("growth", "share", MARKUP, "total") == []
        tab = browser.new_page(viewport={"width": 360, "height": 740})
        tab.goto(link)
        assert shows("growth") == [["kind", "operator error"]]
        playwright.expect(tab.locator("#filters")).to_be_in_viewport()
