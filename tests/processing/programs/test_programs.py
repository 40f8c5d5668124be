import json
import math
import re

import pytest
from conftest import ROOT
from hypothesis import given, settings
from hypothesis import strategies as st

from modeling_elastic.processing.languages import get_language
from modeling_elastic.processing.programs.printer import FORMS
from modeling_elastic.processing.programs.program import MAX_STEPS, ProgramExecutionError, ProgramSyntaxError, Step
from modeling_elastic.processing.readers.registry import read_rows
from modeling_elastic.processing.statements.finqa import FINQA
from modeling_elastic.processing.word_problems.language import MATHQA, problem_numbers

DOCS = (ROOT / "docs" / "programs.md").read_text(encoding="utf-8")
GROWTH = (Step("subtract", ("5829", "5735")), Step("divide", ("#0", "5735")))
GROWTH_TEXTS = {
    "flat": "subtract(5829, 5735), divide(#0, 5735)",
    "nested": "divide(subtract(5829, 5735), 5735)",
    "infix": "(5829 - 5735) / 5735",
    "prefix": "/ - 5829 5735 5735",
}
seeded = settings(derandomize=True, deadline=None, database=None, max_examples=120)


@st.composite
def programs(draw, language):
    leaves = ["7", "-3.5", "12%", "1,200", "100", "n1", *list(language.constants)[-3:]]
    operators = list(language.operators.values())
    steps = []
    for index in range(draw(st.integers(1, 6))):
        operator = draw(st.sampled_from(operators[:6]) | st.sampled_from(operators))
        count = draw(st.integers(operator.min_operands, operator.max_operands or 5))
        number = st.sampled_from(leaves) | st.sampled_from([f"#{k}" for k in range(index)] or leaves)
        label = st.text(' ,()[]"|#\\\nab0é', max_size=6) | st.sampled_from(["none", "add", "#0", "a, none"])
        operand = label if operator.kinds == ("series",) else number
        steps.append(Step(operator.name, tuple(draw(operand) for _ in range(count))))
    return tuple(steps)


def as_tree(language, program, index=-1):
    step = program[index]
    if language.operators[step.operator].kinds == ("series",):
        return step.operator, step.operands
    return step.operator, [as_tree(language, program, int(x[1:])) if x[0] == "#" else x for x in step.operands]


@pytest.mark.parametrize("form", FORMS)
def test_each_form_reads_and_writes_the_same_structure(form):
    assert FINQA.format(GROWTH, form) == GROWTH_TEXTS[form]
    assert FINQA.parse(GROWTH_TEXTS[form]) == FINQA.parse(GROWTH_TEXTS[form], form) == GROWTH
    assert f"`{GROWTH_TEXTS[form]}`" in DOCS


@pytest.mark.parametrize("language", [FINQA, MATHQA], ids=lambda language: language.name)
@seeded
@given(data=st.data())
def test_any_program_survives_every_form(language, data):
    program = data.draw(programs(language))
    assert language.parse(language.format(program)) == program
    assert language.parse(language.notation(program)) == program
    for form in ("nested", "infix", "prefix"):
        assert as_tree(language, language.parse(language.format(program, form))) == as_tree(language, program)


@settings(seeded, max_examples=400)
@given(
    st.lists(st.sampled_from([*'()[],|"\\-+*/^>%$ .#:', "add", "biggest", "table_sum", "const_", "1", "#0", "n0", "٣"]))
)
def test_any_text_gives_a_value_or_one_of_two_errors(pieces):
    for text in ("".join(pieces), " ".join(pieces), pieces):
        try:
            value = FINQA.execute(text, numbers=[2])
        except (ProgramSyntaxError, ProgramExecutionError):
            continue
        assert value in ("yes", "no") or math.isfinite(value)


@pytest.mark.parametrize(
    ("text", "value"),
    [
        ("2 + 3 * 4", 14),
        ("10 - 4 - 3", 3),
        ("2 ^ 3 ^ 2", 512),
        ("-3 ^ 2", -9),
        ("2 ** -1", 0.5),
        ("- 5 + 3", -2),
        ("-(2 + 3) × 2", -10),
        ("[($1,200 + $800) / 2] − 50%", 999.5),
        ("add(100,200)", 300),
        ("add(1,200, 5)", 1205),
        ("add(1, multiply(2, 3)), subtract(#0, 2)", 5),
        ("biggest(3, 9, -12, 4, 8)", 9),
        ("smallest:3 4 * 1 2 3", 2),
        ("greater(2, 2)", "no"),
        ("multiply(const_m1, const_37)", -37),
        ("42", 42),
    ],
)
def test_values(text, value):
    assert FINQA.execute(text) == value


