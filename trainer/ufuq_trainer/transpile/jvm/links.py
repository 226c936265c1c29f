"""The calls that only some methods make, in groups that are linked together.

Each group is one subclass of `Linked`. ProGuard and R8 drop a subclass that nothing makes, and with
it all that only the subclass calls.
"""

from dataclasses import dataclass

from .. import ir
from ..layout import spelled
from ..linking import Linking

ABOUT = """The calls that only some methods make.

Making a method links those that it can make, so that a shrunk app holds no others."""
ABOUT_PRESETS = """Each preset alone. An app that takes its methods only from here, and changes no \
setting, is left by R8 or ProGuard without the rules and tables of the others."""
# A day fills in its times as they are read, and then says so in this field. Threads may share it.
PUBLISHING_FIELD = ("Day", "known")


@dataclass
class Group:
    """The functions that the same presets need."""

    functions: list[ir.Function]
    presets: frozenset[str]

    @property
    def name(self) -> str:
        return self.functions[0].name if self.presets else "other_settings"

    @property
    def variable(self) -> str:
        return spelled(f"{self.name}_group", "camel")

    @property
    def linker(self) -> str:
        return spelled(f"link_{self.name}", "camel")


class Links:
    def __init__(self, program: ir.Program) -> None:
        linking = Linking(program)
        linked = {callee for _, callee in linking.linked_calls}
        needs = {name: linking.linked_for(name) for name in linking.calls}
        groups: dict[frozenset[str], Group] = {}
        for each in program.definitions:
            if isinstance(each, ir.Function) and each in linked:
                presets = frozenset(name for name, needed in needs.items() if each in needed)
                # A class costs time to load, and is not worth it for what most presets need.
                if 2 * len(presets) < len(needs):
                    groups.setdefault(presets, Group([], presets)).functions.append(each)
        self.groups = list(groups.values())
        self.group_of = {each: group for group in self.groups for each in group.functions}
        self._calls = linking.linked_calls

    def group_for(self, caller: object, callee: ir.Function) -> Group | None:
        """The group through which a call is made, if it is not made directly."""
        return self.group_of.get(callee) if (caller, callee) in self._calls else None

    def linkers(self, preset: str) -> list[str]:
        return [group.linker for group in self.groups if preset in group.presets]
