"""The package again as CommonJS, for Jest and for Metro.

Metro bundles whole files, so each module is cut into pieces: the declarations that the same entry
points reach stay together, and an entry point holds nothing that it does not use. The first entry
point has everything, so what only it reaches loads another piece when it first calls into that.
Numbers are written in place of their names, which Hermes would look up at every use.
"""

import posixpath
import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass

Name = tuple[str, str]  # a module's path, and a name at its top level

_FROM = re.compile(r'^(import|export) \{([^}]*)\} from "(.+)";\n', re.M)
_DECLARATION = re.compile(r"^(?:export )?((?:function|class|const) (\w+))", re.M)
_COMMENT = re.compile(r"^ *(?:/\*\*.*?\*/|//[^\n]*)\n", re.M | re.S)
_NOT_A_NAME = re.compile(r'"(?:\\.|[^"\\\n])*"|(?<!\.)\.\w+|// .*')
_WORD = re.compile(rf"{_NOT_A_NAME.pattern}|\w+")
_NUMBER = re.compile(r"const [A-Z_\d]+ = (-?\d[\d.e-]*|NaN);\s*")
_DEFERRED = """function {local}() {{
  return ({local} = require("{source}").{name}).apply(undefined, arguments);
}}
"""


@dataclass
class _Module:
    """Each name stands for one of its own `declarations`, or for one in another module."""

    declarations: dict[str, str]
    imports: dict[str, Name]
    exported: list[str]


def as_commonjs(sources: Mapping[str, str], entries: Sequence[str], head: str) -> dict[str, str]:
    """`sources` are ES modules by path. An entry keeps its path, and each file starts `head`."""
    modules = {path: _read(path, text) for path, text in sources.items()}

    def resolved(path: str, name: str) -> Name:
        imports = modules[path].imports
        return resolved(*imports[name]) if name in imports else (path, name)

    def with_numbers(path: str, text: str) -> str:
        def number(found: re.Match[str]) -> str:
            module, name = resolved(path, found[0])
            value = _NUMBER.fullmatch(modules[module].declarations.get(name, ""))
            return f"({value[1]})" if value else found[0]

        return text if _NUMBER.fullmatch(text) else _WORD.sub(number, text)

    texts = {
        (path, name): with_numbers(path, text)
        for path, module in modules.items()
        for name, text in module.declarations.items()
    }
    needs = {
        (path, name): {
            word: resolved(path, word)
            for word in re.findall(r"\w+", _NOT_A_NAME.sub(" ", text))
            if word in modules[path].imports or word in modules[path].declarations
        }
        for (path, name), text in texts.items()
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

    of_others = set().union(*reached[1:])
    lazy = {entries[0], *(home for each, home in homes.items() if each not in of_others)}

    def file(path: str, wanted: Mapping[str, Name], body: str, given: Iterable[str]) -> str:
        taken: dict[str, list[str]] = {}
        deferred = ""
        for local, (module, name) in sorted(wanted.items()):
            source = posixpath.relpath(homes[module, name], posixpath.dirname(path))
            source = source if source.startswith(".") else f"./{source}"
            if homes[module, name] == path:
                continue
            if path in lazy and texts[module, name].startswith("function"):
                deferred += _DEFERRED.format(local=local, source=source, name=name)
            else:
                taken.setdefault(source, []).append(name if local == name else f"{name}: {local}")
        requires = "".join(
            f'const {{ {", ".join(names)} }} = require("{at}");\n' for at, names in taken.items()
        )
        given = "".join(f"exports.{name} = {name};\n" for name in given)
        return f'{head}"use strict";\n\n{requires}{deferred}\n{body}{given}'

    shared = {used for each in homes for used in needs[each].values() if homes[used] != homes[each]}
    shared |= {each for names in exports.values() for each in names.values()}
    files = {path: file(path, names, "", names) for path, names in exports.items()}
    for names in pieces.values():
        wanted = {word: used for each in names for word, used in needs[each].items()}
        body = "".join(texts[each] for each in names)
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
