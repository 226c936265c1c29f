"""What the printers share that write a file for each module of the core."""

import re
from abc import abstractmethod
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from itertools import groupby
from typing import ClassVar

from . import ir
from .layers import NOTICE
from .layout import filled
from .printer import REMARK, Printer


@dataclass
class Unpack(ir.Statement):
    """Declarations that each take a field of one shape."""

    source: ir.Expression
    declarations: list[ir.Declare]

    @property
    def is_final(self) -> bool:
        return all(each.is_final for each in self.declarations)


class ModulePrinter(Printer):
    # Whether the language has patterns, and so an `unpack_statement`.
    unpacks: ClassVar[bool] = False
    # Bytes are written as a string, which is compact and costs nothing until it is read.
    byte_escape: ClassVar[str] = "\\x{:02x}"
    field_gap: ClassVar[tuple[str, ...]] = ()
    # What must be escaped in a string, besides all that is not printable ASCII.
    special: ClassVar[str] = '"\\'

    def __init__(self, program: ir.Program) -> None:
        super().__init__(program)
        self.module = ""
        self.named: set[ir.Definition] = set()  # by the current module's code
        self.shared = {
            used
            for definition in program.definitions
            for used in ir.uses(definition)
            if used.module != definition.module
        }

        # Names that need only differ from the others of their module, unlike `names`.
        self.own_names: dict[ir.Definition, str] = {}
        for module in program.modules:
            own = {each: self.styled(each, each.name) for each in module.definitions}
            counts = Counter(own.values())
            for each, name in own.items():
                is_free = counts[name] == 1 and name not in self.reserved
                self.own_names[each] = name if is_free else self.names[each]

    def files(self, callers: Mapping[str, str] | None = None) -> dict[str, str]:
        """Given the files of its `callers`, it leaves out what they can never reach."""
        program = self.program
        if callers is not None:
            words = set(re.findall(r"\w+", "\n".join(callers.values())))
            program = program.pruned(each for each, name in self.names.items() if name in words)
        files: dict[str, str] = {}
        for module in program.modules:
            if module.definitions:
                self.module, self.named, self.used_intrinsics = module.name, set(), set()
                files |= self.module_files(module)
        return files

    @abstractmethod
    def module_files(self, module: ir.Module) -> dict[str, str]: ...

    def reference(self, definition: ir.Definition) -> str:
        self.named.add(definition)
        return self.names[definition]

    def statements(self, body: Iterable[ir.Statement]) -> list[str]:
        return super().statements(self._with_unpackings(list(body)) if self.unpacks else body)

    def _with_unpackings(self, body: Sequence[ir.Statement]) -> list[ir.Statement]:
        joined: list[ir.Statement] = []
        for owner, group in groupby(body, _unpacked_variable):
            run = list(group)
            if owner is None or len(run) < 2:
                joined += run
                continue
            source: ir.Expression = ir.Read(owner.type, owner)
            match joined[-1:]:
                case [ir.Declare(variable, ir.Expression() as value)] if variable is owner:
                    reads = sum(each == source for each in ir.walk(*body))
                    if reads == len(run):
                        source = value
                        joined.pop()
            joined.append(Unpack(source, [each for each in run if isinstance(each, ir.Declare)]))
        return joined

    def pattern(self, unpack: "Unpack") -> Iterable[tuple[str, str]]:
        """Each field's name, and its variable's."""
        for each in unpack.declarations:
            assert isinstance(each.value, ir.Member)
            yield self.field_name(each.value.field), self.variable_name(each.variable)

    def is_visible(self, definition: ir.Definition) -> bool:
        """Whether code outside its module may name it."""
        return definition.is_public or definition in self.shared

    def imports(self) -> dict[str, list[ir.Definition]]:
        """What the current module's code took from each other module."""
        found: dict[str, list[ir.Definition]] = {}
        for each in sorted(self.named, key=lambda each: (each.module, self.names[each])):
            if each.module != self.module:
                found.setdefault(each.module, []).append(each)
        return found

    def file(self, *parts: Iterable[str]) -> str:
        """The notice and each part that has any lines, with a blank line between."""
        lines = [f"{REMARK}// {NOTICE}"]
        for part in map(list, parts):
            lines += ["", *part] if part else []
        return self.text(lines)

    def bytes_literal(self, value: bytes) -> str:
        return f'"{"".join(self.escaped_rows(value))}"'

    def preface(self, module: ir.Module) -> list[str]:
        self.current, self._variables = None, {}
        lines = filled(self.prose(module.doc), self.width - 3) if module.doc else []
        return [f"{REMARK}// {line}".rstrip() for line in lines]

    def escaped_rows(self, value: bytes) -> list[str]:
        """Bytes as the text within quotes, a character for each, in rows that fit a line."""
        rows = [""]
        for byte in value:
            if len(rows[-1]) >= self.width - 24:
                rows.append("")
            if chr(byte) in self.special:
                rows[-1] += f"\\{chr(byte)}"
            else:
                rows[-1] += chr(byte) if 32 <= byte < 127 else self.byte_escape.format(byte)
        return rows

    def remarked_fields(self, fields: Iterable[ir.Field], declarations: Iterable[str]) -> list[str]:
        """Each declaration under its field's meaning."""
        lines = [
            line
            for field, declaration in zip(fields, declarations, strict=True)
            for line in (*self.field_gap, *self.doc_comment(sentence(field.meaning)), declaration)
        ]
        return lines[len(self.field_gap) :]


def _unpacked_variable(statement: ir.Statement) -> ir.Variable | None:
    match statement:
        case ir.Declare(_, ir.Member(_, ir.Read(ir.Shape(), variable))):
            return variable
    return None


def path_of(module: str) -> str:
    """`models/presets` for `ufuq.core.models.presets`; a module outside the core has no folder."""
    inner = module.removeprefix("ufuq.core.")
    return inner.replace(".", "/") if inner != module else module.rpartition(".")[2]


def sentence(phrase: str) -> str:
    """A field's meaning as a comment of its own."""
    if not phrase:
        return ""
    start = phrase[0].upper() if re.match(r"[a-z]+\b(?![(_])", phrase) else phrase[0]
    return start + phrase[1:] + ("" if phrase.endswith(".") else ".")


def spaced(blocks: Iterable[Iterable[str]]) -> list[str]:
    """The lines of those that have any, with a blank line between."""
    return [line for block in map(list, blocks) if block for line in ("", *block)][1:]


def is_bytes(of: ir.Type) -> bool:
    return of == ir.View(ir.BYTE)


def is_positive(expression: ir.Expression) -> bool:
    """Whether it is a literal or a constant above zero."""
    value = ir.known(expression)
    return isinstance(value, int | float) and value > 0
