"""Presets, their settings and what is refused."""

import pickle
from datetime import date, datetime, timezone

import pytest
from hypothesis import given
from hypothesis import strategies as st

import ufuq
from support.ephem_sun import altitude_deg
from support.places import CAIRO, MAKKAH, OSLO, PARIS, SIX, minutes_between, on_solar_time
from ufuq._prayer.countries import adopt_country

DAY = date(2027, 4, 8)


def exact(place, on, method, **changes):
    return ufuq.prayer_times(place, on, ufuq.get_method(method, rounding="none", **changes))


@pytest.mark.parametrize(
    ("name", "fajr_deg", "isha_deg"),
    [
        ("mwl", 18, 17),
        ("isna", 15, 15),
        ("egypt", 19.5, 17.5),
        ("karachi", 18, 18),
        ("dubai", 18.2, 18.2),
        ("kuwait", 18, 17.5),
        ("muis", 20, 18),
        ("morocco", 19, 17),
        ("france", 12, 12),
        ("russia", 16, 15),
        ("tehran", 17.7, 14),
        ("jafari", 16, 14),
    ],
)
def test_presets_put_the_sun_at_their_angles(name, fajr_deg, isha_deg):
    day = exact(CAIRO, DAY, name)
    assert altitude_deg(CAIRO, day.fajr) == pytest.approx(-fajr_deg, abs=0.003)
    assert altitude_deg(CAIRO, day.isha) == pytest.approx(-isha_deg, abs=0.003)


def test_tehran_has_maghrib_at_its_angle_and_sunset_apart():
    tehran = ufuq.Place(35.69, 51.39, "Asia/Tehran")
    day = exact(tehran, date(2023, 11, 12), "tehran")
    assert altitude_deg(tehran, day.maghrib) == pytest.approx(-4.5, abs=0.003)
    assert altitude_deg(tehran, day.sunset) == pytest.approx(-50 / 60, abs=0.003)


def test_lisbon_counts_isha_from_its_later_maghrib():
    day = exact(ufuq.Place(38.72, -9.14, "Europe/Lisbon"), DAY, "portugal")
    assert minutes_between(day.sunset, day.maghrib) == pytest.approx(3)
    assert minutes_between(day.maghrib, day.isha) == pytest.approx(77)


def test_kuala_lumpur_moved_fajr_in_2019():
    place = ufuq.Place(3.14, 101.69, "Asia/Kuala_Lumpur")
    for year, angle in ((2019, 20), (2020, 18)):
        day = exact(place, date(year, 6, 1), "jakim", adjustments={}, districts=None)
        assert altitude_deg(place, day.fajr) == pytest.approx(-angle, abs=0.003)
    own = exact(place, date(2019, 6, 1), "jakim", adjustments={}, districts=None, fajr_angle=15)
    assert altitude_deg(place, own.fajr) == pytest.approx(-15, abs=0.003)


@pytest.mark.parametrize(
    ("on", "minutes"),
    [  # Ramadan 1446 ran from 1 to 29 March 2025.
        (date(2025, 2, 27), 90),
        (date(2025, 2, 28), 120),
        (date(2025, 3, 28), 120),
        (date(2025, 3, 29), 90),
        (date(2025, 3, 30), 90),
    ],
)
def test_makkah_lengthens_isha_on_the_nights_of_ramadan(on, minutes):
    day = ufuq.prayer_times(MAKKAH, on, "umm_al_qura")
    assert (minutes_between(day.maghrib, day.isha), day.ramadan_isha) == (minutes, minutes == 120)


def test_ramadan_follows_the_chosen_calendar():
    assert exact(MAKKAH, date(2025, 3, 29), "umm_al_qura", calendar="tabular").ramadan_isha


def test_abu_dhabi_adds_user_and_ramadan_offsets():
    place = ufuq.Place(24.45, 54.38, "Asia/Dubai")
    plain = exact(place, date(2019, 6, 1), "umm_al_qura")
    moved = exact(place, date(2019, 6, 1), "umm_al_qura", offsets={"fajr": 4, "isha": -10})
    assert minutes_between(plain.fajr, moved.fajr) == pytest.approx(4)
    assert minutes_between(moved.maghrib, moved.isha) == pytest.approx(110)


