"""The printers of ufuq.h and ufuq.c, which fit the translated core to the layer."""

import re
from fnmatch import fnmatch

from ... import ir
from ...layout import spelled
from ...printer import REMARK
from .analysis import addressed_shapes
from .parts import TABLES, Parts
from .printer import CPrinter

# Each switch, and the functions that it empties: they give NaN or 0. The layer refuses whatever
# would need them.
SWITCHES = {
    "UFUQ_WITHOUT_HEIGHTS": ("heights.ground_height_m",),
    "UFUQ_WITHOUT_DISTRICTS": ("district_times.*", "districts_*.*", "districts.district_at"),
    "UFUQ_WITHOUT_PREDICTED_CALENDARS": (
        "calendar_dates._start_by_sky",
        "calendars._of_country_row",
    ),
    "UFUQ_WITHOUT_FITS": (
        *("table.read_column", "table.printed_s", "table.repeated_s", "table.same_season_s"),
        *("table.same_date", "mosque_times._cautious_s", "mosque_times._own_fajr_s"),
        *("record.unseen_columns", "record._read_seasons", "old_edits.drop_contradicted_columns"),
        "table_checks.update_table_checks",
        *("setting_changes._drop_hiding_columns", "learned.learned_angles", "learned.interval_deg"),
    ),
}
# Their variables stay off the stack of the common functions that call them.
_RARE_AND_LARGE = ("apply_rules", "timeline._step", "day._find_extras")


def _is_own_calendar(kind: ir.Type) -> bool:
    """A method holds its calendar, and does not point to it, so that it can be copied."""
    return isinstance(kind, ir.View) and getattr(kind.element, "name", "") == "HijriCalendar"


class HeaderPrinter(CPrinter):
    """Writes the core's types under names that cannot clash with a user's."""

    def type_name(self, of: ir.Type) -> str:
        if of == ir.FLOAT:
            return "ufuq_real"
        name = super().type_name(of)
        return _shared_name(name.replace("UfuqCore", "")) if isinstance(of, ir.View) else name

    def reference(self, definition: ir.Definition) -> str:
        return _shared_name(self.names[definition])

    def struct(self, kind: ir.Shape | ir.Record | ir.View) -> list[str]:
        if isinstance(kind, ir.View) and _is_own_calendar(kind):
            items = f"{self.type_name(kind.element)} items[1]"
            return [f"typedef struct {{ {items}; int count; }} {self.type_name(kind)};"]
        return super().struct(kind)

    def record(self, record: ir.Record) -> list[str]:
        *lines, closing = self.shape(record)
        tables = [f"const struct ufuq_linked_{each} *{each};" for each in TABLES]
        return [*lines, *self.indented(tables if record.name == "Method" else []), closing]

    def documentation(self, definition: ir.Definition) -> list[str]:
        first_sentence = re.match(r"(?s).*?\.(?=\s|$)|", definition.doc)
        return self.doc_comment(first_sentence[0] if first_sentence else "")


class SourcePrinter(CPrinter):
    """Takes the shared types from the header, and leaves the layer its own names."""

    def __init__(self, program: ir.Program, header: HeaderPrinter, layer: str) -> None:
        self._layer_names = {
            *re.findall(r"(?m)^(?:\w+ )?static [^=(]*?(\w+)[(\[]", layer),
            *re.findall(r"(?m)(?:^#define |^} |^ +FAULT\()(\w+)", layer),
        }
        super().__init__(program)
        self._header_printer = header
        self.parts = Parts(program)
        self._switches = {
            each: switch
            for switch, patterns in SWITCHES.items()
            for pattern in patterns
            for each in _matching(program, pattern)
        }
        self._large = set(map(program.find, _RARE_AND_LARGE))
        called = set(re.findall(r"\w+", layer))
        self._addressed_shapes = addressed_shapes(
            each
            for each in program.definitions
            if isinstance(each, ir.Function) and self.reference(each) not in called
        )

    def styled(self, definition: ir.Definition, name: str) -> str:
        name = super().styled(definition, name)
        return f"core_{name}" if name in self._layer_names else name

    def enter(self, definition: ir.Function | ir.Record) -> None:
        super().enter(definition)
        self.pointers |= self._addressed_shapes.intersection(definition.parameters)

    def argument(self, parameter: ir.Variable, value: ir.Expression) -> str:
        if parameter in self._addressed_shapes:
            return self.address(value)
        return super().argument(parameter, value)

    def modules(self) -> str:
        """The structs of the parts come first, after the types that they need."""
        functions = [each for table in self.parts.every.values() for each in table]
        needed = ir.reached(
            each for part in functions for each in ir.uses(part) if ir.is_type(each)
        )
        lines = ["", *self.definitions(needed)]
        lines += self.views(each.type for function in functions for each in function.parameters)
        for table, about in TABLES.items():
            pointers = map(self._pointer, self.parts.every[table])
            struct = self.braced(f"struct ufuq_linked_{table}", pointers, "};")
            lines += ["", *self.doc_comment(about), *struct]
        return self.text(lines) + super().modules()

    def _pointer(self, function: ir.Function) -> str:
        self.enter(function)
        name = self.reference(function)
        signature = self.signature(function).removeprefix("static ")
        return signature.replace(f"{name}(", f"(*{name})(", 1) + ";"

    def function(self, function: ir.Function) -> list[str]:
        first, *rest = super().function(function)
        if switch := self._switches.get(function):
            *_, empty_return = self.raise_statement(ir.Raise(""))
            guard = self.braced(f"if ({switch.removeprefix('UFUQ_')})", [empty_return])
            rest = [*self.indented(guard), *rest]
        return [f"OWN_FRAME {first}" if function in self._large else first, *rest]

    def callee(self, function: ir.Function) -> str:
        caller = self.current
        if isinstance(caller, ir.Function) and (table := self.parts.table_of(caller, function)):
            method = self.parts.method_of(caller)
            assert method
            return f"{self.variable_name(method)}->{table}->{self.reference(function)}"
        return super().callee(function)

    def items(self, items: ir.Items) -> str:
        if _is_own_calendar(items.type):
            assert not items.items, "only a layer gives a method its calendar"
            return f"({self.type_name(items.type)}){{.count = 0}}"
        return super().items(items)

    def struct(self, kind: ir.Shape | ir.Record | ir.View) -> list[str]:
        if kind not in self._header_printer.written:
            return super().struct(kind)
        return [f"typedef {self._header_printer.type_name(kind)} {self.type_name(kind)};"]

    def switches(self) -> str:
        """Each switch as 0 or 1, so that the code is compiled either way."""
        lines = []
        for switch in SWITCHES:
            define = f"#define {switch.removeprefix('UFUQ_')}"
            lines += ["", f"#ifdef {switch}", f"{define} 1", "#else", f"{define} 0", "#endif"]
        return self.text(REMARK + line for line in lines)


def _matching(program: ir.Program, pattern: str) -> list[ir.Definition]:
    found = [e for e in program.definitions if fnmatch(f"{e.module}.{e.name}", f"*.{pattern}")]
    if not found:
        raise KeyError(f"the program has no {pattern}")
    return found


def _shared_name(name: str) -> str:
    return f"ufuq_core_{spelled(name, 'snake')}"
