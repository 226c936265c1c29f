SECTIONS {
    .flash : ALIGN(8) { flash_start = .; *(.irom.text.*) . = ALIGN(8); flash_end = .; }
}
INSERT AFTER .rodata;
