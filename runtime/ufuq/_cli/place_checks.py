"""Checks that coordinates, a country and a time zone agree."""

from datetime import datetime, timedelta, timezone, tzinfo

from .._countries import country_code
from .._errors import UfuqError
from .._locate import country_of_zone, locate, zones_within
from .._place import Place, zone_named

TYPE_CHECKING = False

if TYPE_CHECKING:
    from collections.abc import Callable

MOST_HOURS_FROM_THE_SUN = 3.6  # western China and the Aleutians come near it
POLAR_DEG = 66.0  # beyond it a station picks any clock
# How far a place may be from the country or the clock that is given for it.
REACH_ON_LAND_DEG, REACH_AT_SEA_DEG = 1.0, 5.0
# Territories whose people may give the code or the zone of the state that governs them.
_ALSO_STANDS_FOR = {
    "AU": "CC CX NF",
    "CN": "HK MO",
    "DK": "FO GL",
    "FI": "AX",
    "FR": "BL GF GP MF MQ NC PF PM RE WF YT",
    "NL": "AW BQ CW SX",
    "NO": "SJ",
    "US": "AS GU MP PR VI",
    "VA": "IT",  # too small for the map
    "XK": "RS",  # whose zone it shares
}
_HOUR = timedelta(hours=1)
_LONGEST_ABBREVIATION = 4
_POSITION = "latitude {:g}, longitude {:g}"
_IF_MEANT = "If you mean it, add --anywhere"


def only_zone(latitude: float, longitude: float, country: str | None) -> str:
    """The zone at a position, unless it could be on either of two clocks."""
    found = locate(latitude, longitude)
    zones = [each.zone for each in (found, *found.others) if each.zone]
    if country is not None:
        zones = [zone for zone in zones if _is_under(country_code(country), zone)] or zones
    where = _POSITION.format(latitude, longitude)
    if not zones:
        raise UfuqError(
            f"{where} is at sea. South and west are negative; if it is right, give its clock "
            "with --tz, such as --tz UTC+03:00"
        )
    if len(zones) > 1 and len(set(map(_daily_offsets, zones))) > 1:
        raise UfuqError(f"{where} is near a change of clock: add --tz {' or --tz '.join(zones)}")
    return zones[0]


def _daily_offsets(zone: str) -> tuple[timedelta | None, ...]:
    """For this year and the next. Neighbours may change their clocks a day apart."""
    first = datetime(datetime.now().year, 1, 1, 12, tzinfo=zone_named(zone))
    return tuple((first + timedelta(days)).utcoffset() for days in range(2 * 366))


def check_country(place: Place, country: str) -> None:
    code = country_code(country)

    def is_there(zone: str) -> bool:
        return _is_under(code, zone)

    if meant := _position_meant(place, is_there):
        check = _did_you_mean(meant)
    elif abs(place.latitude) > POLAR_DEG or any(map(is_there, _zones_in_reach(place))):
        return
    else:
        check = "Check the coordinates and the country."
    raise UfuqError(f"{_where(place)} is not in {code}. {check} {_IF_MEANT}")


def check_zone(place: Place) -> None:
    """A lost minus sign is likelier than a wish for one place's times on another's clock."""
    name = str(place.tz)
    if name in ("UTC", "Etc/UTC") or name in zones_within(place.latitude, place.longitude, 0.0):
        return
    country, clock = country_of_zone(name), _clock(place.tz)

    def is_there(zone: str) -> bool:
        return _is_under(country, zone) and _clock_of(zone) == clock

    if country and (meant := _position_meant(place, is_there)):
        check = _did_you_mean(meant)
    elif abs(place.latitude) > POLAR_DEG:
        return
    elif not country and (offset := _offset_meant(place)):
        check = f"Did you mean --tz {offset}?"
    elif _keeps_another_clock(place) if country else _is_far_from_the_sun(place):
        check = "South and west are negative; check the zone."
    else:
        return
    raise UfuqError(f"{_where(place)} does not keep the time of {place.tz}. {check} {_IF_MEANT}")


