"""Runs the examples of the README and the docs, page by page, in an empty folder."""

import doctest
import re
import shlex
import subprocess
import sys

import pytest

import ufuq
from support.command_line import run_ufuq
from support.tools import ROOT

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md"))]
BLOCK = re.compile(r"^```(pycon|console)\n(.*?)^```", re.MULTILINE | re.DOTALL)
FLAGS = doctest.ELLIPSIS | doctest.NORMALIZE_WHITESPACE
each_page = pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)


def printed_by(command):
    program, _, arguments = command.partition(" ")
    if program == "ufuq":
        status, out, err = run_ufuq(arguments)
        return status, err + out
    module = {"ufuq-train": ["-m", "ufuq_trainer"], "python": []}[program]
    done = subprocess.run(
        [sys.executable, *module, *shlex.split(arguments)], capture_output=True, encoding="utf-8"
    )
    return done.returncode, done.stdout + done.stderr * bool(done.returncode)


def run_console(block):
    for example in re.split(r"^\$ ", block.replace("\\\n", " "), flags=re.MULTILINE)[1:]:
        command, _, expected = example.partition("\n")
        status, printed = printed_by(command)
        assert (status != 0) == ("error:" in expected), f"{command}\n{printed}"
        if expected.strip():
            assert doctest.OutputChecker().check_output(expected, printed, FLAGS), printed


@pytest.mark.parametrize(
    "page", [page for page in PAGES if BLOCK.search(page.read_text("utf-8"))], ids=lambda p: p.name
)
def test_examples(page, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    names = {}
    for language, block in BLOCK.findall(page.read_text("utf-8")):
        if language == "console":
            run_console(block)
            continue
        test = doctest.DocTestParser().get_doctest(block, names, page.name, None, 0)
        assert not doctest.DocTestRunner(optionflags=FLAGS).run(test, clear_globs=False).failed
        names = test.globs


@each_page
def test_links_lead_somewhere(page):
    for target, anchor in re.findall(
        r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", page.read_text("utf-8")
    ):
        linked = page.parent / target if target else page
        assert linked.exists(), target
        if anchor:
            headings = re.findall(r"^#+ (.*)", linked.read_text("utf-8"), re.MULTILINE)
            assert anchor in [re.sub(r"[^\w -]", "", h).lower().replace(" ", "-") for h in headings]


def test_the_reference_lists_every_public_name():
    listed = re.findall(r"`(\w+)", (ROOT / "docs" / "reference" / "api.md").read_text("utf-8"))
    assert set(ufuq.__all__) <= set(listed)


def test_the_reference_lists_every_preset():
    listed = re.findall(r"`(\w+)", (ROOT / "docs" / "reference" / "presets.md").read_text("utf-8"))
    assert set(ufuq.method_names()) <= set(listed)


def test_the_readme_lists_every_page():
    readme = PAGES[0].read_text("utf-8")
    assert [
        page.name for page in PAGES[1:] if page.relative_to(ROOT).as_posix() not in readme
    ] == []
