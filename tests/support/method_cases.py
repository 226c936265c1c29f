"""Seeded method files and runs of changes, with Python's answers, for every package to match.

An answer is what the method's file would hold, or None for a refusal. Each text is one line.
"""

import json
import random
import tempfile
from functools import cache
from pathlib import Path
from typing import NamedTuple

import pytest

import ufuq
from support.tools import ROOT
from ufuq._hijri.stored import calendar_from_json
from ufuq_trainer.settings.kinds import Flag, FlagOrNumber, Numbers, Pair, Text, WholeNumber, Word
from ufuq_trainer.settings.rows import SETTINGS

RELEASED = ROOT / "tests" / "runtime" / "released"
KEYWORDS = [each for each in SETTINGS if not each.in_files_only]
OF_A_FIT = [each for each in KEYWORDS if each.moves or each.of_mosque]
MAPPINGS = [each for each in KEYWORDS if each.parts and not each.shared and not each.optional]

RULES = ("10 min after", "20 min after, rounded up to 15; 5 min after in Ramadan", "none", " ")
TEXTS = {
    "calendar": (
        *("tabular", "country_gb", "umm_al_qura+1", "umm_al_qura", "moon"),
        {
            "calendar": "umm_al_qura",
            "first_days": {"1448-10": "2027-03-10", "1448-09": "2027-02-09"},
        },
    ),
    "iqamah": (*RULES, "after tea"),
    "jumuah": ("13:30", "12:45 and 13:30; 14:00 in summer time", "", "03:00 am"),
    "taraweeh": ("15 min after iqamah", "21:30", ""),
    "fitted_at": ("42.33, -83.05", "42.3 -83.1", "north"),
    "seasons": ("1 Feb to 10 Mar", "1 Jan to 31 Dec", "", "spring"),
    "table": ("2026-10-20 01 >T$", "2026-10-14 01 M/$", "", "2026-10-14 01 M"),
}
LINES = (
    *("", "Masjid", '"مسجد" \U0001f54c \\ /', "امام\u200cعلی", "a\u2028b", "a\x85b", "a\x7fb"),
    *("a\nb", "a\x00b", "cut \ud83d", "م" * 2000, "م" * 2001, "\U0001f54c" * 2000, "x" * 2001),
)
MISTAKES = (None, True, 0, 7.5, "18", "", [], [18], [[1, 2]], {}, {"": 18}, {"fajr": None})
# Each replaces the first match in a file's text.
DAMAGE = (
    ("}", ",}"),
    ('"version"', "'version'"),
    ('"version": ', '"version": 0'),
    ('"version": ', '"version": +'),
    ('"version": ', '"version": 1e'),
    ('"version"', '"versio\\u006E"'),
    ('"version"', '"Version"'),
    ("ufuq-method", "ufuq\\u002dmethod"),
    ("ufuq-method", "ufuq-method\\u0000"),
    ("ufuq-method", "ufuq\\x2dmethod"),
    ("{", "\ufeff{"),
    ("{", "{/* edited */"),
    ("{", "{\u00a0"),
    ("{", '{"fajr_angle": 15, '),
    ("{", '{"fajr\\u005fangle": 15, '),
    ("{", '{"format": "ufuq-method", '),
    ("{", '{"asrFactor": 2, '),
    ("{", '{"__proto__": {}, '),
    ("{", '{"duha_angle": NaN, '),
    ("{", '{"duha_angle": 1e999, '),
    ("{", '{"duha_angle": 0.5E+1, '),
    ("{", '{"duha_angle": 5., '),
    ("{", '{"offsets": {"isha": 1, "asr": 2, "isha": 1}, '),
    ("{", '{"offsets": {"isha": -0, "asr": 2}, '),
    ('"1448-10"', '"1448-09"'),
)


class FileCase(NamedTuple):
    text: str
    answer: dict | None


class Step(NamedTuple):
    """After a refusal the run goes on from the method as it was."""

    changes: dict
    answer: dict | None


class Run(NamedTuple):
    start: str
    steps: list[Step]


@cache
def file_cases(count=600):
    """Files that the releases wrote, and then edited or damaged ones."""
    texts = [*_starts()[0], *(_any_file(random.Random(seed)) for seed in range(count))]
    return [FileCase(text, _stored(load_text, text)) for text in texts]


@cache
def runs(count=80, by_part=False):
    """Five changes each. A mapping replaces the old one, or `by_part` only the parts it names."""
    return [_any_run(random.Random(seed), by_part) for seed in range(count)]


def assert_same_file(written, answer, about=""):
    """`written` is the text that a package saved, or None if it refused."""
    assert (written is None) == (answer is None), f"{about!s:.900} gave {written!s:.300}"
    if answer is None:
        return
    found, wanted = _leaves(json.loads(written)), _leaves(answer)
    assert found.keys() == wanted.keys(), f"{about!s:.900}"
    for path, value in wanted.items():
        # The tolerances are those of 32-bit floats.
        if path[0] == "table_checks":
            assert (found[path] - value + 3) % 65536 <= 6, path
        elif isinstance(value, float):
            assert found[path] == pytest.approx(value, rel=1e-6), path
        else:
            assert found[path] == value, path


