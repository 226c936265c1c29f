"""The committed C package behind a program that answers questions, and Python's answers."""

import json
import math
import shutil
import subprocess
from contextlib import contextmanager
from datetime import timedelta
from pathlib import Path

import ufuq
from support import native
from support.native_commands import C_WARNINGS
from support.questions import (
    ANY,
    DAY_ZERO,
    FLAG,
    NUMBER,
    Case,
    a_date,
    a_name,
    a_number,
    a_time,
    days,
    refusal_in,
    settings_of,
)
from support.toolchains import run
from support.tools import ROOT
from ufuq.core.layout import TIME_NAMES

PACKAGE = ROOT / "generated" / "c"
PROGRAMS = Path(__file__).parent / "c_programs"
IN_POISONED_FLASH = f"-DESP8266 -no-pie {PROGRAMS}/poisoned_flash.c -T{PROGRAMS}/poisoned_flash.ld"
# Kinds of change, after those of `questions`.
HEX_TEXT, NULL, EMPTY = 3, 4, 5
# An unrounded prayer has begun at the whole second that the package gives for it.
WHOLE_SECOND = 0.501


@contextmanager
def running_package(folder, flags):
    """A function that answers a list of questions, from one process that stays up."""
    shutil.copy(native.MAINS / "c" / "main.c", folder)
    paths = f"-I{PROGRAMS} -I{PACKAGE} main.c {PACKAGE}/ufuq.c"
    strict = "-include stdlib.h -DUFUQ_UNREACHABLE(reason)=abort()"
    run(f"gcc -std=c99 {C_WARNINGS} {flags} {strict} {paths} -lm -o run", folder)
    processes = []

    def answers(questions):
        if not processes or processes[-1].poll() is not None:
            pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
            processes.append(subprocess.Popen([folder / "run"], encoding="utf-8", **pipes))
        process, found = processes[-1], []
        for question in questions:
            process.stdin.write(native.question_line(*question))
            process.stdin.flush()
            line = process.stdout.readline()
            assert line, f"{question!s:.600} stopped it: {process.communicate()[1][:2000]}"
            found.append(native.numbers_in(line))
        return found

    yield answers
    for process in processes:
        if process.poll() is None:
            process.communicate()


def everything(place, rule, on, seconds, source, changes=None, tolerance_s=0.001):
    """The question about all of a day, with Python's answers.

    `source` is a preset's name or a method for a file, and `rule` is "" for a fixed zone.
    """
    method = ufuq.get_method(source).replace(**changes) if changes else ufuq.get_method(source)
    day = ufuq.prayer_times(place, on, method)
    wanted = []
    for name in TIME_NAMES:
        wanted += [a_time(getattr(day, name), tolerance_s), a_name(day.estimated.get(name))]
    wanted.append(a_number(day.ramadan_isha))
    extras = [day.imsak, day.ishraq, day.duha, day.disliked["noon"][0], day.disliked["sunset"][0]]
    extras += [day.sunset, day.midnight, day.last_third]
    wanted += [a_time(each, tolerance_s) for each in extras]
    for interval in day.fajr_interval, day.isha_interval:
        wanted += [a_time(each, tolerance_s) for each in interval] if interval else [ANY] * 2
    wanted.append(a_time(day.first_third, tolerance_s))

    now = DAY_ZERO + timedelta(days(on), seconds)
    current = ufuq.current_prayer(place, now, method)
    for prayer in ufuq.next_prayer(place, now, method, ("sunrise", "imsak", "iqamah")), current:
        is_tied = prayer.time == prayer.day.imsak == prayer.day.fajr
        name, estimated = (ANY, ANY) if is_tied else (a_name(prayer.name), a_name(prayer.estimated))
        wanted += [name, a_time(prayer.time, WHOLE_SECOND), estimated, a_date(prayer.day.date)]
    wanted.append(a_time(current.end, WHOLE_SECOND))

    for name in TIME_NAMES:
        iqamah, estimated = day.iqamah.get(name), day.estimated.get(f"{name}_iqamah")
        wanted += [a_time(iqamah, WHOLE_SECOND), a_name(iqamah and estimated)]
    wanted += [a_time(each, WHOLE_SECOND) for each in (*day.jumuah, *[None] * 4)[:4]]
    wanted.append(a_time(day.taraweeh, WHOLE_SECOND))
    wanted += map(a_number, (day.hijri.year, day.hijri.month, day.hijri.day))

    is_preset = isinstance(source, str)
    file = b"" if is_preset else json.dumps(source.to_dict(), indent=1).encode()
    question = everything_asked(
        place, rule, on, seconds, source if is_preset else "", file, changes
    )
    return Case(*question, wanted)


def everything_asked(place, rule, on, seconds=0, name="", file=b"", changes=None):
    texts, numbers = settings_of(changes or {})
    offset_s = 0 if rule else place.tz.utcoffset(None).total_seconds()
    height_m = place.elevation_m if place.has_elevation else math.nan
    where = place.latitude, place.longitude, offset_s, height_m, days(on), seconds
    return ("everything", rule, name, file.hex(), *texts), (*where, *numbers)


def saved_text(answers, name="", file="", calls=(), by_part=False):
    """The file that is written after some calls that change a method; None on a refusal."""
    rows = [row for call in calls for row in (("", "", "", NUMBER, 0), *_rows(call, by_part))]
    texts = [text for row in rows for text in row[:3]]
    numbers = [0] * 6 + [number for row in rows for number in row[3:]]
    content = file.encode(errors="surrogatepass").hex()
    (found,) = answers([(("saved", "", name, content, *texts), numbers)])
    return None if refusal_in(found) else bytes(map(int, found)).decode(errors="surrogatepass")


def _rows(changes, by_part):
    for key, whole in changes.items():
        if isinstance(whole, dict) and not by_part:
            yield key, "", "", EMPTY, 0
        for part, items in whole.items() if isinstance(whole, dict) else [("", whole)]:
            for value in items if isinstance(items, list) else [items]:
                if isinstance(value, str):
                    yield key, part, value.encode().hex(), HEX_TEXT, 0
                else:
                    kind = NULL if value is None else FLAG if isinstance(value, bool) else NUMBER
                    yield key, part, "", kind, value or 0
