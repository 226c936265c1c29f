"""The package again as CommonJS, for Jest and for Metro.

Metro bundles whole files, and each file costs time at start-up. So the declarations that the same
entry points reach make one file, and an entry point holds nothing that it does not use. The first
entry point has everything, so it keeps each of its modules in a function, which runs when the
module is first called. Numbers are written in place of their names, and `Math`'s functions are
looked up once, since Hermes would look both up at every use.
"""

import posixpath
import re
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass

Name = tuple[str, str]  # a module's path, and a name at its top level

DECLARATION = re.compile(r"^(?:export )?((?:function|class|const|let) (\w+))", re.M)
IMPORT = re.compile(r'^(import|export) \{([^}]*)\} from "(.+)";\n', re.M)
_COMMENT = re.compile(r"^ *(?:/\*\*.*?\*/|//[^\n]*)\n", re.M | re.S)
_NOT_A_NAME = re.compile(r'"(?:\\.|[^"\\\n])*"|(?<!\.)\.\w+|// .*')
_WORD = re.compile(rf"{_NOT_A_NAME.pattern}|\w+")
_NUMBER = re.compile(r"const [A-Z_\d]+ = (-?\d[\d.e-]*|NaN);\s*")
_CLASS = re.compile(r"class (\w+) \{\n  constructor(.*?)\n  \}\n(.*)\}\n", re.S)
_STORE = re.compile(r"    this\.(\w+) = (.*?);$", re.M | re.S)
_CONSTANT = re.compile(r'\(?-?[\d.]+\)?|true|false|""')
_MATH = re.compile(r"\bMath\.(\w+)\(")
_IS_NAN = re.compile(r"\bNumber\.isNaN\((\w+)\)")
_DEFERRED = """let {name} = function deferred() {{
  if ({name} === deferred) {name} = {source}.{name};
  return {name}.apply(undefined, arguments);
}};"""
_LOADER = """const loaded = new Map();

function load(part) {
  if (!loaded.has(part)) loaded.set(part, part());
  return loaded.get(part);
}
"""


@dataclass
class _Module:
    """`homes` has the path of the module that declares each name at this one's top level."""

    declarations: dict[str, str]
    homes: dict[str, str]
    exported: list[str]


def as_commonjs(
    sources: Mapping[str, str], entries: Sequence[str], heads: Mapping[str, str]
) -> dict[str, str]:
    """`sources` are ES modules by path, in the order in which they can be run.

    An entry keeps its path. A file starts with the `heads` of the modules that it takes from.
    """
    modules = {path: _read(path, text) for path, text in sources.items()}

    def with_numbers(module: _Module, text: str) -> str:
        def number(found: re.Match[str]) -> str:
            home = module.homes.get(found[0])
            value = home and _NUMBER.fullmatch(modules[home].declarations[found[0]])
            return f"({value[1]})" if value else found[0]

        return _WORD.sub(number, text)

    texts: dict[Name, str] = {}
    needs: dict[Name, set[Name]] = {}
    for path, module in modules.items():
        for name, text in module.declarations.items():
            texts[path, name] = _without_class(with_numbers(module, text))
            words = re.findall(r"\w+", _NOT_A_NAME.sub(" ", texts[path, name]))
            needs[path, name] = {(module.homes[w], w) for w in words if w in module.homes}
    exports = {at: {(modules[at].homes[w], w) for w in modules[at].exported} for at in entries}
    pieces = _grouped(needs, {entry: _reached(names, needs) for entry, names in exports.items()})
    piece_of = {each: path for path, names in pieces.items() for each in names}
    wanted = {
        path: exports.get(path, set()).union(*map(needs.__getitem__, names)).difference(names)
        for path, names in pieces.items()
    }
    shared = set().union(*wanted.values())
    whole = entries[0]
    parts = {at: re.sub(r"\W", "_", at) for at in pieces if at in modules and at not in entries}

    def code(path: str) -> list[str]:
        counts = Counter(name for _, name in (*wanted[path], *pieces[path]))
        if repeated := [name for name in counts if counts[name] > 1]:
            raise ValueError(f"two modules of the npm package declare {repeated}")
        file = whole if path in parts else path
        taken: dict[str, list[str]] = {}
        deferred = []
        for module, name in sorted(wanted[path]):
            at = piece_of[module, name]
            source = f"load({parts[at]})" if at in parts else f'require("{import_path(at, file)}")'
            if file == whole and modules[module].declarations[name].startswith("function"):
                deferred.append(_DEFERRED.format(name=name, source=source))
            else:
                taken.setdefault(source, []).append(name)
        lines = [f"const {{ {', '.join(names)} }} = {source};" for source, names in taken.items()]
        lines += [*deferred, "", *(texts[each] for each in pieces[path])]
        given = sorted(name for _, name in exports.get(path) or shared.intersection(pieces[path]))
        if path in parts:
            return [
                f"function {parts[path]}() {{",
                *lines,
                f"return {{ {', '.join(given)} }};",
                "}\n",
            ]
        return lines + [f"exports.{name} = {name};" for name in given]

    def written(path: str) -> str:
        paths = [*parts, path] if path == whole else [path]
        origins = [whole, *(module for at in paths for module, _ in pieces[at])]
        head = dict.fromkeys(line for at in origins for line in heads[at].splitlines())
        lines = [*head, '"use strict";', "", *[_LOADER] * (path == whole)]
        body = "\n".join(line for at in paths for line in code(at))
        lines += [f"const ${name} = Math.{name};" for name in sorted(set(_MATH.findall(body)))]
        return "\n".join((*lines, _IS_NAN.sub(r"(\1 !== \1)", _MATH.sub(r"$\1(", body)), ""))

    return {path: written(path) for path in pieces if path not in parts}


