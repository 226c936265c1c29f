"""The committed packages for apps, each built once in a run and used as an app would use it."""

import fcntl
import os
import re
import shutil
import subprocess
from contextlib import contextmanager
from pathlib import Path

from support.jvm_packages import JVM_PLATFORMS
from support.toolchains import run
from support.tools import ROOT, program

DRIVERS = Path(__file__).parent / "drivers"
RELEASED_GUIDES = Path(__file__).parent / "released_guides"
GENERATED = ROOT / "generated"
EXAMPLES = ROOT / "examples"
# Without its developer tools, Dart sends no analytics.
DART = "dart --disable-dart-dev --packages=packages.json"
DART_PACKAGES = """{"configVersion": 2, "packages": [
  {"name": "ufuq", "rootUri": "ufuq/", "packageUri": "lib/", "languageVersion": "3.5"}]}"""
SWIFT_PACKAGE = """// swift-tools-version:5.9
import PackageDescription

let small = Target.Dependency.product(name: "UfuqSmall", package: "ufuq")
let package = Package(
    name: "App",
    dependencies: [.package(url: "URL", from: "1.0.0")],
    targets: ["Driver", "Example", "Guide", "Released", "Typed"].map {
        .executableTarget(name: $0, dependencies: [.product(name: "Ufuq", package: "ufuq")])
    } + [.executableTarget(name: "Small", dependencies: [small])]
)
"""


def guides_program(guide):
    """The program in a guide, and the lines that its comments say it prints."""
    page = (ROOT / "docs" / "guides" / f"{guide}.md").read_text("utf-8")
    source = re.search(r"^```(?:js|kotlin|swift|dart)\n(.*?)^```", page, re.M | re.S)[1]
    return source, re.findall(r"// → (.*)", source)


def repository(folder, package, *files):
    """The URL of a new git repository with this part of ours, tagged 1.0.0."""
    shutil.copytree(ROOT / package, folder / package)
    for name in files:
        shutil.copy(ROOT / name, folder)
    git = "git -c user.name=test -c user.email=test@example.invalid"
    for command in ("init -q", "add .", "commit -q -m package", "tag 1.0.0"):
        run(f"{git} {command}", folder)
    return folder.as_uri()


def _javascript(folder):
    run(["npm", "pack", "--silent", GENERATED / "javascript"], folder)
    (folder / "package.json").write_text('{"private": true, "type": "module"}')
    run("npm install --offline --no-audit --no-fund --silent ufuq-*.tgz", folder)
    shutil.copy(DRIVERS / "driver.mjs", folder)
    required = 'const ufuq = (await import("node:module")).createRequire(import.meta.url)("ufuq");'
    source = (DRIVERS / "driver.mjs").read_text("utf-8")
    (folder / "required.mjs").write_text(source.replace('import * as ufuq from "ufuq";', required))


def _dart(folder):
    shutil.copytree(GENERATED / "dart", folder / "ufuq")
    (folder / "packages.json").write_text(DART_PACKAGES)
    for path in DRIVERS.glob("*dart*"):
        shutil.copy(path, folder)


def _dart_in_javascript(folder):
    _dart(folder)
    run(
        "dart --suppress-analytics compile js --packages=packages.json -o on_node.js on_node.dart",
        folder,
    )


def _small_presets():
    source = (GENERATED / "swift/Sources/UfuqSmall/API/Methods.swift").read_text("utf-8")
    return ", ".join(f".{name}" for name in re.findall(r"public static var (\w+)", source))


def _swift(folder):
    url = repository(folder / "ufuq", "generated/swift", "Package.swift")
    (folder / "Package.swift").write_text(SWIFT_PACKAGE.replace("URL", url))
    for target, source in {
        "Driver": (DRIVERS / "driver.swift").read_text("utf-8"),
        "Example": (EXAMPLES / "today.swift").read_text("utf-8"),
        "Guide": guides_program("swift")[0],
        "Released": (RELEASED_GUIDES / "guide.swift").read_text("utf-8"),
        "Typed": (DRIVERS / "typed.swift").read_text("utf-8"),
        "Small": (DRIVERS / "small.swift").read_text("utf-8").replace(".mwl", _small_presets()),
    }.items():
        (folder / "Sources" / target).mkdir(parents=True)
        (folder / "Sources" / target / "main.swift").write_text(source, "utf-8")
    flags = "-Xswiftc -warnings-as-errors -Xswiftc -strict-concurrency=complete"
    options = "-q --disable-index-store -debug-info-format none --disable-dependency-cache"
    run(f"with-swift swift build {options} {flags}", folder)


# How to build each, and to run its driver.
PLATFORMS = {
    "javascript": (_javascript, "node driver.mjs"),
    **JVM_PLATFORMS,
    "dart": (_dart, f"{DART} on_vm.dart"),
    "dart_in_javascript": (_dart_in_javascript, "node dart_on_node.cjs"),
    "swift": (_swift, "with-swift .build/debug/Driver"),
}


def built(platform, tmp_path_factory):
    """The folder of an app that uses the package. The workers of one run share it."""
    base = tmp_path_factory.getbasetemp()
    folder = (base.parent if "PYTEST_XDIST_WORKER" in os.environ else base) / f"app_{platform}"
    with folder.with_suffix(".lock").open("w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        if not (folder / "built").exists():
            shutil.rmtree(folder, ignore_errors=True)
            folder.mkdir()
            PLATFORMS[platform][0](folder)
            (folder / "built").touch()
    return folder


@contextmanager
def driver(platform, folder):
    """A function that gives the words of the answer to a question, from one process."""
    tool, *words = PLATFORMS[platform][1].split()
    command, processes = [program(tool, "run the scripts in .ci"), *words], []

    def ask(question):
        if not processes or processes[-1].poll() is not None:
            pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
            processes.append(subprocess.Popen(command, cwd=folder, encoding="utf-8", **pipes))
        process = processes[-1]
        process.stdin.write(question.line())
        process.stdin.flush()
        line = process.stdout.readline()
        assert line, f"{question!s:.600} stopped it: {process.communicate()[1][:2000]}"
        return line.removesuffix("\n").split("\t")

    try:
        yield ask
    finally:
        for process in processes:
            if process.poll() is None:
                process.communicate()