def test_a_users_offset_adds_to_the_methods():
    moved = exact(CAIRO, DAY, "diyanet", offsets={"dhuhr": 2})
    assert minutes_between(exact(CAIRO, DAY, "mwl").dhuhr, moved.dhuhr) == pytest.approx(7)


@given(st.floats(-54, 64), st.dates(date(2000, 1, 1), date(2040, 1, 1)))
def test_moonsighting_committee_agrees_with_adhan(latitude, on):
    adhan = pytest.importorskip("adhanpy.PrayerTimes")
    methods = pytest.importorskip("adhanpy.calculation").CalculationMethod
    theirs = adhan.PrayerTimes(
        (latitude, 10), datetime(on.year, on.month, on.day), methods.MOON_SIGHTING_COMMITTEE
    )
    ours = exact(ufuq.Place(latitude, 10, timezone.utc), on, "moonsighting_committee")
    for name in ("fajr", "dhuhr", "maghrib", "isha"):
        assert abs(minutes_between(getattr(theirs, name), getattr(ours, name))) < 1.05, (
            name
        )  # it rounds


@pytest.mark.parametrize(
    ("shafaq", "minutes"), [("general", 75 + 25.6), ("ahmer", 62 + 17.4), ("abyad", 75 + 25.6)]
)
@pytest.mark.parametrize(("latitude", "on"), [(55, date(2026, 12, 21)), (-55, date(2026, 6, 21))])
def test_each_shafaq_at_midwinter(shafaq, minutes, latitude, on):
    day = exact(on_solar_time(latitude, 0), on, "moonsighting_committee", shafaq=shafaq)
    assert minutes_between(day.sunset, day.isha) == pytest.approx(minutes)


def test_sea_level_height_is_ignored_but_height_above_the_horizon_is_not():
    low, high = on_solar_time(30, 30), on_solar_time(30, 30, elevation_m=900)
    assert exact(low, DAY, "mwl").maghrib == exact(high, DAY, "mwl").maghrib
    tower = exact(low, DAY, "mwl", height_above_horizon_m=400)
    assert altitude_deg(low, tower.maghrib) == pytest.approx(-50 / 60 - 0.694, abs=0.003)


def test_seasonal_minutes_follow_the_year():
    for on, minutes in ((date(2000, 1, 1), 4), (date(2100, 4, 2), 10)):
        moved = exact(CAIRO, on, "mwl", seasonal_minutes={"asr": (10, 4)})
        assert minutes_between(exact(CAIRO, on, "mwl").asr, moved.asr) == pytest.approx(
            minutes, abs=0.05
        )


@given(st.dates(date(2026, 1, 1), date(2026, 12, 31)))
def test_prayers_round_up_and_deadlines_down(on):
    shown, true = ufuq.prayer_times(CAIRO, on, "egypt"), exact(CAIRO, on, "egypt")
    for name in (*SIX, "imsak", "ishraq", "duha", "sunset", "midnight", "last_third"):
        late = minutes_between(getattr(true, name), getattr(shown, name))
        assert 0 <= (-late if name in ("imsak", "sunrise", "midnight") else late) < 1, name
        assert getattr(shown, name).timestamp() % 60 == 0


def test_rounding_up_leaves_an_exact_minute_alone():
    true = exact(CAIRO, DAY, "mwl").dhuhr
    to_the_minute = -(true.second + true.microsecond / 1e6 + 0.4e-6) / 60
    method = ufuq.get_method("mwl", rounding="up", offsets={"dhuhr": to_the_minute})
    assert ufuq.prayer_times(CAIRO, DAY, method).dhuhr == true.replace(second=0, microsecond=0)


@pytest.mark.parametrize(("setting", "end"), [("sunset_to_fajr", 0), ("sunset_to_sunrise", 1)])
def test_the_night_is_divided_from_sunset(setting, end):
    day = exact(CAIRO, date(2023, 8, 4), "egypt", midnight=setting)
    night = minutes_between(day.sunset, getattr(exact(CAIRO, date(2023, 8, 5), "egypt"), SIX[end]))
    assert minutes_between(day.sunset, day.midnight) == pytest.approx(night / 2)
    assert minutes_between(day.sunset, day.last_third) == pytest.approx(night * 2 / 3)


