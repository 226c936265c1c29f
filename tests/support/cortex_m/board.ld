/* A micro:bit with twice its memory, which QEMU's Cortex-M4 board has too. */
MEMORY {
    flash (rx) : ORIGIN = 0, LENGTH = 512K
    ram (rw) : ORIGIN = 0x20000000, LENGTH = 32K
}
ENTRY(reset)
SECTIONS {
    .text : { KEEP(*(.vectors)) *(.text*) *(.rodata*) } > flash
    .ARM.exidx : { *(.ARM.exidx*) } > flash
    .data : ALIGN(4) { data_start = .; *(.data*) . = ALIGN(4); data_end = .; } > ram AT > flash
    data_source = LOADADDR(.data);
    .bss : { *(.bss*) *(COMMON) . = ALIGN(4); end = .; } > ram
    stack_top = ORIGIN(ram) + LENGTH(ram);
}
