/* Runs main under picolibc, as cortex_m/start.c does, and prints the deepest that the stack was. */
#include <stdint.h>
#include <stdio.h>

#define UNTOUCHED 0xdeadbeefu
enum { WATCHED_WORDS = 4096 };

int __real_main(int count, char **words);

int _write(int file, const char *text, int length) {
    (void)file;
    return (int)fwrite(text, 1, (size_t)length, stdout);
}

void report(uint32_t number) {
    for (int shift = 28; shift >= 0; shift -= 4) {
        _write(1, &"0123456789abcdef"[(number >> shift) & 15], 1);
    }
    _write(1, "\n", 1);
}

int __wrap_main(void) {
    volatile uint32_t *top, *word;
    __asm__ volatile("mv %0, sp" : "=r"(top));
    for (word = top - WATCHED_WORDS; word < top; word++) {
        *word = UNTOUCHED;
    }
    const int status = __real_main(0, NULL);
    for (word = top - WATCHED_WORDS; *word == UNTOUCHED;) {
        word++;
    }
    report((uintptr_t)top - (uintptr_t)word);
    return status;
}
