"""A method in a line of words, so that a timetable says how it was made."""

from ..cells import one_line

TYPE_CHECKING = False

if TYPE_CHECKING:
    from ..._prayer.day import PrayerTimes
    from ..._prayer.method import Method
    from .wording import Wording

_PRESET_BASES = ("national", "customary", "organisation")


def method_in_words(day: "PrayerTimes", wording: "Wording") -> str:
    return f"{method_title(day.method, wording)}: {method_settings(day, wording)}"


def method_title(method: "Method", wording: "Wording") -> str:
    title = method.title or (wording.phrases["custom"] if method.name == "custom" else method.name)
    title = one_line(wording.language.method_titles.get(title, title))
    return f"{title} ({wording.phrases['customary']})" if method.basis == "customary" else title


def evidence_in_words(day: "PrayerTimes", wording: "Wording") -> str:
    """Whether a preset was checked against a table of this place. Empty for a user's own method."""
    method = day.method
    if method.basis not in _PRESET_BASES:
        return ""
    return wording.phrases["checked" if method.checked and _is_checked_here(day) else "unchecked"]


def _is_checked_here(day: "PrayerTimes") -> bool:
    """Whether the day has the checked method of its own place."""
    from ..._locate import locate
    from ..._prayer.regions import method_for_place

    found = locate(day.place.latitude, day.place.longitude, day.place.tz)
    local = (method_for_place(day.place, each.country) for each in (found, *found.others))
    return any(each.name == day.method.name and each.checked for each in local)


def method_settings(day: "PrayerTimes", wording: "Wording") -> str:
    """The settings that most often differ between timetables, at a day's place and date."""
    method, name, phrases = day.method, wording.name, wording.phrases
    fajr = twilight_in_words(method, "fajr", wording)
    if method.fajr_angle_before and day.date < method.fajr_angle_before[0]:
        changed_on, angle = method.fajr_angle_before
        date = wording.numerals(str(changed_on))
        fajr += f" ({wording.say('until', angle=f'{wording.number(angle)}°', date=date)})"
    parts = [phrases["own_table"]] if method.table else []
    parts.append(f"{name('fajr')} {fajr}")
    if method.maghrib_angle:
        parts.append(f"{name('maghrib')} {wording.number(method.maghrib_angle)}°")
    isha = twilight_in_words(method, "isha", wording)
    if method.isha_angle_beyond:
        from_latitude, angle = method.isha_angle_beyond
        isha = f"{wording.number(angle)}°" if abs(day.place.latitude) >= from_latitude else isha
    parts.append(f"{name('isha')} {isha}")
    parts.append(phrases[f"asr_{method.asr_factor}"])
    if method.seasonal_minutes:
        parts.append(phrases["seasonal_minutes"])
    if method.offsets:
        offsets = (f"{name(time)} {wording.signed(each)}" for time, each in method.offsets.items())
        parts.append(f"{phrases['offsets']} {' '.join(offsets)}")
    return phrases["comma"].join(parts)


def twilight_in_words(method: "Method", time: str, wording: "Wording") -> str:
    """What decides "fajr" or "isha"."""
    if minutes := getattr(method, f"{time}_minutes"):
        return wording.say("before_sunrise" if time == "fajr" else "after_maghrib", minutes=minutes)
    if method.twilight_model:
        return wording.phrases["learned"]
    if method.shafaq:
        return wording.phrases["by_season"]
    return f"{wording.number(getattr(method, f'{time}_angle'))}°"
