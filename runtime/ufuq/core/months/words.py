"""What each calendar is, in English. It stands apart so that a small device need not hold it."""

from ..calendars import NO_PRACTICE, HijriCalendar
from ..models.practice_words import DESCRIPTIONS
from .codes import ASSUMED_TO_FOLLOW, DECIDES


def description_of(calendar: HijriCalendar) -> str:
    """How the months are decided. For a country that follows another, by that other."""
    if calendar.practice == NO_PRACTICE:
        return "A month begins when the crescent should be seen from any of its places."
    return DESCRIPTIONS[calendar.practice]


def following_words(calendar: HijriCalendar) -> str:
    """The words that come before the code of the country followed; "" if none is."""
    if calendar.tie == DECIDES:
        return ""
    if calendar.tie == ASSUMED_TO_FOLLOW:
        return "No one practice is known; assumes the dates of"
    return "Customarily follows the dates of"
