"""The Kotlin package: its sources and Gradle build, and its jars for the JVM and Android."""

import subprocess
import tempfile
from pathlib import Path

from ... import ir
from ...jvm import maven
from ...jvm.links import Links
from ...layers import layer_files
from ...reader import with_names
from .api import KotlinApi
from .printer import ARITHMETIC, SOURCES, Kotlin

# The first in which `kotlin.time.Instant` is stable.
_OLDEST_KOTLIN = "2.3"
_DEPENDENCIES = f"""  <!-- For the jar that a release makes. To build the sources, use Gradle. -->
  <dependencies>
    <dependency>
      <groupId>org.jetbrains.kotlin</groupId>
      <artifactId>kotlin-stdlib</artifactId>
      <version>{_OLDEST_KOTLIN}.0</version>
    </dependency>
  </dependencies>
"""
JAVA_OPTIONS = ("-J-Xmx2g", "-J-XX:TieredStopAtLevel=1", "-J-XX:+UseSerialGC")
_WHERE_THE_DOCS_ARE = b"""Every public name has its KDoc in the sources jar, which an IDE shows.
The guide is docs/guides/kotlin.md in ufuq's repository.
"""


def core_files(program: ir.Program) -> dict[str, str]:
    return {f"{SOURCES}/core/Arithmetic.kt": ARITHMETIC, **Kotlin(program).files()}


def package_files(program: ir.Program) -> dict[str, str]:
    links, program = Links(program), with_names(program)
    printer, layer = Kotlin(program, links), layer_files("kotlin")
    outer = {
        **layer,
        **KotlinApi(program, layer).part_files(links),
        f"{SOURCES}/core/Linked.kt": printer.linked_class(links),
        f"{SOURCES}/core/Arithmetic.kt": ARITHMETIC,
    }
    return {**printer.files(outer), **outer, "pom.xml": maven.pom("ufuq-kotlin", _DEPENDENCIES)}


def compiler_arguments(package_dir: Path, source_set: str) -> list[str]:
    """For one of Kotlin's compilers, to build the common code with that of one platform."""
    folder = package_dir.resolve() / "src"
    common = [str(each) for each in sorted((folder / "commonMain").rglob("*.kt"))]
    return [
        *JAVA_OPTIONS,
        *("-Werror", "-Xmulti-platform", "-api-version", _OLDEST_KOTLIN),
        f"-Xcommon-sources={','.join(common)}",
        *common,
        str(folder / source_set),
    ]


def archives(package_dir: Path, out_dir: Path) -> list[Path]:
    """Builds the jars of `package_dir` into the Maven repository `out_dir`. It needs `kotlinc`."""
    with tempfile.TemporaryDirectory() as name:
        arguments = [*compiler_arguments(package_dir, "jvmMain"), "-module-name", "ufuq"]
        subprocess.run(["kotlinc", *arguments, "-d", name], check=True)
        classes = maven.files_under(Path(name))
    sources = maven.files_under(package_dir / "src", "commonMain/**/*")
    sources |= maven.files_under(package_dir / "src", "jvmMain/**/*")
    jars = {"": classes, "sources": sources, "javadoc": {"README.txt": _WHERE_THE_DOCS_ARE}}
    return maven.publish(package_dir, out_dir, jars)
