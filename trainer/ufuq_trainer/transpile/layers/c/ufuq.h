/*
 * ufuq: prayer times, crescent visibility and Hijri dates, offline.
 *
 * Add ufuq.c to the project and link with -lm. It is C99, allocates nothing and has no mutable
 * globals but on an ESP8266, so any thread may call it. Link with -ffunction-sections
 * -fdata-sections -Wl,--gc-sections, as Arduino and ESP-IDF do, and what is not called is dropped.
 *
 *     ufuq_place cairo = {.latitude = 30.04, .longitude = 31.24,
 *                         .tz = "EET-2EEST,M4.5.5/0,M10.5.4/24"};
 *     ufuq_method method;
 *     ufuq_times times;
 *     ufuq_get_method("egypt", &method);
 *     ufuq_prayer_times(&cairo, (ufuq_date){2027, 2, 8}, &method, &times);
 *
 * Each call returns a status, and writes its last argument only on success. Dates run from 1800 to
 * 2200. What is absent is NaN, NULL or UFUQ_NO_TIME. Texts that a call gives are constants. Texts
 * that a place or a method is given are borrowed, but for a congregation's rule of under 128 bytes,
 * which is copied.
 */
#ifndef UFUQ_H
#define UFUQ_H

#define UFUQ_VERSION "@VERSION@"

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/*
 * Switches, to define here or for every file. A call that needs what is left out says so.
 *
 * UFUQ_FLOAT32                      computes in 32-bit floats, as an ESP8266 always does
 * UFUQ_WITHOUT_HEIGHTS              leaves out the heights of towns
 * UFUQ_WITHOUT_DISTRICTS            leaves out the authorities' zones and towns
 * UFUQ_WITHOUT_PREDICTED_CALENDARS  leaves out every calendar but Umm al-Qura and the tabular ones
 * UFUQ_WITHOUT_FITS                 leaves out a mosque's fitted table, and learned twilights
 */
#if defined(ESP8266) && !defined(UFUQ_FLOAT32)
#define UFUQ_FLOAT32 /* doubles would overflow its stack */
#endif

#ifdef UFUQ_FLOAT32
typedef float ufuq_real;
/* These make the link fail if only some files were compiled with it. */
#define ufuq_prayer_times ufuq_prayer_times_float32
#define ufuq_next_prayer ufuq_next_prayer_float32
#define ufuq_current_prayer ufuq_current_prayer_float32
#define ufuq_local_time ufuq_local_time_float32
#define ufuq_qibla ufuq_qibla_float32
#define ufuq_crescent ufuq_crescent_float32
#define ufuq_to_hijri ufuq_to_hijri_float32
#else
typedef double ufuq_real;
#endif

#ifdef __cplusplus
extern "C" {
#endif

/* ---- The core's records, which are here only so that they can live in the caller's memory --- */

/* CORE TYPES */

/* DECLARATIONS */

/* ---- Lets the compiler pick one preset for a name that is written in the call --------------- */

#if defined(__GNUC__) && defined(__OPTIMIZE__)
__attribute__((always_inline)) static inline ufuq_status ufuq_written_method(
    const char *name, ufuq_method *method) {
    if (!name) return ufuq_get_method(name, method);
    /* PRESET CHOICES */
    return ufuq_get_method(name, method);
}
#define ufuq_get_method(name, method) \
    (__builtin_constant_p(name) ? ufuq_written_method(name, method) : ufuq_get_method(name, method))
#endif

#ifdef __cplusplus
}
#endif

#endif
