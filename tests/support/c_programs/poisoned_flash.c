/* Makes AddressSanitizer stop any read of an ESP8266's flash but by the word reader. */
#include <sanitizer/asan_interface.h>
#include <stdlib.h>

extern char flash_start[], flash_end[];

__attribute__((constructor)) static void poison_flash(void) {
    if (flash_end - flash_start < 50000) {
        abort(); /* the tables are not there */
    }
    ASAN_POISON_MEMORY_REGION(flash_start, flash_end - flash_start);
}
