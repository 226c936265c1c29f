"""Turns the table's rows into the model: first every name and kind, and then the bodies."""

import ast
import textwrap
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager

from .. import ir
from ..by_module import sentence
from ..layout import spelled
from . import model, rows
from .bodies import Body
from .scope import Scope, TableError


def compiled(table: Mapping[str, Sequence[rows.Row]], core: ir.Program, language: str) -> model.Api:
    """`table` has the rows of each part."""
    compiler = _Compiler(Scope(core), language)
    chosen = [(part, row) for part, found in table.items() for row in found if row.is_in(language)]
    chosen += _implied_values(chosen, compiler.scope)
    for step in compiler.name, compiler.declare:
        for part, row in chosen:
            with _blamed(getattr(row, "name", None) or getattr(row, "signature", "")):
                step(part, row)
    return compiler.finished()


def _implied_values(
    chosen: Sequence[tuple[str, rows.Row]], scope: Scope
) -> list[tuple[str, rows.Row]]:
    """A call may give one of the core's shapes by its bare name, with no row for that value."""
    declared = {getattr(row, "name", "") for _, row in chosen}
    values: dict[str, tuple[str, rows.Row]] = {}
    for part, row in chosen:
        name = row.signature.rpartition("-> ")[2] if isinstance(row, rows.Call) else ""
        if name.isidentifier() and name[0].isupper() and name not in declared:
            with _blamed(name):
                shape = scope.of_core(_parsed(f"core.{name}"))
            values[name] = part, rows.Value(name, shape.doc if shape else "", f"found: core.{name}")
    return list(values.values())


@contextmanager
def _blamed(row: str) -> Iterator[None]:
    try:
        yield
    except (TableError, SyntaxError) as error:
        raise TableError(f"the API table's row {row}: {error}") from error


