"""Breaks a long line as Kotlin's coding conventions do: one argument to a line."""

import re
from collections.abc import Iterator

# A string comes first, so that nothing within one counts. A type's `<` has no space before it.
_TOKENS = re.compile(r'"(?:\\.|[^"\\])*"|[(\[]|(?<=\w)<|[)\]]|(?<![ -])>|, | = | else ')
_AFTER_A_CALL = re.compile(r"( ?: [\w<>?, ]+)?( \{|,|\.\w+(\(.{0,4}\))?)?")
_INDENT = "    "


def wrapped(line: str, width: int) -> list[str]:
    """A line that has no such break is left long."""
    if len(line) <= width:
        return [line]
    margin, outer = line[: len(line) - len(line.lstrip())], list(_outermost(line))
    joints = {token[0]: token for token in reversed(outer) if token.start() > len(margin)}
    if (equals := joints.get(" = ")) and not line.endswith("{"):
        rest = margin + _INDENT + line[equals.end() :]
        if len(rest) <= width or " else " in joints:
            return [line[: equals.end() - 1], *wrapped(rest, width)]
    if otherwise := joints.get(" else "):
        rest = margin + line[otherwise.start() + 1 :]
        return [*wrapped(line[: otherwise.start()], width), *wrapped(rest, width)]
    brackets = [token for token in outer if token[0] in "()"]
    for opening, closing in zip(brackets[::2], brackets[1::2], strict=True):
        start, end = line[: opening.end()], line[closing.start() :]
        is_call = re.search(r"[\w>]\($", start) and _AFTER_A_CALL.fullmatch(end[1:])
        if is_call and len(start) <= width and closing.start() > opening.end():
            items = _items(line[opening.end() : closing.start()])
            inner = (wrapped(f"{margin}{_INDENT}{each},", width) for each in items)
            return [start, *(part for parts in inner for part in parts), margin + end]
    return [line]


def _items(text: str) -> list[str]:
    commas = [token for token in _outermost(text) if token[0] == ", "]
    starts, ends = [0, *(each.end() for each in commas)], [each.start() for each in commas]
    return [text[start:end] for start, end in zip(starts, [*ends, len(text)], strict=True)]


def _outermost(line: str) -> Iterator[re.Match[str]]:
    """The tokens that are within no bracket."""
    depth = 0
    for token in _TOKENS.finditer(line):
        depth -= token[0] in ")]>"
        if depth == 0:
            yield token
        depth += token[0] in "([<"
