import json
import tracemalloc

import pytest
from downloads import many, mawps, paramawps

from modeling_elastic.processing.readers.datasets.mathqa import option_value
from modeling_elastic.processing.readers.datasets.printed_answers import PrintedAnswer
from modeling_elastic.processing.readers.datasets.tatqa import derivation_program, right_up_to_scale
from modeling_elastic.processing.readers.registry import inputs_of, read_dataset, read_rows
from modeling_elastic.processing.statements.finqa import FINQA
from modeling_elastic.processing.word_problems.language import MATHQA, problem_numbers

PAGE = {
    "id": "ACME/1",
    "pre_text": ["sales rose .", "costs fell ."],
    "post_text": ["see note 4 ."],
    "table": [["", "2024", "2023"], ["sales net ( 1 )", "$ 120", "$ 100"], ["other net", "-4 ( 4 )", "6"]],
    "table_ori": [
        ["", "Year"],
        ["", "2024", "2023"],
        ["<i>Sales</i>, net<sup>(1)</sup>", "$120<sup>2</sup>", "$100"],
        ["Other, net", "(4)", "6"],
    ],
    "qa": {"question": "what is other in total?", "program": "table_sum(other net, none)", "exe_ans": 2.0},
}
PROBLEM = {
    "Problem": "a crate holds 1,200 pears in 4 layers . how many are in a layer ?",
    "options": "a ) 30 , b ) 300 pears , c ) 400 , d ) 4 , e ) none",
    "correct": "b",
    "linear_formula": "divide(n0,n1)|multiply(#0,const_1.0)|",
}


def write(path, records, encoding="utf-8"):
    text = "\n".join(map(json.dumps, records)) if path.suffix == ".jsonl" else json.dumps(records)
    path.write_text(text, encoding=encoding)
    return path


def test_finqa_rows_and_inputs_without_labels(tmp_path):
    [row] = read_rows("finqa", write(tmp_path / "dev.json", [PAGE], "utf-8-sig"))
    assert (row["id"], row["program"], row["answer"]) == ("ACME/1", "table_sum(other net, none)", "2.0")
    context = "sales rose .\ncosts fell .\nsee note 4 ."
    assert inputs_of(row) == {"question": "what is other in total?", "table": PAGE["table"], "context": context}
    [bare] = read_rows("finqa", write(tmp_path / "bare.json", [PAGE | {"qa": {"question": row["question"]}}]))
    assert inputs_of(bare) == inputs_of(row)
    assert bare["program"] == bare["answer"] == ""


def test_finqa_as_printed(tmp_path):
    path = write(tmp_path / "dev.json", [PAGE, PAGE | {"table_ori": None}])
    printed, without = read_rows("finqa", f"{path}:printed")
    assert printed["table"][2] == ["Sales, net(1)", "$120(2)", "$100"]
    assert FINQA.parse(printed["program"])[0].operands == ("Other, net",)
    assert printed["official_table"] == without["table"] == PAGE["table"]


def test_dataset_has_explicit_features_is_quiet_and_never_stale(tmp_path, capsys):
    yes = PAGE | {"id": "ACME/2", "table": [], "qa": PAGE["qa"] | {"exe_ans": "yes"}}
    path = write(tmp_path / "dev.json", [PAGE, yes])
    before = read_dataset("finqa", path)
    write(path, [yes, PAGE])  # the same size, and perhaps the same time stamp
    assert list(read_dataset("finqa", path)) == list(read_rows("finqa", path))
    assert list(before["answer"]) == ["2.0", "yes"]
    assert capsys.readouterr().out == ""


def test_memory_does_not_grow_with_the_file(tmp_path):
    page = PAGE | {"pre_text": ["a long sentence ." * 300]}
    peaks = []
    for count in (100, 1000):
        path = write(tmp_path / f"{count}.json", [page] * count)
        tracemalloc.start()
        assert sum(1 for _ in read_rows("finqa", path)) == count
        peaks.append(tracemalloc.get_traced_memory()[1])
        tracemalloc.stop()
    assert peaks[1] < 1.5 * peaks[0]


