import math
import random
from concurrent.futures import ThreadPoolExecutor

import pytest
from conftest import ROOT

from modeling_elastic.processing.geometry.algebra.expressions import evaluate
from modeling_elastic.processing.geometry.algebra.latex_values import parse_value
from modeling_elastic.processing.languages import get_language
from modeling_elastic.processing.programs.program import ProgramExecutionError, ProgramSyntaxError, Step

CALCULATION, PROVING, PGPS9K = map(get_language, ["unigeo-calculation", "unigeo-proving", "pgps9k"])


@pytest.mark.parametrize(("language", "count"), [(CALCULATION, 26), (PROVING, 50), (PGPS9K, 34)])
def test_every_operator_is_in_the_manual(language, count):
    manual = (ROOT / "docs" / "geometry-languages.md").read_text(encoding="utf-8")
    assert len(language.operators) == count
    for operator in language.operators.values():
        assert any(
            f"`{operator.name}`" in line and operator.description.replace("|", r"\|") in line
            for line in manual.splitlines()
        )


@pytest.mark.parametrize(
    ("language", "notation", "flat"),
    [
        (CALCULATION, ["g_minus", "C_3", "N_10", "g_half", "V_0"], "g_minus(const_180, n10), g_half(#0)"),
        (PROVING, ["R_24", "E_1", "=", "C_2"], "perpendicular_lines(e1), equals(const_90)"),
        (PGPS9K, "Ratio N0 v C0.5 V1 Get V1", "Ratio(n0, v, const_0_5, v1), Get(v1)"),
    ],
)
def test_a_data_sets_notation_and_the_flat_form_are_one_program(language, notation, flat):
    assert language.format(language.parse(notation)) == flat
    assert language.notation(language.parse(flat)) == notation


@pytest.mark.parametrize("form", ["nested", "infix", "prefix"])
def test_a_calculation_has_every_form(form):
    program = CALCULATION.parse("g_minus C_3 N_0 g_half V_0")
    assert CALCULATION.parse(CALCULATION.format(program, form)) == program
    assert CALCULATION.formula(program, [40]) == "|180 - 40| / 2"


@pytest.mark.parametrize(
    ("language", "text"),
    [
        (CALCULATION, "g_add N_0"),
        (CALCULATION, "g_half V_0"),
        (CALCULATION, "N_0 g_half"),
        (CALCULATION, "g_half C_7"),
        (PROVING, "R_4 N_0"),
        (PGPS9K, "Sum N0 N1 Get x"),
        (PGPS9K, "Get(#0)"),
        (PGPS9K, "Get C7"),
    ],
)
def test_malformed_programs_are_refused(language, text):
    with pytest.raises(ProgramSyntaxError):
        language.parse(text)


@pytest.mark.parametrize(("text", "numbers"), [("g_sin N_0", [20]), ("g_divide N_0 N_1", [1, 0]), ("g_half N_1", [1])])
def test_a_calculation_outside_its_range_fails(text, numbers):
    with pytest.raises(ProgramExecutionError, match="step #0"):
        CALCULATION.execute(text, numbers=numbers)


def test_a_proof_prints_as_numbered_lines():
    proof = PROVING.execute("R_10 E_0 + E_1 = C_3 R_24 E_2 vertical E_3", elements=["∠ABC", "∠CBD", "AD", "BC"])
    assert proof == "1. ∠ABC + ∠CBD = 180°  (linear pair)\n2. AD ⊥ BC  (perpendicular lines)"
    with pytest.raises(ProgramExecutionError, match="starts with a reason"):
        PROVING.execute("congruent E_0", elements=["AB"])


@pytest.mark.parametrize(
    ("text", "value"),
    [
        ("3x-4", 11),
        (r"\frac{4}{3}\sqrt{2}", 4 / 3 * 2**0.5),
        (r"3\frac{3}{5}", 3.6),
        (r"3\frac{x}{5}", 3),
        ("-x^{2}+1", -24),
        ("2(x + 1)π", 12 * math.pi),
        ("2√3x", 10 * 3**0.5),
        ("1,200.5", 1200.5),
    ],
)
def test_values_are_parsed(text, value):
    assert evaluate(parse_value(text), {"x": 5}) == pytest.approx(value)


