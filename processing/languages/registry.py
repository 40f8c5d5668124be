"""Every language, by name."""

from ..programs.language import Language
from .calculation import CALCULATION
from .finqa import FINQA
from .mathqa import MATHQA
from .pgps9k import PGPS9K
from .proving import PROVING
from .records import RECORDS
from .statements import STATEMENTS

LANGUAGES: dict[str, Language] = {
    language.name: language for language in (FINQA, STATEMENTS, MATHQA, CALCULATION, PROVING, PGPS9K, RECORDS)
}


def get_language(name: str) -> Language:
    """The language called `name`, which parses, prints and executes its programs."""
    if name not in LANGUAGES:
        raise ValueError(f"unknown language {name!r}; choose one of {', '.join(LANGUAGES)}")
    return LANGUAGES[name]
