"""Draws a sketch of points, lines and marks in one of several styles."""

import cmath
import io
import math
import random
from dataclasses import dataclass, field

from PIL import Image, ImageDraw, ImageFont

_OVERSAMPLING = 2  # Pillow's lines have no antialiasing of their own.


@dataclass
class Sketch:
    """Points are complex numbers, named by one letter. Every other field spells its figures with those letters."""

    points: dict[str, complex]
    lines: str  # Paths, such as "ABCA AD".
    right_angles: str = ""  # "ACB"
    marked_angles: str = ""
    ticks: str = ""  # "AB AC"
    has_circle: bool = False  # The unit circle.
    unnamed: str = ""


@dataclass(frozen=True)
class Style:
    """Lengths are hundredths of the picture's side. Each picture varies them a little."""

    ink: str
    paper: str
    mark_ink: str
    line_width: float
    letter_size: float
    mark_size: float
    marks: frozenset[str] = field(default_factory=frozenset)  # Of "filled", "double" and "dots".
    font: frozenset[str] = field(default_factory=frozenset)  # Of "bold" and "slanted".


def _style(colours: str, sizes: tuple[float, float, float], marks: str = "", font: str = "") -> Style:
    ink, paper, mark_ink = colours.split()
    return Style(ink, paper, mark_ink, *sizes, frozenset(marks.split()), frozenset(font.split()))


STYLES = (
    _style("black white black", (0.7, 8, 9), font="slanted"),
    _style("black white red", (1.2, 7, 10), "double", "bold"),
    _style("#1560bd white #e0218a", (1.0, 8, 9), "dots", "slanted"),
    _style("#444444 #f2f2f2 #444444", (1.5, 9, 11), "dots double"),
    _style("#102060 #fdf6e3 #f08c00", (0.8, 7, 10), "filled"),
    _style("#8b1a1a #eaf3ff #1560bd", (1.3, 6, 9), "filled dots", "bold slanted"),
    _style("#00796b #fff0f0 black", (0.9, 9, 12), "", "bold"),
)
# Neither training nor dev has this one. It is for measuring.
HELD_OUT_STYLE = _style("#5b2a86 #eef8e6 #2e8b22", (1.1, 10, 10.5), "double", "bold slanted")


def draw(sketch: Sketch, names: dict[str, str], style: Style, rng: random.Random) -> bytes:
    """A PNG file of the sketch: turned, mirrored and sized at random, with `names` in place of its letters."""
    side = rng.randrange(180, 300)
    canvas = _Canvas(side * _OVERSAMPLING, sketch, style, rng)
    for angle in sketch.marked_angles.split():
        canvas.mark_angle(angle)
    for angle in sketch.right_angles.split():
        canvas.mark_right_angle(angle)
    for path in sketch.lines.split():
        canvas.line([canvas.places[point] for point in path], style.ink)
    if sketch.has_circle:
        canvas.line([canvas.place(cmath.rect(1, math.tau * k / 72)) for k in range(73)], style.ink)
    for segment in sketch.ticks.split():
        canvas.tick(segment)
    for point in sketch.points:
        if point not in sketch.unnamed:
            canvas.name(point, names[point])
    file = io.BytesIO()
    canvas.image.reduce(_OVERSAMPLING).save(file, "PNG", compress_level=1)
    return file.getvalue()


