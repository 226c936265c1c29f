"""The whole core in each language, compiled and run against the conformance vectors."""

import math

import pytest

from support import native
from support.native_commands import COMMANDS
from support.probes import whole_core
from support.questions import assert_answered, conformance_cases
from support.tools import ROOT, need_formatters
from ufuq_trainer.transpile import packages
from ufuq_trainer.transpile.reader import core_modules


# Kotlin takes too long to compile once more. `test_parity` runs its core on three platforms.
@pytest.mark.parametrize("language", [each for each in COMMANDS if each != "kotlin"])
def test_the_translated_core_conforms(language, tmp_path):
    program = native.program_of(whole_core, *core_modules())
    assert_answered(native.compiled(language, program, tmp_path), conformance_cases())


@pytest.mark.parametrize("error", [0.01, math.nan])
def test_an_answer_that_is_slightly_out_does_not_conform(error):
    def answers(questions):
        found = native.python_answers(whole_core, questions)
        found[-1][0] += error
        return found

    with pytest.raises(AssertionError, match=r"qibla.*\[0\] is"):
        assert_answered(answers, conformance_cases()[-20:])


def test_the_committed_packages_are_current():
    need_formatters()
    for path, text in packages.generate(None).files.items():
        stale = f"{path} is stale: run `ufuq-train build --only packages`"
        is_current = (ROOT / path).read_text(encoding="utf-8") == text
        assert is_current, stale
