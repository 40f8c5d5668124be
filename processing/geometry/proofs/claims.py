"""One statement of a proof, such as `∠ABC + ∠CBD = 180°`. Each point is one capital."""

from functools import lru_cache
from itertools import permutations, product, zip_longest
from typing import NamedTuple

_WORDINGS = {
    "midpoint": "{} is the midpoint of {}",
    "equilateral": "{} is equilateral",
    "isosceles": "{} is isosceles",
    "vertical": "{} and {} are vertical angles",
    "between": "{0} is between {1[0]} and {1[1]}",
    "ray": "{} is on ray {}",
    "on": "{} is on line {}",
    "across": "{0[0]} and {0[1]} are on opposite sides of {1}",
    "beside": "{0[0]} and {0[1]} are on the same side of {1}",
    "means": "{} means {}",
}
OF_THE_FIGURE = frozenset({"between", "ray", "on", "across", "beside", "means"})
OF_LINES = frozenset({"∥", "⊥"})
PROPORTION = ("/", "=", "/")


class Claim(NamedTuple):
    parts: tuple[str, ...]  # Points, segments, angles, triangles and numbers.
    signs: tuple[str, ...]  # Between them. `=` stands for `≅` too.

    @classmethod
    def of(cls, text: str) -> "Claim":
        tokens = text.replace("≅", "=").split()
        return cls(tuple(tokens[::2]), tuple(tokens[1::2]))

    @property
    def is_of_the_figure(self) -> bool:
        return bool(OF_THE_FIGURE.intersection(self.signs))

    @property
    def sides(self) -> tuple[tuple[str, ...], ...]:
        """The terms on each side of an equation between sums. Any other claim has none."""
        if self.signs.count("=") != 1 or not {*self.signs} <= {"=", "+"} or any("△" in part for part in self.parts):
            return ()
        cut = self.signs.index("=") + 1
        return self.parts[:cut], self.parts[cut:]

    def renamed(self, points: dict[int, str]) -> "Claim":
        return Claim(tuple(part.translate(points) for part in self.parts), self.signs)

    def __str__(self) -> str:
        if self.signs and self.signs[0] in _WORDINGS:
            return _WORDINGS[self.signs[0]].format(*self.parts)
        is_congruence = self.signs == ("=",) and not any(map(is_number, self.parts))
        pairs = zip_longest(self.parts, ["≅"] if is_congruence else self.signs, fillvalue="")
        return " ".join(token for pair in pairs for token in pair).strip()


def is_number(part: str) -> bool:
    return part[0].isdigit()


def points_of(part: str) -> str:
    return "" if is_number(part) else part.lstrip("∠△")


@lru_cache(maxsize=20_000)
def orders(claim: Claim) -> tuple[Claim, ...]:
    """The claim with its parts in each order that says the same. Corresponding corners move together."""
    parts, signs = claim
    if claim.sides and len(parts) <= 6:
        sums = [[" + ".join(terms) for terms in permutations(side)] for side in claim.sides]
        found = [Claim.of(" = ".join(pair)) for both in permutations(sums) for pair in product(*both)]
    elif signs == PROPORTION:
        a, b, c, d = parts
        crosswise = [((a, d), (b, c)), ((b, c), (a, d))]
        pairs = [pair for outer, inner in crosswise for pair in product(permutations(outer), permutations(inner))]
        found = [Claim((first, *means, last), signs) for (first, last), means in pairs]
    elif all(part[0] == "△" and len(part) == 4 for part in parts):
        turned = [["△" + "".join(part[k] for k in order) for part in parts] for order in permutations((1, 2, 3))]
        found = [Claim(swapped, signs) for triangles in turned for swapped in permutations(triangles)]
    else:
        found = [claim, Claim(parts[::-1], signs)] if {*OF_LINES, "vertical"}.intersection(signs) else [claim]
    return tuple(dict.fromkeys(found))
