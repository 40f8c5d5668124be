"""Bring a problem as people type it into few and uniform words. Every word keeps its place in the list."""

import re
from dataclasses import replace

from .algebra.latex_values import NUMBER
from .glossary import CAPITALS, FILLERS, LENGTH_UNITS, MULTIPLES, NUMBER_WORDS, POLYGON_SIDES, SPELLINGS, UNITS
from .words import Word, read_words

_NAMING = r"(?:triangles?|angles?|sides?|segment|line|chord|arc|rectangle|square|parallelogram|quadrilateral|[∠△<])"
_SMALL_NAME = re.compile(rf"{_NAMING} ?([a-z]{{2,4}})\b|\b([a-z]{{2,3}}) ?=", re.IGNORECASE)
_NAME_RUNS = ("abcdefgh", "jklmn", "mnop", "pqrstu", "uvwxyz")
_NOT_NAMES = frozenset(
    {"be", "bad", "bed", "had", "fed", "ache", "each", "face", "head", "on", "no", "up", "us", "put", "sqrt"}
)
_INSTRUCTION = re.compile(
    r"\b(?:give|leave|write|express|round|state) (?:off )?(?:your|the) (?:final )?(?:answer|result)(?:[^.?]|\.\w)*"
    r"|\b(?:(?:round(?:ed|ing)?|correct) (?:it |off )?)?to (?:the )?nearest (?:whole )?\w+(?: of an? \w+)?"
    r"|\b(?:(?:round(?:ed|ing)?|correct) (?:it |off )?)?(?:to )?(?:\d|one|two|three) ?"
    r"(?:decimals?(?: places?)?|d\.?p\b|s\.?f\b|sig\w* fig\w*)"
    r"|\bin terms of (?:π|\\?pi)|\bin simplest \w+(?: form)?|\bshow (?:your|all) \w+|\bif necessary"
    r"|^\W*(?:(?:question|problem|exercise|q) ?\d+\b[.:)]?|\d+[.)](?= ))"
    r"|\bin (?:square |cubic )?(?:degrees|[cmk]?m|inches|feet|\w*met(?:er|re)s)\b[²³]?",
    re.IGNORECASE,
)
_SPECIAL_TRIANGLES = {"30-60-90": "special", "45-45-90": "isosceles"}
_ANGLES_IN_A_NAME = re.compile("30°-60°-90°|45°-45°-90°")
_HAS_POINTS = re.compile(r"[A-Z]{2}|[∠△<(°]|(?i:angle\b(?<!rectangle)(?<!triangle)|degree|point|sin|cos|tan\b)")
_AFTER_A_POINT = ("is", "and", "lies", "to", "are", "on", "measures", "equals", "has", "be", "in", "of", "at", "if")
_MOST_LABELS = 12
_FLAT_POWER = re.compile(r"(?:(?<=[\d ]m)|(?<=[\d ](?:[cmk]m|in|ft)))([23])\b")
_POWER_OF_METRES = re.compile(rf"({NUMBER})m(?:[²³]|\^[23])")
_FRACTION = re.compile(r"([1-9]\d?)/([1-9]\d?)")
_SENTENCE_ENDS = (".", "?", "!", ":", ",", ";")


def typed_words(text: str) -> list[Word]:
    """As `read_words`, for what a keyboard makes of signs: `49 pi`, `5 sqrt 2`, `cm2`, `triangle abc`."""
    text = _FLAT_POWER.sub(lambda power: "²" if power[1] == "2" else "³", _with_capital_points(text))
    text = _ANGLES_IN_A_NAME.sub(lambda name: name[0].replace("°", "").ljust(len(name[0])), text)
    words: list[Word] = []
    for word in read_words(text):
        last = words[-1] if words else Word("")
        if last.kind == "point" and last.text.isdecimal() and UNITS.get(word.text) == "degrees":
            words[-1] = replace(last, kind="value")  # The 40 of "vertex angle 40°" is no label.
        elif word.kind == "point" and word.text.isdecimal() and int(word.text) > _MOST_LABELS:
            word = replace(word, kind="value")
        elif word.kind == "value" and (metres := _POWER_OF_METRES.fullmatch(word.text)):
            word = replace(word, text=metres[1])
        elif word.kind == "value" and last.text in ("sqrt", "root") and _is_number(word):
            word = replace(word, text=f"√{word.text}", start=words.pop().start)
        elif word.kind == last.kind == "value" and last.text.isdecimal() and (part := _FRACTION.fullmatch(word.text)):
            word = replace(word, text=rf"{last.text}\frac{{{part[1]}}}{{{part[2]}}}", start=words.pop().start)
        if words and _is_number(words[-1]) and (word.text in ("pi", "π") or word.text[0] == "√"):
            factor = words.pop()
            word = Word(factor.text + word.text.replace("pi", "π"), "value", factor.start, word.end)
        words.append(word)
    return words


def _is_number(word: Word) -> bool:
    return word.kind == "value" and bool(re.fullmatch(rf"{NUMBER}|\((?:{NUMBER})\)", word.text))


def _with_capital_points(text: str) -> str:
    """`triangle abc, ab = 3` with its points in capitals, if none are."""
    if re.search(r"\b[A-Z]{2,4}\b", text):
        return text
    names = {match[1] or match[2] for match in _SMALL_NAME.finditer(text)}
    points = {point for name in names if _may_be_points(name) for point in name}
    if not points:
        return re.sub(r"(?:(?<=angle )|(?<=∠))[a-c]\b(?! [a-z]{3})", lambda name: name[0].upper(), text)

    def capitals(word: re.Match[str]) -> str:
        is_article = word[0] == "a" and re.match(r" (?!(?:is|and)\b)[a-z\d]", text[word.end() :])
        is_name = len(word[0]) == 1 or _may_be_points(word[0])
        return word[0].upper() if set(word[0]) <= points and is_name and not is_article else word[0]

    return re.sub(r"(?<![\w'’])[a-z]{1,4}\b", capitals, text)


