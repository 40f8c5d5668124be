"""Draws a figure in which given claims hold, from a random start, and measures whether another claim does."""

import numpy as np

from modeling_elastic.processing.geometry.proofs.claims import PROPORTION, Claim, is_number, points_of

MARGIN = 0.03


def gaps(claim, at):
    """Numbers that are 0 where it holds, and those that must be positive."""

    def along(ends):
        return at[ends[1]] - at[ends[0]]

    def turn(first, second):
        product = along(first).conjugate() * along(second)
        return product / abs(product)

    def size(part):
        if is_number(part):
            return np.radians(float(part[:-1]))
        return abs(np.angle(turn(part[2:0:-1], part[2:]))) if part[0] == "∠" else abs(along(part))

    def sides(triangle):
        return np.array([size(triangle[k] + triangle[k % 3 + 1]) for k in (1, 2, 3)])

    first, last, sign = claim.parts[0], claim.parts[-1], claim.signs[0]
    if claim.sides:
        return [sum(map(size, claim.sides[0])) - sum(map(size, claim.sides[1]))], []
    if claim.signs == PROPORTION:
        return [np.log([size(part) for part in claim.parts]) @ [1, -1, -1, 1]], []
    if sign in ("=", "~"):
        ratios = np.log(sides(first) / sides(last))
        return list(ratios if sign == "=" else np.diff(ratios)), []
    if sign in ("equilateral", "isosceles"):
        differences = np.abs(sides(first) - np.roll(sides(first), 1))
        return list(np.diff(sides(first))) if sign == "equilateral" else [differences.min()], []
    if sign in ("∥", "⊥"):
        return [turn(first, last).imag if sign == "∥" else turn(first, last).real], []
    if sign == "bisects":
        inner = first.replace(last[2], "")
        return [size(f"∠{last[1:3]}{inner}") - size(f"∠{inner}{last[2:]}")], []
    if sign in ("across", "beside"):
        one, other = (turn(last, last[0] + point).imag for point in first)
        return [], [one * other * (1 if sign == "beside" else -1)]
    share = along(last[0] + first) / along(last)
    limits = {"on": [], "ray": [share.real], "between": [share.real, 1 - share.real], "midpoint": []}
    return [share.imag, *[share.real - 0.5] * (sign == "midpoint")], limits[sign]


def holds(claim, at):
    zeros, positives = gaps(claim, at)
    return all(abs(zero) < 1e-4 for zero in zeros) and all(value > 0 for value in positives)


def draw(claims, points, corners, rng, tries=40):
    """The points' places as complex numbers, by damped Newton steps. No corner is flat. None if it fails."""
    upright = [Claim((corner[0], corner[1:]), ("on",)) for corner in map(points_of, corners) if len(corner) == 3]
    upright += [Claim((one.parts[0][0], one.parts[1]), ("on",)) for one in claims if one.signs == ("∥",)]

    def places(vector):
        return dict(zip(points, vector[::2] + 1j * vector[1::2], strict=True))

    def errors(vector):
        at, found = places(vector), []
        for zeros, positives in (gaps(claim, at) for claim in claims):
            found += [*zeros, *(min(value - 3 * MARGIN, 0) for value in positives)]
        found += [min(abs(gaps(claim, at)[0][0]) - 5 * MARGIN, 0) for claim in upright]
        distances = np.abs(np.subtract.outer(*[list(at.values())] * 2))[np.triu_indices(len(points), 1)]
        return np.array([*found, *np.minimum(distances - 5 * MARGIN, 0)])

    for _ in range(tries):
        vector = rng.normal(size=2 * len(points))
        for _ in range(25):
            if np.abs(error := errors(vector)).max() < 1e-8:
                return places(vector)
            slopes = np.array([errors(vector + 1e-7 * unit) - error for unit in np.eye(len(vector))]).T / 1e-7
            step = np.linalg.lstsq(slopes, -error, rcond=1e-5)[0]
            vector += step / max(1, np.linalg.norm(step))
    return None
