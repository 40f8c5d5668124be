"""The pipeline with a tiny model whose search is replaced by a script, so that no test hangs on a starter's answers."""

from functools import cache

from record_tables import records_processor
from tiny import tiny_model

from modeling_elastic import NumericalReasoningPipeline
from modeling_elastic.processing.programs.symbols import UnreachableProgram

GROWTH = "By what percentage did revenue grow in 2024?"
# For each question, the first of these that the input has the numbers for.
SCRIPT = {
    GROWTH: ["subtract(5829, 5735), divide(#0, 5735)"],
    "What was revenue in 2023?": ["lookup(5735)", "lookup(812)", "lookup(650)"],
    "What was Revenue in 2024?": ["lookup(5829)"],
    "What was revenue in 2019?": ["lookup(5735)"],
    "What was net income in 2023?": ["lookup(540)"],
    "What were costs in 2024?": ["lookup(3412)"],
    "What was the change in employees from 2023 to 2024?": ["subtract(1250, 1100)"],
    "How many units were sold in total?": ["table_sum(Units, none)"],
    "How many more units did West sell than North?": ["subtract(47, 17)"],
    "What is the stock of Widget 3000?": ['select([Stock], [Product] = "Widget 3000")'],
}


class ScriptedPipeline(NumericalReasoningPipeline):
    def postprocess(self, model_outputs, threshold=None):
        outputs, batch = model_outputs["outputs"], model_outputs["batch"]()
        own = self.processor.programs_in(outputs)
        decisions = {
            id(problem): self.processor.decide(problem, self._scripted(problem) or found, None, threshold)
            for problem, found in zip(batch.problems, own, strict=True)
        }
        rivals = {id(problem.rival) for problem in batch.problems}
        asked = (problem for problem in batch.problems if id(problem) not in rivals)
        views = ([decisions[id(one)] for one in (problem, problem.rival) if one] for problem in asked)
        return [self.processor.result_of(max(both, key=lambda one: one.certainty)) for both in views]

    def _scripted(self, problem):
        for program in SCRIPT.get(problem.question, ()):
            try:
                return [(self.processor.encode_labels(problem, {"program": program})["labels"].tolist(), 0.9)]
            except (UnreachableProgram, ValueError):
                continue
        return None


@cache
def scripted_reasoner():
    return ScriptedPipeline(model=tiny_model(records_processor()), processor=records_processor())