def load_text(text):
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "method.json").write_text(text, "utf-8")
        return ufuq.load_method(Path(folder, "method.json"))


def _leaves(value, path=()):
    if isinstance(value, str):  # Half of a surrogate pair may be kept, or replaced.
        return {path: value.encode("utf-16", "surrogatepass").decode("utf-16", "replace")}
    if not isinstance(value, dict | list):
        return {path: value}
    inner = value.items() if isinstance(value, dict) else enumerate(value)
    return {at: leaf for key, each in inner for at, leaf in _leaves(each, (*path, key)).items()}


def _stored(make, *arguments):
    try:
        return make(*arguments).to_dict()
    except ufuq.UfuqError:
        return None


@cache
def _starts():
    """Every starting file, and those that have a fit."""
    paths = sorted([*RELEASED.glob("*.json"), *RELEASED.glob("version_2/*.json")])
    texts = [json.dumps(json.loads(path.read_bytes())) for path in paths]
    fits = [text for text in texts if '"table"' in text]
    fits += [json.dumps(load_text(text).to_dict()) for text in fits]
    presets = ("diyanet", "jakim", "umm_al_qura", "moonsighting_committee", "observed", "tatarstan")
    texts += [json.dumps(ufuq.get_method(name).to_dict()) for name in presets]
    return [*texts, fits[-1]], fits


def _any_start(draw):
    text = draw.choice(draw.choice(_starts()))
    return text, OF_A_FIT if '"table"' in text else KEYWORDS


def _any_file(draw):
    text, settings = _any_start(draw)
    values = json.loads(text) | _any_changes(draw, settings)
    if draw.random() < 0.1:
        del values[draw.choice(list(values))]
    if draw.random() < 0.05:
        values["version"] = draw.choice([0, 1, 2.0, 2.5, 3, 4, "2", True, None])
    can_be_raw = '\\ud83d"' not in json.dumps(values)
    text = json.dumps(values, ensure_ascii=not can_be_raw or draw.random() < 0.5)
    # Drivers read by lines.
    text = text.replace("\u2028", "\\u2028").replace("\x85", "\\u0085")
    damage = draw.random()
    if damage < 0.25:
        return text.replace(*draw.choice(DAMAGE), 1)
    if damage < 0.28:
        return draw.choice([text[: draw.randrange(3, len(text))], f"{text} 1", f"{text}\u00a0"])
    return text


def _any_run(draw, by_part):
    start, settings = _any_start(draw)
    method, steps = load_text(start), []
    while len(steps) < 5:
        changes = _any_changes(draw, settings)
        if by_part:
            setting = draw.choice([each for each in MAPPINGS if each in settings])
            changes = {setting.key: {draw.choice(setting.parts): _one_value(draw, setting)}}
        if "\\u0000" in json.dumps(changes) or '\\ud83d"' in json.dumps(changes):
            continue  # no text in C has the one, and none in Swift the other
        answer = None
        try:
            method = method.replace(**_as_keywords(method, changes, by_part))
            answer = method.to_dict()
        except ufuq.UfuqError:
            pass
        steps.append(Step(changes, answer))
    return Run(start, steps)


def _as_keywords(method, changes, by_part):
    if by_part:
        return {key: {**getattr(method, key), **parts} for key, parts in changes.items()}
    if isinstance(changes.get("calendar"), dict):
        return changes | {"calendar": calendar_from_json(changes["calendar"])}
    return changes


def _any_changes(draw, settings):
    chosen = draw.sample(settings, draw.choice([1, 1, 2, 3]))
    return {
        each.key: draw.choice(MISTAKES) if draw.random() < 0.1 else _any_value(draw, each)
        for each in chosen
    }


def _any_value(draw, setting):
    if isinstance(setting, Pair):
        first = draw.choice(["2019-12-01", "2019-02-30"] if "date" in setting.parts else [44.5, 91])
        pair = [first, _one_value(draw, setting)]
        return draw.choice([pair, dict(zip(setting.parts, pair, strict=True)), {"angle": 16}])
    if not setting.parts or (setting.shared and draw.random() < 0.5):
        return _one_value(draw, setting)
    return {part: _one_value(draw, setting) for part in draw.sample(setting.parts, 2)}


def _one_value(draw, setting):
    if isinstance(setting, Text):
        return draw.choice(TEXTS.get(setting.key, LINES))
    if isinstance(setting, Word):
        return draw.choice(list(setting.choices))
    if isinstance(setting, Flag) or (isinstance(setting, FlagOrNumber) and draw.random() < 0.5):
        return draw.random() < 0.5
    if isinstance(setting, Numbers):
        return [draw.choice([0, 0.25, -3]) for _ in range(draw.choice([2, 2, 4, 4, 24, 0, 3, 26]))]
    least, most = setting.limits
    if isinstance(setting, WholeNumber):
        return draw.choice([least, most, float(most), most + 1])
    inside = round(draw.uniform(max(least, -20), min(most, max(20, 2 * least))), 2)
    return draw.choice([inside] * 9 + [least, most, most + 0.5])
