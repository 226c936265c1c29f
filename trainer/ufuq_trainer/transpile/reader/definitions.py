"""Finds and reads what modules define, each definition once and when it is first needed."""

import ast
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from importlib import import_module
from importlib.util import find_spec
from pathlib import Path

from .. import ir
from ..layout import spelled
from .changes import mark_changes, miscounted
from .expressions import Expressions
from .source import Assignment, Source, SubsetError, docstring, meanings, without_meanings
from .statements import Body

_SCALARS = {each.value: each for each in (ir.INT, ir.FLOAT, ir.BOOL, ir.STR)}
_LIBRARIES = ("", "math", "typing", "collections.abc")


class Reader:
    def __init__(self, texts: Mapping[str, str]) -> None:
        self._texts = texts
        self._sources: dict[str, Source] = {}
        # None marks a definition that is being read, or that has a fault.
        self._read: dict[tuple[str, str], ir.Definition | ir.Type | None] = {}
        self._added: dict[object, ir.Definition] = {}
        self._unread_bodies: list[tuple[Source, ast.FunctionDef, ir.Function]] = []
        self._faults: list[str] = []
        # Every call that the source has, by its site.
        self.calls: dict[tuple[str, int, int], ir.Function] = {}

    def program(self, names: Iterable[str]) -> ir.Program:
        for name in names:
            module, _, last = name.rpartition(".")
            is_definition = module and last in self._definitions_of(module)
            source = self.source(module if is_definition else name)
            for stray in () if is_definition else source.strays:
                self._faults += source.fault(stray, "a module only defines and imports").faults
            # What is private is read when it is used, as it may serve only to compute a constant.
            public = [each for each in source.definitions if not each.startswith("_")]
            for each in [last] if is_definition else public:
                with self.collecting():
                    self._definition(source, each)
        functions = []
        while self._unread_bodies:
            source, node, function = self._unread_bodies.pop(0)
            functions.append(function)
            with self.collecting():
                Body(self, source, function).read_body(node)
        for function, line, reason in mark_changes(functions):
            self._faults += self.source(function.module).fault(line, reason).faults
        # A body with a fault is left empty, so its calls would all seem to be lost.
        for module, line, reason in () if self._faults else miscounted(functions, self.calls):
            self._faults += self.source(module).fault(line, reason).faults
        if self._faults:
            raise SubsetError(*sorted(set(self._faults), key=_by_place))
        modules = map(self._module, self._in_import_order())
        return ir.Program([module for module in modules if module.definitions])

    @contextmanager
    def collecting(self) -> Iterator[None]:
        """Notes a fault and goes on, so that one run reports them all."""
        try:
            yield
        except SubsetError as error:
            self._faults += error.faults

    def source(self, module: str) -> Source:
        if module not in self._sources:
            path = module if module in self._texts else _path_of(module)
            if path is None:
                raise SubsetError(f"{module}:0: there is no such module")
            text = self._texts.get(module) or Path(path).read_text(encoding="utf-8")
            self._sources[module] = Source(module, path, text)
        return self._sources[module]

    def lookup(self, source: Source, node: ast.expr) -> ir.Definition | ir.Type | str:
        """What a name at the top level stands for. A library's or a built-in stays a name."""
        first, dot, rest = ast.unparse(node).partition(".")
        module, name = source.name, first
        if dot or first not in source.definitions:
            module, _, name = (source.imports.get(first, first) + dot + rest).rpartition(".")
        while module not in _LIBRARIES:
            if module not in self._texts and _path_of(module) is None:
                raise source.fault(node, f"{module} is not a module of the core")
            owner = self.source(module)
            if name in owner.definitions:
                return self._definition(owner, name)
            if name not in owner.imports:
                raise source.fault(node, f"{module} does not define it")
            module, _, name = owner.imports[name].rpartition(".")
        return name

    def annotation(self, source: Source, node: ast.expr) -> ir.Type:
        match node:
            case ast.Constant(None):
                return ir.NONE
            case ast.Constant(str() as text):
                parsed = ast.parse(text, mode="eval").body
                return self.annotation(source, ast.increment_lineno(parsed, node.lineno - 1))
            case ast.Subscript(ast.Name("Final"), inner):
                return self.annotation(source, inner)
            case ast.Subscript(ast.Name("list" | "Sequence" as kind), element):
                return ir.View(self.annotation(source, element), is_list=kind == "list")
            case ast.Subscript(ast.Name("tuple"), ast.Tuple([element, ast.Constant(value)])) if (
                value is ...
            ):
                return ir.View(self.annotation(source, element))
            case ast.Name() | ast.Attribute():
                found = self.lookup(source, node)
                if isinstance(found, ir.Type):
                    return found
                if found == "bytes":
                    return ir.View(ir.BYTE)
                if isinstance(found, str) and found in _SCALARS:
                    return _SCALARS[found]
        raise source.fault(node, "not a type of the subset; a fixed tuple needs a named shape")

    def evaluated(self, source: Source, node: ast.expr) -> object:
        """The value that Python gives an expression at the top level of a module."""
        try:
            code = compile(ast.Expression(node), source.path, "eval")
            is_plain = not any(isinstance(each, ast.Name) for each in ast.walk(node))
            return eval(code, {} if is_plain else vars(import_module(source.name)))
        except Exception as error:
            raise source.fault(node, f"cannot be evaluated: {error!r}") from error

    def add(self, definition: ir.Definition) -> None:
        """Adds a definition that has no source, numbering its name if that is taken."""
        taken = {each.name for each in self._added.values() if each.module == definition.module}
        stem, number = definition.name, 1
        while (
            definition.name in taken
            or definition.name in self._sources[definition.module].definitions
        ):
            number += 1
            definition.name = f"{stem}_{number}"
        self._added[definition] = definition

    def field_by_position(self, shape: ir.Shape) -> ir.Function:
        """The function that indexes a shape, all of whose fields have one type, by a variable."""
        function = self._added.setdefault((shape,), _field_by_position(shape))
        assert isinstance(function, ir.Function)
        return function

    def visible_shapes(self, source: Source) -> list[ir.Shape]:
        """The shapes that a module defines or imports."""
        found = []
        for name in (*source.definitions, *source.imports):
            if name[0].isupper() and not name.isupper():
                found.append(self.lookup(source, ast.Name(name, lineno=1)))
        return [each for each in found if isinstance(each, ir.Shape)]

    def _definitions_of(self, module: str) -> Iterable[str]:
        is_module = module in self._texts or _path_of(module)
        return self.source(module).definitions if is_module else ()

    def _definition(self, source: Source, name: str) -> ir.Definition | ir.Type:
        key = source.name, name
        if key not in self._read:
            self._read[key] = None
            self._read[key] = self._new_definition(source, name)
        found = self._read[key]
        if found is None:
            raise SubsetError(*(() if self._faults else [f"{source.path}:0: {name} needs itself"]))
        return found

    def _new_definition(self, source: Source, name: str) -> ir.Definition | ir.Type:
        match node := source.definitions[name]:
            case ast.FunctionDef():
                return self._function(source, node)
            case ast.ClassDef():
                return self._record(source, node)
            case Assignment(ast.Subscript(ast.Name("tuple"), ast.Tuple(items))):
                if ast.unparse(items[-1]) == "...":
                    return self.annotation(source, node.value)
                return self._shape(source, name, items, node.doc)
            case Assignment(ast.Name("int" | "float" | "str")):
                return self.annotation(source, node.value)
        return self._constant(source, name, node)

    def _function(self, source: Source, node: ast.FunctionDef) -> ir.Function:
        if node.returns is None or node.decorator_list:
            raise source.fault(node, "a function has an annotated result and no decorator")
        doc = docstring(node)
        parameters = self._parameters(source, node, doc)
        result = self.annotation(source, node.returns)
        if isinstance(result, ir.View) and result.is_list:
            raise source.fault(node, "a list is returned only as a field of a record")
        doc = without_meanings(doc, {each.name for each in parameters})
        function = ir.Function(source.name, node.name, parameters, result, doc=doc)
        self._unread_bodies.append((source, node, function))
        return function

    def _parameters(self, source: Source, node: ast.FunctionDef, doc: str) -> list[ir.Variable]:
        if node.args.vararg or node.args.kwarg:
            raise source.fault(node, "the number of parameters is fixed")
        plain = [*node.args.posonlyargs, *node.args.args]
        missing = [None] * (len(plain) - len(node.args.defaults))
        defaults = [*missing, *node.args.defaults, *node.args.kw_defaults]
        parameters, meant = [], meanings(doc)
        for each, default in zip([*plain, *node.args.kwonlyargs], defaults, strict=True):
            if each.arg == "self":
                continue
            if each.annotation is None:
                raise source.fault(node, f"annotate {each.arg}")
            kind = self.annotation(source, each.annotation)
            value = Expressions(self, source, each.arg).constant(default, kind) if default else None
            parameters.append(ir.Variable(each.arg, kind, meant.get(each.arg, ""), value))
        return parameters

    def _shape(self, source: Source, name: str, items: list[ast.expr], doc: str) -> ir.Shape:
        meant = meanings(doc)
        if len(meant) != len(items):
            reason = f"{name} has {len(items)} fields, and its docstring names {len(meant)}"
            raise source.fault(items[0].lineno, f"{reason} in lines of `field: meaning`")
        fields = [
            ir.Field(field, self.annotation(source, item), meaning)
            for (field, meaning), item in zip(meant.items(), items, strict=True)
        ]
        return ir.Shape(source.name, name, fields, doc=without_meanings(doc, set(meant)))

    def _record(self, source: Source, node: ast.ClassDef) -> ir.Record:
        methods = {each.name: each for each in node.body if isinstance(each, ast.FunctionDef)}
        is_plain = all(name.startswith("__") for name in methods)
        if node.bases or node.decorator_list or "__init__" not in methods or not is_plain:
            raise source.fault(node, "a record has `__init__`, no other method and no base")
        doc = docstring(node)
        parameters = self._parameters(source, methods["__init__"], doc)
        expressions = Expressions(self, source, node.name, parameters)
        declared = {
            ast.unparse(each.target): each.annotation
            for each in node.body
            if isinstance(each, ast.AnnAssign)
        }
        fields, meant = [], meanings(doc)
        for statement in methods["__init__"].body:
            for name, annotation, value in _initial_values(source, statement):
                annotation = annotation or declared.get(name)
                kind = self.annotation(source, annotation) if annotation else None
                initial = expressions.stored(value, kind)
                if isinstance(initial.type, ir.View) and initial.type.is_list:
                    raise source.fault(statement, "a record makes its own lists")
                last = statement.end_lineno or statement.lineno
                remark = " ".join(source.comments_within(statement.lineno, last))
                fields.append(ir.Field(name, initial.type, meant.get(name, remark), initial))
        doc = without_meanings(
            doc, {each.name for each in fields} | {each.name for each in parameters}
        )
        return ir.Record(source.name, node.name, fields, parameters, doc=doc)

    def _constant(self, source: Source, name: str, node: Assignment) -> ir.Constant:
        is_typed = node.annotation and ast.unparse(node.annotation).strip("'") != "Final"
        kind = self.annotation(source, node.annotation) if node.annotation and is_typed else None
        value = Expressions(self, source, name).constant(node.value, kind, is_named=True)
        if isinstance(value, ir.ConstantRead):
            if not isinstance(value.type, ir.Scalar):
                return value.constant
            value = value.constant.value
        is_computed = isinstance(node.value, ast.BinOp) and value.type in (ir.INT, ir.FLOAT)
        formula = ast.unparse(node.value) if is_computed else ""
        return ir.Constant(source.name, name, value, formula, doc=node.doc)

    def _in_import_order(self) -> list[Source]:
        ordered: dict[str, Source] = {}
        seen = set()

        def visit(name: str) -> None:
            if name in self._sources and name not in seen:
                seen.add(name)
                for imported in self._sources[name].top_imports:
                    visit(imported)
                ordered[name] = self._sources[name]

        for name in sorted(self._sources):
            visit(name)
        return list(ordered.values())

    def _module(self, source: Source) -> ir.Module:
        added = [each for each in self._added.values() if each.module == source.name]
        own = [
            each
            for name in source.definitions
            if isinstance(each := self._read.get((source.name, name)), ir.Definition)
            and (each.module, each.name) == (source.name, name)
        ]
        # Tables that were lifted out of functions or other tables go just before their first user.
        lifted = {each for each in added if isinstance(each, ir.Constant)}
        definitions: list[ir.Definition] = []
        for each in own:
            definitions += [*(used for used in ir.uses(each) if used in lifted), each]
        return ir.Module(source.name, source.doc, list(dict.fromkeys([*definitions, *added])))


