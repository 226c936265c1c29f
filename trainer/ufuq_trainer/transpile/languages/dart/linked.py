"""The core in the package, where a call that few presets make goes through the class `Linked`.

Dart's compilers keep whatever a kept function names, and drop what is never assigned to a variable.
"""

from collections.abc import Iterable, Mapping

from ... import ir
from ...by_module import spaced
from ...layout import spelled
from ...linking import ROOTS, Linking
from .printer import Dart

_MODULE = "ufuq.core.linked"
_ABOUT = "The functions that only some methods need. Making a method links those that it can call."


class LinkedDart(Dart):
    def __init__(self, program: ir.Program, entries: Iterable[ir.Definition]) -> None:
        """`entries` are what the API names, which may be called before any method is made."""
        linking = Linking(program)
        unlinked = _reached_outside_a_day(program, entries)
        self._calls = {
            (caller, callee)
            for caller, callee in linking.linked_calls
            # A call through a variable is slower, and is not worth it for what most presets need.
            if caller not in unlinked
            and 2 * sum(callee in each for each in linking.reached.values()) < len(linking.reached)
        }
        self._needs = {name: calls & self._calls for name, calls in linking.calls.items()}
        self._linked = {callee for _, callee in self._calls}
        super().__init__(program)

    def is_visible(self, definition: ir.Definition) -> bool:
        return definition in self._linked or super().is_visible(definition)

    def call(self, call: ir.Call) -> str:
        if (self.current, call.function) not in self._calls:
            return super().call(call)
        self.other_imports.add("linked")
        arguments = self.arguments(call.function, call.arguments)
        return f"Linked.{self.names[call.function]}({arguments})"

    def files(self, callers: Mapping[str, str] | None = None) -> dict[str, str]:
        files = super().files(callers)
        self.module, self.named, self.used_intrinsics = _MODULE, set(), set()
        variables = [
            f"static late {self.type_name(each.result)} Function({self.parameters(each)})"
            f" {self.names[each]};"
            for each in sorted(self._linked, key=self.names.__getitem__)
        ]
        holder = self.braced("abstract final class Linked", variables)
        blocks = [[*self.doc_comment(_ABOUT), *holder]]
        for name, calls in {"all": self._calls, **self._needs}.items():
            callees = sorted({self.reference(callee) for _, callee in calls})
            stores = [f"Linked.{each} = {each};" for each in callees]
            blocks.append(self.braced(f"void {linker(name)}()", stores))
        return files | self.library([], spaced(blocks))


def linker(preset: str) -> str:
    return spelled(f"link_{preset}", "camel")


def _reached_outside_a_day(
    program: ir.Program, entries: Iterable[ir.Definition]
) -> set[ir.Definition]:
    of_a_day = set(map(program.find, ROOTS))
    found: set[ir.Definition] = set()
    pending = set(entries) - of_a_day
    while pending:
        found.add(definition := pending.pop())
        pending |= set(ir.uses(definition)) - found - of_a_day
    return found
