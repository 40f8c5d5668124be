import json
import random

import numpy as np
import pytest
from coordinates import draw, holds

from modeling_elastic.processing.geometry.answers.proofs import is_checked, lines_of, proof_text, why_no_proof
from modeling_elastic.processing.geometry.languages.proving import EXTRA_REASONS, PROVING, REASONS
from modeling_elastic.processing.geometry.problem import read_problem
from modeling_elastic.processing.geometry.proofs.checker import Line, find_assumptions, find_fault, with_facts
from modeling_elastic.processing.geometry.proofs.claims import Claim, points_of
from modeling_elastic.processing.geometry.proofs.elements import propose_elements
from modeling_elastic.processing.geometry.proofs.rules import ALGEBRAIC, RESTATING, RULES, TRANSITIVE
from modeling_elastic.processing.readers.registry import read_dataset
from modeling_elastic.training.corpus import FOLDER
from modeling_elastic.training.geometry.proofs import make_proof_problems
from modeling_elastic.training.geometry.proofs.deductions import Deductions, find_proof
from modeling_elastic.training.geometry.proofs.problems import program_of

KITE = "Given AB ≅ AD and BC ≅ CD."
CROSSING = "Given AE ≅ CE and BE ≅ DE. Prove that △ABE ≅ △CDE."


def statement(text):
    return read_problem(text).statement


def lines(text):
    return [Line(Claim.of(claim), reason) for claim, reason in (line.split(": ") for line in text.split("; "))]


def spelled_out(claim, drawing):
    return Claim(tuple(map(drawing.spelled_out, claim.parts)), claim.signs)


def figure(stated, corners=()):
    drawing = stated.drawing
    facts = [spelled_out(one, drawing) for one in (*stated.givens, *drawing.facts) if one.signs != ("means",)]
    return draw(facts, drawing.points, [*drawing.corners, *corners], np.random.default_rng(0))


def test_every_reason_of_the_language_is_defined():
    assert {*REASONS, *EXTRA_REASONS} == {*(rule.reason for rule in RULES), *RESTATING, *TRANSITIVE, *ALGEBRAIC}


@pytest.mark.parametrize("rule", RULES, ids=lambda rule: rule.reason)
def test_a_rule_holds_on_random_coordinates(rule):
    parts = [part for claim in (*rule.premises, rule.conclusion) for part in claim.parts]
    points, rng = sorted({point for part in parts for point in points_of(part)}), np.random.default_rng(0)
    for _ in range(6):
        assert holds(rule.conclusion, draw(rule.premises, points, parts, rng))


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        (f"{KITE} Prove that ∠B ≅ ∠D.", "SSS"),
        ("Given AB = DE, BC = EF and angle B = angle E. Prove that triangle ABC is congruent to triangle DEF.", "SAS"),
        ("Given ∠A ≅ ∠D, ∠B ≅ ∠E and AB ≅ DE. Prove that △ABC ≅ △DEF.", "ASA"),
        ("Prove that if AB ≅ AC, then ∠B ≅ ∠C.", "isosceles triangle"),
        ("Given AB ≅ CD and CD ≅ EF. Prove AB ≅ EF.", "congruence is transitive"),
        ("ABCD is a parallelogram. Prove that ∠A ≅ ∠C.", "opposite sides of a parallelogram"),
        ("AC and BD bisect each other at M. Show that AB is parallel to CD.", "vertical angles"),
        ("In △ABC, AB = AC and D is the midpoint of BC. Prove that AD ⊥ BC.", "algebra"),
        ("In triangle ABC, D is on AB and E is on AC. DE ∥ BC. Prove that △ADE ~ △ABC.", "AA similarity"),
        ("∠B and ∠E are right angles, AC = DF and AB = DE. Prove △ABC ≅ △DEF.", "HL"),
        ("P lies on the bisector of ∠AOB. PA ⊥ OA and PB ⊥ OB. Prove that PA = PB.", "AAS"),
        ("Given that AB ≅ CB and that AD ≅ CD, and BD is a common side. Prove △ABD ≅ △CBD.", "SSS"),
        ("In △PQR, PQ = PR. Prove that the base angles ∠Q and ∠R are equal.", "isosceles triangle"),
        ("ABCD is a rectangle. Prove that AC = BD.", "parts of congruent triangles"),
        ("In △PQR, ∠P = 50° and ∠Q = 50°. Prove that △PQR is isosceles.", "isosceles triangle"),
        ("B is between A and C, C is between B and D, and AB = CD. Prove that AC = BD.", "segment addition"),
    ],
)
def test_a_true_claim_is_proved_and_each_line_holds_in_a_figure(text, reason):
    stated = statement(text)
    proof, at = find_proof(stated), figure(stated)
    assert reason in [line.reason for line in proof]
    assert all(holds(spelled_out(line.claim, stated.drawing), at) for line in proof)


