"""The table of the public API: a row reaches every language, and a wrong row is named."""

import pytest

from support.toolchains import run
from ufuq.core.sky.sun import sun_position
from ufuq_trainer.transpile.api import table
from ufuq_trainer.transpile.api.compiler import compiled
from ufuq_trainer.transpile.api.rows import Call
from ufuq_trainer.transpile.api.scope import TableError
from ufuq_trainer.transpile.languages import javascript
from ufuq_trainer.transpile.reader import read_core, with_names

LANGUAGES = ("javascript", "java", "kotlin", "swift", "dart")
ROW = Call(
    "sun_at(now: Moment) -> SunPosition",
    "core.sun_position(now.utc_day, now.utc_seconds)",
    "The Sun among the stars.",
)


@pytest.fixture(scope="module")
def core():
    return read_core()


def test_one_row_gives_every_language_a_call_and_its_value(core):
    rows, program = {**table.TABLE, "sun": [ROW]}, with_names(core)
    for language in LANGUAGES:
        (call,) = (
            each for each in compiled(rows, program, language).calls if each.name == "sun_at"
        )
        assert [each.name for each in call.result.fields][:2] == ["longitude_rad", "distance_au"]
        assert call.refuses  # a moment outside the supported dates


def test_one_row_is_a_working_call_in_javascript(core, monkeypatch, tmp_path):
    monkeypatch.setitem(table.TABLE, "sun", [ROW])
    files = javascript.package_files(core)
    for path, text in files.items():
        (tmp_path / path).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / path).write_text(text, "utf-8")
    source = 'console.log(require("./cjs").sunAt(new Date("2000-01-11T06:00Z")).distanceAu)'
    assert float(run("node", tmp_path, source)) == pytest.approx(sun_position(10, 21600.0)[1])
    assert "export function sunAt(now: Date): SunPosition;" in files["src/index.d.ts"]
    assert "/** From the Earth. */" in files["src/index.d.ts"]


@pytest.mark.parametrize(
    ("signature", "body", "cause"),
    [
        ("wrong(day: int) -> int", "core.no_such_call(day)", "0 definitions of no_such_call"),
        ("wrong(day: int) -> int", "core.civil.weekday(day, 1)", "weekday takes 1 arguments"),
        ("wrong(day: str) -> int", "core.civil.weekday(day)", "str cannot be made into int"),
        ("wrong(day: Dya) -> int", "day", "Dya is not a kind"),
        ("wrong(day: int) -> int", "core.civil_date(day).hour", "CivilDate has no hour"),
    ],
)
def test_a_row_that_does_not_fit_the_core_is_named(core, signature, body, cause):
    rows = {"layer": table.TABLE["layer"], "more": [Call(signature, body)]}
    with pytest.raises(TableError, match=f"row wrong.*{cause}"):
        compiled(rows, core, "swift")
