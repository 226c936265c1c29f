"""A program as the files that a developer drops into a project."""

import re
import textwrap
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from graphlib import TopologicalSorter
from pathlib import Path

from ufuq import UfuqError
from ufuq.toolkit import checked_choice, write_atomically

from .comments import comment, documentation, paragraphs
from .names import identifier, spelled
from .outline import outlined
from .program import Call, Function, Program, nodes, statements, unused_name
from .python import python_module, python_source
from .syntax import SYNTAXES
from .writer import FunctionWriter

LANGUAGES = tuple(SYNTAXES)
JAVA_MAX_ARGUMENTS = 127

C_SOURCE = """\
#include "ufuq_{name}.h"

#include <math.h>

/* A fused multiply-add rounds once where the model was fitted to round twice. */
#ifdef __clang__
#pragma STDC FP_CONTRACT OFF
#endif

{code}
"""
C_HEADER = """\
#ifndef UFUQ_{NAME}_H
#define UFUQ_{NAME}_H

#ifdef __cplusplus
extern "C" {{
#endif

{prototypes}

#ifdef __cplusplus
}}
#endif

#endif
"""
JAVA = """\
package ufuq;

{about}
public final class {Name} {{
    private {Name}() {{}}

{indented}
}}
"""
CSHARP = """\
using System;

namespace Ufuq {{

/// <summary>
{about}
/// </summary>
public static class {Name} {{
{indented}
}}

}}
"""
# For each language: the path and the text of each file.
FILES = {
    "c": {"ufuq_{name}.h": "{about}\n" + C_HEADER, "ufuq_{name}.c": C_SOURCE},
    "java": {"ufuq/{Name}.java": JAVA},
    "javascript": {"{name}.mjs": "{about}\n\n{code}\n"},
    "dart": {"{name}.dart": "{about}\nlibrary ufuq.{name};\n\n{imports}{code}\n"},
    "go": {"{package}/{package}.go": '{about}\npackage {package}\n\nimport "math"\n\n{code}\n'},
    "rust": {"{name}.rs": "{about}\n#![allow(dead_code, clippy::all)]\n\n{code}\n"},
    "csharp": {"{Name}.cs": CSHARP},
}


def write_files(texts: Mapping[str, str], folder: Path, notice: str) -> dict[Path, str]:
    """Writes the files under `folder`, replacing only such as carry `notice`, and returns them."""
    files = {folder / path: text for path, text in texts.items()}
    for path in files:
        if path.exists() and notice.encode() not in path.read_bytes():
            raise UfuqError(f"{path} was not written by this command; choose another --out")
    for path, text in files.items():
        path.parent.mkdir(parents=True, exist_ok=True)
        write_atomically(path, text)
    return files


def source_files(
    program: Program, name: str, languages: Iterable[str], notice: str
) -> dict[str, str]:
    """The text of each file by its relative path. `name` names the file, class or package."""
    name, files = identifier(name, "model"), {}
    for language in languages:
        if checked_choice("language", language, LANGUAGES) == "python":
            files[f"{name}.py"] = _python(program, notice)
        else:
            code, prototypes = _functions(program, name, language)
            files |= framed(code, prototypes, program.doc, name, language, notice)
    return files


def framed(
    code: str, prototypes: str, doc: str, name: str, language: str, notice: str
) -> dict[str, str]:
    """A language's files round some functions. Only C has a use for the prototypes."""
    marks = ("", "//! ", "") if language == "rust" else SYNTAXES[language].comment
    fields = {
        "name": name,
        "Name": spelled(name, "pascal"),
        "NAME": name.upper(),
        "package": identifier(name.replace("_", ""), "model"),
        "about": comment(paragraphs(doc, language), marks),
        "imports": "import 'dart:math' as math;\n\n" if "math." in code else "",
        "code": re.sub(r"(?m)^(    )+", _tabs, code) if language == "go" else code,
        "indented": textwrap.indent(code, "    "),
        "prototypes": prototypes,
    }
    return {
        path.format_map(fields): f"// {notice}\n\n{text.format_map(fields)}"
        for path, text in FILES[language].items()
    }


def _python(program: Program, notice: str) -> str:
    functions = [
        replace(each, doc=_documentation(each, {a: a for a in each.arguments}, "python"))
        if each.name in program.public
        else each
        for each in program.functions
    ]
    return python_module(paragraphs(program.doc, "python"), python_source(functions), notice=notice)


def _functions(program: Program, name: str, language: str) -> tuple[str, str]:
    """The definitions of all the functions, and the prototypes of the public ones."""
    syntax = SYNTAXES[language]
    parts, functions = outlined(program.functions)
    ordered = _callees_first([*functions, *parts])
    # C has no modules, so the names of two models must differ.
    prefix = f"ufuq_{name}_" if language == "c" else ""
    # C# forbids a method with the name of its class.
    taken = {spelled(name, "pascal")} if language in ("csharp", "java") else set()
    names: dict[str, str] = {}
    for each in dict.fromkeys([*program.public, *(function.name for function in ordered)]):
        style = syntax.styles[0 if each in program.public else 1]
        names[each] = unused_name(prefix + spelled(each, style), taken)
    # A Java class holds 32,000 numbers at most, so each part has one of its own.
    classes = {
        part.name: unused_name(spelled(part.name, "pascal"), taken)
        for part in (parts if language == "java" else ())
    }
    callees = names | {part: f"{owner}.{names[part]}" for part, owner in classes.items()}
    definitions, prototypes = [], []
    for function in ordered:
        if language == "java" and len(function.arguments) > JAVA_MAX_ARGUMENTS:
            raise UfuqError("the model has more intermediate values than Java can pass to a method")
        writer = FunctionWriter(function, language, callees)
        is_public = function.name in program.public
        template = syntax.public_function if is_public else syntax.private_function
        header = template.format(name=names[function.name], parameters=writer.parameters())
        text = f"{header}\n{writer.body()}}}"
        if is_public:
            doc = comment(_documentation(function, writer.names, language), syntax.comment)
            prototypes.append(f"{doc}\n{header.removesuffix(' {')};")
            text = text if language == "c" else f"{doc}\n{text}"
        elif function.name in classes:
            inner = textwrap.indent(text, "    ")
            text = f"private static final class {classes[function.name]} {{\n{inner}\n}}"
        definitions.append(text)
    return "\n\n".join(definitions), "\n\n".join(prototypes)


def _documentation(function: Function, names: Mapping[str, str], language: str) -> str:
    summary = re.sub(r"`(\w+)`", lambda found: f"`{names.get(found[1], found[1])}`", function.doc)
    meanings = {names[each]: function.meanings.get(each, "") for each in function.arguments}
    return documentation(summary, meanings, language)


def _callees_first(functions: Sequence[Function]) -> list[Function]:
    """The order that C needs."""
    by_name = {function.name: function for function in functions}
    graph = {
        function.name: [
            node.function
            for node in nodes(*(each.value for each in statements(function.body)))
            if isinstance(node, Call)
        ]
        for function in functions
    }
    return [by_name[name] for name in TopologicalSorter(graph).static_order()]


def _tabs(indent: re.Match[str]) -> str:
    return "\t" * (len(indent[0]) // 4)
