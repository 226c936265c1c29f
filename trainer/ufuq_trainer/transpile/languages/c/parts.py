"""Keeps out of a program the code and the tables that its preset can never use.

A linker keeps whatever a kept function names. So a function that some presets never reach is
called through a table in the method, and each preset's tables name only those that it can.
"""

from collections.abc import Iterable, Mapping

from ufuq.core.models.presets import PRESET_NAMES, preset

from ... import ir
from ...reach import Call, possible_calls

# There are two tables, so that `ufuq_adjust_method` can bring in the first alone.
TABLES = {
    "rules": "The rules for nights and twilights that a method can use.",
    "steps": "What else it can use: heights, calendars and a mosque.",
}
_RULES = ("prayer.prayer_seconds", "prayer_extras.extra_seconds")
_SIX_TIMES = ("day.tell_offset",)
_REST_OF_DAY = ("day.event_s", "day.event_rule", "timeline.prayer_end_s", "timeline.advance")

Tables = Mapping[str, tuple[ir.Function, ...]]


class Parts:
    """`every` has all the functions of each table, and `needs` has those of each preset."""

    def __init__(self, program: ir.Program) -> None:
        self._program = program
        self._method = program.find("record.Method")
        whole_day = (*_SIX_TIMES, *_REST_OF_DAY)
        calls = {name: possible_calls(program, whole_day, preset(name)) for name in PRESET_NAMES}
        in_six_times, in_rules = (
            possible_calls(program, _SIX_TIMES),
            possible_calls(program, _RULES),
        )
        in_some_preset = set[Call]().union(*calls.values())
        reached = [{callee for _, callee in each} for each in calls.values()]
        roots = set(map(program.find, whole_day))
        # A table is linked whole, so it must not name what only a day's extras need.
        self._table_of = {
            (caller, callee): "rules" if (caller, callee) in in_rules else "steps"
            for caller, callee in possible_calls(program, whole_day)
            if self.method_of(caller)
            and ((caller, callee) in in_six_times or (caller, callee) not in in_some_preset)
            and any((caller in each or caller in roots) and callee not in each for each in reached)
        }
        self.every = self._tables(self._table_of)
        self.needs = {name: self._tables(own) for name, own in calls.items()}

    def method_of(self, function: ir.Function) -> ir.Variable | None:
        return next((each for each in function.parameters if each.type is self._method), None)

    def table_of(self, caller: ir.Function, callee: ir.Function) -> str | None:
        return self._table_of.get((caller, callee))

    def _tables(self, calls: Iterable[Call]) -> Tables:
        found = {(self._table_of.get(call), call[1]) for call in calls}
        functions = [each for each in self._program.definitions if isinstance(each, ir.Function)]
        return {table: tuple(f for f in functions if (table, f) in found) for table in TABLES}