def _initial_values(
    source: Source, statement: ast.stmt
) -> Iterator[tuple[str, ast.expr | None, ast.expr]]:
    """Each field that a statement of `__init__` assigns, with its annotation and its value."""
    annotation: ast.expr | None = None
    match statement:
        case ast.Expr(ast.Constant()):
            return
        case ast.Assign([ast.Tuple() as names], ast.Tuple() as items):
            targets, values = names.elts, items.elts
        case ast.Assign([ast.Tuple() as names], ast.Name() as shape):
            targets = names.elts
            values = [
                ast.Subscript(shape, ast.Constant(n), ast.Load()) for n in range(len(targets))
            ]
            values = [ast.fix_missing_locations(ast.copy_location(each, shape)) for each in values]
        case ast.Assign():
            targets, values = statement.targets, [statement.value] * len(statement.targets)
        case ast.AnnAssign(value=ast.expr() as value):
            targets, values, annotation = [statement.target], [value], statement.annotation
        case _:
            raise source.fault(statement, "`__init__` only assigns fields")
    for each, initial in zip(targets, values, strict=True):
        if not (isinstance(each, ast.Attribute) and ast.unparse(each.value) == "self"):
            raise source.fault(statement, "`__init__` only assigns fields")
        yield each.attr, annotation, initial


