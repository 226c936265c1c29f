"""What C must know of a program: which tables are passed by address, and where records are made."""

import math
import re
from collections.abc import Iterable

from ... import ir

_MOST_FIELDS_COPIED = 2


def number_in(value: ir.Expression) -> float:
    number = ir.known(value)
    assert isinstance(number, int | float)
    return number


def is_whole(value: ir.Expression) -> bool:
    """Whether a float is written as an int."""
    if isinstance(value, ir.Unary):
        return is_whole(value.operand)
    if isinstance(value, ir.Conditional):
        return is_whole(value.body) and is_whole(value.orelse)
    if not isinstance(value, ir.Literal):
        return False
    number = float(number_in(value))
    return (
        number.is_integer()
        and abs(number) < 2**24
        and (number != 0 or math.copysign(1, number) > 0)
    )


def is_blank(value: ir.Expression) -> bool:
    """Whether all of a value's bits are zero."""
    if isinstance(value, ir.NewBuffer):
        return is_blank(value.fill)
    if isinstance(value, ir.NewShape):
        return all(is_blank(each) for each in ir.children(value) if isinstance(each, ir.Expression))
    return ir.is_zero(value) and is_whole(value)


def is_word(text: str) -> bool:
    """Whether a text is a name that users may be handed, and so is never placed in flash."""
    # The 250 names of countries' calendars would take 3 kB.
    return re.fullmatch(r"(?!country_\w)[\w+-]{0,32}", text, re.ASCII) is not None


def owns_records(kind: ir.Type) -> bool:
    """Whether a value is read through its address, which flash does not allow."""
    if isinstance(kind, ir.Shape):
        return any(owns_records(each.type) for each in kind.fields)
    return isinstance(kind, ir.Record | ir.Buffer)


def may_be_in_flash(sequence: ir.Expression) -> bool:
    kind = sequence.type
    is_table = isinstance(kind, ir.View) and not kind.is_list and not owns_records(kind.element)
    return is_table and not isinstance(sequence, ir.Items)


def _read_in_place(node: ir.Node) -> ir.Expression | None:
    """The sequence that a node indexes, measures or loops over."""
    if isinstance(node, ir.Intrinsic) and node.name == "length":
        return node.arguments[0]
    return node.sequence if isinstance(node, ir.Index | ir.ForEach) else None


def _values(nodes: Iterable[ir.Node]) -> list[ir.Expression]:
    """The expressions within, without the tables that are only read in place."""
    return [
        child
        for node in ir.walk(*nodes)
        for child in ir.children(node)
        if isinstance(child, ir.Expression)
        and not (isinstance(child, ir.ConstantRead | ir.Items) and child is _read_in_place(node))
    ]


def value_types(nodes: Iterable[ir.Node]) -> list[ir.Type]:
    return [each.type for each in _values(nodes)]


def addressed_tables(program: ir.Program) -> set[ir.Constant]:
    """Tables whose address is taken. The others can have narrower elements than `int`."""
    nodes: list[ir.Node] = []
    for each in program.definitions:
        if isinstance(each, ir.Function):
            nodes += each.body
        elif isinstance(each, ir.Constant):
            nodes.append(each.value)
        else:
            nodes += [ir.Evaluate(field.initial) for field in each.fields if field.initial]
    return {each.constant for each in _values(nodes) if isinstance(each, ir.ConstantRead)}


def addressed_shapes(functions: Iterable[ir.Function]) -> set[ir.Variable]:
    """Parameters that are passed by address, since a copy in each frame would fill a small stack.

    A function that changes a record could change the shape through it, so it takes copies.
    """
    return {
        parameter
        for function in functions
        if not any(each.is_changed for each in function.parameters)
        for parameter in function.parameters
        if isinstance(parameter.type, ir.Shape)
        and len(parameter.type.fields) > _MOST_FIELDS_COPIED
        and not parameter.is_reassigned
    }


def makes_record(value: ir.Expression) -> bool:
    return isinstance(value, ir.Call | ir.NewRecord) and isinstance(value.type, ir.Record)


def returned_local(function: ir.Function) -> ir.Variable | None:
    """A local that can live in the caller's memory, because no other result is made from it."""
    returns = [each.value for each in ir.walk(*function.body) if isinstance(each, ir.Return)]
    for value in returns:
        if isinstance(value, ir.Read) and value.variable not in function.parameters:
            others = [each for each in returns if each and each != value]
            return None if ir.is_read_in(value.variable, others) else value.variable
    return None
