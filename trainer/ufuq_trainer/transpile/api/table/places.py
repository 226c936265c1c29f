"""What depends on a place alone."""

from ..rows import Call, Field, Value

_NO_ZONE = "core.zone_table.NO_ZONE"
_CHECKED = "check(core.check_place(latitude, longitude, nan), core.check_message)"

ROWS = (
    Call(
        "_noon_offset_s(place: Place, day: int) -> float",
        "utc_offset_s(place, day, core.mean_noon_s(place.longitude))",
    ),
    Call(
        "_solar_day(place: Place, civil_day: int) -> int",
        """
        check(core.check_day(civil_day), core.check_message)
        if core.has_own_noon(place.longitude, civil_day, rough_offset_s(place, civil_day)):
            return civil_day
        day = core.solar_day.solar_day(
            place.longitude,
            civil_day,
            _noon_offset_s(place, civil_day - 1),
            _noon_offset_s(place, civil_day),
            _noon_offset_s(place, civil_day + 1),
        )
        if day == core.solar_day.SKIPPED:
            raise ValueError(core.check_message(core.SKIPPED_DATE))
        return day
        """,
    ),
    Value(
        "Qibla",
        "The way to the Kaaba.",
        "found: core.QiblaDirection",
        (
            Field(
                "bearing: float | None",
                "found.bearing_deg",
                "Degrees clockwise from true north; absent at the Kaaba and at its antipode.",
            ),
            Field("distance_km: float", "found.distance_km", "Along the great circle."),
        ),
    ),
    Call(
        "qibla(place: Point) -> Qibla",
        "core.qibla_deg_and_km(place.latitude, place.longitude)",
        "The way to the Kaaba.",
        labels="_",
    ),
    Call(
        "_compass_day(day: int) -> int",
        """
        if day < core.FIRST_COMPASS_DAY or day > core.LAST_COMPASS_DAY:
            raise ValueError(core.COMPASS_DATES_FAULT)
        return day
        """,
    ),
    Call(
        "magnetic_declination(latitude: float, longitude: float, date: Date) -> float",
        f"""
        {_CHECKED}
        return core.magnetic_declination_deg(latitude, longitude, _compass_day(date))
        """,
        "How many degrees east of true north a compass points, on a date from 2015 to 2039.",
        labels="latitude longitude on",
    ),
    Call(
        "compass_qibla(place: Point, date: Date) -> float | None",
        "core.compass_qibla_deg(place.latitude, place.longitude, _compass_day(date))",
        "The qibla in degrees clockwise from magnetic north; absent where `qibla` has no bearing.",
        labels="_ on",
    ),
    Value(
        "CountryZone",
        "A country, and one of its zones.",
        "zone: int",
        (
            Field("country: str", "core.zone_country(zone)", "Its ISO 3166 code."),
            Field("zone: str", "core.zone_names.zone_name(zone)", "The zone's IANA name."),
        ),
    ),
    Value(
        "Location",
        "Where a position is.",
        "found: core.Located",
        (
            Field(
                "country: str | None",
                f"None if found.zone == {_NO_ZONE} else core.zone_country(found.zone)",
                "Its ISO 3166 code; absent at sea.",
            ),
            Field(
                "zone: str | None",
                f"None if found.zone == {_NO_ZONE} else core.zone_names.zone_name(found.zone)",
                "Its zone's IANA name; absent at sea.",
            ),
            Field(
                "others: list[CountryZone]",
                "_other_zones(found)",
                "The other candidates near a border or on disputed land; otherwise empty.",
            ),
        ),
        named=dict.fromkeys(("java", "kotlin", "dart"), "PlaceLocation"),
    ),
    Call(
        "_other_zones(found: core.Located) -> list[CountryZone]",
        """
        others: list[CountryZone] = []
        if found.second != core.zone_table.NO_ZONE: others.append(found.second)
        if found.third != core.zone_table.NO_ZONE: others.append(found.third)
        if found.fourth != core.zone_table.NO_ZONE: others.append(found.fourth)
        return others
        """,
    ),
    Call(
        'locate(latitude: float, longitude: float, zone: str = "") -> Location',
        f"""
        {_CHECKED}
        found = core.locate.locate(latitude, longitude)
        return core.locate.settle(found, core.find_zone(zone))
        """,
        "The country and zone at a position. The name of a `zone`, such as a phone's, settles a"
        " border.",
    ),
    Call(
        "country_of_zone(zone: str) -> str | None",
        """
        found = core.find_zone(zone)
        return None if found == core.zone_table.NO_ZONE else core.zone_country(found)
        """,
        "The ISO 3166 code of a named zone's country; absent for UTC or an unknown name.",
        labels="_",
    ),
)
