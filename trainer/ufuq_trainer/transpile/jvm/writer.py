"""What Java and Kotlin share in writing the API."""

import ufuq

from .. import ir
from ..api import model
from ..api.writer import Writer
from .links import Links


class JvmWriter(Writer):
    case_style = "upper"

    def body(self, function: model.Function) -> list[str]:
        """Any method but a lone preset may need every call, even while it is being made."""
        makes_method = function.name == "_new_method" or any(
            isinstance(each, ir.NewRecord) and each.type.name == "Draft"
            for each in ir.walk(*function.body)
        )
        return [f"Linking.linkAll(){self.end}"] * makes_method + super().body(function)

    def lone_preset(self, name: str, linked: Links) -> tuple[list[str], list[str]]:
        """The doc and the body of its getter. The core's `describe_preset` holds every preset's."""
        method = ufuq.get_method(name)
        record = f"{self.core_name(self.program.find(f'models.presets.{name}'))}()"
        texts = ", ".join(map(self.string, (method.title, method.source, method.checked)))
        body = [f"Linked.{each}()" for each in linked.linkers(name)]
        body.append(f"return Linking.lonePreset({record}, {texts})")
        return self.doc_comment(f"{method.title}."), [line + self.end for line in body]

    def member_of(self, owner: ir.Expression, name: str) -> str:
        """Without `this`, unless a variable hides the member."""
        is_plain = isinstance(owner, model.This) and name not in self._variables.values()
        return name if is_plain else f"{self.operand(owner)}.{name}"

    def part(self, part: model.Part) -> str:
        return self.member_of(part.owner, self.name_of(part.field))

    def compared(self, struct: model.Struct, owner: ir.Expression) -> list[ir.Expression]:
        """What decides whether two are equal. A method's settings are compared apart."""
        if struct.name == "Method":
            return [model.Part(ir.STR, owner, struct.fields[0])]
        return [
            model.Part(each.type, owner, each)
            if isinstance(each, ir.Field)
            else model.Invoke(each.result, each, (), owner)
            for each in struct.same
        ]

    def shown(self, struct: model.Struct) -> list[str]:
        """The body of `toString`."""
        if struct.shown:
            self.begin(struct.shown)
            return self.body(struct.shown)
        self.begin(model.Function(struct.module, "to_string", [], ir.STR))
        parts: list[ir.Expression] = []
        for each in struct.same:
            if isinstance(each, ir.Field) and each in struct.fields and not model.is_hidden(each):
                start = ", " if parts else f"{struct.name}("
                parts.append(ir.Literal(ir.STR, f"{start}{self.name_of(each)}="))
                parts.append(model.Part(each.type, model.This(struct), each))
        text = model.Joined(ir.STR, (*parts, ir.Literal(ir.STR, ")")))
        return self.statements([ir.Return(text)])