class _Compiler:
    def __init__(self, scope: Scope, language: str) -> None:
        self.scope, self.language = scope, language
        self.api = model.Api([], [], [])
        self.bodies: list[tuple[model.Function, str]] = []
        self.views: list[tuple[model.Struct, rows.View]] = []

    def name(self, part: str, row: rows.Row) -> None:
        if not isinstance(row, rows.Native | rows.Enum | rows.Value | rows.View):
            return
        name, kind = self._named(row, row.name), model.Kind(part, row.name)
        if isinstance(row, rows.Native):
            kind = model.Native(part, name, doc=row.doc)
        elif isinstance(row, rows.Enum):
            cases = dict(row.keys) if isinstance(row.keys, Mapping) else dict.fromkeys(row.keys, "")
            self.api.enums.append(kind := model.Enum(part, name, doc=row.doc, cases=cases))
        else:
            kind = model.Struct(part, name, doc=row.doc, is_value=isinstance(row, rows.Value))
            self.api.structs.append(kind)
        self.scope.kinds[row.name] = kind

    def declare(self, part: str, row: rows.Row) -> None:
        if isinstance(row, rows.Layer | rows.Call):
            name, function = self._function(part, row)
            self.scope.calls[name] = function
            self.api.calls += [function] if isinstance(row, rows.Call) else []
        elif isinstance(row, rows.Enum | rows.Value | rows.View):
            owner = self.scope.kinds[row.name]
            assert isinstance(owner, model.Enum | model.Struct)
            if isinstance(owner, model.Struct) and not isinstance(row, rows.Enum):
                self._fields(owner, row)
            for member in row.members:
                if member.is_in(self.language) and not isinstance(member, rows.Field):
                    name, function = self._function(part, member, owner)
                    self.scope.members[owner, name] = function
                    owner.members.append(function)

    def finished(self) -> model.Api:
        for function, text in self.bodies:
            with _blamed(function.name):
                Body(self.scope, function).read(ast.parse(textwrap.dedent(text).strip()).body)
        for struct, view in self.views:
            struct.same = [self.scope.members[struct, name] for name in view.same.split()]
            struct.remade_by = self.scope.calls.get(view.remade_by)
            struct.yields = self.scope.kind(_parsed(view.yields)) if view.yields else None
        functions = self.api.functions
        while fresh := [each for each in functions if not each.refuses and _refuses(each)]:
            for each in fresh:
                each.refuses = True
        return self.api

    def _named(self, row: rows.Row, name: str) -> str:
        return row.named.get(self.language, name)

    def _function(
        self,
        part: str,
        row: rows.Layer | rows.Call | rows.Getter,
        owner: model.Struct | model.Enum | None = None,
    ) -> tuple[str, model.Function]:
        is_getter = isinstance(row, rows.Getter)
        node = _signature(row.signature.replace(":", "() ->", 1) if is_getter else row.signature)
        function = model.Function(
            part,
            self._named(row, node.name),
            self._parameters(node, row.labels if isinstance(row, rows.Call) else ""),
            self.scope.kind(node.returns) if node.returns else ir.NONE,
            doc=row.doc,
            owner=owner,
        )
        if isinstance(row, rows.Layer):
            function.role, function.refuses = "layer", row.refuses
            return node.name, function
        if isinstance(row, rows.Getter):
            function.role = "getter"
        elif owner:
            function.role = "static" if row.is_static else "method"
        self.bodies.append((function, row.body))
        return node.name, function

    def _parameters(self, node: ast.FunctionDef, labels: str = "") -> list[ir.Variable]:
        plain, named = node.args.args, node.args.kwonlyargs
        missing = [None] * (len(plain) - len(node.args.defaults))
        defaults = [*missing, *node.args.defaults, *node.args.kw_defaults]
        parameters: list[ir.Variable] = []
        for at, (each, default) in enumerate(zip([*plain, *named], defaults, strict=True)):
            if each.annotation is None:
                raise TableError(f"{each.arg} needs a kind")
            kind = self.scope.kind(each.annotation)
            constants = Body(self.scope, model.Function("", "", [], ir.NONE))
            value = constants.value(default, kind) if default else None
            label = [*labels.split()[at:], each.arg][0]
            parameters.append(
                model.Parameter(each.arg, kind, default=value, label=label, is_named=each in named)
            )
        return parameters

    def _fields(self, struct: model.Struct, row: rows.Value | rows.View) -> None:
        """Its fields, and the hidden call that makes it from its sources."""
        sources = self._parameters(_signature(f"_({row.sources})"))
        values = []
        for each in row.members or _fields_of(sources[0]):
            if isinstance(each, rows.Field) and each.is_in(self.language):
                (read,) = self._parameters(_signature(f"_({each.signature})"))
                name = read.name
                field = ir.Field(self._named(each, name), read.type, each.doc, read.default)
                self.scope.members[struct, name] = field
                struct.fields.append(field)
                values.append(each.body or name)
        for source in sources if isinstance(row, rows.View) else ():
            if (struct, source.name) not in self.scope.members:
                struct.fields.append(field := ir.Field(f"_{source.name}", source.type))
                self.scope.members[struct, source.name] = field
                values.append(source.name)
        maker = model.Function(struct.module, f"_new_{spelled(row.name, 'snake')}", sources, struct)
        self.scope.makers[struct] = maker
        if values == [each.name for each in sources] and all(
            field.type == source.type for field, source in zip(struct.fields, sources, strict=True)
        ):
            self.scope.made_plainly.add(struct)
        else:
            self.api.calls.append(maker)
            self.bodies.append((maker, f"{row.name}.of({', '.join(values)})"))
        if row.shown:
            _, struct.shown = self._function(
                struct.module, rows.Getter("_shown: str", row.shown), struct
            )
        if isinstance(row, rows.View):
            self.views.append((struct, row))
        else:
            struct.same = list(struct.fields)


def _fields_of(source: ir.Variable) -> list[rows.Field]:
    """A row for each field of one of the core's shapes."""
    if not isinstance(source.type, ir.Shape):
        raise TableError("a value with no fields is made from a shape")
    return [
        rows.Field(f"{f.name}: {f.type.value}", f"{source.name}.{f.name}", sentence(f.meaning))
        for f in source.type.fields
        if isinstance(f.type, ir.Scalar)
    ]


def _parsed(text: str) -> ast.expr:
    return ast.parse(text, mode="eval").body


def _signature(text: str) -> ast.FunctionDef:
    (node,) = ast.parse(f"def {text}: pass").body
    assert isinstance(node, ast.FunctionDef)
    return node


def _refuses(function: model.Function) -> bool:
    return any(
        isinstance(each, model.Refuse) or (isinstance(each, model.Invoke) and each.function.refuses)
        for each in ir.walk(*function.body)
    )
