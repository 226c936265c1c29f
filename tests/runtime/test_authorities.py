"""Single days that authorities print. tests/trainer/test_preset_scores.py scores whole tables."""

from datetime import date, datetime, time

import pytest

import ufuq
from support.places import SIX, clock, minutes_between

JERUSALEM = (31.776, 35.236, "Etc/GMT-2")  # its perpetual table keeps winter time
TEHRAN = (35.689, 51.389, "Asia/Tehran")
BEIRUT = (33.894, 35.502, "UTC")


@pytest.mark.parametrize(
    ("country", "place", "on", "printed"),
    [
        ("MA", (33.53, -5.11, "Africa/Casablanca"), "2020-06-15", "- 06:02 - - 20:41 -"),
        (
            "MY",
            (3.14, 101.69, "Asia/Kuala_Lumpur"),
            "2025-06-21",
            "05:52 07:05 13:18 16:44 19:27 20:43",
        ),
        ("IR", TEHRAN, "2025-03-02", "05:10 06:33 12:16 - 18:19 -"),
        ("IR", TEHRAN, "2025-03-04", "05:07 06:30 12:16 - 18:20 -"),
        ("IR", TEHRAN, "2025-03-06", "05:04 06:28 12:16 - 18:22 -"),
        # These two presets were read from the odd months.
        ("PS", JERUSALEM, "2026-02-01", "05:09 06:30 11:52 14:51 17:18 18:36"),
        ("PS", JERUSALEM, "2026-04-01", "04:03 05:24 11:43 15:15 18:05 19:22"),
        ("PS", JERUSALEM, "2026-06-01", "02:56 04:31 11:36 15:17 18:46 20:17"),
        ("PS", JERUSALEM, "2026-08-01", "03:22 04:52 11:45 15:25 18:42 20:08"),
        ("PS", JERUSALEM, "2026-10-01", "04:12 05:31 11:28 14:51 17:30 18:45"),
        ("PS", JERUSALEM, "2026-12-01", "04:55 06:18 11:28 14:16 16:41 18:01"),
        ("LB", BEIRUT, "2026-02-01", "03:02 04:35 09:51 12:46 15:12 16:31"),
        ("LB", BEIRUT, "2026-04-01", "01:54 03:26 09:42 13:15 16:02 17:20"),
        ("LB", BEIRUT, "2026-06-01", "00:36 02:28 09:35 13:20 16:48 18:22"),
    ],
)
def test_single_published_days(country, place, on, printed):
    place, on = ufuq.Place(*place), date.fromisoformat(on)
    day = ufuq.prayer_times(place, on, ufuq.method_for_country(country))
    for name, text in zip(SIX, printed.split(), strict=True):
        if text != "-":
            moment = getattr(day, name)
            published = datetime.combine(on, time.fromisoformat(text), place.tz)
            assert abs(minutes_between(moment, published)) <= 1, clock(moment)


def test_singapores_iftar_is_not_before_the_printed_one():
    day = ufuq.prayer_times(
        ufuq.Place(1.3521, 103.8198, "Asia/Singapore"), date(2025, 3, 17), "muis"
    )
    assert clock(day.maghrib) == "19:18"


def test_amsterdam_keeps_its_summer_limits_and_imsak_keeps_before_the_dawn():
    amsterdam = ufuq.Place(52.374, 4.89, "Europe/Amsterdam")
    method = ufuq.method_for_place(amsterdam)
    for on in (date(2026, 5, 10), date(2026, 6, 20), date(2026, 7, 30)):
        day = ufuq.prayer_times(amsterdam, on, method)
        assert (clock(day.fajr), clock(day.isha)) == ("03:30", "23:30")
        assert day.estimated["fajr"] == "netherlands"
    may, dawn = (ufuq.prayer_times(amsterdam, date(2026, 5, 10), m) for m in (method, "karachi"))
    assert may.imsak < dawn.fajr < may.fajr


@pytest.mark.parametrize(
    ("town", "place", "before"),
    [
        ("Bouaké", (7.69, -5.03, "Africa/Abidjan"), "mwl"),
        ("Dire Dawa", (9.59, 41.87, "Africa/Addis_Ababa"), "egypt"),
        ("Rotterdam", (51.92, 4.48, "Europe/Amsterdam"), "mwl"),
        ("Dushanbe", (38.54, 68.78, "Asia/Dushanbe"), "mwl"),
        ("Ashgabat", (37.95, 58.38, "Asia/Ashgabat"), "mwl"),
        ("Herat", (34.35, 62.2, "Asia/Kabul"), "karachi"),
        ("Varna", (43.21, 27.92, "Europe/Sofia"), "mwl"),
    ],
)
def test_a_thin_table_does_not_make_a_countrys_fajr_later(town, place, before):
    place = ufuq.Place(*place)
    for on in (date(2027, month, 10) for month in range(1, 13)):
        local = ufuq.prayer_times(place, on, ufuq.method_for_place(place))
        assert local.fajr <= ufuq.prayer_times(place, on, before).fajr, town


def test_outside_its_districts_kemenag_adds_four_minutes_at_750_m():
    low, high = (
        ufuq.prayer_times(ufuq.Place(2.0, 115.0, "Asia/Makassar", m), date(2026, 5, 15), "kemenag")
        for m in (0, 750)
    )
    assert minutes_between(low.maghrib, high.maghrib) == pytest.approx(4, abs=1)
    assert minutes_between(high.imsak, high.fajr) == 10
