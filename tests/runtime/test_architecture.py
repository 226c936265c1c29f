"""Imports run one way: core, shared pieces, features, formats, command line."""

import ast
from graphlib import TopologicalSorter

import pytest

import ufuq
from support.tools import ROOT

RUNTIME = ROOT / "runtime" / "ufuq"
# Each part may import itself and the parts of earlier rows.
LAYERS = [
    {"core", "models"},
    {"_compiling", "_errors"},
    {"_inputs", "_zones"},
    {"_countries", "_dates", "_files", "_locate", "_place"},
    {"_anchor", "_compass", "_language"},
    {"_crescent", "_twilight"},
    {"_hijri"},
    {"_prayer"},
    {"_hijri_at"},
    {"_formats", "_vendor"},
    {"__init__"},
    {"_cli"},
    {"__main__", "toolkit"},
]
RANK = {part: rank for rank, layer in enumerate(LAYERS) for part in layer}

# The core's folders and public modules. Each may import those of its own floor and below.
FLOORS = [
    {"models"},
    {"base", "civil", "clock", "posix_tz", "layout", "events"},
    {"sky", "solar_day", "qibla", "locate", "compass"},
    {"twilight"},
    {"sighting", "crescent", "crescent_chance", "criteria", "visibility"},
    {"months", "hijri", "calendars", "calendar_dates", "calendar_forecast"},
    {"method", "settings", "setting_changes", "countries", "place_height", "regions"},
    {"night"},
    {"prayer", "prayer_extras", "prayer_minutes", "district_times"},
    {"mosque", "mosque_times", "congregation"},
    {"day", "timeline"},
]
FLOOR = {part: floor for floor, parts in enumerate(FLOORS) for part in parts}


def imports(path, root=RUNTIME):
    """Each import's dotted name, and whether it is relative; relative ones start at `ufuq`."""
    package = path.relative_to(root).parts[:-1]
    for node in ast.walk(ast.parse(path.read_bytes())):
        if isinstance(node, ast.Import):
            yield from ((alias.name.split("."), False) for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            start = package[: len(package) + 1 - node.level] if node.level else ()
            module = [*start, *filter(None, (node.module or "").split("."))]
            yield from (([*module, alias.name], node.level > 0) for alias in node.names)


def part_of(path, root=RUNTIME):
    return path.relative_to(root).parts[0].removesuffix(".py")


def test_no_part_imports_one_above_or_beside_it():
    upward = {
        (path.relative_to(RUNTIME).as_posix(), name[0])
        for path in RUNTIME.rglob("*.py")
        for name, relative in imports(path)
        # A plain name from the package's root, such as its version, belongs to no layer.
        if relative and name[0] in RANK and name[0] != part_of(path)
        if RANK[name[0]] >= RANK[part_of(path)]
    }
    assert upward == set()


def test_no_import_runs_up_the_cores_floors():
    """A generated table may name the type of its rows, which lies with the code that reads it."""
    upward = {
        (path.relative_to(RUNTIME).as_posix(), name[1])
        for path in core_sources()
        for name, relative in imports(path)
        if relative and FLOOR[name[1]] > FLOOR[part_of(path, RUNTIME / "core")]
    }
    assert upward == set()


@pytest.mark.parametrize("folder", ["core", "models"])
def test_the_mathematics_imports_only_math_and_itself(folder):
    allowed = {(folder, True), ("math", False), ("typing", False)}  # typing: for checkers
    paths = list((RUNTIME / folder).rglob("*.py"))
    assert paths
    assert {(name[0], relative) for path in paths for name, relative in imports(path)} <= allowed


def test_the_library_reads_neither_the_clock_nor_the_hosts_zone():
    forbidden = {"now", "utcnow", "today", "localtime", "mktime"}
    calls = {
        (path.relative_to(RUNTIME).as_posix(), node.func.attr)
        for path in RUNTIME.rglob("*.py")
        if part_of(path) != "_cli"
        for node in ast.walk(ast.parse(path.read_bytes()))
        if isinstance(node, ast.Call) and isinstance(node.func, ast.Attribute)
        if node.func.attr in forbidden or (node.func.attr == "astimezone" and not node.args)
    }
    assert calls == set()


def module_file(name):
    """The file that a dotted name from `ufuq` ends in, or None for the package's root."""
    for length in range(len(name), 0, -1):
        stem = RUNTIME.joinpath(*name[:length])
        for path in (stem.with_suffix(".py"), stem / "__init__.py"):
            if path.is_file():
                return path
    return None


def test_no_modules_import_each_other_in_a_circle():
    """Imports inside functions count too, and so do those for type checkers."""
    graph = {
        path: {module_file(name) for name, relative in imports(path) if relative} - {None}
        for path in RUNTIME.rglob("*.py")
    }
    assert len(list(TopologicalSorter(graph).static_order())) == len(graph)


def test_the_trainer_uses_only_declared_modules_of_the_runtime():
    used = {
        (path.name, ".".join(name))
        for path in (ROOT / "trainer").rglob("*.py")
        for name, relative in imports(path, root=ROOT / "trainer")
        if not relative and name[0] == "ufuq" and len(name) > 1
        if name[1] not in ("core", "toolkit", "__version__", *ufuq.__all__)
    }
    assert used == set()


def core_sources():
    return [path for path in (RUNTIME / "core").rglob("*.py") if "models" not in path.parts]


def test_the_core_names_its_shapes_and_their_fields():
    subscripts = [
        (path.name, node)
        for path in core_sources()
        for node in ast.walk(ast.parse(path.read_bytes()))
        if isinstance(node, ast.Subscript)
    ]
    literal = [
        f"{name}: {ast.unparse(node)}"
        for name, node in subscripts
        if ast.unparse(node.slice).removeprefix("-").isdecimal()
        # These hold none or one, which is how the subset says "optional".
        if not ast.unparse(node.value).endswith((".mosque", ".own_calendar"))
    ]
    assert len(literal) <= 5, literal
    texts = [path.read_text("utf-8") for path in core_sources()]
    assert sum(text.count("tuple[float, ...]") for text in texts) <= 5


def test_few_unpackings_in_the_core_skip_several_fields():
    skipping = [
        f"{path.relative_to(RUNTIME)}:{node.lineno}"
        for path in core_sources()
        for node in ast.walk(ast.parse(path.read_bytes()))
        if isinstance(node, ast.Tuple) and isinstance(node.ctx, ast.Store)
        if [ast.unparse(each) for each in node.elts].count("_") > 1
    ]
    assert len(skipping) <= 20, skipping