def _field_by_position(shape: ir.Shape) -> ir.Function:
    name, kind = spelled(shape.name, "snake"), shape.fields[0].type
    whole, position = (
        ir.Variable(name, shape, is_read=True),
        ir.Variable("position", ir.INT, is_read=True),
    )
    *others, last = (ir.Return(ir.Member(kind, ir.Read(shape, whole), f)) for f in shape.fields)
    body: list[ir.Statement] = [
        ir.If(
            ir.Binary(ir.BOOL, "==", ir.Read(ir.INT, position), ir.Literal(ir.INT, n)), [each], []
        )
        for n, each in enumerate(others)
    ]
    doc = f"The field of a `{shape.name}` at a position, counted from 0."
    return ir.Function(shape.module, f"{name}_at", [whole, position], kind, [*body, last], doc=doc)


def _path_of(module: str) -> str | None:
    try:
        spec = find_spec(module)
    except (ImportError, ValueError):
        return None
    if not (spec and spec.origin):
        return None
    # In the compiled wheel a module's source lies beside its extension.
    origin = Path(spec.origin)
    path = origin.with_name(origin.name.partition(".")[0] + ".py")
    return str(path) if path.is_file() else None


def _by_place(fault: str) -> tuple[str, int, str]:
    place, _, reason = fault.partition(": ")
    path, _, line = place.rpartition(":")
    return path, int(line), reason
