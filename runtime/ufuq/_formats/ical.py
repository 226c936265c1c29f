"""Writes iCalendar (RFC 5545)."""

from collections.abc import Iterable, Iterator
from datetime import date, datetime, time, timedelta, timezone
from functools import lru_cache

from .._dates import checked_moment
from .._errors import UfuqError
from .._hijri.calendar import Calendar

_MOST_OCTETS_IN_A_LINE = 75
# SEQUENCE counts the seconds from here to a revision, which fit its 31 bits until 2088.
_NEVER_REVISED = datetime(2020, 1, 1, tzinfo=timezone.utc)
_MOST_SEQUENCE = 2**31 - 1
_ESCAPES = {
    **dict.fromkeys([*range(32), *range(127, 160), 0x2028, 0x2029], " "),
    ord("\r"): "",
    ord("\n"): "\\n",
    ord("\\"): "\\\\",
    ord(";"): "\\;",
    ord(","): "\\,",
}


def revision_of(calendar: Calendar, revised: datetime | None) -> datetime:
    """When events last changed: at `revised`, or on the eve of the last announced month if later.

    So a file made after an announcement is the newer one, though nothing read the clock.
    """
    moments = [_NEVER_REVISED if revised is None else checked_moment(revised)]
    if (announced := calendar.last_announced) is not None:
        moments.append(datetime.combine(announced - timedelta(1), time(), timezone.utc))
    return max(moments)


def ical_calendar(name: str, events: Iterable[str], description: str = "") -> Iterator[str]:
    """A calendar, in pieces, around events that `ical_event` wrote."""
    events = iter(events)
    if (first := next(events, None)) is None:
        raise UfuqError("a calendar needs an event, and these days have none of the chosen ones")
    yield "BEGIN:VCALENDAR\r\nVERSION:2.0\r\nPRODID:-//ufuq//ufuq//EN\r\nCALSCALE:GREGORIAN\r\n"
    yield _text_line("NAME", name) + _text_line("X-WR-CALNAME", name)
    if description:
        yield _text_line("DESCRIPTION", description) + _text_line("X-WR-CALDESC", description)
    yield first
    yield from events
    yield "END:VCALENDAR\r\n"


def ical_event(
    uid: str,
    summary: str,
    start: date,
    *,
    days: int = 1,
    description: str = "",
    alarm_minutes: int | None = None,
    revised: datetime | None = None,
) -> str:
    """One event: a moment if `start` is an aware datetime, or else `days` whole days.

    `uid` should stay the same when the event's time changes, so that importing it again replaces
    the old event. Apps do that only for a later `revised` (RFC 5545, 3.8.7).
    An alarm rings `alarm_minutes` before the start.
    """
    lines = ["BEGIN:VEVENT\r\n", _text_line("UID", f"{uid}@ufuq"), _revision_lines(revised)]
    if isinstance(start, datetime):
        lines.append(f"DTSTART:{_in_utc(start)}\r\n")
    else:
        for name, day in (("DTSTART", start), ("DTEND", start + timedelta(days))):
            lines.append(f"{name};VALUE=DATE:{day.isoformat().replace('-', '')}\r\n")
    lines += [_repeated_line("SUMMARY", summary), "TRANSP:TRANSPARENT\r\n"]
    if description:
        lines.append(_repeated_line("DESCRIPTION", description))
    if alarm_minutes is not None:
        lines += [
            "BEGIN:VALARM\r\nACTION:DISPLAY\r\n",
            _repeated_line("DESCRIPTION", summary),
            f"TRIGGER:-PT{alarm_minutes}M\r\nEND:VALARM\r\n",
        ]
    lines.append("END:VEVENT\r\n")
    return "".join(lines)


@lru_cache(maxsize=1)
def _revision_lines(revised: datetime | None) -> str:
    revised = revised or _NEVER_REVISED
    sequence = min(max(int((revised - _NEVER_REVISED).total_seconds()), 0), _MOST_SEQUENCE)
    return f"DTSTAMP:{_in_utc(revised)}\r\nSEQUENCE:{sequence}\r\n"


def _in_utc(moment: datetime) -> str:
    """UTC needs no VTIMEZONE, and is not ambiguous in the hour that a clock repeats."""
    utc = moment.astimezone(timezone.utc)
    day = 10_000 * utc.year + 100 * utc.month + utc.day
    return f"{day}T{10_000 * utc.hour + 100 * utc.minute + utc.second:06}Z"


def _text_line(name: str, text: str) -> str:
    """A property with its text escaped, folded between characters."""
    rest = f"{name}:{text.translate(_ESCAPES)}".encode(errors="replace")
    folded = []
    while len(rest) > _MOST_OCTETS_IN_A_LINE:
        cut = _MOST_OCTETS_IN_A_LINE
        while rest[cut] & 0xC0 == 0x80:  # inside a UTF-8 sequence
            cut -= 1
        folded.append(rest[:cut])
        rest = b" " + rest[cut:]
    return b"\r\n".join([*folded, rest, b""]).decode()


_repeated_line = lru_cache(maxsize=32)(_text_line)
