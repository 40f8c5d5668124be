"""Follows units through a program. Adds the conversions that it lacks, or finds that its dimensions do not fit."""

import math
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import islice, product
from typing import NamedTuple

from ..programs.program import Program, Step, spell_number, step_index
from ..text.measurements import UNITS, Measured, Measurement
from .ranking import Candidate, Conversion, Objection

# The power of each operand's unit in an operator's result. With one number, the operands are alike, and it is theirs.
Powers = Mapping[str, tuple[float, ...] | float]
UNCONVERTED = Objection("The numbers are in different units, and the likeliest program mixes them.", check="units")
_UNFIT = Objection("The likeliest program does not give the kind of quantity that is asked for.", check="dimensions")
_UNLIKE = Objection("The likeliest program adds unlike quantities, such as hours and metres.", check="dimensions")
_MOST_READINGS = 128
_TOLERANCE = 0.01  # Programs convert with 0.2778 and 1.6.
_PLAIN_CONSTANTS = (None, 0.25, 0.5, 1.5, 2, 3, 4)  # Any other may be the program's own, wrong, conversion.


class Amount(NamedTuple):
    """What a value of 1 stands for: `scale` times `unit`. Hours times 60 have a scale of 1/60."""

    unit: Measurement = Measurement()
    scale: float = 1.0

    @property
    def size(self) -> float:
        return self.unit.size * self.scale


class Operand(NamedTuple):
    """A number of the text, or a constant."""

    unit: Measurement | None = None  # None where it cannot hide a unit, as a bare number of the text can.
    constant: float | None = None  # Its value, if the program may mean it as a conversion.

    @property
    def readings(self) -> list[Amount]:
        return [Amount(self.unit or Measurement()), *([Amount(scale=1 / self.constant)] if self.constant else [])]


class _Mismatch(Exception):
    pass


@dataclass
class Units:
    """Those of one problem. `multiply` and `divide` are operators of its language."""

    measured: Measured
    powers: Powers
    multiply: str
    divide: str
    kept: tuple[str, ...] = ()  # Units that are not converted into others, as a time of day's minutes.

    def convert(self, candidate: Candidate, operands: Sequence[Operand]) -> Objection | None:
        """Rewrites its program if it needs a conversion. `operands` are its own in order, without earlier steps."""
        program, units = candidate.program, [one.unit for one in operands if one.unit]
        factors = [factor for unit in filter(None, [self.measured.asked, *units]) for factor in unit.factors]
        names = list(dict.fromkeys(name for name, _ in factors))
        dimensions = [UNITS[name].dimension for name in names]
        is_mixed = len(set(dimensions)) < len(dimensions)
        if not units or {"time", "calendar"} <= set(dimensions):
            return None
        if not all(step.operator in self.powers for step in program):
            return UNCONVERTED if is_mixed else None
        rates = [Measurement(((name, 1),)) for name, power in factors if power < 0]
        readings = islice(product(*(one.readings for one in operands)), _MOST_READINGS)
        if any(self._is_right(program, amounts, names, rates) for amounts in readings):
            return None

        # A bare number or a constant may be a rate that the text does not spell out.
        is_certain = is_mixed or not any(one.constant or one.unit == Measurement() for one in operands)
        try:
            result = self._result(program, (one.readings[0] for one in operands), heeds_sizes=False)
        except _Mismatch:
            return _UNLIKE if is_certain else None
        if not self._targets(result, names, self.measured.loose):
            return _UNFIT if is_certain else None
        builds_a_constant = any(all(name.startswith("const_") for name in step.operands) for step in program)
        # Beside "8 hours a day", a bare 5 may be days.
        may_hide_one = len(units) < len(operands) and not all(unit.dimensions for unit in units)
        if builds_a_constant or may_hide_one or any(one.constant not in _PLAIN_CONSTANTS for one in operands):
            return UNCONVERTED
        systems = [system for system in _systems(names) if set(self.kept) <= set(system.values())]
        rewritten = [one for system in systems for one in self._rewritten(candidate, operands, system)]
        if not rewritten:
            return UNCONVERTED
        best = min(rewritten, key=lambda one: len(one.program))
        candidate.program, candidate.mentions, candidate.conversion = best.program, best.mentions, best.conversion
        return None

    def _is_right(
        self, program: Program, amounts: Iterable[Amount], names: list[str], rates: list[Measurement]
    ) -> bool:
        try:
            result = self._result(program, amounts)
        except _Mismatch:
            return False
        kinds = [UNITS[name][:2] for name, _ in result.unit.factors]
        is_a_rate = result.scale == 1 and len(set(kinds)) == len(kinds) > 1 and "/" in str(result.unit)
        if self.measured.asked is None and set(result.unit.dimensions) == {"length"} and is_a_rate:
            return True  # Miles per gallon are not meant as one over an area.
        if result.scale != 1:  # It converts, maybe to a unit that the text does not name.
            names = [name for name, unit in UNITS.items() if unit.dimension in result.unit.dimensions]
        targets = self._targets(result, names, [*self.measured.loose, *rates])
        return any(_is_close(result.size, whole.size) for _, whole in targets)

    def _result(self, program: Program, amounts: Iterable[Amount], heeds_sizes: bool = True) -> Amount:
        given = iter(amounts)
        results: list[Amount] = []
        for step in program:
            operands = [next(given) if (k := step_index(name)) is None else results[k] for name in step.operands]
            if isinstance(powers := self.powers[step.operator], tuple):
                pairs = list(zip(operands, powers, strict=True))
            else:
                pairs = [(_common(operands, heeds_sizes), powers)]
            unit = math.prod((one.unit**power for one, power in pairs), start=Measurement())  # type: ignore[call-overload]
            results.append(Amount(unit, math.prod(one.scale**power for one, power in pairs)))
        return results[-1]

    def _targets(
        self, result: Amount, names: list[str], implied: Sequence[Measurement]
    ) -> list[tuple[Measurement, Measurement]]:
        """Units for the answer, each alone and with one that is only implied: "a kilo costs $3" is a price per kilo."""
        powers = result.unit.dimensions
        is_a_price = powers.get("money") == 1 and sum(power for name, power in powers.items() if name != "money") > 0
        wanted = [self.measured.asked] if self.measured.asked is not None else []
        wanted = wanted or [_in(system, {"money": 1} if is_a_price else powers) for system in _systems(names)]
        direct = [(unit, unit) for unit in wanted if unit.dimensions == powers]
        others = [(unit, unit * other**sign) for unit in wanted for other in implied for sign in (1, -1)]
        return direct or [(unit, whole) for unit, whole in others if whole.dimensions == powers]

    def _rewritten(
        self, candidate: Candidate, operands: Sequence[Operand], system: dict[str, str]
    ) -> Iterator[Candidate]:
        """With its operands in one unit for each dimension, and its result in the one that is asked for."""
        units = [one.unit or Measurement() for one in operands]
        converted = [_converted(unit, system) for unit in units]
        try:
            result = self._result(candidate.program, map(Amount, converted))
        except _Mismatch:
            return
        targets = self._targets(result, list(system.values()), self.measured.loose)
        if len({f"{whole.size:.9g}" for _, whole in targets}) != 1:
            return
        new = Candidate((), [], 0.0)
        said: dict[int, str] = {}
        places: list[str] = []  # Of the old steps.

        def add(step: Step, mentions: list) -> str:
            new.program, new.mentions = (*new.program, step), [*new.mentions, mentions]
            return f"#{len(new.program) - 1}"

        def scaled(name: str, mention: object, old: Measurement, unit: Measurement) -> tuple[str, object]:
            if math.isclose(old.size, unit.size):
                return name, mention
            said[len(new.program)] = " to ".join(str(one) or "a plain number" for one in (old, unit))
            return add(self._scaling(name, old.size / unit.size), [mention, None]), None

        changes = zip(units, converted, strict=True)
        for step, mentions in zip(candidate.program, candidate.mentions, strict=True):
            pairs = [
                scaled(name, mention, *next(changes)) if (k := step_index(name)) is None else (places[k], None)
                for name, mention in zip(step.operands, mentions, strict=True)
            ]
            places.append(add(Step(step.operator, tuple(name for name, _ in pairs)), [one for _, one in pairs]))
        scaled(places[-1], None, result.unit, targets[0][1])
        new.conversion = Conversion(str(targets[0][0]), said)
        yield new

    def _scaling(self, operand: str, factor: float) -> Step:
        """By the shorter number: `/ 60`, and `* 2.54`."""
        times, over = (spell_number(float(f"{value:.12g}")) for value in (factor, 1 / factor))
        is_product = "." in over and len(times) <= len(over)
        return Step(self.multiply, (operand, times)) if is_product else Step(self.divide, (operand, over))


