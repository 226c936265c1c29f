import math
from datetime import date, datetime, time, timedelta, timezone
from zoneinfo import ZoneInfo

import ephem
import pandas as pd
import pytest

import ufuq
from ufuq_trainer.commands import main
from ufuq_trainer.data.sightings import read_sightings
from ufuq_trainer.twilight.own_method import learn_method

AMMAN = ufuq.Place(31.95, 35.93, "Asia/Amman")
LEEDS = ufuq.Place(53.8, -1.55, "Europe/London")
YEAR = [date(2021, 1, 3) + timedelta(9 * n) for n in range(40)]


def seen(place, on, event, angle_deg):
    """When PyEphem has the Sun at that depression, on the place's clock."""
    observer = ephem.Observer()
    observer.lat, observer.lon = str(place.latitude), str(place.longitude)
    observer.pressure, observer.horizon = 0, str(-angle_deg)
    observer.date = datetime.combine(on, time(12), place.tz).astimezone(timezone.utc)
    crossing = observer.previous_rising if event == "fajr" else observer.next_setting
    moment = crossing(ephem.Sun(), use_center=True).datetime()
    return moment.replace(tzinfo=timezone.utc).astimezone(place.tz)


def read(tmp_path, text, place=AMMAN):
    (tmp_path / "log.csv").write_text(text, encoding="utf-8")
    return read_sightings(tmp_path / "log.csv", (place.latitude, place.longitude), place.tz)


def log_of(angles_by_event, days=YEAR, place=AMMAN):
    lines = [
        f"{on},{seen(place, on, event, angle(on) if callable(angle) else angle):%H:%M:%S},{event}\n"
        for on in days
        for event, angle in angles_by_event.items()
    ]
    return "date,time,event\n" + "".join(lines)


def fit(tmp_path, text, *options):
    (tmp_path / "log.csv").write_text(text, encoding="utf-8")
    where = ["--lat", "31.95", "--lon", "35.93", "--tz", "Asia/Amman"]
    out = tmp_path / "method.json"
    arguments = ["fit-sightings", str(tmp_path / "log.csv"), *where, "--out", str(out), *options]
    assert main(arguments) == 0
    return ufuq.load_method(out)


@pytest.mark.parametrize(
    ("header", "lines"),
    [
        ("date,time", "{d:%Y-%m-%d},{d:%H:%M:%S}\n{e:%Y-%m-%d},{e:%H:%M:%S}"),
        ("Date;Prayer;Time", "{d:%d %b %Y};Subuh;{d:%I:%M:%S}\n{e:%d %b %Y};Isya;{e:%I:%M:%S}"),
        ("date,Fajr,Isha", "{d:%Y-%m-%d},{d:%I:%M:%S},{e:%I:%M:%S}"),
        ("timestamp,notes", "{d:%Y-%m-%dT%H:%M:%S%z},clear\n{e:%Y-%m-%dT%H:%M:%S%z},no cloud"),
        (
            "date,time,lat,lon,tz",
            "{d:%Y-%m-%d},{d:%I:%M:%S %p},31.95,35.93,UTC+3\n"
            "{e:%Y-%m-%d},{e:%I:%M:%S %p},31.95N,35.93E,Asia/Amman",
        ),
    ],
)
def test_each_layout_gives_the_angles_of_an_independent_sun(tmp_path, header, lines):
    on = date(2021, 7, 20)
    dawn, dusk = seen(AMMAN, on, "fajr", 16.5), seen(AMMAN, on, "isha", 14)
    rows = read(tmp_path, f"{header}\n{lines.format(d=dawn, e=dusk)}\n").rows
    assert rows.event.tolist() == ["fajr", "white"]
    assert rows.angle_deg.tolist() == pytest.approx([16.5, 14], abs=0.01)


def test_a_dusk_after_midnight_in_leeds_belongs_to_the_evening_before(tmp_path):
    on = date(2021, 5, 28)
    dusk = seen(LEEDS, on, "isha", 13.8)
    assert dusk.date() > on
    rows = read(tmp_path, f"date,isha\n{on},{dusk:%I:%M:%S}\n", LEEDS).rows
    assert rows.angle_deg.tolist() == pytest.approx([13.8], abs=0.01)


@pytest.mark.parametrize("clock", [LEEDS.tz, timezone(timedelta(hours=3))])
def test_a_timestamp_after_midnight_is_that_very_moment(tmp_path, clock):
    dusk = seen(LEEDS, date(2021, 5, 28), "isha", 13.8).astimezone(clock)
    rows = read(tmp_path, f"timestamp,event\n{dusk:%Y-%m-%dT%H:%M:%S%z},isha\n", LEEDS).rows
    assert rows.angle_deg.tolist() == pytest.approx([13.8], abs=0.01)