@pytest.mark.parametrize("text", ["", "3+", "(2", "1/0", "9^{9^{9}}", r"\sqrt{-1}", "print('x')", "(" * 119, "1" * 500])
def test_other_text_is_not_a_value(text):
    with pytest.raises(ValueError, match="Cannot read the value"):
        parse_value(text)


@pytest.mark.parametrize(
    ("program", "numbers", "expected"),
    [
        ("Gougu N0 V0 N1 Get V0", [3, 5], 4),
        ("Equal N0 N1 Get x", ["x^2-5x", "-6"], 2),  # the smallest positive root
        ("Equal N0 N1 Get x", ["x^2+5x", "-6"], -2),  # else the largest
        ("Gtan N0 N1 x Get x", [1, 1], 45),
        ("Cos_Law N0 N1 N1 V0 Get V0", [r"\sqrt{3}", 1], 120),
        ("Equal N0 N1 Sum x y N2 Get y", ["x", "2y", 12], 4),
        ("Sum N0 N1 V0 Get V0", ["x", "90-x"], 90),
        ("Ratio N0 N1 V0 Get V0", ["3x", "4x"], 0.75),
        ("Gougu N0 N1 V0 Sum V0 N0 N2 Get x", ["x", 3, 9], 4),  # the unknown is inside and outside a root
        ("RNgon_B_Area V0 N0 N1 Get V0", [2, 4], 4),
        ("Ratio N0 N1 V0 N2 Get V0", [4, 2, 8], 3),
        ("Equal C2 C3 Equal V0 N0 Get V0", [7], 7),  # an equation without an unknown is skipped
    ],
)
def test_equations_are_solved(program, numbers, expected):
    assert PGPS9K.execute(program, numbers=numbers) == pytest.approx(expected)


def test_the_solver_agrees_with_sympy():
    import sympy

    rng, x = random.Random(0), sympy.Symbol("x", real=True)
    for _ in range(12):
        a, b, c, d = (rng.randint(1, 9) for _ in range(4))
        roots = [float(root) for root in sympy.solve((a * x + b) * (x - c) - (x + d) ** 2, x)]
        expected = min((root for root in roots if root > 0), default=max(roots))
        found = PGPS9K.execute("Geo_Mean N0 N1 N2 Get x", numbers=[f"{a}x+{b}", f"x-{c}", f"x+{d}"])
        assert found == pytest.approx(expected)


@pytest.mark.parametrize(
    ("program", "message"),
    [
        ("Sum x y N0 Get x", "step #1.*do not fix x"),
        ("Gsin N0 C2 x Get x", "step #1.*do not fix x"),
        ("Equal x N0", "without a Get"),
        ("Equal x N5 Get x", "step #0.*no n5"),
        ("Multiple x x x x x x x x x N0 Get x", "step #0.*degree"),
        (" ".join(f"Cos_Law {a} {b} {b} {b}" for a, b in zip("zyxwvuts", "yxwvutsr", strict=True)) + " Get z", "large"),
    ],
)
def test_a_program_without_an_answer_fails_off_the_main_thread(program, message):
    with ThreadPoolExecutor(1) as pool, pytest.raises(ProgramExecutionError, match=message):
        pool.submit(PGPS9K.execute, program, numbers=[5]).result()


def test_any_program_gives_a_finite_number_or_names_its_step():
    rng = random.Random(0)
    numbers = ["3x-4", "y^{2}", r"\frac{1}{x}", 0, 1e200, 60, r"\sqrt{x}", -7]
    operands = [*(f"n{k}" for k in range(len(numbers))), "v0", "v0", "v1", "x", "y", "const_2", "const_90"]
    answers = 0
    for _ in range(1500):
        steps = [
            Step(op.name, tuple(rng.choices(operands, k=rng.randint(op.min_operands, op.max_operands or 8))))
            for op in rng.choices(list(PGPS9K.operators.values()), k=rng.randint(1, 5))
        ]
        try:
            assert math.isfinite(PGPS9K.execute((*steps, Step("Get", ("v0",))), numbers=numbers))
            answers += 1
        except ProgramExecutionError as error:
            assert str(error).startswith("step #")
    assert answers > 100