def test_the_forenoon_and_the_disliked_times():
    day = exact(CAIRO, DAY, "egypt")
    assert minutes_between(day.imsak, day.fajr) == pytest.approx(10)
    assert altitude_deg(CAIRO, day.ishraq) == pytest.approx(3.5, abs=0.003)
    assert altitude_deg(CAIRO, day.duha) == pytest.approx(4.5, abs=0.003)
    assert altitude_deg(CAIRO, day.disliked["sunset"][0]) == pytest.approx(3.5, abs=0.003)
    assert minutes_between(*day.disliked["noon"]) == pytest.approx(5)
    assert day.fajr_interval is None


@pytest.mark.parametrize("model", ["observed", "medium9", "full14"])
def test_learned_methods_use_their_angle_and_stop_eating_at_the_early_end(model):
    day = exact(CAIRO, DAY, model)
    angle = ufuq.twilight_angle("fajr", CAIRO, DAY, model=model)
    assert altitude_deg(CAIRO, day.fajr) == pytest.approx(-angle, abs=0.003)
    deepest = max(ufuq.twilight_interval("fajr", CAIRO, DAY, model=model))
    assert altitude_deg(CAIRO, day.fajr_interval[0]) == pytest.approx(-deepest, abs=0.003)
    assert day.imsak <= day.fajr_interval[0]


@pytest.mark.parametrize(
    ("settings", "cause"),
    [
        ({"fajr_angle": 0, "isha_angle": 0}, "fajr_angle must be from"),
        ({"fajr_angle": float("nan"), "isha_angle": 17}, "fajr_angle must be from"),
        ({"fajr_angle": "18", "isha_angle": 17}, "must be a number"),
        ({"fajr_angle": 18}, "needs isha_angle"),
        ({"fajr_angle": 18, "isha_angle": 17, "isha_minutes": 90}, "not both"),
        ({"fajr_angel": 18}, "did you mean fajr_angle"),
    ],
)
def test_impossible_methods_are_refused(settings, cause):
    with pytest.raises(ufuq.UfuqError, match=cause):
        ufuq.Method(**settings)


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"asr_factor": 3}, "1, or 2"),
        ({"offsets": {"zuhr": 1}}, "did you mean dhuhr"),
        ({"offsets": 5}, "must map times"),
        ({"offsets": {"isha": -95}}, "wrong side of maghrib"),
        ({"rounding": "ceil"}, "choose from safe"),
        ({"high_latitude": "none", "cap_short_nights": True}, "cannot cap"),
        ({"high_latitude": "fixed_minutes"}, "needs night_minutes"),
        ({"maghrib_angle": 9, "isha_angle": 8}, "maghrib_angle must lie"),
        ({"calendar": "um_al_qura"}, "did you mean umm_al_qura"),
        ({"seasonal_minutes": {"fajr": [1, 2, 3]}}, "a sine and a cosine"),
        ({"name": "two\nlines"}, "one line"),
        ({"shafaq": "ahmer"}, "would move Fajr too"),
    ],
)
def test_impossible_changes_are_refused(changes, cause):
    with pytest.raises(ufuq.UfuqError, match=cause):
        ufuq.get_method("umm_al_qura", **changes)


def test_a_later_fajr_does_not_move_imsak_past_a_plausible_dawn():
    plain, later = (exact(CAIRO, DAY, "observed", offsets={"fajr": each}) for each in (0, 30))
    assert later.imsak == plain.imsak
    assert later.fajr_interval[0] < later.fajr < later.fajr_interval[1]


def test_another_angle_is_not_the_authoritys():
    assert ufuq.get_method("egypt", asr_factor=2).basis == "national"
    changed = ufuq.get_method("egypt", fajr_angle=12)
    assert (changed.name, changed.basis, changed.title) == ("custom", "custom", "")


@pytest.mark.parametrize(
    "changes",
    [{"isha_minutes": 80}, {"maghrib_angle": 4}, {"adjustments": {"asr": 2}}, {"horizon_angle": 1}],
)
def test_a_changed_preset_is_not_reported_as_the_preset(changes):
    changed = ufuq.get_method("muis", **changes)
    assert (changed.name, changed.source, changed.checked) == ("custom", "", "")


def test_a_name_survives_what_does_not_redefine_the_method():
    assert ufuq.get_method("mwl", fajr_angle=18, offsets={"asr": 2}, asr_factor=2).name == "mwl"
    assert ufuq.get_method("mwl", fajr_angle=12, name="Mine").name == "Mine"
    own = ufuq.Method(name="Mine", fajr_angle=15, isha_angle=15)
    assert own.replace(fajr_angle=16).name == "Mine"


