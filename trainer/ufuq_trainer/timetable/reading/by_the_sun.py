"""What a column is, from where its times fall in the Sun's day and from its place on the page."""

from dataclasses import dataclass, field
from itertools import pairwise

import numpy as np

from ...arrays import Floats
from ...data.user_table import Column
from ..clock import LARGEST_MARGIN_MIN, noon_offsets
from ..curves import Curves
from ..printed import PRAYERS, Printed, Times
from .headings import IGNORE, IQAMAH
from .stepping import congregation_sign

# The parts of a day, each named after the time that opens it.
_PARTS = ("night", "fajr", "sunrise", "forenoon", "dhuhr", "asr", "maghrib", "isha")
_PART_OF = {"imsak": "fajr", "sabah": "fajr", "jumuah": "dhuhr", "taraweeh": "isha"}
_ODD_PART_PRICE, _STRAY_PRICE, _STEP_BACK_PRICE = 4.0, 6.0, 2.5
_LATE_PRICE = 0.2  # past midnight, all else being equal, it is Fajr
# The middle half of a start's times lie this close to one of the Sun's curves.
_TWILIGHT_SPREAD_MIN, _DAYLIGHT_SPREAD_MIN = 45.0, 8.0
_SHORTEST_TWILIGHT_MIN, _BEFORE_THE_SUN_MIN = 40.0, 3.0
_SPARSE_SHARE = 0.5


@dataclass(eq=False)
class Source:
    """A column of times. `name` is what it is taken for, or "" while that is open."""

    number: int
    name: str
    rank: int
    column: Column
    times: Times
    part: str = ""
    clock: Floats = field(default_factory=lambda: np.zeros(0))


class Sky:
    """The Sun's times on a table's days, in minutes on the zone's clock."""

    def __init__(self, printed: Printed, sources: list[Source]) -> None:
        table = np.nan_to_num([each.times.minutes for each in sources] or [np.zeros(1)])
        is_repeat = np.append(False, ~np.diff(table).any(axis=0))
        # Where one row serves a run of days, every column stands still.
        self._is_repeat = is_repeat & (is_repeat.mean() >= _SPARSE_SHARE)
        curves = Curves(printed.place, printed.dates)
        offsets = noon_offsets(printed.place, printed.dates)

        def on_clock(**settings: object) -> dict[str, Floats]:
            return {event: each + offsets for event, each in curves(settings).items()}

        self._real = curves({"high_latitude": "none"})
        self.sun = sun = on_clock()
        shallow = on_clock(fajr_angle=13.0, isha_angle=13.0, asr_factor=2)
        deep = on_clock(fajr_angle=20.0, isha_angle=19.0, high_latitude="middle_of_night")
        self.curves = {
            "fajr": [sun["fajr"], shallow["fajr"], deep["fajr"], sun["sunrise"]],
            "asr": [sun["asr"], shallow["asr"]],
            "isha": [sun["isha"], shallow["isha"], deep["isha"], sun["maghrib"]],
            **{event: [sun[event]] for event in ("sunrise", "dhuhr", "maghrib")},
        }
        self.fridays = np.array([day.weekday() == 4 for day in printed.dates])
        self.edges = [
            np.minimum(deep["fajr"] - 30, sun["sunrise"] - 130),
            sun["sunrise"] - 13,
            sun["sunrise"] + 8,
            sun["dhuhr"] - LARGEST_MARGIN_MIN,
            sun["asr"] - 8,
            sun["maghrib"] - 8,
            sun["maghrib"] + 35,
            np.minimum(deep["isha"] + 220, sun["dhuhr"] + 730),
        ]

    def sign(self, event: str, times: Times) -> str:
        """Why a column under an event's name is a congregation's, or nothing."""
        minutes = np.where(self._is_repeat, np.nan, times.minutes)
        if not np.isfinite(minutes).any():
            return "counts minutes"
        return congregation_sign(event, minutes, self._real, self.sun["dhuhr"])

    def lateness(self, event: str, times: Times, curve: int = 0) -> float:
        """How long after the Sun's time of an event a column usually is."""
        return float(np.nanmedian((times.minutes - self.curves[event][curve] + 360) % 720 - 360))

    def spread(self, part: str, clock: Floats) -> float:
        """How loosely a column follows the nearest of the Sun's curves in that part of the day."""
        return min(float(np.ptp(np.nanpercentile(clock - e, (25, 75)))) for e in self.curves[part])

    def is_hanafi_twin(self, first: Times, second: Times) -> bool:
        one, two = self.lateness("asr", first), self.lateness("asr", second, 1)
        return abs(one) < 10 and abs(two - one) < 4 and not self.sign("asr", second)

    def is_congregation(self, source: Source, part: str) -> bool:
        is_sparse = source.times.count < _SPARSE_SHARE * len(self.fridays)
        return source.name == IQAMAH or is_sparse or bool(self.sign(part, source.times))

    def may_start(self, source: Source) -> bool:
        part, clock = source.part, source.clock
        if source.name or part not in self.curves or self.is_congregation(source, part):
            return False
        late = [float(np.nanmedian(clock - each)) for each in self.curves[part]]
        if part in ("fajr", "isha"):
            is_near = self.spread(part, clock) <= _TWILIGHT_SPREAD_MIN
            return is_near and abs(late[-1]) > _SHORTEST_TWILIGHT_MIN
        is_early = part in ("dhuhr", "maghrib") and late[0] < -_BEFORE_THE_SUN_MIN
        is_near = self.spread(part, clock) <= _DAYLIGHT_SPREAD_MIN and not is_early
        return is_near and min(map(abs, late)) < LARGEST_MARGIN_MIN


