"""What makes the C package's folder a library for Arduino, PlatformIO, ESP-IDF and CMake."""

import json

import ufuq

from ....artifacts import GENERATED_NOTICE

SUMMARY = "Offline prayer times, iqamahs, qibla, Hijri dates and crescent visibility."
DETAIL = "Plain C99 with no heap, for 32-bit boards."
AUTHOR = "The ufuq contributors"
KEYWORDS = ("prayer", "salah", "adhan", "hijri", "qibla", "clock")
# Arduino's names for the families whose `int` has 32 bits.
ARCHITECTURES = (
    *("esp8266", "esp32", "rp2040", "samd", "sam", "stm32", "nrf52", "renesas_uno"),
    *("mbed", "mbed_nano", "mbed_rp2040"),
)

_CMAKE = """\
cmake_minimum_required(VERSION 3.16)

if(ESP_PLATFORM)
    idf_component_register(SRCS ufuq.c INCLUDE_DIRS .)
    return()
endif()

project(ufuq VERSION {version} LANGUAGES C)
include(GNUInstallDirs)

add_library(ufuq STATIC ufuq.c)
add_library(ufuq::ufuq ALIAS ufuq)
target_compile_features(ufuq PUBLIC c_std_99)
target_include_directories(ufuq PUBLIC
    $<BUILD_INTERFACE:${{CMAKE_CURRENT_SOURCE_DIR}}>
    $<INSTALL_INTERFACE:${{CMAKE_INSTALL_INCLUDEDIR}}>)
if(NOT MSVC)
    target_compile_options(ufuq PRIVATE -ffunction-sections -fdata-sections)
    target_link_libraries(ufuq PUBLIC m)
endif()

foreach(switch {switches})
    option(${{switch}} "See ufuq.h" OFF)
    if(${{switch}})
        target_compile_definitions(ufuq PUBLIC ${{switch}})
    endif()
endforeach()

install(TARGETS ufuq EXPORT ufuq)
install(EXPORT ufuq FILE ufuq-config.cmake NAMESPACE ufuq::
    DESTINATION ${{CMAKE_INSTALL_LIBDIR}}/cmake/ufuq)
install(FILES ufuq.h TYPE INCLUDE)
install(FILES LICENSE NOTICE DESTINATION ${{CMAKE_INSTALL_DATADIR}}/doc/ufuq)
"""


def manifest_files(switches: list[str]) -> dict[str, str]:
    """`switches` are the macros that change what the package holds."""
    version = ufuq.__version__
    arduino = {
        "name": "ufuq",
        "version": version,
        "author": AUTHOR,
        "maintainer": AUTHOR,
        "sentence": SUMMARY,
        "paragraph": DETAIL,
        "category": "Timing",
        "url": "",
        "architectures": ",".join(ARCHITECTURES),
        "includes": "ufuq.h",
    }
    platformio = {
        "name": "ufuq",
        "version": version,
        "description": f"{SUMMARY} {DETAIL}",
        "keywords": KEYWORDS,
        "authors": [{"name": AUTHOR}],
        "license": "MIT",
        "frameworks": "*",
        "platforms": "*",
        "headers": "ufuq.h",
        "build": {"srcDir": ".", "includeDir": ".", "srcFilter": ["+<ufuq.c>"]},
    }
    component = {"version": version, "description": SUMMARY, "license": "MIT", "tags": KEYWORDS}
    commented = {
        "library.properties": "".join(f"{key}={value}\n" for key, value in arduino.items()),
        "idf_component.yml": "".join(
            f"{key}: {json.dumps(value)}\n" for key, value in component.items()
        ),
        "CMakeLists.txt": _CMAKE.format(version=version, switches=" ".join(switches)),
    }
    files = {path: f"# {GENERATED_NOTICE}\n{text}" for path, text in commented.items()}
    return files | {"library.json": json.dumps(platformio, indent=2) + "\n"}