def _may_be_points(name: str) -> bool:
    is_near = any(set(name) <= set(run) for run in _NAME_RUNS)
    return is_near and len(set(name)) == len(name) and name not in _NOT_NAMES


def plain_words(text: str, words: list[Word]) -> list[Word]:
    """Adds the kinds "aside" (says nothing of the figure), "unit" and "count" (a number in letters, or a polygon)."""
    instructions = [range(*match.span()) for match in _INSTRUCTION.finditer(text)]
    has_points = _HAS_POINTS.search(text)
    plain: list[Word] = []
    for index, word in enumerate(words):
        before = next((one for one in reversed(plain) if one.text != "-"), Word("."))
        after = [*(one for one in words[index + 1 : index + 4] if one.text != "-"), Word(""), Word("")]
        if any(word.start in span for span in instructions):
            kind, spelled = "aside", ""
        elif word.text in CAPITALS and (after[0].text == "=" or before.text == "find") and not has_points:
            kind, spelled = "word", CAPITALS[word.text]
        else:
            kind, spelled = _read(word, before, after[0], after[1])
        plain.append(replace(word, text=spelled, kind=kind))
    return plain


def count_of(words: list[Word], index: int) -> int:
    """The number that a word of the kind "count" stands for."""
    text = words[index].text
    ones = [NUMBER_WORDS.get(word.text, 0) for word in words[index + 1 : index + 3] if word.kind == "aside"]
    return (POLYGON_SIDES | MULTIPLES | NUMBER_WORDS)[text] + sum(ones)


def _read(word: Word, before: Word, after: Word, later: Word) -> tuple[str, str]:
    """The word's kind and spelling. `before` is plain already."""
    text = word.text
    if word.kind == "point":
        return ("aside", text.lower()) if _is_english(word, before, after) else ("point", text)
    if text in _SPECIAL_TRIANGLES:
        return "word", _SPECIAL_TRIANGLES[text]
    if text in ("π", r"\pi") and before.kind not in ("value", "count"):
        return "word", "pi"
    if _is_unit(word, before, after):
        return "unit", UNITS[text]
    if word.kind == "letter":
        return _read_letter(word, before, after)
    if word.kind != "word":
        return word.kind, text
    if before.kind == "count" and before.text.endswith("ty") and text in NUMBER_WORDS:
        return "aside", text
    if (name := re.sub("(?<=gon)(?:s|al)$", "", text)) in POLYGON_SIDES or _is_count(text, after):
        return "count", name
    if (text, after.text) in (("figure", "out"), ("give", "the"), ("give", "its"), ("tell", "me")):
        return "word", "find"
    if before.text == "find" and (text in ("big", "large") or (text, after.text) == ("many", "degrees")):
        return "aside", text
    if (before.text, text) == ("sum", "up"):
        return "aside", text
    if text == "round" and after.text not in ("a", "the", "it", "its"):
        return "word", "circle"
    if text in ("square", "cubic") and (after.text in LENGTH_UNITS - {"in"} or before.text == "many"):
        return "word", "area" if text == "square" else "volume"
    if text == "same" and "side" in (after.text, later.text):
        return "word", "cointerior" if after.text == "side" else "equal"
    return "aside" if text in FILLERS or text in LENGTH_UNITS - {"foot"} else "word", SPELLINGS.get(text, text)


def _is_english(point: Word, before: Word, after: Word) -> bool:
    """Whether a capital is the article or the pronoun."""
    if before.kind == "point" or after.kind == "point" or before.text in ("angle", "point", "at", "center"):
        return False
    if point.text.startswith("I"):
        return after.kind in ("word", "letter") and after.text not in ("is", "=", *_SENTENCE_ENDS)
    opens = point.text == "A" and before.text in _SENTENCE_ENDS
    return opens and after.text[:1].isalnum() and after.text not in _AFTER_A_POINT


def _is_unit(word: Word, before: Word, after: Word) -> bool:
    if word.text not in UNITS or before.kind not in ("value", "count", "placeholder", "unit", "letter"):
        return False
    if before.text in POLYGON_SIDES or (word.text == "m" and after.text in ("angle", "arc")):
        return False
    if word.text == "square":  # "9 cm²" and "9 square cm", but not "a 9 cm square"
        return before.kind != "unit" and (word.end - word.start != len("square") or after.text in LENGTH_UNITS)
    return word.text != "in" or after.text not in ("a", "an", "the", "triangle", "circle")


def _read_letter(word: Word, before: Word, after: Word) -> tuple[str, str]:
    if word.text == "x" and before.kind in ("value", "unit") and after.kind == "value":
        return "word", "by"
    is_named = after.text in ("=", "", "is", "and", "degrees", *_SENTENCE_ENDS)
    is_english = word.text in ("a", "i") and not is_named and before.text != "line"
    is_sign = word.text == "m" and (after.text in ("angle", "arc") or before.text in ("'", "’", "i'"))
    return "aside" if is_english or is_sign else "letter", word.text


def _is_count(text: str, after: Word) -> bool:
    """The two of "two angles" says how many follow, and is no value."""
    value = NUMBER_WORDS.get(text, 0)
    is_measure = after.text in ("times", "by") or after.text in UNITS.keys() - {"in"}
    return text in MULTIPLES or value > 4 or (value > 0 and is_measure)