def test_mathqa_from_json_parquet_folders_and_a_hub_id(tmp_path, monkeypatch):
    import datasets

    [expected] = read_rows("mathqa", write(tmp_path / "test.json", [PROBLEM]))
    assert (expected["id"], expected["answer"]) == ("0", "300.0")
    assert MATHQA.execute(expected["program"], numbers=problem_numbers(expected["question"])) == 300

    test = datasets.Dataset.from_list([PROBLEM])
    splits = datasets.DatasetDict(train=datasets.Dataset.from_list([PROBLEM] * 2), test=test)
    test.to_parquet(tmp_path / "test.parquet")
    test.save_to_disk(tmp_path / "one")
    splits.save_to_disk(tmp_path / "both")
    monkeypatch.setattr(datasets, "load_dataset", lambda name: {"someone/math_qa": splits}[name])
    for path in (tmp_path / "test.parquet", tmp_path / "one", tmp_path / "both:test", "someone/math_qa:test"):
        assert list(read_rows("mathqa", path)) == [expected]
    with pytest.raises(ValueError, match="has the splits train, test; choose one, as in .*both:test"):
        list(read_rows("mathqa", tmp_path / "both"))
    with pytest.raises(OSError, match="cannot load someone/else as a folder or Hub id"):
        list(read_rows("mathqa", "someone/else"))


@pytest.mark.parametrize(
    ("text", "value"),
    [("rs . 1 , 250", 1250), ("2 1 / 4", 2.25), ("- 3 : 4", -0.75), ("50 %", 50), ("1 / 0", None), ("none", None)],
)
def test_mathqa_options(text, value):
    assert option_value(f"['a ) 1', 'b ) 2', 'c ) {text}', 'd ) 4', 'e ) 5']", "c") == value


def test_mawps_puts_the_numbers_back(tmp_path):
    path = tmp_path / "mawps.csv"
    path.write_text(
        "Question,Numbers,Equation,Answer\n"
        "On the 3rd day it was number0 degrees and rose by number1 . Halve it .,-4.0 10.0,* + number0 number1 0.5,3\n",
        encoding="utf-8-sig",
    )
    [row] = read_rows("mawps", path)
    assert row["question"] == "On the 3rd day it was -4 degrees and rose by 10 . Halve it ."
    assert row["program"] == "negate(n1), add(#0, n2), multiply(#1, const_0_5)"


@pytest.mark.parametrize(
    ("solution", "program"),
    [
        (
            "<<1200*.25=300>>300, <<300/2=150>>150\n#### 150",
            "divide(n1, const_100), multiply(n0, #0), divide(#1, const_2)",
        ),
        ("<<1200=1200>> <<25*4=100>> <<1200+25=1225>>\n#### 1,225", "add(n0, n1)"),
        ("<<1200-25=1175>>1175, and one more\n#### 1176", ""),
        ("<<x+25=30>>\n#### 5", ""),
    ],
)
def test_gsm8k_has_a_program_where_the_annotations_give_the_answer(tmp_path, solution, program):
    record = {"question": "A farm has 1,200 hens and 25% are brown. How many is half of those?", "answer": solution}
    [row] = read_rows("gsm8k", write(tmp_path / "g.json", [record]))
    assert (row["program"], row["answer"]) == (program, solution.split()[-1].replace(",", ""))


def test_svamp(tmp_path):
    record = {"ID": "s1", "Body": "Ada has 9 pens and 30 clips.", "Question": "How many after losing 4 clips?"}
    [row] = read_rows("svamp", write(tmp_path / "s.json", [record | {"Equation": "( 30.0 - 4.0 )", "Answer": 26.0}]))
    assert (row["program"], row["answer"]) == ("subtract(n1, n2)", "26.0")
    assert inputs_of(row) == {"question": "Ada has 9 pens and 30 clips. How many after losing 4 clips?"}