def with_unit(shown: str, candidate: Candidate) -> str:
    """Where units were converted, a bare number would not say which was chosen. All currencies are read as one."""
    unit = candidate.conversion.unit if candidate.conversion else ""
    return f"{shown} {unit}" if unit and "dollar" not in unit else shown


def _is_close(first: float, second: float) -> bool:
    return math.isclose(first, second, rel_tol=_TOLERANCE)


def _common(amounts: list[Amount], heeds_sizes: bool) -> Amount:
    """That of a sum. A plain number takes the unit of what it is added to."""
    first, *others = [one for one in amounts if one.unit] or [Amount()]
    others += [Amount()] * (not first.unit.dimensions and not all(one.unit for one in amounts))
    for other in others:
        if other.unit.dimensions != first.unit.dimensions or (heeds_sizes and not _is_close(other.size, first.size)):
            raise _Mismatch
    return first


def _systems(names: list[str]) -> list[dict[str, str]]:
    """Each choice of one unit for every dimension, the largest units first."""
    by_dimension: dict[str, list[str]] = {}
    for name in sorted(names, key=lambda name: -UNITS[name].size):
        by_dimension.setdefault(UNITS[name].dimension, []).append(name)
    choices = islice(product(*by_dimension.values()), _MOST_READINGS)
    return [dict(zip(by_dimension, choice, strict=True)) for choice in choices]


def _in(system: dict[str, str], dimensions: Mapping[str, float]) -> Measurement:
    return Measurement(tuple((system[name], power / UNITS[system[name]].power) for name, power in dimensions.items()))


def _converted(unit: Measurement, system: dict[str, str]) -> Measurement:
    """A length does not go into litres, nor miles per gallon into an area."""
    converted = _in(system, unit.dimensions)
    is_simple = len(unit.factors) == len(unit.dimensions)
    return converted if is_simple and all(power % 1 == 0 for _, power in converted.factors) else unit
