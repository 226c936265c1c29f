"""The API in JavaScript: a module for each part of the table. A value is a plain object."""

import re
from collections.abc import Iterable, Mapping
from typing import ClassVar

from ... import ir
from ...api import model
from ...api.writer import Writer
from ...by_module import path_of, spaced
from ...layout import spelled
from ...printer import CONDITIONAL, Code
from .commonjs import DECLARATION, IMPORT
from .printer import JavaScript

# How a call checks and takes what a user gave it, by the kind or the kind that may be absent.
_ACCEPTED = {
    "int": 'checkWhole("{0}", {0});',
    "float": 'checkType("{0}", {0}, "number");',
    "str": 'checkType("{0}", {0}, "string");',
    "Date": "{0} = dateFrom({0});",
    "Place": "{0} = placeFrom({0});",
    "Point": "{0} = placeFrom({0});",
    "HijriDate": "checkFields({0});",
    "Method": "checkMethod({0});",
    "Calendar": "{0} = calendarFrom({0}, calendarNamed);",
}
# An event that is one of a day's properties has that property's name.
_PROPERTIES = ("first_third", "last_third")


class JavaScriptApi(Writer, JavaScript):
    language = "javascript"
    refusal = "throw new RangeError({0});"
    operations: ClassVar = {
        **Writer.operations,
        "empty": "[]",
        "new_list": "[]",
        "add": "{a}.push({1})",
        "new_dict": "{{}}",
        "key_of": "{a}",
        "padded": 'String({0}).padStart({1}, "0")',
        **dict.fromkeys(("instant", "instant_or_null", "time_of_day"), "instant({1}, {2})"),
        "span_of_day": "[instant({1}, {2}), instant({1}, {3})]",
        "span_or_null": "spanOrNull({1}, {2}, {3})",
        "text_or_null": Code("{a} || null", CONDITIONAL),
        "elevation_m": Code("{a}.elevationM ?? NaN", CONDITIONAL),
        "text_from": "{a}.slice({1}, {1} + 60)",
        "json_text": "JSON.stringify({0})",
    }

    def __init__(self, program: ir.Program, layer: Mapping[str, str]) -> None:
        """`layer` has the files beside `api/`, whose exports the modules may import."""
        super().__init__(program)
        self.homes = {
            name: f"../{path.removeprefix('src/')}"
            for path, text in layer.items()
            for name in re.findall(r"^export (?:function|const) (\w+)", text, re.M)
        }
        self.homes["linkAll"] = "../linking.js"
        self.homes |= dict.fromkeys(self.symbols(), "./hidden.js")
        for each in (*self.api.calls, *(each for each in self.api.structs if not each.is_value)):
            self.homes[self.name_of(each)] = f"./{each.module}.js"
        self.homes |= {_cases(each): f"./{each.module}.js" for each in self.api.enums}
        self.names = self._core_names("\n".join(layer.values()))
        self._of_core: dict[str, ir.Definition] = {}

    def _core_names(self, layer: str) -> dict[ir.Definition, str]:
        """No two names in the package are alike, so that `commonjs` can join any modules.

        What the layer imports keeps the name that it has in its own module.
        """
        plain = {
            (f"./core/{path_of(each.module)}.js", name): each
            for each, name in self.own_names.items()
        }
        imported = {
            plain[source, name]: name
            for _, listed, source in IMPORT.findall(layer)
            for name in re.findall(r"\w+", listed)
            if (source, name) in plain
        }
        variables = (each for function in self.api.functions for each in _variables(function))
        in_use = {*self.homes, *imported.values(), *(spelled(v.name, "camel") for v in variables)}
        in_use |= {name for _, name in DECLARATION.findall(layer)}
        return self.unique_names(in_use) | imported

    def symbols(self) -> list[str]:
        fields = (field for struct in self.api.structs for field in struct.fields)
        return sorted({spelled(each.name, "upper") for each in fields if model.is_hidden(each)})

    def modules(self) -> dict[str, str]:
        hidden = [f"export const {each} = /* @__PURE__ */ Symbol();" for each in self.symbols()]
        about = ["// The keys of what the package keeps in its objects, which users do not see."]
        files = {f"src/api/{part}.js": self._module(part) for part in self.parts()}
        return {"src/api/hidden.js": self.file(about, hidden), **files}

    def _module(self, part: str) -> str:
        blocks = [self._enum(each) for each in self.api.enums if each.module == part]
        blocks += [self._class(s) for s in self.api.structs if s.module == part and not s.is_value]
        blocks += [self._function(each) for each in self.api.calls if each.module == part]
        code = re.sub(r'"[^"\n]*"|\.\w+|\b\w+: ', " ", "\n".join(map("\n".join, blocks)))
        # A function's name may also be a parameter's, or a member's where that is declared.
        bodies = re.sub(r"(?m)^  (get )?\w+\(.*\) \{$", "", code)
        called = {*re.findall(r"(\w+)\(", bodies), *re.findall(r"calendar, (\w+)\);", bodies)}
        here = f"./{part}.js"
        imports: dict[str, list[str]] = {}
        for name in sorted(set(re.findall(r"\w+", code))):
            if found := self._of_core.get(name):
                imports.setdefault(f"../core/{path_of(found.module)}.js", []).append(name)
            elif self.homes.get(name, here) != here and (name in called or not name[0].islower()):
                imports.setdefault(self.homes[name], []).append(name)
        lines = [f'import {{ {", ".join(imports[at])} }} from "{at}";' for at in sorted(imports)]
        return self.file(lines, *blocks)

    def _enum(self, enum: model.Enum) -> list[str]:
        keys = (self.string(key_in_javascript(key)) for key in enum.cases)
        return self.listed(f"export const {_cases(enum)} = [", keys, "];")

    def _class(self, struct: model.Struct) -> list[str]:
        names = [self.name_of(each) for each in struct.fields]
        this = model.This(struct)
        stores = [
            f"{self.part(model.Part(field.type, this, field))} = {name};"
            for field, name in zip(struct.fields, names, strict=True)
        ]
        stores += ["Object.freeze(this);"] * struct.is_stored + ["linkAll();"] * (
            struct.name == "Method"
        )
        members = [self.braced(f"constructor({', '.join(names)})", stores)]
        members += [self._function(each) for each in struct.members]
        getters = [self.name_of(m) for m in struct.members if m.role == "getter" and m.is_public]
        if struct.is_stored:
            members.append(self.braced("toJSON()", ["return this._json;"]))
        elif getters:
            whole = ", ".join(f"{name}: this.{name}" for name in getters)
            members.append(self.braced("toJSON()", [f"return {{ ...this, {whole} }};"]))
        return self.braced(f"export class {self.name_of(struct)}", spaced(members))

    def _function(self, function: model.Function) -> list[str]:
        self.begin(function)
        plain = [self._parameter(each) for each in function.parameters if not is_named(each)]
        if named := [self._parameter(each) for each in function.parameters if is_named(each)]:
            plain.append(f"{{ {', '.join(named)} }} = {{}}")
        start = {"call": "export function ", "getter": "get "}.get(function.role, "")
        checks = list(map(self._accepted, function.parameters)) if function.is_public else []
        checks += ["checkWholeMethod(method);"] * (function.name == "hijri_at")
        header = f"{start}{self.name_of(function)}({', '.join(plain)})"
        return self.braced(header, [*filter(None, checks), *self.body(function)])

    def _parameter(self, parameter: ir.Variable) -> str:
        default = f" = {self.expression(parameter.default)}" if parameter.default else ""
        return self.variable_name(parameter) + default.removesuffix(" = null")

    def _accepted(self, parameter: ir.Variable) -> str:
        name, inner = self.variable_name(parameter), model.optional_of(parameter.type)
        kind = inner or parameter.type
        key = kind.value if isinstance(kind, ir.Scalar) else getattr(kind, "name", "")
        if isinstance(kind, model.Enum):
            check = f'checkChoice("{name}", {name}, {_cases(kind)});'
        else:
            check = _ACCEPTED.get(key, "").format(name)
        return f"if ({name} != null) {check}" if check and inner and key != "Calendar" else check

    def core_name(self, definition: ir.Definition) -> str:
        self._of_core[self.names[definition]] = definition
        return self.names[definition]

    def name_of(self, named: ir.Named | ir.Field) -> str:
        is_member = isinstance(named, model.Function) and named.owner is not None
        return "_" * (is_member and model.is_hidden(named)) + super().name_of(named)

    def part(self, part: model.Part) -> str:
        if model.is_hidden(part.field):
            return f"{self.operand(part.owner)}[{spelled(part.field.name, 'upper')}]"
        return super().part(part)

    def make(self, make: model.Make) -> str:
        values = [self.expression(each) for each in make.items]
        if make.type.is_value:
            pairs = zip(map(self.name_of, make.type.fields), values, strict=True)
            return f"{{ {', '.join(n if n == value else f'{n}: {value}' for n, value in pairs)} }}"
        made = f"new {self.name_of(make.type)}({', '.join(values)})"
        return f"iteratorOf({made})" if make.type.yields else made

    def case(self, case: model.Case) -> str:
        return self.string(key_in_javascript(case.key))

    def operation(self, operation: model.Operation) -> str:
        match operation:
            case model.Operation(model.Enum() as enum, "case_of", (code,)):
                return f"{_cases(enum)}[{self.expression(code)}]"
            case model.Operation(_, "code_of", (ir.Expression(model.Enum() as enum) as case,)):
                return f"{_cases(enum)}.indexOf({self.expression(case)})"
        return super().operation(operation)

    def arguments(self, callee: ir.Function | ir.Record, values: Iterable[ir.Expression]) -> str:
        pairs = list(zip(callee.parameters, map(self.expression, values), strict=True))
        named = [f"{spelled(each.name, 'camel')}: {text}" for each, text in pairs if is_named(each)]
        plain = [text for each, text in pairs if not is_named(each)]
        return ", ".join(plain + [f"{{ {', '.join(named)} }}"] * bool(named))

    def joined(self, joined: model.Joined) -> str:
        parts = (
            str(each.value) if isinstance(each, ir.Literal) else f"${{{self.expression(each)}}}"
            for each in joined.parts
        )
        return f"`{''.join(parts)}`"

    def text(self, lines: Iterable[str]) -> str:
        """Lines are left whole, since a template may not be broken."""
        return "\n".join(lines).replace("\0", "") + "\n"


def key_in_javascript(key: str) -> str:
    return spelled(key, "camel") if key in _PROPERTIES else key


def is_named(parameter: ir.Variable) -> bool:
    return isinstance(parameter, model.Parameter) and parameter.is_named


def _cases(enum: model.Enum) -> str:
    return f"{spelled(enum.name, 'upper')}_CASES"


def _variables(function: model.Function) -> list[ir.Variable]:
    declaring = ir.Declare | ir.ForRange | ir.ForEach
    inner = [each.variable for each in ir.walk(*function.body) if isinstance(each, declaring)]
    return [*function.parameters, *inner]
