"""An answer as a person prints it: rounded, perhaps with a unit (`1.6%`, `$94 million`, `(12.5)`), or yes or no."""

import math
import re
from dataclasses import dataclass

from modeling_elastic.processing.programs.program import excerpt

MAX_CHARACTERS = 100
NUMBER = re.compile(r"((?:\d{1,3}(?:,\d{3})+(?!\d)|\d+)(?:\.\d+)?|\.\d+)(?:e([-+]?\d{1,3}))?")
UNITS = {
    1e-4: r"bps?|basis points?",
    1e-2: r"%|per ?cent|percentage points?|pp|pts?|points?",
    1e3: r"k|thousands?",
    1e6: r"m|mm|mn|millions?",
    1e9: r"b|bn|billions?",
    1e12: r"tn|trillions?",
}
SCALES = (1, 1e3, 1e6, 1e9)


@dataclass(frozen=True)
class PrintedAnswer:
    """`-1.6%` has the value -1.6, one decimal and the unit 0.01."""

    value: float | str
    decimals: int = 0
    unit: float = 1.0

    @classmethod
    def parse(cls, text: str) -> "PrintedAnswer":
        lowered = text.strip().lower()
        if lowered.rstrip(".") in ("yes", "no"):
            return cls(lowered.rstrip("."))
        numbers = list(NUMBER.finditer(lowered)) if len(lowered) <= MAX_CHARACTERS else []
        if len(numbers) != 1 or math.isinf(float(numbers[0][0].replace(",", ""))):
            raise ValueError(f"the answer {excerpt(text)} is not one number (such as 1,234.5 or 1.6%), yes or no")
        number = numbers[0]
        before, after = lowered[: number.start()], lowered[number.end() :]
        negative = re.search("[-−–]", before) or ("(" in before and ")" in after)
        value = float(number[0].replace(",", ""))
        decimals = max(len(number[1].partition(".")[2]) - int(number[2] or 0), 0)
        unit = next((unit for unit, names in UNITS.items() if re.match(rf"[\s)]*(?:{names})(?![a-z])", after)), 1.0)
        return cls(-value if negative else value, decimals, unit)

    def matches(self, result: float | str) -> bool:
        """Whether a program's result rounds to this answer.

        `1.6%` is met by 0.0164 and by 1.64. A page gives its amounts in some scale, so `$1.2 billion` is met by
        1.2, by 1,200 and so on up to 1,200,000,000.
        """
        if isinstance(result, str) or isinstance(self.value, str):
            return result == self.value
        return any(low <= result <= high for low, high in self.intervals())

    def intervals(self) -> list[tuple[float, float]]:
        """The ranges of the results that match; none for yes or no."""
        if isinstance(self.value, str):
            return []
        if self.unit > 1:
            factors = [scale / self.unit for scale in SCALES if scale < self.unit] + [1.0]
        else:  # a fraction, percentage points, or the unit itself
            factors = [1 / self.unit, 1.0] + ([100.0] if self.unit < 1e-2 else [])
        if self.value == 0:  # anything small would round to it in a coarser reading
            factors = [max(factors)]
        tolerance = 0.5 * 10.0**-self.decimals + 1e-12 * abs(self.value)
        return [((self.value - tolerance) / factor, (self.value + tolerance) / factor) for factor in factors]
