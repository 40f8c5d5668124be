"""Execution accuracy, as an `evaluate` module."""

# `evaluate` takes the first metric class that it finds here, so the base class is not imported by name.
from modeling_elastic.metrics import evaluation, scoring


class ExecutionAccuracy(evaluation.ProgramMetric):
    """The fraction of programs whose value is the labelled answer, by the data set's own rules.

    Args:
        predictions: one program for each question, as text or in the data set's notation, or a pipeline's results.
        references: the data set's rows, or just the answers if the programs need no table and no problem text.
        operators: under `jsonl`, the definitions of your own operators.
    Returns:
        execution_accuracy: from 0 to 1.
    """

    def _compute(
        self, predictions: list[str], references: list[str], operators: tuple[str, ...] = ()
    ) -> dict[str, float | None]:
        figures = scoring.accuracies(self.verdicts(predictions, references, operators))
        return {"execution_accuracy": figures["execution_accuracy"]}
