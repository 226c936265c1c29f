"""Which of a day's calls only some presets make.

A bundler or a shrinker keeps whatever a kept function names. So a package makes those calls through
a variable, and each preset sets only the variables that it needs.
"""

from ufuq.core.models.presets import PRESET_NAMES, preset

from . import ir
from .reach import Call, possible_calls

# What the API calls with a preset's record: for the six times, and then for an event.
ROOTS = ("day.tell_offset", "day.event_s", "day.event_rule", "timeline.prayer_end_s")


class Linking:
    """`calls` and `reached` are what each preset can make and run, by its name."""

    def __init__(self, program: ir.Program) -> None:
        self._program = program
        self._method = program.find("record.Method")
        self.calls = {name: possible_calls(program, ROOTS, preset(name)) for name in PRESET_NAMES}
        self.reached = {
            name: {each for call in calls for each in call} for name, calls in self.calls.items()
        }
        self._of_six_times = possible_calls(program, ROOTS[:1])
        self.linked_calls = set(filter(self._is_optional, possible_calls(program, ROOTS)))

    def linked_for(self, preset_name: str) -> set[ir.Function]:
        """The functions that a preset must link."""
        return {callee for _, callee in self.calls[preset_name] & self.linked_calls}

    def _is_optional(self, call: Call) -> bool:
        """What only an event needs is not linked if a preset would then have to name it."""
        caller, callee = call
        if call not in self._of_six_times and any(call in each for each in self.calls.values()):
            return False
        is_spared = any(caller in each and callee not in each for each in self.reached.values())
        return is_spared and self._needs_a_method(caller)

    def _needs_a_method(self, function: ir.Function) -> bool:
        """Nothing is linked until a method is made."""
        return any(self._holds_a_method(each.type) for each in function.parameters) or (
            not function.is_public
            and all(
                isinstance(user, ir.Function) and self._needs_a_method(user)
                for user in self._program.definitions
                if user.module == function.module and function in ir.uses(user)
            )
        )

    def _holds_a_method(self, kind: ir.Type) -> bool:
        fields = kind.fields if isinstance(kind, ir.Record | ir.Shape) else ()
        return kind is self._method or any(self._holds_a_method(each.type) for each in fields)
