"""The API in Kotlin: a file for each part of the table. A value is a data class."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import pairwise
from typing import ClassVar

from ufuq.core.models.presets import PRESET_NAMES

from ... import ir
from ...api import model
from ...by_module import spaced
from ...jvm import links
from ...jvm.writer import JvmWriter
from ...layout import spelled
from ...printer import CONDITIONAL, Code
from .printer import SOURCES, Kotlin

_MAY_THROW = (
    "\n\nReading the property of a time that is absent throws an `IllegalStateException`; `get`"
    " gives null."
)


class KotlinApi(JvmWriter, Kotlin):
    language = "kotlin"
    refusal = "throw IllegalArgumentException({0})"
    kinds: ClassVar = {
        **JvmWriter.kinds,
        "Date": "CivilDate",
        **dict.fromkeys(("Moment", "Instant", "Time"), "Instant"),
        "Span": "ClosedRange<Instant>",
        "Json": "Map<String, Any?>",
    }
    operations: ClassVar = {
        **JvmWriter.operations,
        "or_else": Code("{a} ?: {b}", CONDITIONAL),
        "empty": "emptySet()",
        "items_of": "{a}.toTypedArray()",
        "case_of": "{type}.entries[{0}]",
        "code_of": "{a}.ordinal",
        "padded": "padded({0}, {1})",
        "day_of": "{a}.coreDay",
        "instant": "instant({1}, {2})",
        "instant_or_null": "instantOrNull({1}, {2})",
        "time_of_day": "timeOfDay({1}, {2})",
        "span_or_null": "spanOrNull({1}, {2}, {3})",
        "number_or_null": "{a}.takeIf {{ it.isFinite() }}",
        "text_or_null": "{a}.ifEmpty {{ null }}",
        "text_from": "{a}.drop({1}).take(60)",
        "elevation_m": Code("{a}.elevationM ?: Double.NaN", CONDITIONAL),
        "utc_offset_s": "{a}.zone.offsetS({1}, {2}).toDouble()",
        "rough_offset_s": "Double.NaN",
        "zone_name": "{a}.zone.name",
    }

    def __init__(self, program: ir.Program, layer: Mapping[str, str]) -> None:
        """`layer` has the hand-written files of the same package."""
        super().__init__(program)
        text = "\n".join(layer.values())
        self._own = set(re.findall(r"(?:fun|class|object) (\w+)", text))
        named = (*self.api.enums, *self.api.structs, *self.api.functions)
        self._own |= set(map(self.name_of, named))
        self._imports: set[str] = set()

    def part_files(self, linked: links.Links) -> dict[str, str]:
        api, files = self.api, {}
        for part in self.parts():
            blocks = [self._enum(each) for each in api.enums if each.module == part]
            blocks += [self._struct(each) for each in api.structs if each.module == part]
            blocks += [self._function(each) for each in api.calls if each.module == part]
            files[f"{SOURCES}/{spelled(part, 'pascal')}.kt"] = self._file(spaced(blocks))
        return {**files, f"{SOURCES}/LonePresets.kt": self._file(self._presets(linked))}

    def _file(self, lines: Sequence[str]) -> str:
        if any(re.search(r"\bInstant\b", line) for line in lines):
            self._imports.add("kotlin.time.Instant")
        imports = sorted(self._imports, key=lambda name: (" as " in name, name))
        self._imports = set()
        return self.file(["package ufuq"], [f"import {name}" for name in imports], lines)

    def _presets(self, linked: links.Links) -> list[str]:
        self._imports.add("ufuq.core.Linked")
        members = []
        for name in PRESET_NAMES:
            doc, body = self.lone_preset(name, linked)
            header = [*doc, f"val {spelled(name, 'camel')}: Method"]
            members.append([*header, *self.indented(self.braced("get()", body))])
        whole = self.braced("object Methods", spaced(members))
        return [*self.doc_comment(links.ABOUT_PRESETS), *whole]

    def _enum(self, enum: model.Enum) -> list[str]:
        cases = [
            line
            for key, doc in enum.cases.items()
            for line in (*self.doc_comment(doc), f"{self.case_name(key)}({self.string(key)}),")
        ]
        members = [self._function(each) for each in enum.members]
        body = spaced([cases + [";"] * bool(members), *members])
        about_key = "@property key Its name in files and in the calls that take a text."
        header = f"enum class {self.name_of(enum)}(val key: String)"
        return [*self.doc_comment(enum.doc, [about_key]), *self.braced(header, body)]

    def _struct(self, struct: model.Struct) -> list[str]:
        name, fields = self.name_of(struct), []
        for each in struct.fields:
            default = f" = {self.expression(each.initial)}" if each.initial else ""
            declared = f"val {self.name_of(each)}: {self.type_name(each.type)}{default},"
            fields += self.doc_comment(each.meaning)
            fields.append("internal " * model.is_hidden(each) + declared)
        members = [self._function(each) for each in struct.members if each.role != "static"]
        members += self._comparing(struct) if struct.same and not struct.is_value else ()
        members += self._from_any_numbers(struct)
        if struct.shown or (struct.same and not struct.is_value):
            members.append(self.with_body("override fun toString(): String", self.shown(struct)))
        if statics := [self._function(each) for each in struct.members if each.role == "static"]:
            members.append(self.braced("companion object", spaced(statics)))
        closing = ")"
        if struct.yields:
            item = self.type_name(struct.yields)
            steps = ["val cursor = start()", "return generateSequence { step(cursor) }.iterator()"]
            members.append(self.braced(f"override fun iterator(): Iterator<{item}>", steps))
            closing = f") : Sequence<{item}>"
        return [
            *self.doc_comment(struct.doc + _MAY_THROW * (struct.name == "PrayerTimes")),
            f"data class {name}(" if struct.is_value else f"class {name} internal constructor(",
            *self.indented(fields),
            *(self.braced(closing, spaced(members)) if members else [closing]),
        ]

    def _from_any_numbers(self, struct: model.Struct) -> Iterator[list[str]]:
        """Kotlin takes no `5` for a Double."""
        defaults = [self.expression(f.initial) for f in struct.fields if f.initial]
        if defaults and all(each.type is ir.FLOAT for each in struct.fields):
            names = list(map(self.name_of, struct.fields))
            yield [f"constructor() : this({defaults[0]})"]
            yield [
                "constructor(",
                *self.indented(f"{n}: Number = {d}," for n, d in zip(names, defaults, strict=True)),
                ") : this(",
                *self.indented(f"{each}.toDouble()," for each in names),
                ")",
            ]

    def _comparing(self, struct: model.Struct) -> Iterator[list[str]]:
        other = ir.Variable("other", struct)
        self.begin(model.Function(struct.module, "equals", [other], ir.BOOL))
        own = list(map(self.expression, self.compared(struct, model.This(struct))))
        theirs = map(self.expression, self.compared(struct, ir.Read(struct, other)))
        tests = [f"other is {self.name_of(struct)}", *map("{} == {}".format, own, theirs)]
        tests += ["Linking.haveSameSettings(this, other)"] * (struct.name == "Method")
        equals = [f"return {' && '.join(tests)}"]
        hashed = own[0] if len(own) == 1 else f"listOf({', '.join(own)})"
        yield self.with_body("override fun equals(other: Any?): Boolean", equals)
        yield self.with_body("override fun hashCode(): Int", [f"return {hashed}.hashCode()"])

    def _function(self, function: model.Function) -> list[str]:
        self.begin(function)
        name, result = self.name_of(function), self.result_of(function)
        start = "internal " * model.is_hidden(function) + "operator " * (name == "get")
        if function.role == "getter":
            # A calendar's JSON can be a name alone.
            header = f"{start}val {name}{': Any' if function.name == '_json' else result}"
            lines = [header, *self.indented(self.with_body("get()", self.body(function)))]
        else:
            parameters = ", ".join(map(self._parameter, function.parameters))
            lines = self.with_body(f"{start}fun {name}({parameters}){result}", self.body(function))
        return [*self.doc_comment(function.doc), *lines]

    def _parameter(self, parameter: ir.Variable) -> str:
        default = f" = {self.expression(parameter.default)}" if parameter.default else ""
        return self.declared(parameter) + default

    def core_name(self, definition: ir.Definition) -> str:
        name = self.names[definition]
        if name not in self._own:
            self._imports.add(f"ufuq.core.{name}")
            return name
        alias = self.styled(definition, f"core_{name}")
        self._imports.add(f"ufuq.core.{name} as {alias}")
        return alias

    def name_of(self, named: ir.Named | ir.Field) -> str:
        """A hidden property cannot share its name with a public one."""
        name = super().name_of(named)
        if isinstance(named, model.Function) and named.role == "getter" and named.owner:
            is_taken = any(f"_{each.name}" == named.name for each in named.owner.members)
            return name + "Code" * is_taken
        return name

    def invoke(self, invoke: model.Invoke) -> str:
        if invoke.owner is None:
            return super().invoke(invoke)
        member = self.member_of(invoke.owner, self.name_of(invoke.function))
        arguments = self.arguments(invoke.function, invoke.arguments)
        return member if invoke.function.role == "getter" else f"{member}({arguments})"

    def operation(self, operation: model.Operation) -> str:
        if operation.name in ("new_list", "new_dict"):
            return f"mutable{self.type_name(operation.type).replace('<', 'Of<', 1)}()"
        return super().operation(operation)

    def make(self, make: model.Make) -> str:
        return f"{self.name_of(make.type)}({', '.join(map(self.expression, make.items))})"

    def joined(self, joined: model.Joined) -> str:
        parts: Iterable[ir.Expression] = (*joined.parts, ir.Literal(ir.STR, ""))
        pieces = []
        for part, following in pairwise(parts):
            text = self.expression(part)
            runs_on = isinstance(following, ir.Literal) and re.match(r"\w", str(following.value))
            if isinstance(part, ir.Literal):
                pieces.append(text.removeprefix('"').removesuffix('"'))
            else:
                pieces.append(f"${text}" if text.isidentifier() and not runs_on else f"${{{text}}}")
        return f'"{"".join(pieces)}"'
