"""The npm package's generated parts: each preset alone, and the types of the settings.

A bundler keeps whatever a kept function names. So where some preset can never make one of a day's
calls, that call goes through the object `linked`, and each preset puts there only what it needs.
"""

import textwrap
from collections.abc import Iterable, Mapping

import ufuq
from ufuq.core import calendars
from ufuq.core.method import table
from ufuq.core.method.prepare import needs_height
from ufuq.core.models.presets import PRESET_NAMES, preset
from ufuq.core.months import codes as calendar_codes
from ufuq.core.mosque import columns as mosque_columns
from ufuq.core.mosque import record as mosque

from . import ir
from .by_module import path_of
from .layers import NOTICE
from .layout import spelled
from .reach import Call, possible_calls

_LINKED = f"""// {NOTICE}

/**
 * The functions that only some methods need. Making a method puts here those that it can call, so
 * that a bundle holds no others.
 */
export const linked = {{}};
"""


class Presets:
    def __init__(self, program: ir.Program) -> None:
        day, extras = program.find("prayer.prayer_seconds"), program.find("extra_seconds")
        assert isinstance(day, ir.Function)
        assert isinstance(extras, ir.Function)
        self._program = program
        self._calls = {
            name: possible_calls(day, {"method": preset(name)})
            | possible_calls(extras, {"method": preset(name)})
            for name in PRESET_NAMES
        }
        self.linked_calls = set(filter(self._is_optional, possible_calls(day, {})))

    def _is_optional(self, call: Call) -> bool:
        caller, callee = call
        return self._needs_a_method(caller) and any(
            any(caller in each for each in calls) and not any(callee in each for each in calls)
            for calls in self._calls.values()
        )

    def _needs_a_method(self, function: ir.Function) -> bool:
        """Nothing is linked until a method is made, and only a method holds a record."""
        if any(isinstance(each.type, ir.Record) for each in function.parameters):
            return True
        return not function.is_public and all(
            isinstance(user, ir.Function) and self._needs_a_method(user)
            for user in self._program.definitions
            if user.module == function.module and function in ir.uses(user)
        )

    def files(self, names: Mapping[ir.Definition, str]) -> dict[str, str]:
        everything = self._callees(self.linked_calls, names)
        imports = _imports((callee for _, callee in self.linked_calls), names)
        linking = [
            'import { linked } from "./core/linked.js";',
            *imports,
            "",
            "/** Links all that any method can call. */",
            "export function linkEverything() {",
            f"  Object.assign(linked, {{ {everything} }});",
            "}",
        ]
        methods = [
            'import { getCalendar } from "./calendar.js";',
            'import { isRamadanEvening } from "./core/calendar_dates.js";',
            'import { isRamadanNight } from "./core/hijri.js";',
            'import * as presets from "./core/models/presets.js";',
            'import { heightUsedM } from "./core/place_height.js";',
            *imports,
            'import { lonePreset } from "./day.js";',
        ]
        types = ['import type { LonePreset } from "./index.js";']
        for name in PRESET_NAMES:
            start = f"export const {spelled(name, 'camel')}"
            function = names[self._program.find(f"models.presets.{name}")]
            parts = ", ".join(self._parts(name, names))
            arguments = f"presets.{function}, {{ {parts} }}" if parts else f"presets.{function}"
            methods += ["", f"{start} = /* @__PURE__ */ lonePreset({arguments});"]
            types += ["", f"/** {ufuq.get_method(name).title} */", f"{start}: LonePreset;"]
        return {
            "src/core/linked.js": _LINKED,
            "src/linking.js": _file(linking),
            "src/methods.js": _file(methods),
            "src/methods.d.ts": _file(types),
            "src/choices.d.ts": _file(_setting_types()),
        }

    def _callees(self, calls: Iterable[Call], names: Mapping[ir.Definition, str]) -> str:
        return ", ".join(sorted({names[callee] for _, callee in calls}))

    def _parts(self, name: str, names: Mapping[ir.Definition, str]) -> Iterable[str]:
        record = preset(name)
        if uses := self._callees(self._calls[name] & self.linked_calls, names):
            yield f"uses: {{ {uses} }}"
        if needs_height(record):
            yield "heightUsedM"
        if record.ramadan_isha_minutes:
            calendar = calendars.calendar_named(record.calendar)
            if calendar.way == calendar_codes.BY_UMM_AL_QURA and not calendar.shift_days:
                yield "isRamadanEvening: (day) => isRamadanNight(day, [])"  # with no Moon
            else:
                found = f'getCalendar("{record.calendar}").record'
                yield f"isRamadanEvening: (day) => isRamadanEvening({found}, day)"


def _imports(functions: Iterable[ir.Function], names: Mapping[ir.Definition, str]) -> list[str]:
    by_module: dict[str, set[str]] = {}
    for function in functions:
        by_module.setdefault(path_of(function.module), set()).add(names[function])
    return [
        f'import {{ {", ".join(sorted(found))} }} from "./core/{path}.js";'
        for path, found in sorted(by_module.items())
    ]


def _file(lines: Iterable[str]) -> str:
    parts = (
        part
        for line in lines
        for part in (
            textwrap.wrap(line, 100, subsequent_indent="    ", break_on_hyphens=False) or [""]
        )
    )
    return "\n".join((f"// {NOTICE}", "", *parts, ""))


def _union(words: Iterable[str]) -> str:
    return " | ".join(f'"{word}"' for word in words)


def _setting_types() -> list[str]:
    lines = [
        'import type { Calendar, PrayerName } from "./index.js";',
        "",
        f"export type MethodName = {_union(PRESET_NAMES)};",
        "",
        "/** A method's settings, as docs/reference/methods.md explains them. Null drops one. */",
        "export interface MethodSettings {",
    ]
    for key, parts, traits, (kind, _, _, demand) in table.SETTINGS:
        one = {
            table.TEXT: "string | Calendar" if key == "calendar" else "string",
            table.FLAG: "boolean",
            table.WORD: _union(word for setting, word, _ in table.CHOICES if setting == key),
            table.FLAG_OR_NUMBER: "boolean | number",
            table.NUMBERS: "readonly number[]",
        }.get(kind, "number")
        named = [name for part, name in enumerate(table.PART_NAMES) if table.has_part(parts, part)]
        forms = [one] if not named or traits & table.SHARED else []
        if "angle" in named:
            forms.append(f"{{ {named[0]}: {'string' if 'date' in named else one}; angle: {one} }}")
        elif named:
            forms.append(f"Partial<Record<{_union(named)}, {one}>>")
        forms += ["null"] * (traits & table.OPTIONAL)
        lines += [] if kind in (table.WORD, table.TEXT, table.FLAG) else [f"  /** It {demand}. */"]
        lines.append(f"  {spelled(key, 'camel')}?: {' | '.join(forms)};")
    by_column = f"Partial<Record<{_union(mosque_columns.COLUMN_NAMES)}, string>>"
    of_mosque = {
        "iqamah": "Partial<Record<PrayerName, string>>",
        "table": by_column,
        "seasons": by_column,
        "other_years": _union(mosque.OTHER_YEARS_NAMES),
        "elsewhere": _union(mosque.ELSEWHERE_NAMES),
    }
    for key in mosque.MOSQUE_SETTINGS:
        lines.append(f"  {spelled(key, 'camel')}?: {of_mosque.get(key, 'string')} | null;")
    return [*lines, "}"]
