"""The languages that come with ufuq, and those that users write."""

import json
import pickle
import re
import subprocess
import sys
from datetime import date

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

import ufuq
from support.command_line import output_of
from support.formats import days_at, written

TAGS = ["en", "ar", "bn", "bs", "de", "fa", "fr", "id", "ms", "ru", "tr", "ur"]
ENGLISH = ufuq.get_language("en")


@pytest.fixture
def load(tmp_path):
    def load(**fields):
        document = {"format": "ufuq-language", "version": 1, "tag": "sw", **fields}
        (tmp_path / "sw.json").write_text(json.dumps(document))
        return ufuq.load_language(tmp_path / "sw.json")

    return load


def test_the_languages():
    assert ufuq.language_names() == TAGS
    assert [tag for tag in TAGS if ufuq.get_language(tag).direction == "rtl"] == ["ar", "fa", "ur"]
    assert ufuq.prayer_name("isha", "tr") == "Yatsı"
    assert ufuq.prayer_name("fajr", "id-ID") == "Subuh"
    assert ufuq.get_language("tr").hijri_months[8] == "Ramazan"


@pytest.mark.parametrize("tag", TAGS)
def test_a_language_is_whole_and_comes_back_from_its_file(tag, tmp_path):
    language = ufuq.get_language(tag)
    for part in ("prayers", "main_days"):
        names = getattr(language, part)
        assert list(names) == list(getattr(ENGLISH, part))
        assert len(set(names.values())) == len(names)
    placeholders = [
        {key: sorted(re.findall("{.*?}", text)) for key, text in each.phrases.items()}
        for each in (language, ENGLISH)
    ]
    assert placeholders[0] == placeholders[1]
    titles = {ufuq.get_method(name).title for name in ufuq.method_names()}
    assert set(language.method_titles) <= titles
    if tag in ("ar", "bn", "fa", "ru", "ur"):  # in Latin letters, a title may serve as it is
        assert set(language.method_titles) == titles
    output_of(f"languages {tag} --out", tmp_path / "copy.json")
    assert ufuq.load_language(tmp_path / "copy.json") == language
    assert pickle.loads(pickle.dumps(language)) == language


@pytest.mark.parametrize(
    ("tag", "spelled"),
    [
        ("en-US", "Monday 8 February 2027"),
        ("EN_gb.UTF-8", "Monday 8 February 2027"),
        ("de-AT", "Montag, 8. Februar 2027"),
        ("ru", "понедельник, 8 февраля 2027\u202fг."),
        ("tr-Latn-TR", "8 Şubat 2027 Pazartesi"),
        ("fa", "دوشنبه ۸ فوریه ۲۰۲۷"),
        ("ar", "الاثنين 8 فبراير 2027"),
        ("ar-DZ", "الاثنين 8 فيفري 2027"),
        ("ar-SY", "الاثنين ٨ شباط ٢٠٢٧"),
        ("ar-SY-u-ca-islamic-nu-latn", "الاثنين 8 شباط 2027"),
    ],
)
def test_a_tag_chooses_words_order_and_digits(tag, spelled):
    assert ufuq.get_language(tag).long_date(date(2027, 2, 8)) == spelled


@pytest.mark.parametrize("tag", ["xx", "", "../en", "en-u-nu-roman", "en-" + "a" * 99, None, []])
def test_an_unknown_tag_is_refused(tag):
    with pytest.raises(ufuq.UfuqError, match=r"language|numbering system"):
        ufuq.get_language(tag)


def test_only_the_language_in_use_is_loaded():
    code = "import ufuq, sys; ufuq.prayer_name('asr', 'ur'); print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], encoding="utf-8").split()
    assert [name for name in loaded if ".languages." in name] == ["ufuq.models.languages.ur"]


def test_a_file_gives_only_what_it_changes(load):
    days = ["Jumatatu", "Jumanne", "Jumatano", "Alhamisi", "Ijumaa", "Jumamosi", "Jumapili"]
    swahili = load(prayers={"fajr": "Alfajiri"}, weekdays=days)
    assert [ufuq.prayer_name(each, swahili) for each in ("fajr", "asr")] == ["Alfajiri", "Asr"]
    assert list(swahili.short_weekdays) == days
    assert ufuq.prayer_name("isha", load(tag="tr-DE", prayers={"fajr": "Fecir"})) == "Yatsı"


@pytest.mark.parametrize(
    ("fields", "message"),
    [
        ({"version": 2}, "version 2"),
        ({"tag": 'sw" onload="'}, '"tag" must be'),
        ({"prayer": {}}, "did you mean prayers"),
        ({"prayers": {"zuhr": "x"}}, "did you mean dhuhr"),
        ({"prayers": ["x"]}, "must be an object"),
        ({"prayers": {"asr": "x" * 61}}, '"prayers.asr" takes text of 1 to 60'),
        ({"prayers": {"asr": "a\nb"}}, "line break"),
        ({"months": ["x"] * 11}, "list of 12"),
        ({"digits": "1234567890"}, "from 0 to 9 in order"),
        ({"direction": "up"}, "unknown direction"),
        ({"phrases": {"until": "{angle.__class__} {date}"}}, "{angle}, {date} once"),
        ({"phrases": {"until": "{angle:999999999} {date}"}}, "{angle}, {date} once"),
        ({"phrases": {"day": "{0}"}}, "no braces"),
        ({"name": "x" * 10_000_000}, "larger than the limit"),
    ],
)
def test_a_faulty_file_is_refused_by_name_and_cause(load, fields, message):
    with pytest.raises(ufuq.UfuqError, match=f"sw.json.*{re.escape(message)}"):
        load(**fields)


TEXT = st.text(st.sampled_from("{}<>&!:.0aé\x00\ud800") | st.characters(), max_size=8) | st.lists(
    st.sampled_from(["{date}", "{angle}", "{", "}", "{day}", "x"]), max_size=4
).map("".join)
VALUE = st.recursive(
    st.none() | st.integers() | TEXT,
    lambda inner: (
        st.lists(inner, max_size=12)
        | st.dictionaries(st.sampled_from(["asr", "until", "day", "ashura"]), inner)
    ),
    max_leaves=12,
)


@settings(suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(st.dictionaries(st.sampled_from(list(ENGLISH.to_dict())[2:]), VALUE, max_size=2))
def test_any_file_is_refused_or_makes_a_timetable(load, fields):
    try:
        language = load(**fields)
    except ufuq.UfuqError:
        return
    days = days_at(ufuq.Place(69.65, 18.96, "Europe/Oslo"), "2027-03-27", 2, "observed")
    for format in ("text", "html", "ics"):
        written(days, format, language=language).encode()
    assert language.prayers["asr"] in ufuq.format_day(days[0], language=language)


def test_every_event_of_the_timeline_has_a_name():
    assert ufuq.prayer_name("isha_iqamah") == "Isha (Iqamah)"
    assert ufuq.prayer_name("jumuah_2", "ar-EG") == "الجمعة ٢"
    with pytest.raises(ufuq.UfuqError, match="unknown prayer"):
        ufuq.prayer_name("sunrise_iqamah")


def test_androids_old_tag_for_indonesian():
    assert ufuq.get_language("in_ID").tag == "id"
