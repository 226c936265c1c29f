"""The package again as CommonJS, for Jest and for Metro.

Metro bundles whole files, so each module is cut into pieces: the declarations that the same entry
points reach stay together, and an entry point loads nothing that it does not use.
"""

import posixpath
import re
from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass

Name = tuple[str, str]  # a module's path, and a name at its top level

_FROM = re.compile(r'^(import|export) \{([^}]*)\} from "(.+)";\n', re.M)
_DECLARATION = re.compile(r"^(?:export )?((?:function|class|const) (\w+))", re.M)
_COMMENT = re.compile(r"^ *(?:/\*\*.*?\*/|//[^\n]*)\n", re.M | re.S)
_NOT_A_NAME = re.compile(r'"(?:\\.|[^"\\\n])*"|(?<!\.)\.\w+|// .*')


@dataclass
class _Module:
    """Each name stands for one of its own `declarations`, or for one in another module."""

    declarations: dict[str, str]
    imports: dict[str, Name]
    exported: list[str]


def as_commonjs(sources: Mapping[str, str], entries: Collection[str], head: str) -> dict[str, str]:
    """`sources` are ES modules by path. An entry keeps its path, and each file starts `head`."""
    modules = {path: _read(path, text) for path, text in sources.items()}

    def resolved(path: str, name: str) -> Name:
        imports = modules[path].imports
        return resolved(*imports[name]) if name in imports else (path, name)

    needs = {
        (path, name): {
            word: resolved(path, word)
            for word in re.findall(r"\w+", _NOT_A_NAME.sub(" ", text))
            if word in module.imports or word in module.declarations
        }
        for path, module in modules.items()
        for name, text in module.declarations.items()
    }
    exports = {at: {name: resolved(at, name) for name in modules[at].exported} for at in entries}
    reached = [_reached(names.values(), needs) for names in exports.values()]
    pieces: dict[tuple[str, tuple[bool, ...]], list[Name]] = {}
    for each in needs:
        if any(users := tuple(each in names for names in reached)):
            pieces.setdefault((each[0], users), []).append(each)
    homes: dict[Name, str] = {}
    for (path, _), names in pieces.items():
        is_whole = path not in entries and sum(other == path for other, _ in pieces) == 1
        home = path if is_whole else f"{path.removesuffix('.js')}.{names[0][1]}.js"
        homes |= dict.fromkeys(names, home)

    def file(path: str, wanted: Mapping[str, Name], body: str, given: Iterable[str]) -> str:
        taken: dict[str, list[str]] = {}
        for local, each in sorted(wanted.items()):
            if homes[each] != path:
                source = posixpath.relpath(homes[each], posixpath.dirname(path) or ".")
                source = source if source.startswith(".") else f"./{source}"
                taken.setdefault(source, []).append(
                    local if local == each[1] else f"{each[1]}: {local}"
                )
        requires = "".join(
            f'const {{ {", ".join(names)} }} = require("{at}");\n' for at, names in taken.items()
        )
        given = "".join(f"exports.{name} = {name};\n" for name in given)
        return f'{head}"use strict";\n\n{requires}\n{body}{given}'

    shared = {used for each in homes for used in needs[each].values() if homes[used] != homes[each]}
    shared |= {each for names in exports.values() for each in names.values()}
    files = {path: file(path, names, "", names) for path, names in exports.items()}
    for names in pieces.values():
        wanted = {word: used for each in names for word, used in needs[each].items()}
        body = "".join(modules[path].declarations[name] for path, name in names)
        home = homes[names[0]]
        files[home] = file(home, wanted, body, [each[1] for each in names if each in shared])
    return files


def _read(path: str, text: str) -> _Module:
    module = _Module({}, {}, re.findall(r"^export (?:function|class|const) (\w+)", text, re.M))
    for keyword, names, source in _FROM.findall(text):
        origin = posixpath.normpath(posixpath.join(posixpath.dirname(path), source))
        for name, alias in re.findall(r"(\w+)(?: as (\w+))?", names):
            module.imports[alias or name] = origin, name
            module.exported += [alias or name] * (keyword == "export")
    _, *parts = _DECLARATION.split(_COMMENT.sub("", _FROM.sub("", text)))
    for start, name, rest in zip(parts[::3], parts[1::3], parts[2::3], strict=True):
        module.declarations[name] = f"{start}{rest.rstrip()}\n\n"
    return module


def _reached(roots: Iterable[Name], needs: Mapping[Name, Mapping[str, Name]]) -> set[Name]:
    found, pending = set(), list(roots)
    while pending:
        if (each := pending.pop()) not in found:
            found.add(each)
            pending += needs[each].values()
    return found