@pytest.mark.parametrize(
    "text",
    [
        f"{KITE} Prove that ∠A ≅ ∠C.",
        f"{KITE} Prove that △ABC ≅ △ACD.",
        f"{KITE} Prove that ∠B ≅ ∠D and AC = 2BD.",
        "Given AB ≅ DE, BC ≅ EF and ∠A ≅ ∠D. Prove that △ABC ≅ △DEF.",
        "Given ∠A ≅ ∠D, ∠B ≅ ∠E and ∠C ≅ ∠F. Prove that △ABC ≅ △DEF.",
        "Given AB ∥ CD and AB ≅ CD. Prove that AC ≅ BD.",
        "ABCD is a parallelogram. Prove that AC ≅ BD.",
        "AB is not congruent to AC. Prove that ∠B ≅ ∠C.",
        "AB ≅ AC or AB ≅ BC. Prove that ∠B ≅ ∠C.",
        "Is AB ≅ AC? Prove that AB ≅ AC.",
        "In △ABC, the sum of ∠A and ∠B is 90°. Prove that AB ⊥ BC.",
        "In △ABC, the sum of ∠A and ∠B = 90°. Prove that AB ⊥ BC.",
        "AB = 5 cm and CD = 5 mm. Prove that AB ≅ CD.",
        "Prove that AB ≅ AC, where ∠A ≅ ∠B in △ABC.",
        "In △ABC and △DEF, AM is a median. Prove that BM ≅ MC.",
        "A is on circle O and B is on circle P. Prove that OA ≅ OB.",
        "A, B and C are collinear. Prove that AB + BC = AC.",
        CROSSING,
    ],
)
def test_a_claim_that_does_not_follow_gets_no_proof(text):
    assert find_proof(statement(text)) is None


@pytest.mark.parametrize(
    "text", ["ABCD is a parallelogram. AC and BD meet at E.", "In △ABC, AB = AC. D is on AB and E is on AC. DE ∥ BC."]
)
def test_all_that_is_deduced_holds_in_a_figure(text):
    stated = statement(text)
    deductions, at = Deductions(stated), figure(stated)
    list(deductions.rounds())
    assert len(deductions.ways) > 30
    assert [str(claim) for claim in deductions.ways if not holds(spelled_out(claim, stated.drawing), at)] == []


@pytest.mark.parametrize(
    ("proof", "fault"),
    [
        ("AC ≅ AC: reflexivity; △ABC ≅ △ADC: SSS; ∠B ≅ ∠D: parts of congruent triangles", None),
        ("△ABC ≅ △ADC: SSS; ∠B ≅ ∠D: parts of congruent triangles", "Line 1"),
        ("180° ≅ 90°: reflexivity", "Line 1"),
        ("AC ≅ AC: reflexivity; △ABC ≅ △ADC: SAS", "Line 2"),
        ("AC ≅ AC: reflexivity; △ABC ≅ △CDA: SSS", "Line 2"),
        ("AC ≅ AC: reflexivity; △ABC ≅ △ADC: SSS", "does not end in the claim"),
    ],
)
def test_the_first_line_that_does_not_follow_is_named(proof, fault):
    found = find_fault(statement(f"{KITE} Prove that ∠B ≅ ∠D."), lines(proof))
    assert fault in found if fault else found is None


def test_what_a_proof_assumes_of_the_figure_is_named_and_can_be_stated():
    problem = read_problem(CROSSING, elements=["∠AEB", "∠CED", "△ABE", "△CDE"])
    program = PROVING.parse("vertical_angles(e0), congruent(e1), sas(e2), congruent(e3)")
    assumed = find_assumptions(problem.statement, lines_of(problem, program))
    reason = why_no_proof(problem, [program])
    assert len(assumed) == 2 and all(str(fact) in reason for fact in assumed)
    for told in (
        read_problem(f"{assumed[0]}. {assumed[1]}. {CROSSING}"),
        read_problem(CROSSING, ["line A E C", "line B E D"]),
    ):
        assert find_fault(told.statement, lines_of(problem, program)) is None


