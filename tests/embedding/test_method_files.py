"""Each app package opens, refuses and changes a method exactly as Python does."""

import json
from datetime import date

import pytest

from support.app_answers import Question, Where
from support.app_packages import PLATFORMS, built, driver
from support.method_cases import assert_same_file, file_cases, runs


@pytest.fixture(scope="module", params=PLATFORMS)
def saved(request, tmp_path_factory):
    """What a package saves of a file's text after some changes; None if it refuses."""
    with driver(request.param, built(request.param, tmp_path_factory)) as ask:

        def function(text, changes=""):
            words = ask(Question("stored", Where(), date(2027, 1, 1), text, changes))
            return None if words[0] == "refused" else words[0]

        yield function


def test_a_file_gets_pythons_answer(saved):
    for text, answer in file_cases():
        assert_same_file(saved(text), answer, text)


def test_a_run_of_changes_gets_pythons_answers(saved):
    for text, steps in runs():
        for changes, answer in steps:
            written = saved(text, json.dumps(changes))
            assert_same_file(written, answer, changes)
            text = written or text
