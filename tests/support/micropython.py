"""Running a vendored core on the real MicroPython."""

import ast
import os
import shutil
import subprocess
import threading
from importlib import import_module

from ufuq.core.method.record import Method
from ufuq.toolkit import assignments

from .command_line import output_of
from .tools import ROOT, TOOLS, missing, program

_INSTALL = "run .ci/install-micropython"
_ROM_ADDRESS = 0x200000  # between the firmware and its stack

# Runs there. Each line of input is a call, and each line of output its result.
_CALLER = """
import sys
from ufuq.core.method_prepare import prepare
from ufuq.core.method_record import Method
nan, inf = float("nan"), float("inf")

def method(fields):
    made = Method()
    for path, value in fields:
        exec("made." + path + " = value", {"made": made, "value": value})
    prepare(made)
    return made

for line in sys.stdin:
    module, function, arguments = eval(line)
    module = __import__("ufuq.core." + module, None, None, [function])
    print(repr(getattr(module, function)(*arguments)).replace("nan", "'nan'"))
"""


def precompiled(library, *vendor_options):
    """Make `library` a folder for a device's path: the core and the example, in bytecode."""
    compiler = program("mpy-cross", _INSTALL)
    output_of("vendor --target micropython", library / "ufuq", *vendor_options)
    shutil.copy(ROOT / "examples" / "prayer_clock.py", library)
    for source in list(library.rglob("*.py")):
        subprocess.run([compiler, "-s", source.name, source], check=True)
        source.unlink()
    return library


def run(library, *arguments, bits=32, heap_kb=1024, text_in=""):
    """The finished process of an interpreter with floats of that many bits."""
    interpreter = program(f"micropython-float{bits}", _INSTALL)
    return subprocess.run(
        [interpreter, "-X", f"heapsize={heap_kb}K", *arguments],
        env={**os.environ, "MICROPYPATH": str(library)},
        input=text_in,
        capture_output=True,
        text=True,
        timeout=120,
    )


def printed(library, *arguments, **settings):
    finished = run(library, *arguments, **settings)
    assert finished.returncode == 0, finished.stdout[-2000:] + finished.stderr
    return finished.stdout


def printed_on_cortex_m(library, script):
    """What a script prints on an emulated Cortex-M3 with a 64 kB heap, and the library in ROM."""
    from mpremote.romfs import make_romfs

    firmware = TOOLS / "micropython-cortex-m3.elf"
    if not firmware.exists():
        missing("MicroPython for a Cortex-M3", _INSTALL)
    emulator = program("qemu-system-arm", _INSTALL)
    (library / "script.py").write_text(script)
    subprocess.run([program("mpy-cross", _INSTALL), library / "script.py"], check=True)
    (library / "script.py").unlink()
    rom = library.parent / "rom.bin"
    rom.write_bytes(make_romfs(str(library), mpy_cross=False))
    typed = (
        "import sys, uctypes, vfs\r"
        f"rom = uctypes.bytearray_at({_ROM_ADDRESS}, {rom.stat().st_size})\r"
        "vfs.mount(vfs.VfsRom(rom), '/rom'); sys.path.append('/rom')\r"
        "import script\rimport machine; machine.reset()\r"
    )
    command = [emulator, "-machine", "mps2-an385", "-nographic", "-monitor", "null", "-semihosting"]
    command += ["-kernel", firmware, "-device", f"loader,file={rom},addr={_ROM_ADDRESS}"]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as board:
        watchdog = threading.Timer(60, board.kill)
        watchdog.start()
        board.stdout.readline()  # the banner: the serial port is now listening
        printed = board.communicate(typed.encode())[0].decode().replace("\r", "")
        watchdog.cancel()
    return printed.partition(">>> import script\n")[2].partition(">>> ")[0]


def there(library, calls, **settings):
    """The results of (core module, function, arguments) calls on MicroPython."""
    lines = "".join(_source_of(*call) + "\n" for call in calls)
    results = printed(library, "-c", _CALLER, text_in=lines, **settings).splitlines()
    assert len(results) == len(calls)
    return [_with_nan(ast.literal_eval(result)) for result in results]


def _source_of(module, function, arguments):
    texts = [
        f"method({assignments(each)!r})" if isinstance(each, Method) else repr(each)
        for each in arguments
    ]
    return f"{module!r}, {function!r}, ({', '.join(texts)},)"


def here(calls):
    """The results of the same calls on this Python."""
    return [
        getattr(import_module(f"ufuq.core.{module}"), function)(*arguments)
        for module, function, arguments in calls
    ]


def _with_nan(value):
    if isinstance(value, tuple | list):
        return tuple(map(_with_nan, value))
    return float("nan") if value == "nan" else value
