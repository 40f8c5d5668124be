import re

import pint
import pytest

from modeling_elastic.processing.text.measurements import UNITS, read_measurements

IN_PINT = {"h": "hour", "acre": "international_acre", "mi": "mile"}
BASES = {"length": "m", "mass": "kg", "time": "s", "calendar": "month"}


def test_the_table_is_pints():
    registry = pint.UnitRegistry()
    registry.define("international_acre = 43560 * foot ** 2")
    for name, unit in UNITS.items():
        if unit.dimension != "money":
            size = registry(IN_PINT.get(name, name)).to(registry(BASES[unit.dimension]) ** unit.power).magnitude
            assert unit.size == pytest.approx(size, rel=1e-9), name


@pytest.mark.parametrize(
    ("text", "numbers", "asked", "loose"),
    [
        ("Apples cost $2.40 per kg. How much do 750 g cost?", ["dollar/kg", "g"], None, []),
        ("At 60 mph for 20 minutes, how many miles?", ["mi/h", "min"], "mi", []),
        ("A kilo costs 80 cents. How many pieces of 2 sq ft?", ["cent", "ft²"], "", ["kg"]),
        ("She reads 20 pages a day, from 3 p.m. in 2 rooms. Find it in m/s.", ["/day", "", ""], "m/s", []),
        ("A floor of 3 by 4 m takes 3/4 of an hour.", ["m", "m", "h", ""], None, []),
        ("It lasts 150 minutes. What is that in hours and minutes?", ["min"], None, []),
    ],
)
def test_units_are_read(text, numbers, asked, loose):
    found = read_measurements(text, [number.span() for number in re.finditer(r"\d+(?:\.\d+)?", text)])
    assert list(map(str, found.numbers)) == numbers and list(map(str, found.loose)) == loose
    assert (None if found.asked is None else str(found.asked)) == asked
