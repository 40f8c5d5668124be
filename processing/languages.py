"""Every language, by name."""

from .geometry.languages.calculation import CALCULATION
from .geometry.languages.pgps9k import PGPS9K
from .geometry.languages.proving import PROVING
from .programs.language import Language
from .records.language import RECORDS
from .statements.finqa import FINQA
from .statements.language import STATEMENTS
from .word_problems.language import MATHQA

LANGUAGES: dict[str, Language] = {
    language.name: language for language in (FINQA, STATEMENTS, MATHQA, CALCULATION, PROVING, PGPS9K, RECORDS)
}


def get_language(name: str) -> Language:
    """The language called `name`, which parses, prints and executes its programs."""
    if name not in LANGUAGES:
        raise ValueError(f"unknown language {name!r}; choose one of {', '.join(LANGUAGES)}")
    return LANGUAGES[name]
