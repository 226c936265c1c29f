"""The translator itself: every printer against Python, on a sample made of traps."""

import itertools
import math

import pytest

from support import native
from support.native_commands import COMMANDS
from support.probes import traps

WHOLE = (-61, -7, -3, -1, 1, 2, 3, 7, 60)
REAL = (-725.5, -60.0, -0.3, 0.1, 1.0, 3.7, 119.99999999999999)
QUESTIONS = [
    ((trap, ""), pair)
    for trap, values in {
        "whole_division": WHOLE,
        "real_division": REAL,
        "absence": (math.nan, -math.inf, math.inf, -1.0, 2.0),
        "precedence": (-3.0, -2.0, 0.5, 1.0, 3.0, 4.0),
        "scopes": (-2.0, 0.0, 1.0, 5.0),
        "tables": range(8),
        "order": range(4),
        "records": (-2.0, 0.0, 1.0, 3.0),
    }.items()
    for pair in itertools.product(values, repeat=2)
] + [(("texts", text), (0, 0)) for text in ("", "isha", "Isha", "1448-09", traps.GREETING)]


@pytest.mark.parametrize("language", COMMANDS)
def test_a_translation_falls_into_no_trap(language, tmp_path):
    answers = native.compiled(language, native.program_of(traps), tmp_path)(QUESTIONS)
    expected = native.python_answers(traps, QUESTIONS)
    for question, ours, python in zip(QUESTIONS, answers, expected, strict=True):
        assert ours == pytest.approx(python, rel=1e-14, abs=0, nan_ok=True), question


def test_a_debug_build_in_c_checks_computed_indices(tmp_path, monkeypatch):
    monkeypatch.setitem(COMMANDS, "c", ("gcc -std=c99 main.c -lm -o run", "./run"))
    answers = native.compiled("c", native.program_of(traps), tmp_path)
    for kind in range(3):
        assert answers([(("index", ""), (kind, 2))]) == [[ord("s") if kind == 2 else 0.5]]
        for outside in 3, -2:
            with pytest.raises(AssertionError):
                answers([(("index", ""), (kind, outside))])
