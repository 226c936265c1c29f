"""The Java package: its sources and POM, and its jars."""

import subprocess
import tempfile
from pathlib import Path

from ... import ir
from ...jvm import maven
from ...jvm.links import Links
from ...layers import layer_files
from ...reader import with_names
from .api import JavaApi
from .printer import ARITHMETIC, Java

_BUILD = """  <properties>
    <maven.compiler.release>8</maven.compiler.release>
    <project.build.sourceEncoding>UTF-8</project.build.sourceEncoding>
  </properties>
  <build>
    <sourceDirectory>ufuq</sourceDirectory>
    <resources>
      <resource>
        <directory>.</directory>
        <targetPath>META-INF/ufuq</targetPath>
        <includes>
          <include>LICENSE</include>
          <include>NOTICE</include>
        </includes>
      </resource>
    </resources>
  </build>
"""
_OPTIONS = ("-J-XX:TieredStopAtLevel=1", "-encoding", "UTF-8", "--release", "8")
_NULLABLE = "ufuq/Nullable.java"
_KNOWN_TO_KOTLIN = "org.jetbrains.annotations"
_SHRINKER_RULES = f"-dontwarn {_KNOWN_TO_KOTLIN}.Nullable\n".encode()


def core_files(program: ir.Program) -> dict[str, str]:
    return {"ufuq/core/Arithmetic.java": ARITHMETIC, **Java(program).files()}


def package_files(program: ir.Program) -> dict[str, str]:
    links, program = Links(program), with_names(program)
    printer, layer = Java(program, links), layer_files("java")
    outer = {
        **layer,
        **JavaApi(program, layer).class_files(links),
        "ufuq/core/Linked.java": printer.linked_class(links),
        "ufuq/core/Arithmetic.java": ARITHMETIC,
    }
    return {**printer.files(outer), **outer, "pom.xml": maven.pom("ufuq", _BUILD)}


def archives(package_dir: Path, out_dir: Path) -> list[Path]:
    """Builds the jars of `package_dir` into the Maven repository `out_dir`. It needs a JDK."""
    sources = maven.files_under(package_dir, "ufuq/**/*.java")
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        for path, text in sources.items():
            (folder / path).parent.mkdir(parents=True, exist_ok=True)
            (folder / path).write_bytes(_marked_for_kotlin(path, text))
        (folder / "classes").mkdir()
        subprocess.run(["javac", *_OPTIONS, "-d", "classes", *sources], cwd=folder, check=True)
        public = [path for path in sources if "/core/" not in path and path != _NULLABLE]
        about = ["-quiet", "-notimestamp", "-Xdoclint:all,-missing", "-cp", "classes", "-d", "docs"]
        documenting = ["javadoc", *_OPTIONS, *about, *public]
        subprocess.run(documenting, cwd=folder, check=True, stdout=subprocess.DEVNULL)
        classes = maven.files_under(folder / "classes", "ufuq/**/*")
        classes["META-INF/proguard/ufuq.pro"] = _SHRINKER_RULES
        jars = {"": classes, "sources": sources, "javadoc": maven.files_under(folder / "docs")}
    return maven.publish(package_dir, out_dir, jars)


def _marked_for_kotlin(path: str, text: bytes) -> bytes:
    """Kotlin enforces `@Nullable` only from packages that it knows, and the sources must compile
    with no library. So the jar's classes name JetBrains' annotation, which the jar leaves out.
    """
    line = b"package ufuq;"
    if path == _NULLABLE:
        return text.replace(line, f"package {_KNOWN_TO_KOTLIN};".encode()).replace(
            b"@interface", b"public @interface"
        )
    return text.replace(line, line + f" import {_KNOWN_TO_KOTLIN}.Nullable;".encode())
