"""A module's source: what it defines and imports, and its comments."""

import ast
import inspect
import io
import re
import textwrap
import tokenize
from importlib.util import resolve_name
from typing import NamedTuple

from ufuq import UfuqError

# In a docstring: `name: what it means` or `a, b: what they mean`, continued on indented lines.
_MEANING = re.compile(r"^([a-z_]\w*(?:, \w+)*): (.+(?:\n +.+)*)\n?", re.MULTILINE)
_DIRECTIVE = re.compile(r"#\s*(noqa|type:|fmt:|pragma|pyright:).*")


class SubsetError(UfuqError):
    """`faults` has a line for each, as `file:line: reason`."""

    def __init__(self, *faults: str) -> None:
        super().__init__("\n".join(faults))
        self.faults = faults

    def __reduce__(self) -> tuple[type["SubsetError"], tuple[str, ...]]:
        return SubsetError, self.faults


class Assignment(NamedTuple):
    value: ast.expr
    annotation: ast.expr | None
    doc: str


class Source:
    def __init__(self, name: str, path: str, text: str) -> None:
        self.name, self.path = name, path
        tree = ast.parse(text, path)
        self.doc = docstring(tree)
        self.definitions: dict[str, ast.FunctionDef | ast.ClassDef | Assignment] = {}
        self.imports: dict[str, str] = {}
        self.top_imports: list[str] = []
        self.strays: list[ast.stmt] = []
        self.lines = text.split("\n")
        self._comments = {
            token.start[0]: _DIRECTIVE.sub("", token.string).lstrip("#").strip()
            for token in tokenize.generate_tokens(io.StringIO(text).readline)
            if token.type == tokenize.COMMENT
        }
        self._read_top(tree.body)
        self.top_imports = [target.rpartition(".")[0] for target in self.imports.values()]
        for node in ast.walk(tree):
            self._read_import(node)

    def fault(self, where: ast.expr | ast.stmt | int, reason: str) -> SubsetError:
        if isinstance(where, int):
            return SubsetError(f"{self.path}:{where}: {reason}")
        code = textwrap.shorten(ast.unparse(where).split("\n")[0], 70, placeholder=" ...")
        return SubsetError(f"{self.path}:{where.lineno}: `{code}`: {reason}")

    def comments_above(self, line: int) -> list[str]:
        """The comments between this line and the code before it; "" for a blank line."""
        above: list[str] = []
        while line > 1 and self.lines[line - 2].lstrip()[:1] in ("", "#"):
            line -= 1
            above.insert(0, self._comments.get(line, ""))
        return above

    def comments_within(self, first: int, last: int) -> list[str]:
        return [text for line in range(first, last + 1) if (text := self._comments.get(line))]

    def _read_top(self, body: list[ast.stmt]) -> None:
        for node, following in zip(body, [*body[1:], None], strict=True):
            match node:
                case ast.FunctionDef() | ast.ClassDef():
                    self.definitions[node.name] = node
                case ast.If(ast.Name("TYPE_CHECKING"), inner, []):
                    self._read_top(inner)
                case ast.Assign([ast.Name("TYPE_CHECKING" | "__all__")]) | ast.Expr(ast.Constant()):
                    pass
                case ast.Assign([target], value):
                    self._assign(target, Assignment(value, None, self._doc(node, following)))
                case ast.AnnAssign(target, annotation, ast.expr() as value):
                    self._assign(target, Assignment(value, annotation, self._doc(node, following)))
                case ast.Import() | ast.ImportFrom():
                    self._read_import(node)
                case _:
                    self.strays.append(node)

    def _assign(self, target: ast.expr, assignment: Assignment) -> None:
        if not isinstance(target, ast.Tuple):
            self.definitions[ast.unparse(target)] = assignment
            return
        for position, each in enumerate(target.elts):
            # Unless the items are written out, the value of each is looked up by its name.
            value, name = assignment.value, ast.Name(ast.unparse(each), ast.Load())
            item = (
                value.elts[position]
                if isinstance(value, ast.Tuple)
                else ast.copy_location(name, each)
            )
            self._assign(each, Assignment(item, None, "" if position else assignment.doc))

    def _doc(self, node: ast.stmt, following: ast.stmt | None) -> str:
        match following:
            case ast.Expr(ast.Constant(str() as text)):
                return inspect.cleandoc(text)
        above = "\n".join(["", *self.comments_above(node.lineno)]).rpartition("\n\n")[2].strip()
        return "\n".join([above, *self.comments_within(node.lineno, node.lineno)]).strip()

    def _read_import(self, node: ast.AST) -> None:
        match node:
            case ast.Import(aliases):
                self.imports.update({each.asname or each.name: each.name for each in aliases})
            case ast.ImportFrom(origin, aliases, level):
                package = self.name.rpartition(".")[0]
                origin = resolve_name("." * level + (origin or ""), package)
                self.imports.update({a.asname or a.name: f"{origin}.{a.name}" for a in aliases})


def docstring(node: ast.Module | ast.FunctionDef | ast.ClassDef) -> str:
    """Its docstring, without the paragraphs that begin "In Python"."""
    paragraphs = (ast.get_docstring(node) or "").split("\n\n")
    return "\n\n".join(each for each in paragraphs if not each.startswith("In Python"))


def meanings(doc: str) -> dict[str, str]:
    """What a docstring says of each name, in its order."""
    return {
        name: " ".join(text.split())
        for names, text in _MEANING.findall(doc)
        for name in names.split(", ")
    }


def without_meanings(doc: str, names: set[str]) -> str:
    """A docstring without what it says of those names."""
    rest = _MEANING.sub(lambda m: "" if names.issuperset(m[1].split(", ")) else m[0], doc)
    return re.sub(r"\n{3,}", "\n\n", rest).strip()