def test_each_written_claim_that_follows_has_a_proof_over_the_proposed_elements_and_no_other_has():
    for row in map(json.loads, (FOLDER / "problems" / "dev" / "claims.jsonl").read_text(encoding="utf-8").splitlines()):
        problem = read_problem(row["question"])
        proof = find_proof(problem.statement, elements=propose_elements(problem.statement))
        assert problem.statement.goals and bool(proof) == row["follows"], row["question"]
        assert not proof or is_checked(problem, program_of(proof, problem)), row["question"]


def test_a_claim_that_names_an_equation_is_the_last_line():
    problem = read_problem("In △RST, ∠S = ∠T. Show that △RST is isosceles.", elements=["RS", "RT"])
    program = PROVING.parse("isosceles_triangle(e0), congruent(e1)")
    assert is_checked(problem, program)
    assert proof_text(problem, program).splitlines()[-1] == "2. △RST is isosceles  (isosceles triangle)"


def test_proofs_to_train_on_are_seeded_and_check():
    rows = make_proof_problems(20, seed=0)
    assert rows[:5] == make_proof_problems(5, seed=0)
    assert all(is_checked(read_problem(row["question"]), PROVING.parse(row["program"])) for row in rows)


def test_points_keep_their_own_names():
    stated = statement("∠1 ≅ ∠2 and ∠2 ≅ ∠A'B'C'. Prove that ∠1 ≅ ∠A'B'C'.")
    assert [stated.shown(claim) for claim, _ in find_proof(stated)] == ["∠1 ≅ ∠A'B'C'"]


def test_scrambled_statements_raise_nothing():
    rng = random.Random(0)
    figures = ["A", "AB", "AA", "BC", "CD", "∠ABC", "∠ABA", "∠A", "∠1", "△ABC", "△AAB", "△BCD", "ABCD", "90°", "5"]
    signs = ["≅", "=", "⊥", "∥", "~", "+", "/", "bisects", "is the midpoint of", "is on", "is on line", "means", "and"]
    for _ in range(500):
        phrases = [f"{rng.choice(figures)} {rng.choice(signs)} {rng.choice(figures)}" for _ in range(4)]
        stated = statement(f"{', '.join(phrases[1:])}. Prove that {phrases[0]}.")
        claim = stated.claim(f"{rng.choice(figures[1:12])} {rng.choice(signs[:7])} {rng.choice(figures[1:12])}")
        assert find_fault(stated, [Line(claim, rng.choice(REASONS))]) or find_proof(stated)


def corrupted(proof, rng, points):
    """A line is left out, gets another rule's reason, or has one of its points changed."""
    index = rng.randrange(len(proof))
    claim, reason = proof[index]
    old = rng.choice([point for part in claim.parts for point in points_of(part)])
    position = next(k for k, part in enumerate(claim.parts) if old in part)
    parts = [
        part.replace(old, rng.choice(points.replace(old, ""))) if k == position else part
        for k, part in enumerate(claim.parts)
    ]
    others = sorted(set(REASONS) - {reason, *ALGEBRAIC, *TRANSITIVE, *RESTATING})
    return {
        "left out": proof[:-1],
        "reason": [*proof[:index], Line(claim, rng.choice(others)), *proof[index + 1 :]],
        "point": [*proof[:index], Line(Claim(tuple(parts), claim.signs), reason), *proof[index + 1 :]],
    }


def test_gold_proofs_check_in_their_figures_and_corrupted_ones_do_not(data_dir):
    rows = read_dataset("unigeo-proving", data_dir / "unigeo" / "proving_val.jsonl").to_list()[::3]
    rng, accepted = random.Random(0), 0
    for row in rows:
        problem = read_problem(row["question"], elements=row["elements"])
        proof = lines_of(problem, PROVING.parse(row["program"]))
        if (facts := find_assumptions(problem.statement, proof)) is None:
            continue
        accepted, shown = accepted + 1, with_facts(problem.statement, facts)
        for changed in corrupted(proof, rng, shown.drawing.points).values():
            if find_fault(shown, changed) is None:  # Another point on the same ray names the same angle.
                keys = [[(shown.drawing.key(claim), reason) for claim, reason in one] for one in (changed, proof)]
                assert keys[0] == keys[1]
    assert accepted >= 0.95 * len(rows)
