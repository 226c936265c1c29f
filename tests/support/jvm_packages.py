"""Builds an app on the Java package, and on the Kotlin one for each target. Each compiles once."""

import os
import re
import shutil
from pathlib import Path

from support.native_commands import JAVA, JAVAC
from support.toolchains import run
from support.tools import ROOT, program
from ufuq_trainer.transpile.languages import java, kotlin
from ufuq_trainer.transpile.languages.kotlin.package import JAVA_OPTIONS, compiler_arguments

DRIVERS = Path(__file__).parent / "drivers"
KOTLIN_DRIVER = [DRIVERS / "kotlin" / name for name in ("Driver.kt", "Typed.kt")]
CLASS_PATH = os.pathsep.join(("ufuq.jar", "app", "kotlin-stdlib.jar"))
_WASM_LIBRARIES = ROOT / ".ci/tools/kotlin-wasm/node_modules/kotlin-compiler/lib"


def guides_block(language):
    """The guide's text in a language, and the lines that its comments say it prints."""
    page = (ROOT / "docs" / "guides" / "kotlin.md").read_text("utf-8")
    source = re.search(rf"^```{language}\n(.*?)^```", page, re.M | re.S)[1]
    return source, re.findall(r"// → (.*)", source)


def kotlin_libraries():
    return Path(program("kotlinc", "run .ci/install-kotlin")).resolve().parent.parent / "lib"


def kotlinc(folder, *arguments):
    run(["kotlinc", *JAVA_OPTIONS, "-Werror", "-cp", "ufuq.jar", *arguments], folder)


def _java(folder):
    program("javac", "run .ci/install-toolchains")
    _, jar, *_ = java.archives(ROOT / "generated" / "java", folder / "maven")
    shutil.copy(jar, folder / "ufuq.jar")
    (folder / "Guide.java").write_text(guides_block("java")[0], "utf-8")
    sources = [DRIVERS / f"{name}.java" for name in ("Driver", "Typed", "LonePresets")]
    run([*JAVAC.split(), "-cp", "ufuq.jar", "-d", "app", *sources, "Guide.java"], folder)


def _kotlin(folder):
    shutil.copy(kotlin_libraries() / "kotlin-stdlib.jar", folder)
    _, jar, *_ = kotlin.archives(ROOT / "generated" / "kotlin", folder / "maven")
    shutil.copy(jar, folder / "ufuq.jar")
    (folder / "Guide.kt").write_text(guides_block("kotlin")[0], "utf-8")
    programs = DRIVERS / "kotlin" / "OnJvm.kt", "Guide.kt", ROOT / "examples" / "Mosque.kt"
    kotlinc(folder, "-Xfriend-paths=ufuq.jar", "-d", "app", *KOTLIN_DRIVER, *programs)
    run([*JAVAC.split(), "-d", "app", DRIVERS / "LonePresets.java"], folder)


def _for_the_web(folder, compiler, library, *linking):
    both = [compiler, "-libraries", library, "-ir-output-name", "driver", "-ir-output-dir"]
    sources = compiler_arguments(ROOT / "generated" / "kotlin", "webMain")
    sources += [*KOTLIN_DRIVER, DRIVERS / "kotlin" / "OnWeb.kt"]
    run([*both, folder / "klib", *sources], folder)
    include = f"-Xinclude={next(folder.glob('klib/driver.klib'), folder / 'klib')}"
    run([*both, folder / "out", *JAVA_OPTIONS, "-Xir-produce-js", include, *linking], folder)
    shutil.copy(DRIVERS / "kotlin" / "on_node.mjs", folder)


def _kotlin_in_javascript(folder):
    library = kotlin_libraries() / "kotlin-stdlib-js.klib"
    _for_the_web(folder, "kotlinc-js", library, "-module-kind", "es")


def _kotlin_in_wasm(folder):
    _for_the_web(folder, "kotlinc-wasm", _WASM_LIBRARIES / "kotlin-stdlib-wasm-js.klib")


JVM_PLATFORMS = {
    "java": (_java, f"{JAVA} -cp {CLASS_PATH} ufuq.Driver"),
    "kotlin": (_kotlin, f"{JAVA} -cp {CLASS_PATH} OnJvmKt"),
    "kotlin_in_javascript": (_kotlin_in_javascript, "node on_node.mjs"),
    "kotlin_in_wasm": (_kotlin_in_wasm, "node-for-wasm on_node.mjs"),
}
