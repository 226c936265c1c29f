"""The marks beside a time or a date, and the footnotes that explain them."""

from .events import CONGREGATIONS, moment_of, rule_behind
from .ramadan import fast_chance
from .wording import days_from, utc_offset

TYPE_CHECKING = False

if TYPE_CHECKING:
    from collections.abc import Sequence
    from datetime import datetime, timedelta

    from ..._hijri.dates import HijriDate
    from ..._prayer.day import PrayerTimes
    from .layout import Layout
    from .wording import Wording

ESTIMATED_MARK = "*"
RAMADAN_MARK = "†"
MOON_MARK = "?"
ABSENT_MARK = "—"


class Notes:
    """Collects, page by page, what a reader must be told about the times shown."""

    def __init__(self, layout: "Layout") -> None:
        self._layout = layout
        self._wording = layout.wording
        self._offset: timedelta | None = None
        self._events_by_rule: dict[str, dict[str, None]] = {}
        self._footnotes: dict[tuple[str, str], None] = {}

    def marked(
        self, day: "PrayerTimes", events: "Sequence[str]"
    ) -> "list[tuple[datetime | None, str]]":
        """Each event's time and marks. A time that is missing has a mark in its place, or none."""
        is_plain, day_of_month = not (day.estimated or day.ramadan_isha), day.date.day
        found: list[tuple[datetime | None, str]] = []
        for event in events:
            moment = moment_of(day, event)
            if is_plain and moment is not None and moment.day == day_of_month:
                found.append((moment, ""))
            else:
                found.append((moment, self.marks(day, event, moment)))
        return found

    def marks(self, day: "PrayerTimes", event: str, moment: "datetime | None") -> str:
        """The marks for one time: estimated, lengthened for Ramadan, on another day."""
        say = self._wording.say
        if moment is None:
            return "" if event in CONGREGATIONS else self._add(ABSENT_MARK, say("absent"))
        marks = ""
        if rule := rule_behind(day.estimated, event, day.method):
            marks += ESTIMATED_MARK
            self._events_by_rule.setdefault(rule, {})[event] = None
        if event == "isha" and day.ramadan_isha:
            marks += self._add(RAMADAN_MARK, ramadan_isha_in_words(self._layout))
        if shift := days_from(day.date, moment):
            mark = self._wording.numerals(f"{shift:+}")
            marks += self._add(mark, say("next_day" if shift > 0 else "previous_day"))
        return marks

    def date_mark(self, day: "PrayerTimes", hijri: "HijriDate") -> str:
        """A mark for a day that may or may not be a fast."""
        chance = fast_chance(day.date, hijri)
        if not 0 < chance < 1:
            return ""
        return self._add(MOON_MARK, doubt_in_words(day, chance, self._wording))

    def clock_changed(self, day: "PrayerTimes") -> bool:
        """Whether the clock differs from that of the day passed before. Call it for every day."""
        before, self._offset = self._offset, day.dhuhr.utcoffset()
        if before is None or before == self._offset:
            return False
        date = self._wording.language.long_date(day.date)
        self._add("", self._wording.say("clock_change", date=date, offset=utc_offset(day.dhuhr)))
        return True

    def take(self) -> list[tuple[str, str]]:
        """The mark, if any, and the sentence of each footnote since the last call."""
        wording, order = self._wording, (*self._layout.columns_in_ramadan, "jumuah")
        notes = []
        for rule, events in self._events_by_rule.items():
            names = wording.phrases["comma"].join(wording.name(e) for e in order if e in events)
            notes.append((ESTIMATED_MARK, f"{names}: {estimate_in_words(rule, wording)}"))
        notes += self._footnotes
        self._events_by_rule, self._footnotes = {}, {}
        return notes

    def _add(self, mark: str, sentence: str) -> str:
        self._footnotes[mark, sentence] = None
        return mark


def estimate_in_words(rule: str, wording: "Wording") -> str:
    if rule not in wording.phrases:
        return wording.say("estimated", how=wording.say("by_rule", rule=rule))
    sentence = wording.say("estimated", how=wording.phrases[rule])
    # The rule's name leads a reader of English to its setting.
    return f"{sentence} ({rule})" if wording.language.tag.startswith("en") else sentence


def ramadan_isha_in_words(layout: "Layout") -> str:
    return layout.wording.say("ramadan_isha", minutes=layout.method.ramadan_isha_minutes)


def doubt_in_words(day: "PrayerTimes", chance: float, wording: "Wording") -> str:
    date = wording.day_and_month(day.date)
    return wording.say("depends_on_moon", date=date, percent=round(100 * chance))


def interval_in_words(day: "PrayerTimes", event: str, layout: "Layout") -> str:
    """How far a learned Fajr or Isha could move. Empty for any other time."""
    minutes, wording = layout.interval_minutes(day, event), layout.wording
    if minutes is None:
        return ""
    early, late = map(wording.full_clock, getattr(day, f"{event}_interval"))
    before, after = map(wording.signed, minutes)
    return wording.say("plausible", early=early, late=late, before=before, after=after)


def learned_isha_in_words(layout: "Layout") -> str:
    """How little a learned Isha rests on. Empty if none is shown."""
    method = layout.method
    is_shown = method.twilight_model and not method.isha_minutes and "isha" in layout.columns
    return layout.wording.phrases["learned_isha"] if is_shown else ""