def test_a_repeated_expression_is_computed_once_but_flat_steps_stay():
    assert FINQA.format(FINQA.parse("(1 + 2) * (1 + 2)")) == "add(1, 2), multiply(#0, #0)"
    flat = "add(1, 2), add(1, 2), multiply(#0, #1)"
    assert FINQA.format(FINQA.parse(flat)) == flat


def test_constants_have_one_spelling():
    program = MATHQA.parse("add(const_2.0,const_0.25)|multiply(#0,const_100.0)|")
    assert MATHQA.notation(program) == "add(const_2,const_0_25)|multiply(#0,const_100)"
    for language in (FINQA, MATHQA):
        assert len(set(language.constants.values())) == len(language.constants)


def test_formula_is_for_people():
    assert FINQA.formula(FINQA.parse("add(5, -7), divide(#0, const_1000000)")) == "(5 + (-7)) / 1000000"
    assert FINQA.formula(FINQA.parse("lookup(5829)")) == "5829"
    assert MATHQA.formula(MATHQA.parse("multiply(n0,const_pi)|sqrt(#0)"), numbers=[2.5]) == "sqrt(2.5 * pi)"


def test_finqa_notation_uses_only_official_steps_for_a_lookup():
    assert FINQA.notation(FINQA.parse("lookup(7)")) == ["add(", "7", "const_0", ")", "EOF"]
    assert FINQA.notation(FINQA.parse("table_max(sales)")) == ["table_max(", "sales", "none", ")", "EOF"]


def test_table_operators():
    table = [["", "a", "b"], ["net (loss)", "$ -5 ( 5 )", 1205], ["rate", "12% ( 12 % )", "-"]]
    assert FINQA.execute("table_average(net (loss), none)", table=table) == 600
    assert FINQA.execute("table_min(net (loss))", table=table, series={"net (loss)": [3, 2]}) == 2
    with pytest.raises(ProgramExecutionError, match="step #0.*'-' is not a number"):
        FINQA.execute("table_sum(rate, none)", table=table)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "empty"),
        ("lowest(1, 2)", "unknown operator 'lowest' at character 1; it has 'add'"),
        ("add(1, 2, 3)", "step #0: add takes 2"),
        ("add(1, 2), add(#1, 2)", "step #1 refers to #1"),
        ("add(1, revenue)", "'revenue' is not a number"),
        ("(1 + 2", r"expected '\)' at character 7"),
        ("biggest 1 2", "biggest:2"),
        ("__import__('os')", "unknown operator"),
        (["add(", "1", "2", "EOF"], "step #0 should read"),
        (7, "a text or a list"),
        pytest.param("(" * 5000 + "1" + ")" * 5000, "nests at most 100", id="brackets"),
        pytest.param("lookup " * 2000 + "1", "nests at most 100", id="prefix"),
        pytest.param("1" + " ^ 2" * 2000, "at most 100 steps", id="powers"),
        pytest.param("-" * 5000 + "1", "at most 100 steps", id="signs"),
        pytest.param("1" * 20_001, "at most 20000 characters", id="length"),
    ],
)
def test_syntax_errors_name_the_cause(text, message):
    with pytest.raises(ProgramSyntaxError, match=message):
        FINQA.parse(text)


@pytest.mark.parametrize(
    ("language", "text", "message"),
    [
        (FINQA, "subtract(1, 1), divide(5, #0)", r"step #1, divide\(5, #0\): division by zero"),
        (FINQA, "greater(2, 1), add(#0, 1)", "step #1.*'yes', not a number"),
        (FINQA, "exp(-8, 0.5)", "not a real number"),
        (FINQA, "1e308 * 10", "too large"),
        (FINQA, "table_sum(costs, none)", "no row 'costs'"),
        (MATHQA, "add(n0,n1)", "no n0 among 0 numbers"),
        (MATHQA, "sqrt(-1)", "step #0, sqrt"),
        (MATHQA, "9 ^ 9 ^ 9 ^ 9", "step #1.*too large"),
        (MATHQA, "factorial(171)", "too large"),
        (MATHQA, "factorial(1e15)", "too large"),
        (MATHQA, "choose(1e15, 5e14)", "too large"),
        (MATHQA, "permutation(1e15, 1e14)", "too large"),
    ],
)
def test_execution_is_bounded_and_names_the_step(language, text, message):
    with pytest.raises(ProgramExecutionError, match=message):
        language.execute(text)