class _Canvas:
    def __init__(self, side: int, sketch: Sketch, style: Style, rng: random.Random) -> None:
        self.sketch, self.style = sketch, style
        self.image = Image.new("RGB", (side, side), style.paper)
        self.pen = ImageDraw.Draw(self.image)
        self.width, self.letter_size, self.mark_size = (
            size * side / 100 * rng.uniform(0.85, 1.15)
            for size in (style.line_width, style.letter_size, style.mark_size)
        )
        self.is_mirrored = rng.random() < 0.5
        # Most printed figures stand upright.
        self.turn = cmath.rect(1, rng.uniform(0, math.tau) if rng.random() < 0.6 else math.pi)
        self.shift = 0j
        outline = [self.place(point) for point in sketch.points.values()]
        outline += [1 + 1j, -1 - 1j] * sketch.has_circle
        xs, ys = [point.real for point in outline], [point.imag for point in outline]
        scale = side * rng.uniform(0.64, 0.78) / max(max(xs) - min(xs), max(ys) - min(ys))
        self.turn *= scale
        self.shift = side * (0.5 + 0.5j) - scale * complex(max(xs) + min(xs), max(ys) + min(ys)) / 2
        self.places = {name: self.place(point) for name, point in sketch.points.items()}

    def place(self, point: complex) -> complex:
        return (-point.conjugate() if self.is_mirrored else point) * self.turn + self.shift

    def line(self, points: list[complex], ink: str) -> None:
        self.pen.line([(point.real, point.imag) for point in points], ink, round(self.width))

    def mark_right_angle(self, angle: str) -> None:
        vertex, first, second = self._arms(angle)
        size = 0.8 * self.mark_size
        self._outline(vertex, [vertex + size * arm for arm in (first, first + second, second)])

    def mark_angle(self, angle: str) -> None:
        vertex, first, second = self._arms(angle)
        arms = [first * (second / first) ** (k / 16) for k in range(17)]
        for radius in (1.2, 0.9) if "double" in self.style.marks else (1.2,):
            self._outline(vertex, [vertex + radius * self.mark_size * arm for arm in arms])

    def tick(self, segment: str) -> None:
        start, end = (self.places[point] for point in segment)
        along = _unit(end - start) * self.mark_size
        for offset in (-0.15, 0.15) if "double" in self.style.marks else (0,):
            middle = (start + end) / 2 + offset * along
            self.line([middle - 0.4j * along, middle + 0.4j * along], self.style.mark_ink)

    def name(self, point: str, letter: str) -> None:
        place, size = self.places[point], round(self.letter_size)
        if "dots" in self.style.marks:
            self.pen.circle((place.real, place.imag), 1.5 * self.width, self.style.ink)
        glyph = Image.new("L", (2 * size, 2 * size))
        stroke = size // 24 if "bold" in self.style.font else 0
        ImageDraw.Draw(glyph).text((size, size), letter, 255, ImageFont.load_default(size), "mm", stroke_width=stroke)
        if "slanted" in self.style.font:
            shear = (1, 0.25, -0.25 * size, 0, 1, 0)
            glyph = glyph.transform(glyph.size, Image.Transform.AFFINE, shear, Image.Resampling.BILINEAR)
        corner = place + 0.7 * size * self._free_direction(point) - size * (1 + 1j)
        self.image.paste(self.style.ink, (round(corner.real), round(corner.imag)), glyph)

    def _free_direction(self, point: str) -> complex:
        """The one that is farthest from the lines and the marks at a point."""
        place = self.places[point]
        if self.sketch.has_circle and self.sketch.points[point]:
            return _unit(place - self.shift)
        paths = [path for path in self.sketch.lines.split() if point in path]
        taken = [_unit(self.places[other] - place) for path in paths for other in path if other != point]
        marks = [
            angle for angle in f"{self.sketch.marked_angles} {self.sketch.right_angles}".split() if angle[1] == point
        ]
        taken += [_unit(sum(self._arms(angle)[1:])) for angle in marks]
        directions = (cmath.rect(1, math.tau * k / 24) for k in range(24))
        return max(directions, key=lambda direction: min((abs(direction - other) for other in taken), default=0))

    def _arms(self, angle: str) -> tuple[complex, complex, complex]:
        first, vertex, second = (self.places[point] for point in angle)
        return vertex, _unit(first - vertex), _unit(second - vertex)

    def _outline(self, vertex: complex, points: list[complex]) -> None:
        if "filled" in self.style.marks:
            self.pen.polygon([(point.real, point.imag) for point in (vertex, *points)], self.style.mark_ink)
        self.line(points, self.style.mark_ink)


def _unit(vector: complex) -> complex:
    return vector / abs(vector)
