"""The core's records of a calendar and a method. The layers read JSON into them with these."""

from ..rows import Call

ROWS = (
    Call(
        "_calendar_record(name: str) -> core.HijriCalendar",
        """
        check(core.check_calendar_name(name), core.CALENDAR_FAULTS, name)
        return core.calendar_named(name)
        """,
    ),
    Call(
        "_country_letter(record: core.HijriCalendar, at: int) -> str",
        "core.small_letter(ord(core.COUNTRY_CODES[2 * record.country + at]))",
    ),
    Call(
        "_calendar_name(record: core.HijriCalendar) -> str",
        """
        stem = core.calendar_name_at(record.practice)
        if record.country != core.NO_COUNTRY:
            stem = f"{core.COUNTRY_PREFIX}{_country_letter(record, 0)}{_country_letter(record, 1)}"
        if record.shift_days > 0:
            return f"{stem}+{record.shift_days}"
        return stem if record.shift_days == 0 else f"{stem}{record.shift_days}"
        """,
    ),
    Call(
        "_check_month(record: core.HijriCalendar, year: int, month: int)",
        'check(core.check_month(record, year, month), core.CALENDAR_FAULTS, f"{year}-{month}")',
    ),
    Call(
        "_announcement_of(record: core.HijriCalendar, year: int, month: int, day: int)"
        " -> core.Announcement",
        """
        _check_month(record, year, month)
        return core.announcement(record, year, month, day)
        """,
    ),
    Call(
        "_announcing(record: core.HijriCalendar, months: list[core.Announcement])"
        " -> core.HijriCalendar",
        """
        name = _calendar_name(record)
        check(core.check_announcements(record, months), core.CALENDAR_FAULTS, name)
        return core.with_announcements(record, months)
        """,
        "With these announcements, which are in order, in place of any that it had.",
    ),
    Call(
        "_check_json(text: str)",
        """
        found = core.check_json(text)
        if found.fault != 0:
            raise ValueError(f"line {found.line}: {core.fault_message(found.fault)}")
        """,
        "For a file's text, before it is parsed.",
    ),
    Call(
        "_check_setting(fault: int, key: str, part: str)",
        """
        if fault != 0:
            message = f"{key} " if part == "" else f"{key}.{part} "
            message = f"{message}{core.fault_message(fault)}"
            joint = ": "
            for choice in core.method.table.CHOICES:
                if choice.key == key:
                    message = f"{message}{joint}{choice.word}"
                    joint = ", "
            raise ValueError(message)
        """,
        "For what one of the core's setters gives.",
    ),
    Call(
        "_give_calendar(draft: core.Draft, calendar: core.HijriCalendar)",
        """
        name = _calendar_name(calendar)
        _check_setting(core.set_text(draft, "calendar", "", name), "calendar", "")
        if len(calendar.announced) > 0:
            draft.method.own_calendar = [calendar]
        """,
    ),
    Call(
        "_finished(draft: core.Draft, fault: int) -> core.Method",
        """
        if fault != 0:
            raise ValueError(core.fault_message(fault))
        if draft.method.has_mosque and len(draft.method.mosque) == 0:
            mosque = core.parsed_mosque.Mosque()
            found = core.finish_mosque(draft, mosque)
            if found.fault != 0:
                setting = found.key if found.part == "" else f"{found.key}.{found.part}"
                rest = text_from(found.text, mosque.fault_at)
                raise ValueError(f"{setting} at '{rest}': {core.MOSQUE_FAULTS[found.fault]}")
            draft.method.mosque = [mosque]
        return draft.method
        """,
        "The method of a draft, given what the core's `finish` or `finish_changes` gave for it.",
    ),
)
