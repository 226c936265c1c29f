"""The C package's folder as CMake, ESP-IDF, PlatformIO and Arduino each take it."""

import json
import re
import shutil
import textwrap

import pytest

import ufuq
from support.c_package import PACKAGE, PROGRAMS
from support.toolchains import run
from support.tools import ROOT

SKETCH = ROOT / "examples" / "mosque_display" / "mosque_display.ino"
GUIDE = (ROOT / "docs" / "guides" / "c.md").read_text(encoding="utf-8")
FIRST_PROGRAM, PRINTED = re.search(r"(?s)```c\n(.*?)```.*?prints `(.*?)`", GUIDE).groups()


@pytest.fixture
def library(tmp_path):
    return shutil.copytree(PACKAGE, tmp_path / "libraries" / "ufuq")


def write(path, text):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(textwrap.dedent(text))


def test_cmake_builds_it_in_place_and_finds_it_once_installed(library, tmp_path):
    for name, finding, option in [
        ("within", f"add_subdirectory({library} ufuq)", "-DUFUQ_FLOAT32=ON"),
        ("beside", "find_package(ufuq REQUIRED)", f"-DCMAKE_PREFIX_PATH={tmp_path}/prefix"),
    ]:
        write(tmp_path / name / "first.c", FIRST_PROGRAM)
        write(
            tmp_path / name / "CMakeLists.txt",
            f"""
            cmake_minimum_required(VERSION 3.16)
            project(first C)
            {finding}
            add_executable(first first.c)
            target_link_libraries(first ufuq::ufuq)
            """,
        )
        run(f"cmake -S {name} -B {name}/build {option}", tmp_path)
        run(f"cmake --build {name}/build", tmp_path)
        assert run(f"{name}/build/first", tmp_path) == f"{PRINTED}\n"
        run(f"cmake --install {name}/build --prefix prefix", tmp_path)
    assert (tmp_path / "prefix" / "share" / "doc" / "ufuq" / "NOTICE").is_file()


def test_it_registers_itself_in_script_mode_as_esp_idf_first_reads_it(library, tmp_path):
    write(
        tmp_path / "idf.cmake",
        f"""
        set(ESP_PLATFORM 1)
        function(idf_component_register)
            cmake_parse_arguments(given "" "" "SRCS;INCLUDE_DIRS" ${{ARGN}})
            message(STATUS "${{given_SRCS}} ${{given_INCLUDE_DIRS}}/ufuq.h")
        endfunction()
        include({library}/CMakeLists.txt)
        """,
    )
    _, *paths = run("cmake -P idf.cmake", tmp_path).split()
    assert [(library / path).is_file() for path in paths] == [True, True]


def test_platformio_and_espressif_accept_the_manifests(library, tmp_path, monkeypatch):
    monkeypatch.setenv("PLATFORMIO_CORE_DIR", str(tmp_path / "platformio"))
    found = json.loads(run(f"firmware-python {PROGRAMS}/firmware_manifests.py {library}", tmp_path))
    assert {"ufuq.c", "ufuq.h", "NOTICE"} <= set(found.pop("packed"))
    assert list(found.values()) == [ufuq.__version__] * 3


def test_arduinos_builder_builds_the_example_with_it(library, tmp_path):
    """No 32-bit Arduino core is packaged, so the board is this computer."""
    board = tmp_path / "hardware" / "host" / "samd"
    write(board / "boards.txt", "host.name=Host\nhost.build.core=host\nhost.build.board=HOST\n")
    shutil.copytree(PROGRAMS / "arduino_core", board / "cores" / "host")
    write(
        board / "platform.txt",
        """
        name=Host
        version=1.0.0
        recipe.preproc.macros=g++ -w -x c++ -E -CC {includes} "{source_file}" -o "{preprocessed_file_path}"
        recipe.c.o.pattern=gcc -c {includes} "{source_file}" -o "{object_file}"
        recipe.cpp.o.pattern=g++ -c {includes} "{source_file}" -o "{object_file}"
        recipe.ar.pattern=ar rcs "{archive_file_path}" "{object_file}"
        recipe.c.combine.pattern=g++ {object_files} "{archive_file_path}" -o "{build.path}/sketch.elf"
        """,  # noqa: E501
    )
    (tmp_path / "build").mkdir()
    shared = "-hardware /usr/share/arduino-builder -tools /usr/bin"
    own = f"-hardware hardware -libraries libraries -build-path {tmp_path}/build"
    said = run(f"arduino-builder {shared} {own} -fqbn host:samd:host {SKETCH}", tmp_path)
    assert "WARNING" not in said
    typed = "c EG 30.04 31.24\ni 0 20 min after\ni 5 soon\nt 2027 2 8 4 0\n"
    refusal, _, fajr, *_, coming = run("build/sketch.elf", tmp_path, typed).splitlines()
    assert refusal.startswith("iqamah: ")
    assert (fajr, coming) == (f"{PRINTED} 05:33", f"Next: {PRINTED}")
