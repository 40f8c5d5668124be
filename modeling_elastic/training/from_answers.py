"""Learning from answers, by hard EM: each row trains on its likeliest program, chosen anew as the model learns."""

import json
from pathlib import Path
from typing import Any

import torch
from tqdm import tqdm
from transformers import TrainerCallback

from modeling_elastic.processes import is_main_process, shared_map
from modeling_elastic.processing.languages import get_language
from modeling_elastic.processing.programs.language import Language
from modeling_elastic.processing.readers.registry import inputs_of
from modeling_elastic.search import beam_search
from modeling_elastic.teacher_forcing import score_programs
from modeling_elastic.training.explanations import Explanation, Puzzle, weigh
from modeling_elastic.training.schedule import Schedule
from modeling_elastic.training.sources import Row, Source, encode_row

_FINALISTS = 12
_BEAMS = 10
# A program that only the model's beam found stands this far behind the row's most plausible enumerated one.
_BEAM_HANDICAP = 4.0
# The data loader runs ahead of the optimizer, so a search is done this many steps before its programs are used.
_STEPS_AHEAD = 2


class AnswerSearch:
    """Finds programs for the rows that have an answer and no program that the model can write."""

    def __init__(self, processor: Any, sources: list[Source]) -> None:
        self.processor = processor
        self.rows = [row for source in sources if source.dataset for row in source.rows if self._needs_program(row)]
        found = shared_map(lambda rows: [self._enumerate(row) for row in _progress(rows, "Enumerating")], self.rows)
        self.finalists = [explanations[:_FINALISTS] for explanations in weigh(found)]
        for number, row in enumerate(self.rows):
            row["searched"] = number

    def label(self, model: Any) -> str:
        """Gives the rows their first programs, and says how many found none."""
        for row, program in zip(self.rows, self.choose(model), strict=True):
            row["program"] = program
        missing = sum(not row["program"] for row in self.rows)
        return f"{missing} of {len(self.rows)} rows with only an answer have no program"

    def choose(self, model: Any) -> list[str]:
        """For each row, the program with the best sum of prior and log-probability; empty if there is none."""
        pairs = list(zip(self.rows, self.finalists, strict=True))
        model.eval()
        return shared_map(lambda part: [self._best(model, *pair) for pair in _progress(part, "Searching")], pairs)

    def _needs_program(self, row: Row) -> bool:
        if not row["answer"] or row.get("language", "unigeo-calculation") != "unigeo-calculation":
            return False
        try:
            encode_row(self.processor, row)
        except ValueError:
            return True
        return False

    def _language(self, row: Row) -> Language:
        return get_language(row["language"]) if "language" in row else self.processor.program_language

    def _prepare(self, row: Row) -> tuple[Any, Puzzle] | None:
        inputs = inputs_of(row) | ({"problem_type": row["language"]} if "language" in row else {})
        try:
            problem = self.processor.prepare(**inputs)
            return problem, Puzzle.of(self._language(row), problem, row["answer"])
        except ValueError:  # The coverage report names such rows.
            return None

    def _enumerate(self, row: Row) -> list[Explanation]:
        prepared = self._prepare(row)
        return prepared[1].explanations() if prepared else []

    @torch.no_grad()
    def _best(self, model: Any, row: Row, finalists: list[Explanation]) -> str:
        if (prepared := self._prepare(row)) is None:
            return ""
        problem, puzzle = prepared
        inputs = self.processor.batch([problem]).to(model.device)
        _, reading, class_logits = model.read(**inputs)
        sequences, scores = beam_search(model.compiler, reading, _BEAMS)
        outputs = {"sequences": sequences, "sequences_scores": scores, "class_logits": class_logits}
        result = self.processor.decode(outputs, inputs, threshold=0.0)[0]

        handicapped = (finalists[0].prior if finalists else 0.0) - _BEAM_HANDICAP
        written = [found for found in (result, *result["candidates"]) if isinstance(found["answer"], float | str)]
        priors = {found["program"]: handicapped for found in written if puzzle.answer.matches(found["answer"])}
        priors |= {puzzle.language.format(e.program): e.prior for e in finalists if puzzle.is_solved_by(e.program)}
        labels = {}
        for program in priors:
            try:
                labels[program] = self.processor.encode_labels(problem, row | {"program": program})
            except ValueError:  # Longer than this model's max_steps.
                continue
        if len(labels) < 2:
            return next(iter(labels), "")
        batch = {
            name: tensor.to(model.device) for name, tensor in self.processor.collate(list(labels.values())).items()
        }
        copies = reading.select(torch.zeros(len(labels), dtype=torch.long, device=model.device))
        scored = score_programs(model.compiler, copies, batch["labels"], batch["label_alternatives"]).log_likelihoods
        totals = {program: priors[program] + score for program, score in zip(labels, scored.tolist(), strict=True)}
        return max(totals, key=totals.__getitem__)


class SearchAgain(TrainerCallback):
    """Repeats the search at even intervals, and saves its results: a resumed run trains on the same programs."""

    def __init__(self, search: AnswerSearch, schedule: Schedule, count: int, folder: Path, trainer: Any) -> None:
        self.search, self.schedule, self.folder, self.trainer = search, schedule, folder, trainer
        total = trainer.args.max_steps if trainer.args.max_steps > 0 else len(schedule) // schedule.batch_size
        self.steps = sorted(step for step in {total * k // count for k in range(1, count)} if step > _STEPS_AHEAD)

    def on_train_begin(self, args: Any, state: Any, control: Any, **kwargs: Any) -> None:
        for step in self.steps:
            if step - _STEPS_AHEAD <= state.global_step:
                self.schedule.relabel(step, json.loads(self._file(step).read_text(encoding="utf-8")))

    def on_step_end(self, args: Any, state: Any, control: Any, **kwargs: Any) -> None:
        if (step := state.global_step + _STEPS_AHEAD) in self.steps:
            programs = self.search.choose(self.trainer.whole_model())
            self.schedule.relabel(step, programs)
            if is_main_process():
                self._file(step).write_text(json.dumps(programs, indent=0), encoding="utf-8")

    def _file(self, step: int) -> Path:
        return self.folder / f"programs-{step}.json"


def _progress(items: Any, verb: str) -> Any:
    return tqdm(items, f"{verb} programs", leave=False, disable=not (items and is_main_process()))
