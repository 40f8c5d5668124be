"""Program accuracy, as an `evaluate` module."""

from modeling_elastic.metrics import evaluation, scoring


class ProgramAccuracy(evaluation.ProgramMetric):
    """The fraction of programs that are the gold program, by the data set's own rules.

    Args:
        predictions: one program for each question, as text or in the data set's notation, or a pipeline's results.
        references: the data set's rows, or just the gold programs as flat text.
        operators: under `jsonl`, the definitions of your own operators.
    Returns:
        program_accuracy: from 0 to 1.
    """

    label = "program"

    def _compute(
        self, predictions: list[str], references: list[str], operators: tuple[str, ...] = ()
    ) -> dict[str, float | None]:
        figures = scoring.accuracies(self.verdicts(predictions, references, operators))
        return {"program_accuracy": figures["program_accuracy"]}
