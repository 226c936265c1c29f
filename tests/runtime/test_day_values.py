"""A day as a value: its data, its height, and the ends of its prayers."""

import pickle
from datetime import date, datetime, timedelta, timezone

import pytest
from hypothesis import given
from hypothesis import strategies as st

import ufuq
from support.places import CAIRO, OSLO, SIX, TROMSO, minutes_between
from ufuq.core.prayer import prayer_seconds

FRIDAY = date(2027, 2, 12)
MOSQUE = ufuq.get_method("egypt", iqamah={"asr": "10 min after"}, jumuah="12:30 and 13:30")


def at(hour, minute=0):
    return datetime(2027, 2, 12, hour, minute, tzinfo=CAIRO.tz)


def test_a_day_is_a_read_only_value():
    day = ufuq.prayer_times(CAIRO, FRIDAY, MOSQUE)
    for name in ("fajr", "date", "method", "imsak", "anything"):
        with pytest.raises(AttributeError):
            setattr(day, name, None)
    day.iqamah.clear()
    copy = pickle.loads(pickle.dumps(day))
    assert (copy, list(copy), list(copy.iqamah)) == (day, list(day), ["asr"])


def test_a_day_iterates_in_order():
    day = ufuq.prayer_times(CAIRO, FRIDAY, "egypt")
    assert list(day) == [(name, getattr(day, name)) for name in SIX]


def test_days_make_a_data_frame():
    pandas = pytest.importorskip("pandas")
    days = list(ufuq.timetable(OSLO, date(2027, 2, 8), date(2027, 6, 21), "isna"))
    frame = pandas.DataFrame(day.to_dict() for day in days)
    assert (frame.hijri[0], frame.date[0]) == ("1448-09-01", date(2027, 2, 8))
    assert list(frame.estimated.iloc[[0, -1]]) == ["", "fajr isha"]
    assert str(frame.maghrib.dt.tz) == "Europe/Oslo"
    assert list(frame.maghrib) == [day.maghrib for day in days]


def test_a_row_has_the_mosques_times():
    row = ufuq.prayer_times(CAIRO, FRIDAY, MOSQUE).to_dict()
    assert (row["jumuah"], row["jumuah_2"]) == (at(12, 30), at(13, 30))
    assert minutes_between(row["asr"], row["asr_iqamah"]) == 10


@given(
    st.floats(-90, 90),
    st.floats(-180, 180),
    st.dates(date(1800, 1, 1), date(2200, 12, 31)),
    st.sampled_from(["mwl", "diyanet", "tehran", "gulf"]),
    st.dictionaries(st.sampled_from(SIX[:4]), st.integers(-180, 180), max_size=2),
)
def test_the_short_cut_gives_the_cores_times(latitude, longitude, on, name, offsets):
    method = ufuq.get_method(name, offsets=offsets)
    place = ufuq.Place(latitude, longitude, timezone(timedelta(hours=round(longitude / 15))), 0)
    midnight = datetime(on.year, on.month, on.day, tzinfo=timezone.utc)
    shown = [(time - midnight).total_seconds() for _, time in ufuq.prayer_times(place, on, method)]
    day = (on - date(2000, 1, 1)).days
    assert shown == list(prayer_seconds(method.numbers, latitude, longitude, day)[:6])


@pytest.mark.parametrize(
    ("where", "name", "height_m"),
    [
        ((33.53, -5.11, "Africa/Casablanca"), "morocco", 1665),  # Ifrane
        ((-6.92, 107.61, "Asia/Jakarta"), "kemenag", 750),  # Bandung
    ],
)
def test_a_height_that_is_left_out_is_not_sea_level(where, name, height_m):
    method = ufuq.get_method(name, districts=None)  # a district has a height of its own
    unknown, at_sea, known = (
        ufuq.prayer_times(ufuq.Place(*where, height), FRIDAY, method)
        for height in (None, 0, height_m)
    )
    assert unknown.elevation_m == pytest.approx(height_m, abs=100)
    assert (at_sea.elevation_m, known.elevation_m) == (0, height_m)
    assert minutes_between(at_sea.maghrib, unknown.maghrib) >= 3
    assert abs(minutes_between(known.maghrib, unknown.maghrib)) <= 1
    assert abs(minutes_between(known.sunset, unknown.sunset)) <= 1
    assert ufuq.prayer_times(unknown.place, FRIDAY, "mwl").elevation_m == 0


def test_the_nights_first_third():
    method = ufuq.get_method("egypt", rounding="none")
    day, tomorrow = ufuq.timetable(CAIRO, FRIDAY, FRIDAY + timedelta(1), method)
    night = minutes_between(day.sunset, tomorrow.fajr)
    assert minutes_between(day.sunset, day.first_third) == pytest.approx(night / 3)


def test_each_prayer_has_its_end():
    day, tomorrow = ufuq.timetable(CAIRO, FRIDAY, FRIDAY + timedelta(1), "egypt")
    assert day.ends == {
        "fajr": day.sunrise,
        "dhuhr": day.asr,
        "asr": day.maghrib,
        "maghrib": day.isha,
        "isha": tomorrow.fajr,
    }


def test_an_end_passes_over_times_that_do_not_occur():
    method = ufuq.get_method("mwl", high_latitude="none")
    day, tomorrow = ufuq.timetable(TROMSO, date(2027, 6, 21), date(2027, 6, 22), method)
    assert day.ends["asr"] == tomorrow.dhuhr
    assert day.ends["isha"] is None


@pytest.mark.parametrize(
    ("hour", "name", "is_due"), [(2, "isha", True), (6, "fajr", True), (10, "fajr", False)]
)
def test_no_prayer_is_due_in_the_forenoon(hour, name, is_due):
    current = ufuq.current_prayer(CAIRO, at(hour), "egypt")
    assert (current.name, current.is_due(at(hour))) == (name, is_due)


@pytest.mark.parametrize(
    ("include", "names"),
    [
        ((), "fajr dhuhr asr maghrib isha fajr"),
        ("sunrise", "fajr sunrise dhuhr asr maghrib isha fajr"),
        (["imsak", "iqamah"], "imsak fajr dhuhr jumuah jumuah_2 asr asr_iqamah maghrib isha imsak"),
    ],
)
def test_a_countdown_goes_through_the_events_that_were_asked_for(include, names):
    now = at(0)
    for name in names.split():
        coming = ufuq.next_prayer(CAIRO, now, MOSQUE, include)
        assert (coming.name, coming.time > now) == (name, True)
        now = coming.time


def test_an_unknown_event_is_refused():
    with pytest.raises(ufuq.UfuqError, match="did you mean iqamah"):
        ufuq.next_prayer(CAIRO, at(0), "egypt", ["iqama"])
