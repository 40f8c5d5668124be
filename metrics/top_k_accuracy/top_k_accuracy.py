"""Top-k accuracy, as an `evaluate` module."""

from modeling_elastic.metrics import evaluation, scoring


class TopKAccuracy(evaluation.ProgramMetric):
    """The fraction of questions that one of the first k candidate programs solves.

    Args:
        predictions: for each question, a list of programs, best first, or a pipeline's result.
        references: the data set's rows, or just the gold programs as flat text.
        k: how many candidates count; 10 by default.
        operators: under `jsonl`, the definitions of your own operators.
    Returns:
        top_K_any_hit: some candidate gives the labelled answer.
        top_K_contains_gold: some candidate is the gold program.
    """

    label = "program"

    def _compute(
        self, predictions: list[str], references: list[str], k: int = 10, operators: tuple[str, ...] = ()
    ) -> dict[str, float]:
        if k < 1:
            raise ValueError(f"k is at least 1, not {k}")
        return scoring.top_k(self.verdicts(predictions, references, operators, ranked=True), k)
