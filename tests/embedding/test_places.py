"""Zones, the map and the compass in other languages and in 32-bit floats, against CPython."""

import random

import pytest

from support import micropython, native
from support.probes import places

TEXTS = ("BST", "GMT+05:30", "utc-3", "+25", "africa/casablanca", "Asia/Calcutta", "Asia/Gaza", "x")
draw = random.Random(1)
# Europe, Africa and Asia, where the borders are.
SPOTS = [(draw.uniform(-30, 60), draw.uniform(-15, 120)) for _ in range(600)]


@pytest.mark.parametrize("language", ["c", "javascript", "java"])
def test_a_translation_answers_as_python_does(language, tmp_path):
    questions = [
        ([TEXTS[index % len(TEXTS)]], [*spot, 9000 + 7 * index]) for index, spot in enumerate(SPOTS)
    ]
    program = native.program_of(places)
    found = native.compiled(language, program, tmp_path)(questions)
    assert found == [pytest.approx(each) for each in native.python_answers(places, questions)]


def test_micropython_answers_as_python_does(tmp_path):
    library = micropython.precompiled(tmp_path / "lib")
    exact = [("locate", "locate", spot) for spot in SPOTS]
    exact += [("base.clock_checks", "read_zone", (text,)) for text in TEXTS]
    exact += [("base.zone_names", "find_zone", (text,)) for text in TEXTS]
    assert micropython.there(library, exact) == micropython.here(exact)
    near = [("compass", "magnetic_declination_deg", (*spot, 10_000)) for spot in SPOTS[:50]]
    assert micropython.there(library, near) == pytest.approx(micropython.here(near), abs=0.001)