@pytest.mark.parametrize(
    ("header", "line"),
    [
        ("date", "{:%Y-%m-%dT%H:%M:%S+00:00}"),
        ("date,time", "{0:%Y-%m-%d},{0:%H:%M:%SZ}"),
        ("date,Time (UTC)", "{0:%Y-%m-%d},{0:%H:%M:%S}"),
        ("date,Fajr (GMT)", "{0:%Y-%m-%d},{0:%H:%M:%S}"),
    ],
)
def test_a_new_york_dawn_in_utc_is_on_a_24_hour_clock(tmp_path, header, line):
    new_york = ufuq.Place(40.71, -74.01, "America/New_York")
    dawn = seen(new_york, date(2027, 1, 3), "fajr", 16).astimezone(timezone.utc)
    rows = read(tmp_path, f"{header}\n{line.format(dawn)}\n", new_york).rows
    assert rows.angle_deg.tolist() == pytest.approx([16], abs=0.01)


@pytest.mark.parametrize(
    ("heading", "clear", "others"),
    [
        (
            "Weather",
            [
                "",
                "Clear, no moon",
                "not cloudy, very clear",
                "no cloud or haze",
                "clear, -2°C",
                "صافية",
            ],
            [
                "fog",
                "mist",
                "rain",
                "غائم",
                "mendung",
                "not clear",
                "clear, then sleet",
                "cold",
                "?",
            ],
        ),
        ("Cloud cover", ["0/8", "0%", "0", "none", "no"], ["8/8", "10%", "0.5", "50", "yes"]),
        (
            "Notes",
            ["not cloudy", "cloud-free", "from the roof", "by the train station", "no clouds"],
            ["thick fog", "no moon, cloudy", "sky not clear"],
        ),
    ],
)
def test_only_a_sky_that_is_known_to_be_clear_counts(tmp_path, heading, clear, others):
    lines = [
        f'{on},{seen(AMMAN, on, "fajr", 16):%H:%M},"{sky}"'
        for on, sky in zip(YEAR, clear + others, strict=False)
    ]
    log = read(tmp_path, "\n".join([f"date,fajr,{heading}", *lines]))
    assert log.rows.date.tolist() == YEAR[: len(clear)]
    assert len(log.left_out) == len(others)


def test_a_white_dusk_stays_white_when_the_notes_mention_the_red(tmp_path):
    log = read(tmp_path, "date,time,event,notes\n2021-01-04,18:00,abyad,ahmar went earlier\n")
    assert log.rows.event.tolist() == ["white"]


def test_rows_are_left_out_with_their_reason(tmp_path):
    log = read(
        tmp_path,
        "date,time,event,weather,shafaq\n"
        "2021-01-03,05:15,fajr,clear,\n2021-01-04,05:16,fajr,,\n2021-01-04,17:40,isha,,red\n"
        "2021-01-05,05:30,fajr,partly cloudy,\n2021-01-06,09:15,fajr,,\n2021-01-03,05:15,fajr,,\n",
    )
    assert log.rows.event.tolist() == ["fajr", "fajr", "red"]
    assert [line[:17] for line in log.left_out] == [
        "line 5: cloud hid",
        "line 6: the Sun w",
        "line 7: the same ",
    ]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("date,time\n2021-01-03,5:30\n", "line 2: this may be dawn or dusk"),
        ("date,time,tz\n2021-01-03,05:15,UTC-2\n", "sign"),
        ("date,time,tz\n2021-01-03,05:15,Asia/Aman\n", "line 2: unknown time zone"),
        ("date,time,event\n2021-01-03,05:15,asr\n", "line 2.*'asr' is not one of"),
        ("date,time,lat,lon\n2021-01-03,05:15,30,31\n", "coordinates of its own"),
        ("date,notes\n2021-01-03,clear\n", "has no times"),
        ("date,time,fajr\n2021-01-03,05:15,05:15\n", "keep one"),
        ("date,time,cloudy\n2021-01-03,05:15,yes\n", "no sighting in a clear sky"),
    ],
)
def test_a_log_that_cannot_be_read_names_the_cause(tmp_path, text, cause):
    with pytest.raises(ufuq.UfuqError, match=cause):
        read(tmp_path, text)


def test_the_hour_that_tromso_skips_in_spring_is_refused(tmp_path):
    tromso = ufuq.Place(69.65, 18.96, ZoneInfo("Europe/Oslo"))
    with pytest.raises(ufuq.UfuqError, match="line 2: the clocks changed"):
        read(tmp_path, "date,fajr\n2021-03-28,02:30\n", tromso)


