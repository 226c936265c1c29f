"""Finding the programs that some tests run."""

import os
import shutil
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[2]
TOOLS = ROOT / ".ci" / "tools"


def missing(what, remedy):
    """Skip the test, except under .ci/run, which must run everything."""
    reason = f"{what} is not installed: {remedy}"
    if os.environ.get("UFUQ_REQUIRE_TOOLS"):
        pytest.fail(reason)
    pytest.skip(reason)


def program(name, remedy):
    """The path of a program that a script in .ci installed, or that is on PATH."""
    return shutil.which(name, path=TOOLS / "bin") or shutil.which(name) or missing(name, remedy)


def need_formatters():
    """The committed packages are laid out by these, so only with them can they be written again."""
    from ufuq_trainer.transpile.packages import FORMATTERS

    for formatter, *_ in FORMATTERS.values():
        if not shutil.which(formatter):
            missing(formatter, "run .ci/run once, and put .ci/tools/bin on PATH")
