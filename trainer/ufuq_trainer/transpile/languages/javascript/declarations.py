"""The API's types and documentation, for TypeScript and for editors."""

from collections.abc import Iterable
from typing import ClassVar

from ....settings import kinds
from ....settings.rows import SETTINGS
from ... import ir
from ...api import model
from ...layout import spelled
from .api import JavaScriptApi, is_named, key_in_javascript

# What TypeScript can say more exactly than the table does, by `owner.name` or `call.parameter`.
_EXACT = {
    "PrayerTimes.ends": "Readonly<Record<PrayerName, Date>>",
    "PrayerTimes.iqamah": "Readonly<Partial<Record<PrayerName, Date>>>",
    "PrayerTimes.disliked": 'Readonly<Record<"sunrise" | "noon" | "sunset", Interval>>',
    "PrayerTimes.estimated": "Readonly<Partial<Record<string, string>>>",
    "SixTimes.estimated": "Readonly<Partial<Record<string, string>>>",
    "Calendar.basis": '"own_rule" | "local_sighting" | "follows"',
    "method_names": "MethodName[]",
    "setting_names": "(keyof MethodSettings)[]",
    "Prayer.day": "Day",
    "Method.settings": "Settings",
    "with.changes": "MethodSettings",
    "applies.setting": "keyof MethodSettings",
    "custom_method.settings": "MethodSettings",
    "next_prayer.include": 'readonly (EventName | "iqamah")[]',
    "upcoming.events": 'readonly (EventName | "iqamah")[]',
}
_HEADINGS = {
    "PrayerTimes": "PrayerTimes extends SixTimes",
    "Method": "Method extends LonePreset",
    "Prayer": "Prayer<Day = PrayerTimes>",
}
# A lone preset gives the six times alone.
_BY_METHOD = {
    "PrayerTimes": "TimesBy<M>",
    "Prayer": "Prayer<TimesBy<M>>",
    "Upcoming": "Upcoming<TimesBy<M>>",
}


class Declarations(JavaScriptApi):
    kinds: ClassVar = {
        **dict.fromkeys(("Moment", "Instant", "Time"), "Date"),
        "Date": "CivilDate",
        "Span": "Interval",
        "Place": "Place",
        "Point": "Point | Place",
        "Json": "Record<string, unknown>",
        "optional": "{0} | null",
        "list": "Array<{0}>",
        "dict": "Readonly<Record<{0}, {1}>>",
    }

    def lines(self) -> list[str]:
        blocks = [self._union(each) for each in self.api.enums]
        blocks += [self._interface(each) for each in self.api.structs if not each.yields]
        blocks += [self._declared(each) for each in self.api.calls if each.is_public]
        blocks += self._settings()
        return [line for block in blocks for line in ("", *block)]

    def _union(self, enum: model.Enum) -> list[str]:
        keys = _union(map(key_in_javascript, enum.cases))
        return [*self.doc_comment(enum.doc), f"export type {self.name_of(enum)} = {keys};"]

    def _interface(self, struct: model.Struct) -> list[str]:
        lines = ["readonly [made]: true;"] * (struct.name == "LonePreset")
        read: list[tuple[ir.Field | model.Function, ir.Type, str]] = [
            *((each, each.type, each.meaning) for each in struct.fields),
            *((each, each.result, each.doc) for each in struct.members if each.role == "getter"),
        ]
        for each, kind, doc in read:
            if not model.is_hidden(each):
                written = _EXACT.get(f"{struct.name}.{each.name}") or self.type_name(kind)
                lines += [*self.doc_comment(doc), f"readonly {self.name_of(each)}: {written};"]
        for each in struct.members:
            lines += self._declared(each) if each.role == "method" and each.is_public else []
        if struct.is_stored:
            stored = "string | " * (struct.name == "Calendar") + self.kinds["Json"]
            lines += ["/** What stores it. `JSON.stringify` calls this. */", f"toJSON(): {stored};"]
        heading = f"export interface {_HEADINGS.get(struct.name, struct.name)}"
        return [*self.doc_comment(struct.doc), *self.braced(heading, lines)]

    def _declared(self, function: model.Function) -> list[str]:
        by_method = _BY_METHOD.get(getattr(function.result, "name", ""))

        def typed(each: ir.Variable) -> str:
            written = _EXACT.get(f"{function.name}.{each.name}") or self.type_name(each.type)
            written = {"Calendar | null": "string | Calendar"}.get(written, written)
            written = "M" if by_method and written == "Method" else written
            return f"{spelled(each.name, 'camel')}{'?' * bool(each.default)}: {written}"

        parameters = [typed(each) for each in function.parameters if not is_named(each)]
        if named := [typed(each) for each in function.parameters if is_named(each)]:
            parameters.append(f"options?: {{ {'; '.join(named)} }}")
        start = ("" if function.owner else "export function ") + self.name_of(function)
        start += "<M extends LonePreset>" if by_method else ""
        result = by_method or _EXACT.get(function.name) or self.type_name(function.result)
        return [*self.doc_comment(function.doc), f"{start}({', '.join(parameters)}): {result};"]

    def _settings(self) -> list[list[str]]:
        given, read = [], []
        for each in (each for each in SETTINGS if not each.in_files_only):
            name, doc = spelled(each.key, "camel"), self.doc_comment(f"{each.doc}.")
            one = "string | Calendar" if each.key == "calendar" else _one_value(each)
            forms = [*[one] * (each.shared or not each.parts), *_parts(each, "Partial<{}>")]
            given += [*doc, f"{name}?: {' | '.join(forms + ['null'] * (each.default is None))};"]
            is_whole = each.default is not None or isinstance(each, kinds.Pair)
            forms = _parts(each, "{}" if is_whole else "Partial<{}>") or [_one_value(each)]
            read += [*doc, f"readonly {name}{'?' * (each.default is None)}: {forms[0]};"]
        return [
            [
                "/** Settings to give a method. Null drops one that has no default. */",
                *self.braced("export interface MethodSettings", given),
            ],
            [
                "/** A method's settings. One that has no default is absent unless it is set. */",
                *self.braced("export interface Settings", read),
            ],
        ]


def _union(words: Iterable[str]) -> str:
    return " | ".join(f'"{word}"' for word in words)


def _one_value(setting: kinds.Setting) -> str:
    if isinstance(setting, kinds.Word):
        return _union(setting.choices)
    types = {"bool": "boolean", "str": "string", "bool | float": "boolean | number"}
    return (
        "readonly number[]"
        if isinstance(setting, kinds.Numbers)
        else types.get(setting.TYPE, "number")
    )


def _parts(setting: kinds.Setting, wrapped: str) -> list[str]:
    if isinstance(setting, kinds.Pair):
        first = setting.parts[0]
        return [f"{{ {first}: {'string' if first == 'date' else 'number'}; angle: number }}"]
    record = f"Record<{_union(setting.parts)}, {_one_value(setting)}>"
    return [wrapped.format(record)] if setting.parts else []