def import_path(source: str, importer: str) -> str:
    path = posixpath.relpath(source, posixpath.dirname(importer) or ".")
    return path if path.startswith(".") else f"./{path}"


def _read(path: str, text: str) -> _Module:
    module = _Module({}, {}, re.findall(r"^export (?:function|class|const) (\w+)", text, re.M))
    for keyword, listed, source in IMPORT.findall(text):
        names = re.findall(r"\w+", listed)
        home = posixpath.normpath(posixpath.join(posixpath.dirname(path), source))
        module.homes |= dict.fromkeys(names, home)
        module.exported += names * (keyword == "export")
    _, *parts = DECLARATION.split(_COMMENT.sub("", IMPORT.sub("", text)))
    for start, name, rest in zip(parts[::3], parts[1::3], parts[2::3], strict=True):
        module.declarations[name] = f"{start}{rest.rstrip()}\n"
        module.homes[name] = path
    return module


def _without_class(declaration: str) -> str:
    """Babel's form of a class is several times as slow to define, and slower to construct."""
    if not (found := _CLASS.fullmatch(declaration)):
        return declaration
    name, constructor, members = found.groups()
    if not members and _STORE.sub("", constructor).rstrip().endswith("{"):
        return f"function {name}{constructor.partition('{')[0]}{{\n{_as_literal(constructor)}}}\n"
    members = members.replace("\n  }\n", "\n  },\n")
    prototype = f"{name}.prototype = {{\n  constructor: {name},\n{members}}};\n"
    return f"function {name}{constructor}\n}}\n{prototype}"


def _as_literal(constructor: str) -> str:
    """Hermes makes a literal of constants ten times as fast as it adds their properties."""
    values = dict(_STORE.findall(constructor))
    others = [name for name in values if not _CONSTANT.fullmatch(values[name])]
    literal = ", ".join(f"{name}: {'null' if name in others else values[name]}" for name in values)
    stores = "".join(f"$record.{name} = {values[name]};\n" for name in others)
    return f"const $record = {{ {literal} }};\n{stores}return $record;\n"


def _grouped(names: Iterable[Name], reached: Mapping[str, set[Name]]) -> dict[str, list[Name]]:
    """What several entries reach is grouped by those entries. The rest stays in its module."""
    pieces: dict[str, list[Name]] = {entry: [] for entry in reached}
    shared: dict[tuple[str, ...], str] = {}
    for path, name in names:
        if users := tuple(entry for entry in reached if (path, name) in reached[entry]):
            stays = len(users) == 1 or path in reached
            home = path if stays else shared.setdefault(users, f"shared/{name}.js")
            pieces.setdefault(home, []).append((path, name))
    return pieces


def _reached(roots: Iterable[Name], needs: Mapping[Name, set[Name]]) -> set[Name]:
    found, pending = set(), list(roots)
    while pending:
        if (each := pending.pop()) not in found:
            found.add(each)
            pending += needs[each]
    return found
