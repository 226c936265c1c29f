"""Each preset alone, for a small bundle.

A bundler keeps whatever a kept function names. So where some preset can never make one of a day's
calls, that call goes through the object `linked`, and each preset puts there only what it needs.
"""

from collections.abc import Collection, Iterable
from functools import cache
from typing import Any

import ufuq
from ufuq.core.models.presets import PRESET_NAMES, preset

from ... import ir
from ...by_module import path_of
from ...layout import spelled
from ...linking import Linking
from .printer import JavaScript

_LINKED = """/**
 * The functions that only some methods need. Making a method puts here those that it can call, so
 * that a bundle holds no others.
 */
export const linked = {};
"""
_LONE_PRESET = """import { newLonePreset } from "./api/six_times.js";
import { linked } from "./core/linked.js";

export function lonePreset(record, uses) {
  Object.assign(linked, uses);
  return Object.freeze(newLonePreset(record));
}
"""


class Presets(Linking):
    def __init__(self, program: ir.Program) -> None:
        super().__init__(program)
        method = program.find("record.Method")
        assert isinstance(method, ir.Record)
        self._record = method
        self._always_read = {each for each in method.fields if each.name in ("name", "mosque")}
        self._fields_read = cache(_fields_read)

    def files(self, printer: JavaScript) -> dict[str, str]:
        everything = {callee for _, callee in self.linked_calls}
        linking = [
            'import { linked } from "./core/linked.js";',
            *_imports(everything, printer, "."),
            "",
            "let isLinked = false;",
            "",
            "/** Links all that any method can call. */",
            "export function linkAll() {",
            "  if (isLinked) return;",
            "  isLinked = true;",
            *sorted("  linked.{0} = {0};".format(printer.names[each]) for each in everything),
            "}",
        ]
        files = {"core/linked.js": _LINKED, "lone_preset.js": _LONE_PRESET}
        files["linking.js"] = "\n".join((*linking, ""))
        exports = []
        for name in PRESET_NAMES:
            own = spelled(name, "camel")
            uses = self.linked_for(name)
            read = {field for each in self.reached[name] for field in self._fields_read(each)}
            record = _written(preset(name), self._record, read | self._always_read, printer)
            linked = _object(uses, printer)
            source = [
                *_imports(uses, printer, ".."),
                'import { lonePreset } from "../lone_preset.js";',
                'export { prayerTimes } from "../api/six_times.js";',
                "",
                "// The fields of its prepared record that its times depend on.",
                f"export const {own} = /* @__PURE__ */ lonePreset({record}, {linked});",
            ]
            types = [
                'import type { LonePreset } from "../index.js";',
                'export { prayerTimes } from "../index.js";',
                "",
                f"/** {ufuq.get_method(name).title} */",
                f"export const {own}: LonePreset;",
            ]
            files[f"methods/{own}.js"] = "\n".join((*source, ""))
            files[f"methods/{own}.d.ts"] = "\n".join((*types, ""))
            exports.append(f'export {{ {own} }} from "./methods/{own}.js";\n')
        files |= dict.fromkeys(("methods.js", "methods.d.ts"), "".join(exports))
        return {f"src/{path}": text for path, text in files.items()}


def _fields_read(function: ir.Function) -> set[ir.Field]:
    """By it, or by the constructors that it calls."""
    nodes = list(ir.walk(*function.body))
    made = [each.type for each in nodes if isinstance(each, ir.NewRecord)]
    nodes += ir.walk(*(field.initial for each in made for field in each.fields if field.initial))
    return {each.field for each in nodes if isinstance(each, ir.Member)}


def _written(value: Any, kind: ir.Type, read: Collection[ir.Field], printer: JavaScript) -> str:
    """One of Python's values, with only the fields of its records that are `read`."""
    if isinstance(kind, ir.Record):
        pairs = [(each, getattr(value, each.name)) for each in kind.fields if each in read]
    elif isinstance(kind, ir.Shape):
        pairs = list(zip(kind.fields, value, strict=True))
    elif isinstance(kind, ir.View | ir.Buffer):
        return f"[{', '.join(_written(each, kind.element, read, printer) for each in value)}]"
    else:
        return printer.literal(ir.Literal(kind, value))
    fields = (f"{printer.field_name(f)}: {_written(v, f.type, read, printer)}" for f, v in pairs)
    return f"{{ {', '.join(fields)} }}"


def _object(functions: Iterable[ir.Function], printer: JavaScript) -> str:
    return f"{{ {', '.join(sorted(printer.names[each] for each in functions))} }}"


def _imports(functions: Iterable[ir.Function], printer: JavaScript, source: str) -> list[str]:
    by_module: dict[str, set[str]] = {}
    for each in functions:
        by_module.setdefault(path_of(each.module), set()).add(printer.names[each])
    return [
        f'import {{ {", ".join(sorted(found))} }} from "{source}/core/{path}.js";'
        for path, found in sorted(by_module.items())
    ]
