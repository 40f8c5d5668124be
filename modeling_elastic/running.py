"""Runs a typed program with no model, and so without torch."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

import yaml

from modeling_elastic.processing.answers.answerer import Answerer
from modeling_elastic.processing.answers.given import NO_QUESTION, decide_given
from modeling_elastic.processing.answers.outcomes import result_of
from modeling_elastic.processing.answers.scorer import Scorer
from modeling_elastic.processing.domains import VIEWS
from modeling_elastic.processing.programs.symbols import Symbols, complete_grammar
from modeling_elastic.processing.records.view import RecordsView
from modeling_elastic.processing.text.glossary import Glossary

GLOSSARIES = Path(__file__).parent / "recipes" / "glossaries"


def run_program(inputs: Mapping[str, Any]) -> dict[str, Any]:
    """As the starters' pipelines do. `inputs` are theirs, with the files read."""
    table, context, mark = map(inputs.get, ("table", "context", "decimal_mark"))
    document = RecordsView.read(inputs.get("question") or NO_QUESTION, table, context, mark, in_bulk=True)
    finance = yaml.load((GLOSSARIES / "finance.yaml").read_bytes(), yaml.CSafeLoader)
    document.glossary = Glossary(finance).with_own(inputs.get("glossary"))
    names = ("statements", "records") if document.tables or document.passages else ("mathqa",)
    answerers = {name: _answerer(name) for name in names}
    decision = decide_given(list(answerers.values()), document, inputs["program"], "user")
    return result_of(answerers[decision.problem.view], decision)


def _answerer(name: str) -> Answerer:
    view, answerer = VIEWS[name]
    symbols = Symbols(complete_grammar(view.language.grammar(), max_steps=1, max_operands=3))
    return answerer(view(view.layouts[-1]), view.language, symbols, Scorer())
