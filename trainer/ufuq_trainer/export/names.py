"""Names that are safe in every language, in the style that each expects."""

import keyword
import re
import unicodedata
from collections.abc import Iterable

from .program import unused_name
from .syntax import MATH_FUNCTIONS

_WORDS = """
abs acos asin atan atan2 floor tan
abstract alignas alignof arguments asm assert async auto await base become bool boolean box break
byte case catch chan char checked class const constexpr continue covariant crate debugger decimal
default defer deferred delegate delete do double dyn dynamic else enum errno eval event explicit
export extends extension extern external fabs factory fallthrough false final finally fixed float
float64 fmax fmin fn for foreach friend func function gen get go goto i386 if impl implements
implicit import in init inline instanceof int interface internal is isfinite late let library linux
lock long loop macro main map match math math_errhandling mixin mod move mut mutable namespace
native new nil noexcept null nullptr number object operator out override package params part priv
private protected pub public range readonly record ref register required restrict rethrow return
sbyte sealed select self set short signed sizeof stackalloc static strictfp string struct super
switch synchronized system template this throw throws trait transient true try type typedef
typename typeof uint ulong unchecked undefined union unix unsafe unsigned unsized use ushort using
var virtual void volatile where while with xor yield
"""
# Keywords of any of the languages, and names that the generated code or its compiler defines.
RESERVED = frozenset((*_WORDS.split(), *map(str.lower, keyword.kwlist), *MATH_FUNCTIONS))
LONGEST_NAME = 60


def identifier(text: str, fallback: str) -> str:
    """Any text as a lower-case name that no language reserves; `fallback` if it has no letters."""
    plain = unicodedata.normalize("NFKD", text).encode("ascii", "ignore").decode()
    name = "_".join(re.findall(r"[a-z0-9]+", plain.lower()[:LONGEST_NAME]))
    if not name[:1].isalpha():
        name = f"{fallback}_{name}".rstrip("_")
    # m2cgen calls its own variables var0, var1 and so on.
    is_taken = name in RESERVED or re.fullmatch(r"l|var_?\d+|float_64", name)
    return f"{name}_value" if is_taken else name


def identifiers(texts: Iterable[str], taken: Iterable[str] = ()) -> list[str]:
    """A different name for each text."""
    used = set(taken)
    return [unused_name(identifier(text, "feature"), used) for text in texts]


def spelled(name: str, style: str) -> str:
    if style == "as is":
        return name
    snake = identifier(name, "value")
    pascal = "".join(map(str.capitalize, snake.split("_")))
    camel = pascal[0].lower() + pascal[1:]
    return {
        "snake": snake,
        "camel": camel,
        "hidden camel": f"_{camel}",
        "pascal": pascal,
    }[style]