@pytest.mark.parametrize(
    ("derivation", "answer", "scale", "program"),
    [
        ("($1,200-$960)/$960", 25, "percent", "subtract(1200, 960), divide(#0, 960)"),
        ("(30/120) * 100", 25, "percent", "divide(30, 120)"),
        ("150 / 120 - 1", 25, "percent", "divide(150, 120), subtract(#0, const_1)"),
        ("[(30+20)/2] - 2", 23, "million", "add(30, 20), divide(#0, const_2), subtract(#1, 2)"),
        ("-(30+20)/2", -25, "", "add(30, 20), multiply(#0, const_m1), divide(#1, const_2)"),
        ("30 + (14)", 16, "", "add(30, -14)"),
        ("30 - (-14)", 44, "", "subtract(30, -14)"),
        ("6.5% - 4%", 2.5, "percent", "subtract(6.5%, 4%)"),
        ("1.5 million + 250 thousand", 1750, "thousand", "multiply(1.5, const_1000), add(#0, 250)"),
        ("30 + 20", 51, "", ""),
        ("30 / 0", 1, "", ""),
        ("see the table", 1, "", ""),
    ],
)
def test_tatqa_derivations(derivation, answer, scale, program):
    assert FINQA.format(derivation_program(derivation, answer, scale, on_page={1, 2, 20, 30})) == program


def test_right_up_to_the_scale():
    assert right_up_to_scale(0.11449, 11.45, "percent") and right_up_to_scale(11.449, 11.45, "percent")
    assert right_up_to_scale(2_500_000, 2.5, "million")
    assert not right_up_to_scale(0.1145, 11.45, "million")
    assert not right_up_to_scale(-11.45, 11.45, "percent")
    assert not right_up_to_scale(0.003, 0, "percent") and not right_up_to_scale(12, 0, "million")


def test_tatqa_keeps_arithmetic_questions_and_whole_pages_together(tmp_path):
    def page(number):
        sums = [{"uid": f"{number}-{k}", "question": "Sum?", "answer_type": "arithmetic", "answer": 3} for k in "ab"]
        span = {"uid": f"{number}-c", "question": "Who?", "answer_type": "span", "answer": ["Ada"]}
        return {"table": {"uid": str(number), "table": [["x", "1"]]}, "paragraphs": [], "questions": [*sums, span]}

    path = write(tmp_path / "dev.json", [page(number) for number in range(50)])
    train, heldout = ([row["page"] for row in read_rows("tatqa", f"{path}:{part}")] for part in ("train", "heldout"))
    assert len(train) + len(heldout) == 100
    assert 10 <= len(heldout) <= 30
    assert not set(train) & set(heldout)


def test_own_rows(tmp_path, caplog):
    records = [
        {"question": "Mean?", "table": [{"item": "a", "cost": 1200}, {"item": "b"}], "program": "(1,200 + 50) / 2"},
        {"id": 7, "question": "More?", "table": {"x": [1, 2]}, "context": ["One.", "Two."], "answer": True, "tag": 1},
    ]
    first, second = read_rows("jsonl", write(tmp_path / "own.jsonl", records, "utf-8-sig"))
    assert (first["id"], first["program"]) == ("1", "add(1200, 50), divide(#0, const_2)")
    assert first["table"] == [["item", "cost"], ["a", "1200"], ["b", ""]]
    assert (second["id"], second["context"], second["answer"]) == ("7", "One.\nTwo.", "yes")
    assert second["table"] == [["x"], ["1"], ["2"]]
    assert "ignoring the keys 'tag'" in caplog.text