def test_a_new_value_drops_what_belonged_to_the_old_one_unless_that_is_given():
    by_angle = ufuq.get_method("umm_al_qura", isha_angle=17, fajr_angle=18)
    assert (by_angle.isha_minutes, by_angle.fajr_angle_before) == (None, None)
    assert by_angle.ramadan_isha_minutes == 0
    kept = ufuq.get_method("umm_al_qura", ramadan_isha_minutes=20, isha_angle=17)
    assert kept.ramadan_isha_minutes == 20


@pytest.mark.parametrize(
    ("method", "asr_factor"),
    [
        (ufuq.get_method("karachi"), 2),
        (ufuq.get_method("mwl", offsets={"isha": 5}), 2),
        (pickle.loads(pickle.dumps(ufuq.get_method("mwl"))), 2),
        (ufuq.get_method("karachi", asr_factor=1), 1),
        (ufuq.Method.from_dict(ufuq.get_method("karachi").to_dict()), 1),
        (ufuq.get_method("egypt"), 1),
        (ufuq.get_method("jafari"), 1),
    ],
)
def test_the_school_follows_pakistan_unless_someone_set_it(method, asr_factor):
    assert adopt_country(method, "PK").asr_factor == asr_factor


def test_the_calendar_follows_the_country_unless_someone_named_one():
    assert adopt_country(ufuq.get_method("jakim"), "SG").calendar == "country_sg"
    assert adopt_country(ufuq.get_method("mwl", calendar="fcna"), "SG").calendar == "fcna"


def test_kuala_lumpur_is_still_fasting_when_makkah_has_eid():
    kuala_lumpur = ufuq.Place(3.14, 101.69, "Asia/Kuala_Lumpur")
    for method, expected in [
        ("jakim", (9, 30)),
        (ufuq.method_for_country("MY"), (9, 30)),
        ("mwl", (10, 1)),
    ]:
        hijri = ufuq.prayer_times(kuala_lumpur, date(2027, 3, 9), method).hijri
        assert (hijri.month, hijri.day) == expected


@pytest.mark.parametrize("name", ["egypt", "diyanet", "jakim", "umm_al_qura"])
@pytest.mark.parametrize("place", [CAIRO, OSLO])
def test_a_fajr_offset_can_only_bring_imsak_forward(name, place):
    plain, later, earlier = (
        exact(place, DAY, name, offsets={"fajr": each}) for each in (0, 20, -9)
    )
    assert later.imsak == plain.imsak
    assert minutes_between(earlier.imsak, plain.imsak) == pytest.approx(9)


def test_imsak_and_midnight_have_offsets_of_their_own():
    plain = exact(CAIRO, DAY, "egypt")
    moved = exact(CAIRO, DAY, "egypt", offsets={"imsak": -5, "midnight": 7})
    assert minutes_between(moved.imsak, plain.imsak) == pytest.approx(5)
    assert minutes_between(plain.midnight, moved.midnight) == pytest.approx(7)
    assert (moved.fajr, moved.last_third) == (plain.fajr, plain.last_third)


@pytest.mark.parametrize("rounding", ["safe", "up", "nearest", "none"])
def test_no_offset_takes_imsak_past_dawn(rounding):
    method = ufuq.get_method("egypt", rounding=rounding)
    late = method.replace(offsets={"fajr": 30, "imsak": 60})
    assert ufuq.prayer_times(CAIRO, DAY, late).imsak <= ufuq.prayer_times(CAIRO, DAY, method).fajr


@pytest.mark.parametrize("title", ["امام\u200cعلی", "Mosquée\u00a0de Paris"])
def test_a_title_may_hold_joiners_and_no_break_spaces(title):
    assert ufuq.get_method("tehran", title=title).title == title


def test_a_method_cannot_be_changed():
    offsets = {"isha": 5}
    method = ufuq.get_method("mwl", offsets=offsets)
    offsets["isha"] = 50
    assert method.offsets == {"isha": 5}
    with pytest.raises(AttributeError):
        method.fajr_angle = 12
    with pytest.raises(TypeError):
        method.offsets["isha"] = 1


def test_diyanet_keeps_its_fajr_angle_in_a_northern_winter():
    february = exact(PARIS, date(2021, 2, 1), "diyanet")
    assert altitude_deg(PARIS, february.fajr) == pytest.approx(-18, abs=0.1)
