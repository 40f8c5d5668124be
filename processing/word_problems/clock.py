"""Times of day, which count in minutes from midnight: 9:15, 2:40 pm, 7 am, noon."""

import re
from typing import NamedTuple

DAY = 24 * 60
LITERAL = re.compile(r"(\d\d?):([0-5]\d)")  # As a program spells one, on the 24-hour clock.

_HALF_DAY = DAY // 2
_TIME = re.compile(
    r"(?<![\w:.,$€£])(?<!\d : )(?:(?P<word>(?:12 )?(?:noon|midday|midnight))\b|(?P<hour>2[0-4]|[01]?\d)(?!\d)"
    r"(?:(?::|\.(?=\d\d ?[ap]\.?m\b))(?P<minute>[0-5]\d)(?![\d:]))?"
    r"(?: ?(?P<half>[ap])(?:m\b|\.m\b)|(?P<sharp> o['’]? ?clock))?)",
    re.IGNORECASE,
)
_PART_OF_THE_DAY = re.compile(r" (?:in the |this |that |at |the next )(morning|afternoon|evening|night)", re.IGNORECASE)
_OF_A_RATIO = re.compile(r"\b(?:ratios?|scale|odds|proportion|dilut\w+|parts)\b", re.IGNORECASE)
_OF_TIME = re.compile(
    r"\b(?:min(?:ute)?s?|h(?:ou)?rs?|time|how long|when (?:do|did|does|will|should|must|is|can)"
    r"|(?:at|from|by|until|to|between) \d\d?:\d\d)\b|\d ?[ap]m\b",
    re.IGNORECASE,
)
_UP_TO = re.compile(
    r"(?:\b(?:to|until|till?|and|(?:end|finish|close|shut|stop|out|off|home)\w*(?: at)?) |[-–] ?)$",
    re.IGNORECASE,
)
_LONGEST_LOOK_BACK = 4 * 60
_OFFICE_HOURS_END = 6 * 60  # Alone, "at 3:15" is in the afternoon.


class Time(NamedTuple):
    start: int
    end: int
    minutes: int
    is_certain: bool  # Whether the text says which half of the day it is in.


def minutes_of(literal: str) -> float:
    hours, minutes = literal.split(":")
    return 60.0 * int(hours) + int(minutes)


def spell_time(minutes: float) -> str:
    return "{}:{:02}".format(*divmod(round(minutes) % DAY, 60))


def show_time(minutes: float, text: str) -> str:
    """On the clock that the text uses, with am or pm only if it says which."""
    times, minutes = find_times(text), round(minutes) % DAY
    if all(one.is_certain and LITERAL.fullmatch(text, one.start, one.end) for one in times):
        return spell_time(minutes).zfill(5)
    half = (" am", " pm")[minutes >= _HALF_DAY] * any(one.is_certain for one in times)
    return spell_time((minutes - 60) % _HALF_DAY + 60) + half


def find_times(text: str) -> list[Time]:
    """Without am or pm, 3:20 is a time only in a text that speaks of time, and of no ratio."""
    found = [one for one in _TIME.finditer(text) if one["word"] or one["minute"] or one["half"] or one["sharp"]]
    if found and (_OF_A_RATIO.search(text) or not _OF_TIME.search(text)):
        found = [one for one in found if one["half"]]
    has_24_hours = any(one["hour"] and (int(one["hour"]) > 12 or one["hour"][0] == "0") for one in found)
    times = [_read(one, has_24_hours) for one in found]
    anchor = next((index for index, one in enumerate(times) if one.is_certain), 0)
    for index in (*range(anchor + 1, len(times)), *reversed(range(anchor))):
        times[index] = _beside(times[index], times[index - 1 if index > anchor else index + 1], text)
    return times


def _read(found: re.Match[str], has_24_hours: bool) -> Time:
    if found["word"]:
        return Time(*found.span(), _HALF_DAY * ("night" not in found["word"].lower()), True)
    minutes = 60 * int(found["hour"]) + int(found["minute"] or 0)
    part = _PART_OF_THE_DAY.match(found.string, found.end())
    if not (found["half"] or part):
        is_afternoon = not has_24_hours and minutes < _OFFICE_HOURS_END
        return Time(*found.span(), minutes % DAY + _HALF_DAY * is_afternoon, has_24_hours)
    minutes, said = minutes % _HALF_DAY, (part[1] if part and not found["half"] else found["half"]).lower()
    is_early = said in ("a", "morning") or (said == "night" and minutes < _OFFICE_HOURS_END)
    return Time(*found.span(), minutes + _HALF_DAY * (not is_early), True)


def _beside(time: Time, other: Time, text: str) -> Time:
    """Times are told in their order, unless the second is shortly before the first and ends no range."""
    if time.is_certain:
        return time
    later = max(time, other).start
    is_range = _UP_TO.search(text, max(later - 20, 0), later)

    def distance(minutes: int) -> int:
        ahead = (minutes - other.minutes if time > other else other.minutes - minutes) % DAY
        return (ahead or DAY) if is_range or DAY - ahead > _LONGEST_LOOK_BACK else DAY - ahead

    return time._replace(minutes=min(time.minutes, (time.minutes + _HALF_DAY) % DAY, key=distance))