def name_by_the_sun(sources: list[Source], sky: Sky) -> None:
    """Name the columns that are open, but never as one that a heading names."""
    if all(each.name not in ("", IQAMAH) for each in sources):
        return
    _settle_parts([each for each in sources if each.name != IGNORE and each.times.count], sky)
    for before, source in pairwise(sources):
        if not source.times.count and (part := before.part.replace("sunrise", "fajr")) in PRAYERS:
            # "10 min after" is for the start beside it, or for the prayer after an iqamah.
            is_next = IQAMAH in before.name or sky.is_congregation(before, before.part)
            source.part = PRAYERS[(PRAYERS.index(part) + is_next) % len(PRAYERS)]
    by_part = {part: sorted((e for e in sources if e.part == part), key=_usual) for part in _PARTS}
    free = [each for each in by_part["asr"] if each.name == "asr" or sky.may_start(each)]
    if free[1:] and not free[1].name and sky.is_hanafi_twin(free[0].times, free[1].times):
        free[1].name, free[1].rank = "asr", free[0].rank + 1
        by_part["asr"].remove(free[1])
    # A lone extra column could be anything. Several, one to a prayer, are its congregations.
    doubled = [part for part in PRAYERS if len(by_part[part]) > 1]
    has_iqamahs = len(doubled) > 1 and not {"asr", "isha"}.isdisjoint(doubled)
    for part, members in by_part.items():
        starts = [e for e in members if e.name in (part, "imsak", "sabah") or sky.may_start(e)]
        is_margin = len(starts) > 1 and _usual(starts[1]) - _usual(starts[0]) <= LARGEST_MARGIN_MIN
        is_margin = is_margin and (starts[1].name != "" or len(members) > 2 or not has_iqamahs)
        if part == "fajr" and is_margin and starts[0].name in ("", "imsak"):
            starts[0].name, starts[1].name = "imsak", starts[1].name or "fajr"
        elif starts and not any(each.name and each.rank <= 0 for each in starts):
            starts[0].name = starts[0].name or part
    headed = {each.name for each in sources}
    for source in (each for part in PRAYERS for each in by_part[part]):
        name = f"{source.part}_iqamah"
        is_weekly = source.times.count and np.isnan(source.times.minutes[~sky.fridays]).all()
        if source.name not in ("", IQAMAH):
            continue
        if source.part == "dhuhr" and is_weekly:
            source.name = source.name if "jumuah" in headed else "jumuah"
        elif source.name or (has_iqamahs and name not in [each.name for each in sources]):
            source.name = name


def _usual(source: Source) -> float:
    return float(np.nanmedian(source.clock)) if source.times.count else np.inf


def _settle_parts(sources: list[Source], sky: Sky) -> None:
    """5:40 may be dawn or sunset: take the reading in which the columns run through the day."""
    is_24_hour = sum(float(np.nanmax(each.times.minutes)) >= 13 * 60 for each in sources) >= 3
    # Iqamahs are often typed by hand, beside starts that a program printed.
    options = [_readings(each, sky, is_24_hour and each.name != IQAMAH) for each in sources]
    paths = []
    for direction in (1, -1):  # a page may read from right to left
        best: list[tuple[float, list[tuple[int, Floats]]]] = [(0.1 * (direction < 0), [])]
        for readings in options:
            before, best = best, []
            for own, part, clock in readings:
                steps_back = [bool(e) and direction * (part - e[-1][0]) < 0 for _, e in before]
                costs = np.array([e for e, _ in before]) + _STEP_BACK_PRICE * np.array(steps_back)
                best.append((own + costs.min(), [*before[costs.argmin()][1], (part, clock)]))
        paths += best
    for source, (part, clock) in zip(sources, min(paths, key=lambda e: e[0])[1], strict=True):
        source.part, source.clock = _PARTS[part], clock


def _readings(source: Source, sky: Sky, is_24_hour: bool) -> list[tuple[float, int, Floats]]:
    """For each half of the day that a column may be in: its cost, its part, and its times."""
    times = source.times
    if source.name not in ("", IQAMAH):
        event = source.name.partition("_")[0]
        part = _PART_OF.get(event, event)
        near = sky.sun[part] + (times.minutes - sky.sun[part] + 240) % 720 - 240
        return [(0.0, _PARTS.index(part), near)]
    period = np.where(times.twelve_hour & (not is_24_hour), 720, 1440)
    found = []
    # Each half is taken whole, so that a column may cross noon or midnight.
    typical = float(np.nanmedian(times.minutes % 720))
    for middle in (typical, typical + 720, typical + 1440)[: 2 + (typical < 180)]:
        clock = times.minutes + period * np.round((middle - times.minutes) / period)
        parts = ((clock >= sky.edges).sum(axis=0) % len(_PARTS))[np.isfinite(clock)]
        usual = int(np.bincount(parts).argmax())
        cost = _STRAY_PRICE * float(np.mean(parts != usual))
        if _PARTS[usual] not in sky.curves:
            cost += _ODD_PART_PRICE
        elif not sky.is_congregation(source, _PARTS[usual]):
            cost += 0.5 * np.log1p(sky.spread(_PARTS[usual], clock))
        found.append((cost + _LATE_PRICE * (middle >= 1440), usual, clock))
    return found
