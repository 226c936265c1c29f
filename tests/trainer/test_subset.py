"""What the translator refuses, and what it keeps."""

import textwrap

import pytest

from ufuq_trainer.transpile import ir
from ufuq_trainer.transpile.languages import c
from ufuq_trainer.transpile.reader import SubsetError, read_program

PREAMBLE = '''\
from math import sqrt
Pair = tuple[int, float]
"""A shape.

whole: one
part: another
"""
TABLE = (1, 2, 3)
class Box:
    __slots__ = ("count",)
    def __init__(self) -> None:
        self.count = 0
class Shelf:
    __slots__ = ("box",)
    def __init__(self, box: Box) -> None:
        self.box = box
def bump(box: Box) -> int:
    box.count += 1
    return box.count
def both(one: Box, other: Box) -> None:
    one.count = other.count
def f(n: int, x: float, flag: bool, text: str, box: Box, pair: Pair) -> float:
'''
FIRST_LINE = PREAMBLE.count("\n") + 1


def read(body):
    source = PREAMBLE + textwrap.indent(f"{body}\nreturn x\n", "    ")
    return read_program(["sample"], {"sample": source})


@pytest.mark.parametrize(
    ("body", "reason"),
    [
        ("x = x or 5.0", "bool is needed here, not float"),
        ("if n: x = 1.0", "bool is needed here, not int"),
        ("n = TABLE[flag]", "int is needed here, not bool"),
        ("n = TABLE[0] + flag", "a number is needed here, not bool"),
        ("n = TABLE[-1]", "never negative"),
        ("n = x", "int is needed here, not float"),
        ("n = 4000000000", "at most 31 bits"),
        ("n = n**3", "power of ints"),
        ("x = pair[n]", "index it by a constant"),
        ("x = pair[2]", "only 2 fields"),
        ("a, b, c = pair", "not a shape of 3 fields"),
        ("text = text + 'a'", "a number is needed here, not str"),
        ("text = text[1:]", "not in the subset"),
        ("x = round(x)", "round is not a function of the subset"),
        ("x = sqrt", "not a variable or a constant"),
        ("x = UNKNOWN", "not a variable or a constant"),
        ("y: tuple[int, float] = (n, x)", "needs a named shape"),
        ("y = None", "not in the subset"),
        ("y = [i for i in TABLE]", "not in the subset"),
        ("y = [0.0] * n", "not a variable or a constant"),
        ("y: tuple[int, ...] = (n, 2)", "only constants can be kept"),
        ("for i in range(0, 9, n): x += i", "step of a range is a constant"),
        ("for i in range(9): i += 1", "loop's variable is not assigned to"),
        ("for i in range(9): pass\nn = i", "it has no value here"),
        ("if flag: y = 1.0\nx = y", "on some path y has no value"),
        ("while flag: y = 1.0\nx = y", "on some path y has no value"),
        ("other = box\nother.count = 1\nn = other.count", "a second name for what it changes"),
        ("other = box\nbump(box)\nn = other.count", "names a record that is changed"),
        ("shelf = Shelf(box)\nn = shelf.box.count", "would be in two places"),
        ("shelf = Shelf(Box())\nshelf.box = box", "would be in two places"),
        ("own = Box()\nshelf = Shelf(own)\nbump(own)\nn = shelf.box.count", "in two places"),
        ("a = Shelf(Box())\nb = Shelf(a.box)\nbump(b.box)\nn = a.box.count", "in two places"),
        ("n = bump(box) + box.count", "use two statements"),
        ("flag = 0 < bump(box) < 5", "would be called twice"),
        ("flag = bump(box) in (1, 2)", "would be called twice"),
        ("flag = n in (1, bump(box))", "would skip a call"),
        ("flag = bump(box) * x != bump(box) * x", "use two statements"),
        ("x = TABLE[bump(box)] ** 2", "use two statements"),
        ("x = bump(box) // 0.1", "use two statements"),
        ("n, x = divmod(bump(box), 3)", "would be called twice"),
        ("unused = bump(box) + 1", "would not be called"),
        ("_, n = bump(box), 1", "would not be called"),
        ("n = TABLE[box.count] + bump(box)", "use two statements"),
        ("few = [0] * 3\nfew[box.count] = bump(box)", "use two statements"),
        ("few = [0] * 3\nfew[bump(box)] //= 2", "use two statements"),
        ("few = [0] * 3\nfew[n] = n = 2", "a statement of its own"),
        ("few = [0] * 3\nfor i in few: few[2] = i + 1", "changes what it runs over"),
        ("both(box, box)", "given twice"),
        ("bump(Box())", "only what a variable holds"),
        ("box = Box()", "is not replaced"),
        ("raise KeyError('x')", "not in the subset"),
    ],
)
def test_what_is_outside_the_subset_is_named_with_its_line(body, reason):
    with pytest.raises(SubsetError) as refusal:
        read(body)
    (fault,) = refusal.value.faults
    module, line, said = fault.split(":", 2)
    assert module == "sample"
    assert 0 <= int(line) - FIRST_LINE <= body.count("\n")
    assert reason in said


@pytest.mark.parametrize(
    "body",
    [
        "own = Box()\nbump(own)\nshelf = Shelf(own)\nn = shelf.box.count",
        "a = Shelf(Box())\nb = Shelf(a.box)\na.box = Box()\nbump(a.box)\nn = b.box.count",
    ],
)
def test_a_record_may_move_into_another(body):
    assert read(body).function("f").body


def test_one_run_names_every_fault_and_none_that_follows_from_another():
    with pytest.raises(SubsetError) as refusal:
        read("y = None\nx = y + 1\nif n:\n    n = x")
    lines = [int(fault.split(":")[1]) - FIRST_LINE for fault in refusal.value.faults]
    assert lines == [0, 2, 3]


def test_a_function_that_may_return_nothing_is_refused():
    source = "def f(x: float) -> float:\n    if x > 0.0:\n        return x\n"
    with pytest.raises(SubsetError, match=r"sample:1: .* returns nothing"):
        read_program(["sample"], {"sample": source})


def test_a_change_is_traced_through_calls():
    program = read("bump(box)")
    assert [each.name for each in program.find("f").parameters if each.is_changed] == ["box"]
    assert [each.is_changed for each in program.find("both").parameters] == [True, False]
    assert [each.name for each in ir.reached([program.find("bump")])] == ["Box", "bump"]


def test_what_is_said_of_python_alone_is_left_out():
    body = '"""Roots.\n\nIn Python, late."""\n# Spares the heap.\nfrom math import exp\nx = exp(x)'
    text = c.core_files(read(body))["core.h"]
    assert "/** Roots. */" in text
    assert "Spares" not in text


def test_names_and_comments_are_kept():
    program = read("# Why this.\nhalf_way = x / 2  # and why that\nx = half_way")
    text = c.core_files(program)["core.h"]
    assert "// Why this.\n    const real half_way = x / 2; // and why that\n" in text
    assert "real part; // another" in text
