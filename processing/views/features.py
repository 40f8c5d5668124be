"""The names of a model's inputs. A checkpoint lists its own, so a feature that is added later leaves it as it was."""

from collections.abc import Mapping, Sequence
from dataclasses import asdict, dataclass, fields
from itertools import chain, islice

import numpy as np

from .mentions import Mention


@dataclass(frozen=True)
class FeatureNames:
    """Each name is one position of a tensor's last axis, or for `spans`, of the one before."""

    marks: tuple[str, ...] = ()  # Features of a token. Those of its operand follow them.
    operands: tuple[str, ...] = ()
    spans: tuple[str, ...] = ("own",)
    keys: tuple[str, ...] = ()

    def __add__(self, other: "FeatureNames") -> "FeatureNames":
        parts = zip(asdict(self).values(), asdict(other).values(), strict=True)
        return FeatureNames(*(tuple(dict.fromkeys((*mine, *theirs))) for mine, theirs in parts))

    def to_dict(self) -> dict[str, list[str]]:
        return {part: list(names) for part, names in asdict(self).items()}

    def operand_arrays(self, mentions: Sequence[Mention]) -> dict[str, np.ndarray]:
        return {
            "operand_features": _array([mention.features for mention in mentions], self.operands),
            "operand_keys": _array([mention.keys for mention in mentions], self.keys),
        }


def choose_features(
    listed: Mapping[str, Sequence[str]] | str | None, version_1: FeatureNames, offered: FeatureNames
) -> FeatureNames:
    """The features that a processor's config lists. Format version 1 listed none, and always had the same."""
    if listed is None or listed == "all":
        return offered if listed else version_1
    parts = [part.name for part in fields(FeatureNames)]
    if not isinstance(listed, Mapping) or set(listed) != set(parts):
        raise ValueError(f'features is "all", or a list of names for each of {", ".join(parts)}.')
    for part in parts:
        check_names(f"features.{part}", listed[part], getattr(offered, part))
    return FeatureNames(**{part: tuple(names) for part, names in listed.items()})


def check_names(where: str, listed: Sequence[str], offered: Sequence[str]) -> None:
    if unknown := [name for name in listed if name not in offered]:
        raise ValueError(
            f"{where} lists {unknown[0]!r}, which this release does not know. "
            "Check the spelling, or upgrade elastic-reasoner."
        )


def _array(described: Sequence[dict[str, float]], names: Sequence[str]) -> np.ndarray:
    zeros = dict.fromkeys(names, 0.0)
    in_order = chain.from_iterable(islice((zeros | values).values(), len(names)) for values in described)
    return np.fromiter(in_order, np.float32).reshape(len(described), len(names))
