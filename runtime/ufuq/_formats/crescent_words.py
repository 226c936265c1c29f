"""How the crescent's criteria, reasons and figures are worded for readers."""

from datetime import datetime, timedelta, timezone

CRITERION_TITLES = {
    "yallop": "Yallop",
    "odeh": "Odeh",
    "saao": "SAAO",
    "shaukat": "Shaukat",
    "danjon": "Danjon limit",
    "mabims": "MABIMS 2021",
    "istanbul": "Istanbul 2016",
    "wujudul_hilal": "Wujudul Hilal",
}

REASON_WORDS = {
    "no_sunset": "no sunset",
    "far_from_new_moon": "far from new Moon",
    "sunset_before_conjunction": "sunset before conjunction",
    "moonset_before_sunset": "Moon down at sunset",
    "no_moonset": "the Moon does not set",
    "no_dusk": "the Sun stays above -4.5°",
}

ZONE_WORDS = {
    "yallop": {
        "A": "easily visible by eye",
        "B": "by eye in perfect conditions",
        "C": "may need optics to find",
        "D": "needs optics",
        "E": "not visible by telescope",
        "F": "not visible",
    },
    "odeh": {
        "A": "visible by eye",
        "B": "with optics, perhaps by eye",
        "C": "with optics only",
        "D": "not visible",
    },
    "saao": {"A": "possible by eye", "B": "with optics only", "C": "not visible"},
}


def percent_words(chance: float) -> str:
    if 0 < chance < 0.005:
        return "under 1%"
    return f"{chance:.0%}" if chance < 0.995 else "over 99%"


def clock_words(moment: datetime | None, layout: str = "%H:%M") -> str:
    """To the nearest minute."""
    if moment is None:
        return "none"
    # In UTC, so that the half minute cannot be lost in a change of the clocks.
    rounded = (moment.astimezone(timezone.utc) + timedelta(seconds=30)).astimezone(moment.tzinfo)
    return rounded.strftime(layout)


def weather_words(sky: str, atmosphere: str | None) -> str:
    return f"{sky} sky, {atmosphere or 'typical'} atmosphere".replace("_", " ")