def test_a_log_alone_gives_its_own_angles_despite_a_wrong_row(tmp_path, capsys):
    text = log_of({"fajr": 16.5, "isha": 14}) + "2021-01-04,05:45,fajr\n"
    method = fit(tmp_path, text)
    assert (method.fajr_angle, method.isha_angle) == pytest.approx((16.5, 14), abs=0.011)
    assert method.twilight_model is None
    assert method.dawn_margin > 2
    assert "Check line 82" in capsys.readouterr().out
    on = date(2030, 3, 1)
    late = ufuq.prayer_times(AMMAN, on, method).fajr - seen(AMMAN, on, "fajr", 16.5)
    assert -10 < late.total_seconds() < 70


def test_a_sites_own_seasons_are_learned_and_imsak_stays_before_any_plausible_dawn(tmp_path):
    def angle(on):
        return 13 + 1.5 * math.cos(2 * math.pi * on.timetuple().tm_yday / 365.25)

    method = fit(tmp_path, log_of({"fajr": angle}))
    for on in (date(2030, month, 7) for month in range(1, 13)):
        day = ufuq.prayer_times(AMMAN, on, method)
        assert abs(day.fajr - seen(AMMAN, on, "fajr", angle(on))) < timedelta(minutes=2)
        assert day.imsak <= ufuq.prayer_times(AMMAN, on, "observed").imsak


def test_a_camera_in_java_that_stamps_utc_has_its_seasons_learned(tmp_path):
    java = ufuq.Place(-6.9, 107.6, "Asia/Jakarta")

    def dawn(on):
        angle_deg = 17 + 1.5 * math.cos(2 * math.pi * on.timetuple().tm_yday / 365.25)
        return seen(java, on, "fajr", angle_deg).astimezone(timezone.utc)

    lines = "".join(f"{dawn(on):%Y-%m-%dT%H:%M:%SZ},fajr\n" for on in YEAR)
    rows = read(tmp_path, "timestamp,event\n" + lines, java).rows
    method = learn_method(rows, "ours", "white").method
    for on in (date(2030, 1, 7), date(2030, 7, 7)):
        assert abs(ufuq.prayer_times(java, on, method).fajr - dawn(on)) < timedelta(minutes=2)


def test_imsak_reaches_a_log_that_is_earlier_than_the_public_data(tmp_path):
    days = YEAR[:5]
    method = fit(tmp_path, log_of({"fajr": lambda on: 22 if on == days[2] else 18}, days))
    assert ufuq.prayer_times(AMMAN, days[2], method).imsak <= seen(AMMAN, days[2], "fajr", 21.98)


def test_the_more_sightings_the_less_the_public_model_counts(tmp_path):
    def fitted_deg(days):
        rows = read(tmp_path, log_of({"fajr": 18}, days)).rows
        method = learn_method(rows, "ours", "white", weight=3).method
        return ufuq.twilight_angle("fajr", AMMAN, YEAR[1], base=method.fajr_angle)

    public_deg = ufuq.twilight_angle("fajr", AMMAN, YEAR[1])
    assert fitted_deg(YEAR[:3]) == pytest.approx((public_deg + 18) / 2, abs=0.05)
    assert fitted_deg(YEAR) == pytest.approx(public_deg + (18 - public_deg) * 40 / 43, abs=0.15)


def test_with_the_public_data_a_log_of_red_dusks_keeps_the_public_dawn(tmp_path, data_dir):
    text = log_of({"red": 15}, YEAR[:6])
    method = fit(tmp_path, text, "--with-public-data", "--data", str(data_dir))
    ours, public = (ufuq.prayer_times(AMMAN, YEAR[3], each) for each in (method, "observed"))
    assert abs(ours.fajr - public.fajr) <= timedelta(minutes=1)
    public_deg = ufuq.twilight_angle("isha", AMMAN, YEAR[3], "observed_red")
    assert (
        seen(AMMAN, YEAR[3], "isha", public_deg + 0.5)
        < ours.isha
        < seen(AMMAN, YEAR[3], "isha", 15)
    )


def test_too_few_sightings_write_nothing(tmp_path, capsys):
    log, out = tmp_path / "log.csv", tmp_path / "method.json"
    pd.DataFrame(
        {"date": ["2021-01-03"], "time": "05:15", "lat": 31.95, "lon": 35.93, "utc_offset": 2}
    ).to_csv(log, index=False)
    assert main(["fit-sightings", str(log), "--out", str(out)]) == 2
    assert "at least 3 dawns" in capsys.readouterr().err
    assert not out.exists()


def test_the_log_is_not_written_over(tmp_path, capsys):
    log, text = tmp_path / "log.csv", log_of({"fajr": 16}, YEAR[:3])
    log.write_text(text)
    where = ["--lat", "31.95", "--lon", "35.93", "--tz", "Asia/Amman"]
    assert main(["fit-sightings", str(log), *where, "--out", str(log)]) == 2
    assert "would destroy the input" in capsys.readouterr().err
    assert log.read_text() == text