def check_abbreviation(place: Place) -> None:
    """GMT is London's clock only in winter, and EET is that of Istanbul only in summer."""
    name = str(place.tz).removeprefix("Etc/")
    is_abbreviation = len(name) <= _LONGEST_ABBREVIATION and name.isalpha() and name.isupper()
    if not is_abbreviation or name in ("UTC", "UCT"):
        return
    clock, around = _clock(place.tz), _clocks_around(place)
    part_time = [
        zone
        for zone, other in around.items()
        if other != clock and (min(other) == min(clock) or set(other) == {max(clock)})
    ]
    if part_time:
        # Near a border the map cannot tell whose clock the place keeps.
        same = [zone for zone, other in around.items() if other == clock]
        raise UfuqError(
            f"{name} may be the clock at {_where(place)} for only part of the year. "
            f"Name the zone, such as --tz {' or '.join([*part_time[:3], *same[:3]])}. {_IF_MEANT}"
        )


def _offset_meant(place: Place) -> tzinfo | None:
    """The fixed offset with its sign turned, if only that is kept there: Etc/GMT+1 is UTC-1."""
    offset, *others = set(_clock(place.tz))
    # Near the Sun's time it needs no other reason. Far from it, the longitude is as suspect.
    if others or not 0.5 < _hours_from_the_sun(place) <= MOST_HOURS_FROM_THE_SUN:
        return None
    if abs(-offset / _HOUR - place.longitude / 15) > MOST_HOURS_FROM_THE_SUN:
        return None  # which saves loading the zones around, for most of the world
    kept = {each for clock in _clocks_around(place).values() for each in clock}
    return timezone(-offset) if -offset in kept and offset not in kept else None


def _position_meant(place: Place, is_there: "Callable[[str], bool]") -> tuple[float, float] | None:
    """Where a place would be but for a lost sign or a swap, unless it is there already."""
    position = place.latitude, place.longitude
    is_likely = locate(*position).zone or abs(place.latitude) > POLAR_DEG  # land, or ice
    if is_likely and any(map(is_there, _zones_in_reach(place))):
        return None
    slips = (
        (north * first, east * second)
        for first, second in (position, position[::-1])
        for north, east in ((1, 1), (1, -1), (-1, 1), (-1, -1))
        if abs(first) <= 90
    )
    return next((slip for slip in slips if any(map(is_there, zones_within(*slip, 0.0)))), None)


def _is_under(country: str | None, zone: str) -> bool:
    own = country_of_zone(zone)
    return own == country or own in _ALSO_STANDS_FOR.get(country or "", "").split()


def _zones_in_reach(place: Place) -> list[str]:
    is_on_land = locate(place.latitude, place.longitude).zone is not None
    reach_deg = REACH_ON_LAND_DEG if is_on_land else REACH_AT_SEA_DEG
    return zones_within(place.latitude, place.longitude, reach_deg)


def _keeps_another_clock(place: Place) -> bool:
    """Europe/Berlin serves as well for Oslo."""
    around = _zones_in_reach(place)
    return _clock(place.tz) not in map(_clock_of, around) if around else _is_far_from_the_sun(place)


def _clocks_around(place: Place) -> dict[str, list[timedelta]]:
    found = locate(place.latitude, place.longitude)
    return {each.zone: _clock_of(each.zone) for each in (found, *found.others) if each.zone}


def _clock_of(zone: str) -> list[timedelta]:
    return _clock(zone_named(zone))


def _clock(tz: tzinfo) -> list[timedelta]:
    """The offset from UTC in the middle of each month of this year."""
    year = datetime.now().year
    moments = (datetime(year, month, 15, tzinfo=tz) for month in range(1, 13))
    return [moment.utcoffset() or timedelta() for moment in moments]


def _is_far_from_the_sun(place: Place) -> bool:
    return _hours_from_the_sun(place) > MOST_HOURS_FROM_THE_SUN


def _hours_from_the_sun(place: Place) -> float:
    hours = min(_clock(place.tz)) / _HOUR - place.longitude / 15
    return abs((hours + 12) % 24 - 12)


def _did_you_mean(point: tuple[float, float]) -> str:
    latitude, longitude = point
    return f"Did you mean --lat {latitude:g} --lon {longitude:g}?"


def _where(place: Place) -> str:
    return _POSITION.format(place.latitude, place.longitude)
