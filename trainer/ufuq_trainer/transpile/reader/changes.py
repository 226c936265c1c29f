"""Finds which records and lists each function changes, and where sharing one would show.

Python shares a record between its names, while C, Rust and Swift copy it.
"""

from collections import Counter
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence

from .. import ir
from .declarations import own_expressions


def mark_changes(functions: Sequence[ir.Function]) -> Iterator[tuple[ir.Function, int, str]]:
    """Sets `is_changed` on variables, then gives each fault with its function and line."""
    nodes = [node for function in functions for node in ir.walk(*function.body)]
    changers = [node for node in nodes if isinstance(node, ir.Assign | ir.Call)]
    while fresh := [
        variable for node in changers for variable in _changed_by(node) if not variable.is_changed
    ]:
        for variable in fresh:
            variable.is_changed = True
    changing = {kind for node in changers for kind in _changed_types(node)}
    for function in functions:
        statements = [each for each in ir.walk(*function.body) if isinstance(each, ir.Statement)]
        for position, statement in enumerate(statements):
            later = statements[position + 1 :]
            storing = _storing(statement, later, changing, function)
            for reason in (*_faults(statement), *_sharing(statement, later), *storing):
                yield function, statement.line, reason


def miscounted(
    functions: Sequence[ir.Function], calls: Mapping[tuple[str, int, int], ir.Function]
) -> Iterator[tuple[str, int, str]]:
    """The calls that change something, and that the translation would repeat or lose."""
    nodes = (node for function in functions for node in ir.walk(*function.body))
    counts = Counter(node.site for node in nodes if isinstance(node, ir.Call))
    for site, callee in calls.items():
        if counts[site] != 1 and any(each.is_changed for each in callee.parameters):
            fate = "be called twice" if counts[site] else "not be called"
            yield *site[:2], f"{callee.name} changes a record and would {fate}: use two statements"


def _changed_places(node: ir.Node) -> list[ir.Expression]:
    if isinstance(node, ir.Assign) and not isinstance(node.target, ir.Read):
        return [node.target]
    if isinstance(node, ir.Call):
        pairs = zip(node.function.parameters, node.arguments, strict=True)
        return [value for parameter, value in pairs if parameter.is_changed]
    return []


def _changed_by(*nodes: ir.Node) -> list[ir.Variable]:
    roots = [ir.root(place) for node in nodes for place in _changed_places(node)]
    return [each.variable for each in roots if isinstance(each, ir.Read)]


def _changed_types(node: ir.Node) -> set[ir.Type]:
    """Those on the way to a place that is assigned to, or that a call changes."""
    owners = (each for place in _changed_places(node) for each in ir.walk(place))
    return {each.owner.type for each in owners if isinstance(each, ir.Member)}


def _own_nodes(statement: ir.Statement) -> list[ir.Node]:
    return [statement, *ir.walk(*own_expressions(statement))]


def _path(place: ir.Expression) -> tuple[object, ...]:
    """The variable and the fields that lead to a place."""
    match place:
        case ir.Read(_, variable):
            return (variable,)
        case ir.Member(_, owner, field):
            return (*_path(owner), field)
        case ir.Index(_, inner) | ir.Borrow(_, inner):
            return _path(inner)
    return (place,)


def _overlap(one: ir.Expression, other: ir.Expression) -> bool:
    return all(a is b for a, b in zip(_path(one), _path(other), strict=False))


def _places(value: ir.Node) -> Iterator[ir.Expression]:
    """The longest paths that an expression reads."""
    parts: Iterable[ir.Node] = ir.children(value)
    if isinstance(value, ir.Expression) and ir.root(value):
        yield value
        parts = _steps(value)
    for part in parts:
        yield from _places(part)


def _steps(place: ir.Node) -> list[ir.Expression]:
    """The indices on the way to a place."""
    match place:
        case ir.Index(_, inner, index):
            return [*_steps(inner), index]
        case ir.Member(_, inner) | ir.Borrow(_, inner):
            return _steps(inner)
    return []


def _unordered_parts(node: ir.Node) -> list[ir.Node]:
    """The parts that the languages evaluate in different orders."""
    match node:
        case ir.Assign(target, value, ""):
            return [*_steps(target), value]
        case ir.Assign():
            return list(ir.children(node))
        case ir.Statement() | ir.Conditional() | ir.Binary(_, "&&" | "||"):
            return []
    return list(ir.children(node))


