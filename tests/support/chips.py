"""Builds C for small chips, measures it, and runs it under QEMU where that has the chip."""

import subprocess
from pathlib import Path
from typing import NamedTuple

from support.c_package import PACKAGE, PROGRAMS
from support.toolchains import run
from support.tools import program

_STARTUP = Path(__file__).parent / "cortex_m"
_SMALL = "-Os -ffunction-sections -fdata-sections -fstack-usage -Wall -Wextra -Werror"
_ARM_LINK = (
    f"-nostartfiles --specs=nano.specs --specs=nosys.specs -T{_STARTUP}/board.ld {_STARTUP}/start.c"
)
_RISC_V_MEMORY = "__flash=0x80000000 __flash_size=0x100000 __ram=0x80100000 __ram_size=0x10000"


class Chip(NamedTuple):
    """`tools` begins the names of its compiler and its `size`."""

    tools: str
    flags: str
    link: str
    emulator: str = ""


CHIPS = {
    "m0+": Chip(
        "arm-none-eabi",
        "-mthumb -mcpu=cortex-m0plus",
        _ARM_LINK,
        "arm -M microbit -global nrf51-soc.flash-size=524288 -global nrf51-soc.sram-size=32768",
    ),
    "m4f": Chip(
        "arm-none-eabi",
        "-mthumb -mcpu=cortex-m4 -mfloat-abi=hard -mfpu=fpv4-sp-d16",
        _ARM_LINK,
        "arm -M mps2-an386",
    ),
    "risc-v": Chip(
        "riscv64-unknown-elf",
        "-march=rv32imac -mabi=ilp32 --specs=picolibc.specs",
        f"--oslib=semihost --crt0=hosted -Wl,--wrap=main {PROGRAMS}/risc_v_start.c "
        + " ".join(f"-Wl,--defsym={each}" for each in _RISC_V_MEMORY.split()),
        "riscv32 -M virt -bios none",
    ),
    # Debian's libgcc for it lacks soft floats, so this links only the program and the package.
    "esp8266": Chip(
        "xtensa-lx106-elf",
        "-DESP8266 -mlongcalls --specs=/usr/lib/xtensa-lx106-elf/picolibc.specs",
        "",
    ),
}


class Size(NamedTuple):
    flash: int
    ram: int


class Board:
    """A chip with the package compiled for it."""

    def __init__(self, chip, switches, folder):
        self.chip, self.folder = CHIPS[chip], folder
        flags = f"{self.chip.flags} {switches} {_SMALL} -I{PACKAGE}"
        self.compiler = f"{self.chip.tools}-gcc {flags}".split()
        no_doubles = ["-Wdouble-promotion"] * ("FLOAT32" in switches)
        run([*self.compiler, "-std=c99", *no_doubles, "-c", PACKAGE / "ufuq.c"], folder)

    def frames(self):
        """The bytes of stack that each of the package's functions takes."""
        rows = (line.split("\t") for line in (self.folder / "ufuq.su").read_text().splitlines())
        return {where.rpartition(":")[2]: int(size) for where, size, _ in rows}

    def build(self, *sources_and_flags):
        """A program's size, without its stack."""
        if self.chip.link:
            link = [*self.chip.link.split(), "ufuq.o", "-lm", "-Wl,--gc-sections"]
            run([*self.compiler, *sources_and_flags, *link, "-o", "program.elf"], self.folder)
            sizes = run(f"{self.chip.tools}-size program.elf", self.folder).splitlines()[1]
            code, data, zeroed = map(int, sizes.split()[:3])
            return Size(code + data, data + zeroed)
        run([*self.compiler, "-c", *sources_and_flags], self.folder)
        objects = [f"{each.stem}.o" for each in sources_and_flags if isinstance(each, Path)]
        link = f"{self.chip.tools}-ld -r --gc-sections -e main -o program.elf ufuq.o"
        run([*link.split(), *objects], self.folder)
        lines = run(f"{self.chip.tools}-size -A program.elf", self.folder).splitlines()

        def total(*kinds):
            return sum(int(line.split()[1]) for line in lines if line.startswith(kinds))

        stored = total(".text", ".literal", ".irom", ".rodata", ".data")
        return Size(stored, total(".rodata", ".data", ".bss"))

    def run(self):
        """The lines that the last program prints, and the bytes of stack that it took."""
        machine, *options = self.chip.emulator.split()
        qemu = program(f"qemu-system-{machine}", "run .ci/install-chips")
        quiet = "-display none -serial none -monitor none -semihosting -kernel program.elf"
        done = subprocess.run(
            [qemu, *options, *quiet.split()],
            cwd=self.folder,
            capture_output=True,
            text=True,
            timeout=120,
            check=False,
        )
        assert done.returncode == 0, done.stderr
        *lines, stack = done.stderr.splitlines()
        return lines, int(stack, 16)