def test_bad_rows_are_reported_together_before_the_first_row(tmp_path):
    lines = ['{"id": "a", "question": "Fine?"}', "", "{oops", '{"answer": 1}', '{"question": "q", "program": "1 +"}']
    lines += ['{"id": "a", "question": "q"}', '{"question": "q", "table": "t"}']
    path = tmp_path / "own.jsonl"
    path.write_text("\n".join(lines))
    with pytest.raises(ValueError, match="5 bad row") as caught:
        next(read_rows("jsonl", path))
    causes = ["not JSON", "no question", "expected a number", "that of line 1", "not a list of rows"]
    for number, (line, cause) in enumerate(zip(str(caught.value).splitlines()[1:], causes, strict=True), 3):
        assert f"line {number}: " in line and cause in line


@pytest.mark.parametrize(
    ("answer", "right", "wrong"),
    [
        ("1.6%", [0.01639, 1.639], [0.0166, 0.16, "yes"]),
        ("$1.2 billion", [1.2, 1234, 1.16e9], [120, 1300]),
        ("(1,250)", [-1250.2], [1250, -1251]),
        ("35 bps", [0.0035, 0.35, 35], [3.5]),
        ("12 months", [12], [12e6]),
        ("0%", [0, 0.001], [0.3]),
        ("1.5e-05", [0.0000151], [0.00002]),
        ("Yes", ["yes"], ["no", 1]),
    ],
)
def test_printed_answers(answer, right, wrong):
    assert [value for value in right + wrong if PrintedAnswer.parse(answer).matches(value)] == right


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("a.json", b"", "not a JSON list"),
        ("a.json", b'{"id": 1}', "not a JSON list"),
        ("a.json", b"[]", "has no questions"),
        ("a.json", b'[{"id": ', "cannot read .*a.json: parse error"),
        ("a.json", b'["\xff"]', "cannot read"),
        ("a.json", b"[1]", "record 1 .* not an object"),
        ("a.json", json.dumps([PAGE, PROBLEM]).encode(), "record 2 .* not in FinQA's layout: it has no 'qa'"),
        ("a.parquet", b"not parquet at all", "cannot read .*a.parquet"),
        ("a.jsonl", b"{oops", "line 1 is not JSON"),
    ],
    ids=range(9),
)
def test_a_wrong_file_gives_one_line(tmp_path, name, content, message):
    (tmp_path / name).write_bytes(content)
    with pytest.raises(ValueError, match=message) as caught:
        list(read_rows("finqa", tmp_path / name))
    assert "\n" not in str(caught.value)


def test_wrong_names(tmp_path):
    path = write(tmp_path / "odd:name.json", [PAGE])
    assert len(list(read_rows("finqa", path))) == 1
    with pytest.raises(ValueError, match="unknown subset 'heldout'.*printed"):
        read_rows("finqa", f"{path}:heldout")
    with pytest.raises(ValueError, match="unknown data set 'drop'; choose one of finqa"):
        read_rows("drop", path)
    with pytest.raises(FileNotFoundError, match="no file or folder finqa/absent.json"):
        read_rows("finqa", "finqa/absent.json:printed")


def test_real_files(data_dir):
    tatqa, mawps = data_dir / "tatqa" / "dev.json", data_dir / "svamp" / "mawps.csv"
    assert sum(bool(row["program"]) for row in read_rows("tatqa", tatqa)) == 718
    assert len(list(read_rows("tatqa", f"{tatqa}:heldout"))) == 141
    assert len(list(read_rows("mawps", f"{mawps}:heldout"))) == 147


def test_a_paraphrase_is_held_out_with_its_original_in_mawps(tmp_path):
    paraphrases = [one | {"id": 20000 + one["id"], "original_text": "Add 9 and 4."} for one in many(paramawps)]
    path = write(tmp_path / "para.json", many(paramawps) + paraphrases)
    kept = [int(row["id"]) for row in read_rows("mawps", f"{write(tmp_path / 'mawps.json', many(mawps))}:train")]
    rows = list(read_rows("paramawps", f"{path}:train"))
    assert [int(row["id"]) % 20000 for row in rows] == kept * 2 and len(kept) < len(paraphrases)
    assert {row["program"] for row in rows} == {"add(n0, n1)"}