def _changed_within(*nodes: ir.Node) -> list[ir.Expression]:
    return [place for each in ir.walk(*nodes) for place in _changed_places(each)]


def _may_lose_its_target(assignment: ir.Assign) -> bool:
    """Whether the value's calls can replace a record on the way to the target."""
    _, *way = ir.walk(assignment.target)
    owners = [each for each in way if isinstance(each, ir.Member) and _is_shared(each.type)]
    return any(
        _overlap(place, owner) and len(_path(place)) < len(_path(owner))
        for place in _changed_within(assignment.value)
        for owner in owners
    )


def _faults(statement: ir.Statement) -> Iterator[str]:
    if isinstance(statement, ir.ForEach) and statement.variable.is_changed:
        yield f"{statement.variable.name} is changed, and it is a copy in some languages"
    if isinstance(statement, ir.ForEach) and any(
        _overlap(statement.sequence, place) for place in _changed_within(*statement.body)
    ):
        yield "the loop changes what it runs over, which some languages copy: loop over a range"
    if isinstance(statement, ir.Assign) and _may_lose_its_target(statement):
        yield "a call could replace the record that is assigned to: use two statements"
    for node in _own_nodes(statement):
        changed = _changed_places(node)
        if not all(isinstance(ir.root(place), ir.Read) for place in changed):
            yield "only what a variable holds can be changed"
        if isinstance(node, ir.Call):
            passed = [each for each in node.arguments if _is_shared(each.type)]
            if any(a is not b and _overlap(a, b) for a in changed for b in passed):
                yield f"{node.function.name} changes a record that it is given twice"
        parts = _unordered_parts(node)
        for part in parts:
            within = _changed_within(part)
            others = [place for each in parts if each is not part for place in _places(each)]
            if any(_overlap(a, b) for a in within for b in others):
                yield "a call changes what the same expression reads: use two statements"


def _sharing(statement: ir.Statement, later: Sequence[ir.Statement]) -> Iterator[str]:
    match statement:
        case ir.Declare(variable, ir.Expression() as value) | ir.Assign(
            ir.Read(_, variable), value
        ):
            pass
        case _:
            return
    sources = _sources(value) if _is_shared(variable.type) else []
    if sources and variable.is_changed:
        yield f"{variable.name} is a second name for what it changes: pass that to a function"
    is_stale = False
    for each in later if sources else ():
        nodes = _own_nodes(each)
        if is_stale and any(isinstance(n, ir.Read) and n.variable is variable for n in nodes):
            yield f"{variable.name} names a record that is changed before line {each.line}"
            return
        changed = [place for node in nodes for place in _changed_places(node)]
        is_stale = is_stale or any(_overlap(a, b) for a in changed for b in sources)


def _storing(
    statement: ir.Statement,
    later: Sequence[ir.Statement],
    changing: Collection[ir.Type],
    function: ir.Function,
) -> Iterator[str]:
    """A record of a kind that ever changes may be stored in another only if it moves there."""
    for value in (each for node in _own_nodes(statement) for each in _stored_values(node)):
        for source in _sources(value) if value.type in changing else ():
            if not _is_given_up(source, later, function):
                yield "a record that can change would be in two places: store a new one, or move it"


def _stored_values(node: ir.Node) -> Sequence[ir.Expression]:
    match node:
        case ir.Assign(ir.Member() | ir.Index(), value):
            return [value]
        case ir.NewShape(_, items):
            return items
        case ir.NewRecord(record, arguments):
            initial = [each.initial for each in record.fields]
            pairs = zip(record.parameters, arguments, strict=True)
            return [value for each, value in pairs if ir.Read(each.type, each) in initial]
    return []


def _is_given_up(source: ir.Expression, later: Sequence[ir.Statement], owner: ir.Function) -> bool:
    """Whether the place is replaced before its next use, or is a local that is not used again."""
    for each in later:
        read = own_expressions(each)
        is_replaced = isinstance(each, ir.Assign) and each.target == source
        if any(
            _overlap(source, p) for e in (read[-1:] if is_replaced else read) for p in _places(e)
        ):
            return False
        if is_replaced:
            return True
    return isinstance(source, ir.Read) and source.variable not in owner.parameters


def _sources(value: ir.Expression) -> list[ir.Expression]:
    return [each for each in ir.outcomes(value) if ir.root(each)]


def _is_shared(kind: ir.Type) -> bool:
    return isinstance(kind, ir.Record) or (isinstance(kind, ir.View) and kind.is_list)
