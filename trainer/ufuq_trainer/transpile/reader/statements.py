"""Reads the body of a function, with its comments."""

import ast
from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING

from .. import ir
from ..ir import BOOL, INT, Expression, Statement, known
from ..layout import spelled
from . import operators
from .declarations import blocks, declared, flow
from .expressions import Expressions
from .operators import MisfitError, converted, described
from .source import Source

if TYPE_CHECKING:
    from .definitions import Reader


class Body(Expressions):
    def __init__(self, reader: "Reader", source: Source, function: ir.Function) -> None:
        super().__init__(reader, source, function.name, function.parameters)
        self.function = function
        self._counters: set[ir.Variable] = set()
        self._taken = set(self.variables)
        self._is_whole = True

    def read_body(self, node: ast.FunctionDef) -> None:
        self.local_names = {
            each.id
            for each in ast.walk(node)
            if isinstance(each, ast.Name) and isinstance(each.ctx, ast.Store)
        }
        body = self._block(node.body[1:] if ast.get_docstring(node) else node.body)
        if not self._is_whole:
            return
        outcome = flow(body, frozenset(self.function.parameters))
        for variable, line in outcome.unassigned.items():
            with self.reader.collecting():
                raise self.source.fault(line, f"on some path {variable.name} has no value here")
        if outcome.assigned is not None and self.function.result != ir.NONE:
            raise self.source.fault(node, "on some path it returns nothing")
        self.function.body = declared(body, self.function.parameters)

    def _block(self, nodes: Sequence[ast.stmt]) -> list[Statement]:
        block: list[Statement] = []
        for node in nodes:
            if isinstance(node, ast.Import | ast.ImportFrom):
                continue  # with its comments, which are about Python
            above = [ir.Comment(text) for text in self.source.comments_above(node.lineno)]
            last = getattr(node, "test", getattr(node, "iter", node)).end_lineno or node.lineno
            remarks = self.source.comments_within(node.lineno, last)
            statements = None
            with self.reader.collecting(), self.at(node):
                statements = list(self._statement(node))
            if statements is None:
                self._is_whole = False
                self.spoiled |= {
                    each.id for each in ast.walk(node) if isinstance(each, ast.Name)
                } & self.local_names
                continue
            for statement in statements:
                statement.line = node.lineno
            trails = len(remarks) == len(statements) == 1 and not blocks(statements[0])
            notes = [ir.Comment(text, trails) for text in remarks]
            block += [*above, *statements, *notes] if trails else [*above, *notes, *statements]
        while block and block[0] == ir.Comment(""):
            del block[0]
        return block

    def _statement(self, node: ast.stmt) -> Iterator[Statement]:
        match node:
            case ast.Pass() | ast.AnnAssign(value=None):
                if isinstance(node, ast.AnnAssign):
                    kind = self.reader.annotation(self.source, node.annotation)
                    self._variable(ast.unparse(node.target), kind)
            case ast.Assign([ast.Tuple(targets)], value):
                yield from self._unpacking(targets, value)
            case ast.Assign([first, *others], value):
                assignment = self._assignment(first, value, None)
                yield _unless_unchanged(assignment, node.lineno)
                if others and not all(
                    isinstance(e, ast.Name | ast.Attribute) for e in node.targets
                ):
                    raise MisfitError("assign to a list's element in a statement of its own")
                for other in others:
                    yield self._store(other, assignment.target)
            case ast.AnnAssign(target, annotation, ast.expr() as value):
                yield self._assignment(
                    target, value, self.reader.annotation(self.source, annotation)
                )
            case ast.AugAssign(target, sign, value):
                old = self.read(target)
                new = self._store(target, operators.arithmetic(sign, old, self.read(value)))
                if isinstance(new.value, ir.Binary) and new.value.left is old:
                    new = ir.Assign(new.target, new.value.right, new.value.operator)
                yield new
            case ast.Expr(ast.Call() as call):
                yield ir.Evaluate(self.read(call))
            case ast.If(test, body, orelse):
                yield ir.If(self._test(test), self._block(body), self._block(orelse))
            case ast.While(test, body, []):
                yield ir.While(self._test(test), self._block(body))
            case ast.For(orelse=[]):
                yield from self._loop(node)
            case ast.Break():
                yield ir.Break()
            case ast.Continue():
                yield ir.Continue()
            case ast.Return(None) if self.function.result == ir.NONE:
                yield ir.Return(None)
            case ast.Return(ast.expr() as value):
                yield ir.Return(self.stored(value, self.function.result))
            case ast.Raise(ast.Call(ast.Name("ValueError"), [reason]), None) if isinstance(
                message := known(self.read(reason)), str
            ):
                yield ir.Raise(message)
            case _:
                raise MisfitError("not in the subset")

    def _test(self, node: ast.expr) -> Expression:
        """A fault in a condition does not hide those in the block under it."""
        with self.reader.collecting():
            return self.read(node, BOOL)
        self._is_whole = False
        return ir.Literal(BOOL, False)

    def _variable(self, name: str, kind: ir.Type) -> ir.Variable:
        if name not in self.variables:
            self.variables[name] = ir.Variable(
                self._unused(name) if name in self._taken else name, kind
            )
            self._taken.add(name)
        return self.variables[name]

    def _unused(self, stem: str) -> str:
        name, number = stem, 1
        while name in self._taken or name in self.local_names:
            number += 1
            name = f"{stem}_{number}"
        self._taken.add(name)
        return name

    def _kept(self, stem: str, value: Expression) -> ir.Assign:
        """Keeps a value in a new variable."""
        variable = ir.Variable(self._unused(stem), value.type, is_read=True)
        return ir.Assign(ir.Read(value.type, variable), value)

    def _type_of(self, target: ast.expr) -> ir.Type | None:
        if not isinstance(target, ast.Name):
            return self.read(target).type
        return self.variables[target.id].type if target.id in self.variables else None

    def _assignment(self, target: ast.expr, node: ast.expr, kind: ir.Type | None) -> ir.Assign:
        return self._store(target, self.stored(node, self._type_of(target) or kind))

    def _store(self, target: ast.expr, value: Expression) -> ir.Assign:
        if isinstance(target, ast.Name):
            is_new = target.id not in self.variables
            variable = self._variable(target.id, value.type)
            if variable in self._counters:
                raise MisfitError("a loop's variable is not assigned to")
            is_reference = isinstance(variable.type, ir.Record) or _is_list(variable.type)
            if not is_new and (
                _is_list(variable.type) or (is_reference and variable in self.function.parameters)
            ):
                raise MisfitError("a list, or a record that is a parameter, is not replaced")
            variable.is_reassigned = variable in self.function.parameters
            return ir.Assign(ir.Read(variable.type, variable), converted(value, variable.type))
        match place := self.read(target):
            case ir.Member(kind, owner) if isinstance(owner.type, ir.Record) and not _is_list(kind):
                return ir.Assign(place, converted(value, kind))
            case ir.Index(kind, sequence) if _is_list(sequence.type):
                return ir.Assign(place, converted(value, kind))
        raise MisfitError("only a variable, a record's field or a list's element is assigned to")

    def _unpacking(self, targets: Sequence[ast.expr], node: ast.expr) -> Iterator[Statement]:
        match node:
            case ast.Tuple(items) if len(items) == len(targets):
                pairs = zip(items, targets, strict=True)
                values = [self.stored(item, self._type_of(target)) for item, target in pairs]
            case ast.Call(ast.Name("divmod"), [dividend, divisor]) if len(targets) == 2:
                both = self.read(dividend), self.read(divisor)
                values = [operators.arithmetic(s, *both) for s in (ast.FloorDiv(), ast.Mod())]
            case _:
                yield from self._fields(targets, self.read(node))
                return
        # Python evaluates every value before it assigns any, and assigns from the left.
        names = [ast.unparse(each).partition(".")[0].partition("[")[0] for each in targets]
        late: list[tuple[ast.expr, Expression]] = []
        for position, (target, value) in enumerate(zip(targets, values, strict=True)):
            named = {each.id for each in ast.walk(target) if isinstance(each, ast.Name)}
            later = ir.walk(*values[position + 1 :])
            read = {each.variable for each in later if isinstance(each, ir.Read)}
            if names[position] == "_":
                continue
            must_wait = late and not all(isinstance(each, ast.Name) for each in targets)
            if must_wait or any(self.variables.get(name) in read for name in named):
                kept = self._kept(f"new_{names[position]}", value)
                late.append((target, kept.target))
                yield kept
            else:
                yield self._store(target, value)
        for target, value in late:
            yield self._store(target, value)

    def _fields(self, targets: Sequence[ast.expr], whole: Expression) -> Iterator[Statement]:
        shape = whole.type
        if not isinstance(shape, ir.Shape) or len(shape.fields) != len(targets):
            raise MisfitError(f"{described(shape)} is not a shape of {len(targets)} fields")
        names = {ast.unparse(each) for each in targets}
        is_steady = isinstance(whole, ir.Read) and whole.variable.name not in names
        is_read_once = sum(ast.unparse(each) != "_" for each in targets) == 1
        if not (is_steady or is_read_once or isinstance(whole, ir.ConstantRead)):
            stem = spelled(shape.name, "snake")
            is_taken = isinstance(whole, ir.Call) and whole.function.name.lstrip("_") == stem
            kept = self._kept("found" if is_taken else stem, whole)
            whole = kept.target
            yield kept
        for target, field in zip(targets, shape.fields, strict=True):
            value = ir.Member(field.type, whole, field)
            if isinstance(target, ast.Tuple):
                yield from self._fields(target.elts, value)
            elif ast.unparse(target) != "_":
                yield self._store(target, value)

    def _loop(self, node: ast.For) -> Iterator[Statement]:
        counter: ast.expr | None = None
        match node.iter, node.target:
            case ast.Call(ast.Name("range"), arguments), ast.Name():
                yield from self._range(node, [self.read(each, INT) for each in arguments])
                return
            case ast.Call(ast.Name("enumerate"), [over]), ast.Tuple([counter, target]):
                pass
            case over, target:
                pass
        sequence = self.sequence(over)
        is_written_out = isinstance(sequence, ir.Items)
        if isinstance(sequence, ir.Items) and counter:
            buffer = ir.Buffer(sequence.type.element, len(sequence.items))
            sequence = ir.Items(buffer, sequence.items)
        if counter if is_written_out else not self._is_steady(sequence, node):
            kept = self._kept("items", sequence)
            sequence = kept.target
            yield kept
        if sequence.type == ir.STR:
            raise MisfitError("loop over range(len(text))")
        kind = self.element(sequence, ir.Literal(INT, 0)).type
        if counter is None and not isinstance(sequence.type, ir.Shape):
            is_plain = isinstance(target, ast.Name)
            item = self._counter(
                target if is_plain else None, spelled(described(kind), "snake"), kind
            )
            first = [] if is_plain else list(self._bind(target, ir.Read(kind, item)))
            yield ir.ForEach(item, sequence, [*first, *self._loop_body(node, item)])
            return
        position = self._counter(counter, "position", INT)
        position.is_read = True
        first = list(self._bind(target, self.element(sequence, ir.Read(INT, position))))
        body = [*first, *self._loop_body(node, position)]
        stop = operators.built_in("len", [sequence])
        yield ir.ForRange(position, ir.Literal(INT, 0), stop, 1, body)

    def _bind(self, target: ast.expr, value: Expression) -> Iterator[Statement]:
        if isinstance(target, ast.Tuple):
            yield from self._fields(target.elts, value)
        else:
            yield self._store(target, value)

    def _range(self, node: ast.For, arguments: list[Expression]) -> Iterator[Statement]:
        if len(arguments) == 1:
            arguments.insert(0, ir.Literal(INT, 0))
        start, stop, *rest = arguments
        step = known(rest[0]) if rest else 1
        if not isinstance(step, int) or step == 0:
            raise MisfitError("the step of a range is a constant")
        is_cheap = not any(
            isinstance(each, ir.Index) or getattr(each, "name", "") == "text_length"
            for each in ir.walk(stop)
        )
        if not (is_cheap and self._is_steady(stop, node)):
            if any(isinstance(each, ir.Member | ir.Index | ir.Call) for each in ir.walk(start)):
                kept = self._kept("start", start)
                start = kept.target
                yield kept
            kept = self._kept("stop", stop)
            stop = kept.target
            yield kept
        counter = self._counter(node.target, "turn", INT)
        yield ir.ForRange(counter, start, stop, step, self._loop_body(node, counter))

    def _is_steady(self, value: Expression, loop: ast.For) -> bool:
        """Whether the loop leaves `value` as it is, and it takes no call to compute."""
        inside = [each for statement in loop.body for each in ast.walk(statement)]
        stored = {
            each.id if isinstance(each, ast.Name) else each.attr
            for each in inside
            if isinstance(each, ast.Name | ast.Attribute) and isinstance(each.ctx, ast.Store)
        }
        passed = {
            ast.unparse(argument).partition(".")[0].partition("[")[0]
            for each in inside
            if isinstance(each, ast.Call)
            for argument in (*each.args, *(keyword.value for keyword in each.keywords))
        }
        for each in ir.walk(value):
            if isinstance(each, ir.Call) or (
                isinstance(each, ir.Member) and each.field.name in stored
            ):
                return False
            if isinstance(each, ir.Read) and not isinstance(value.type, ir.Buffer):
                is_lent = isinstance(each.type, ir.Record) and each.variable.name in passed
                if is_lent or each.variable.name in stored:
                    return False
        return True

    def _counter(self, target: ast.expr | None, stem: str, kind: ir.Type) -> ir.Variable:
        """A loop's own variable, which lasts for that loop only."""
        name = ast.unparse(target) if target else "_"
        if name in self.variables:
            raise MisfitError(f"{name} is in use: give the loop a variable of its own")
        variable = ir.Variable(self._unused(stem) if name == "_" else name, kind)
        if name != "_":
            self.variables[name] = variable
        self._counters.add(variable)
        return variable

    def _loop_body(self, node: ast.For, counter: ir.Variable) -> list[Statement]:
        body = self._block(node.body)
        self.variables.pop(counter.name, None)
        self._taken.add(counter.name)
        return body


def _unless_unchanged(assignment: ir.Assign, line: int) -> Statement:
    """`x = y if test else x` as an `if`, since linters refuse to assign a variable to itself."""
    target, choice = assignment.target, assignment.value
    if not isinstance(choice, ir.Conditional) or target not in (choice.body, choice.orelse):
        return assignment
    if target == choice.orelse:
        return ir.If(choice.test, [ir.Assign(target, choice.body, line=line)], [])
    return ir.If(operators.opposite(choice.test), [ir.Assign(target, choice.orelse, line=line)], [])


def _is_list(kind: ir.Type) -> bool:
    return isinstance(kind, ir.Buffer) or (isinstance(kind, ir.View) and kind.is_list)
