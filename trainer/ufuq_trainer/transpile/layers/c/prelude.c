#include <limits.h>
#include <math.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <string.h>

#if INT_MAX < 2147483647
#error "ufuq needs an int of at least 32 bits"
#endif

/* The whole core is here, and the linker drops what a program does not reach. */
#ifdef __GNUC__
#pragma GCC diagnostic ignored "-Wunused-function"
#pragma GCC diagnostic ignored "-Wunused-const-variable"
#endif

/* Keeps a rare function's variables off the stack of the common one that calls it. */
#ifdef __GNUC__
#define OWN_FRAME __attribute__((noinline))
#else
#define OWN_FRAME
#endif

/* A fused multiply-add rounds once where the other languages round twice. */
#ifdef __clang__
#pragma STDC FP_CONTRACT OFF
#endif

/*
 * Marks a case that the checks before it exclude. Define it as `abort()` for a debug build, which
 * tests that they do, and checks every index too.
 */
#ifdef UFUQ_UNREACHABLE
static int CHECKED(int index, int count) {
    if (index < 0 || index >= count) {
        UFUQ_UNREACHABLE("an index is out of range");
    }
    return index;
}
#else
#define UFUQ_UNREACHABLE(reason) ((void)0)
#define CHECKED(index, count) (index)
#endif

#define COUNT(array) ((int)(sizeof(array) / sizeof((array)[0])))
#define AT(array, index) (array)[CHECKED(index, COUNT(array))]
#define ITEM(view, index) (view).items[CHECKED(index, (view).count)]

/*
 * An ESP8266 copies constants to its RAM unless they are placed in flash, which it can read only
 * as aligned words. So tables and phrases are IN_FLASH, and whatever may be one is READ.
 */
#ifdef ESP8266
#define QUOTED(number) #number
#define FLASH_SECTION(number) \
    __attribute__((section(".irom.text.ufuq." QUOTED(number)), aligned(4)))
#define IN_FLASH FLASH_SECTION(__COUNTER__)
#define PHRASE(literal) \
    __extension__({ \
        static const char phrase_[] IN_FLASH = literal; \
        &phrase_[0]; \
    })
#define READ(type, place) (*(type *)copy_by_words(&(type){0}, &(place), sizeof(type)))

__attribute__((noinline, no_sanitize_address))
static void *copy_by_words(void *copy, const void *original, size_t size) {
    for (size_t at = 0; at < size; at++) {
        const uintptr_t address = (uintptr_t)original + at;
        const uint32_t word = *(const volatile uint32_t *)(address - address % 4);
        ((uint8_t *)copy)[at] = (uint8_t)(word >> 8 * (address % 4));
    }
    return copy;
}
#else
#define IN_FLASH
#define PHRASE(literal) literal
#define READ(type, place) (place)
#endif

/* R(0.5) is a literal of the type `real`. A bare 0.5 would widen the sum round it to a double. */
#ifdef UFUQ_FLOAT32
typedef float real;
#define R(literal) literal##f
#else
typedef double real;
#define R(literal) literal
#endif

#define PI R(3.141592653589793)

/* Division that rounds down, so that a remainder has the sign of the divisor. */
static inline int floor_div(int dividend, int divisor) {
    const int rest = dividend % divisor;
    return dividend / divisor - (rest != 0 && (rest < 0) != (divisor < 0));
}

static inline int floor_mod(int dividend, int divisor) {
    const int rest = dividend % divisor;
    return rest != 0 && (rest < 0) != (divisor < 0) ? rest + divisor : rest;
}

/* FLOAT32 */
static inline real real_mod(real dividend, real divisor) {
    const real rest = fmod(dividend, divisor);
    return rest != 0 && (rest < 0) != (divisor < 0) ? rest + divisor : rest;
}

/* Unlike fmin and fmax, these give `a` if either is NaN. */
static inline real real_min(real a, real b) { return b < a ? b : a; }
static inline real real_max(real a, real b) { return b > a ? b : a; }

static inline int int_min(int a, int b) { return b < a ? b : a; }
static inline int int_max(int a, int b) { return b > a ? b : a; }
static inline int int_abs(int a) { return a < 0 ? -a : a; }
static inline int byte_at(const char *text, int index) {
    return READ(uint8_t, *(const uint8_t *)&text[index]);
}

/* A debug build refuses the terminator, as Python refuses an index past the end. */
static inline int code_at(const char *text, int index) {
    return byte_at(text, CHECKED(index, index >= 0 && byte_at(text, index) ? INT_MAX : 0));
}

/* Names are short, and the strlen and strcmp of a small C library are not. */
static int text_length(const char *text) {
#if defined(__OPTIMIZE_SIZE__) || defined(ESP8266)
    volatile int length = 0; /* or the compiler makes this loop a call of strlen */
    while (byte_at(text, length)) {
        length++;
    }
    return length;
#else
    return (int)strlen(text);
#endif
}

static bool same_text(const char *a, const char *b) {
    int at = 0;
    while (byte_at(a, at) && byte_at(a, at) == byte_at(b, at)) {
        at++;
    }
    return byte_at(a, at) == byte_at(b, at);
}
