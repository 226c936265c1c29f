"""Keeps out of a program the rules that its preset can never use.

A linker keeps whatever a kept function names. So a function that some presets never reach is
called through `method->parts`, and each preset's table of parts names only those that it can.
"""

from collections.abc import Iterable

from ufuq.core.models.presets import PRESET_NAMES, preset

from ... import ir
from ...reach import Call, possible_calls


class Parts:
    """`functions` are the parts, and `needs` has those of each preset, in the same order."""

    def __init__(self, program: ir.Program) -> None:
        self.method = program.find("record.Method")
        day, extras = map(program.find, ("prayer.prayer_seconds", "prayer_extras.extra_seconds"))
        assert isinstance(day, ir.Function)
        assert isinstance(extras, ir.Function)
        calls = {name: possible_calls(day, {"method": preset(name)}) for name in PRESET_NAMES}
        reached = [{day, *(callee for _, callee in each)} for each in calls.values()]
        self._calls = {
            (caller, callee)
            for caller, callee in possible_calls(day, {})
            if self.method_of(caller)
            and any(caller in each and callee not in each for each in reached)
        }
        self.functions = _callees(program, self._calls)
        self.needs = {
            name: _callees(
                program, (own | possible_calls(extras, {"method": preset(name)})) & self._calls
            )
            for name, own in calls.items()
        }

    def method_of(self, function: ir.Function) -> ir.Variable | None:
        return next((each for each in function.parameters if each.type is self.method), None)

    def is_indirect(self, caller: object, callee: ir.Function) -> bool:
        return (caller, callee) in self._calls


def _callees(program: ir.Program, calls: Iterable[Call]) -> tuple[ir.Function, ...]:
    return tuple(sorted({callee for _, callee in calls}, key=program.definitions.index))