def test_the_bounds_refuse_nothing_that_fits_a_float():
    assert MATHQA.execute("factorial(170)") == float(math.factorial(170))
    assert MATHQA.execute("choose(1000, 500)") == float(math.comb(1000, 500))
    assert MATHQA.execute("choose(1e15, 999999999999999)") == 1e15
    assert MATHQA.execute("permutation(200, 300)") == 0


@pytest.mark.parametrize("form", FORMS)
def test_the_longest_program_converts(form):
    program = (Step("add", ("1", "1")), *(Step("subtract", ("1", f"#{k}")) for k in range(MAX_STEPS - 1)))
    assert FINQA.parse(FINQA.format(program, form)) == program


def test_shared_steps_do_not_explode():
    program = (Step("add", ("1", "1")), *(Step("add", (f"#{k}", f"#{k}")) for k in range(80)))
    assert FINQA.execute(program) == 2.0**81
    assert FINQA.formula(program).endswith("; #80 = #79 + #79")
    with pytest.raises(ProgramSyntaxError, match="use flat form"):
        FINQA.format(program, "nested")


@pytest.mark.parametrize("language", [FINQA, MATHQA], ids=lambda language: language.name)
def test_grammar_commutativity_and_docs_follow_the_definitions(language):
    grammar = json.loads(json.dumps(language.grammar()))
    assert [operator["name"] for operator in grammar["operators"]] == list(language.operators)
    section = DOCS.partition(f"## The `{language.name}` language")[2].partition("\n## ")[0]
    assert re.findall(r"^\| `.*", section, re.MULTILINE) == [
        f"| `{op.name}` | {op.arity} | {f'`{op.symbol}`' if op.symbol else ''} | {op.description} |"
        for op in language.operators.values()
    ]
    assert ", ".join(f"`{name.removeprefix('const_')}`" for name in language.constants) in " ".join(section.split())
    for operator in language.operators.values():
        if operator.min_operands > 1:
            operands = [4.0, 6.0, 7.0][: operator.min_operands]
            same = operator.function(*operands) == pytest.approx(operator.function(*operands[::-1]))
            assert same == operator.commutative, operator.name


def test_unknown_names_list_the_choices():
    with pytest.raises(ValueError, match="finqa, statements, mathqa"):
        get_language("sql")
    with pytest.raises(ValueError, match="flat, nested, infix, prefix"):
        FINQA.format(GROWTH, "postfix")


def test_mathqa_operators_match_their_reference(data_dir):
    """The reference's formulas are read by the project's own parser, which covers the plainly arithmetic ones."""
    reference = (data_dir / "mathqa" / "OPERATORS.md").read_text(encoding="utf-8")
    rows = re.findall(r"^\| `(\w+)` \| (\d) \| `(.*)` \|", reference, re.MULTILINE)
    own = {name: op.min_operands for name, op in MATHQA.operators.items() if name not in MATHQA.replaceable}
    assert {name: int(arity) for name, arity, _ in rows} == own
    numbers = [9.0, 6.0, 7.0]
    others = {"factorial": 362880, "reminder": 3, "choose": 84, "lcm": 18, "gcd": 3, "permutation": 60480}
    others |= {"log": math.log2(9), "sine": math.sin(9), "cosine": math.cos(9), "tangent": math.tan(9)}
    for name, arity, formula in rows:
        text = re.sub(r"\b[abc]\b", lambda letter: f"n{'abc'.index(letter[0])}", formula)
        expected = others[name] if name in others else MATHQA.execute(text, numbers=numbers)
        assert MATHQA.operators[name].function(*numbers[: int(arity)]) == pytest.approx(expected), name


def test_gold_programs_execute(data_dir):
    for row in read_rows("finqa", data_dir / "finqa" / "test.json"):
        value = FINQA.execute(row["program"], table=row["table"])
        assert value == row["answer"] or round(value, 5) == float(row["answer"])
    executed = hits = 0
    for row in read_rows("mathqa", data_dir / "mathqa" / "test.json"):
        try:
            value = MATHQA.execute(row["program"], numbers=problem_numbers(row["question"]))
        except ProgramExecutionError:
            continue
        executed += 1
        hits += bool(row["answer"]) and abs(value - float(row["answer"])) <= 0.01 * abs(float(row["answer"]))
    assert (executed, hits) == (2977, 1936)


def test_the_docs_list_what_the_statements_language_adds():
    section = DOCS.partition("## The `statements` language")[2].partition("\n## ")[0]
    added = [op for op in get_language("statements").operators.values() if op.name not in FINQA.operators]
    assert re.findall(r"^\| `.*", section, re.MULTILINE) == [
        f"| `{op.name}` | {op.arity} |  | {op.description} |" for op in added
    ]
