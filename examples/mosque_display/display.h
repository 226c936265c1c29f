/* A mosque's display, for any board. The board supplies `show_line` and `sound_adhan`. */
#include <ufuq.h>

#ifdef __cplusplus
extern "C" {
#endif

/* Takes a country's code from the keypad, with its method and its first clock. */
ufuq_status display_set_country(const char *code, float latitude, float longitude);
/* Follows another clock: a zone's name, or a POSIX rule if the zone's own has changed. */
ufuq_status display_set_zone(const char *zone);
/* Takes one prayer's rule from the keypad, such as "10 min after" for "isha". */
ufuq_status display_set_iqamah(int prayer, const char *rule);
/* The method as a file, to keep in EEPROM, and back again. */
ufuq_status display_save(char *file, size_t size);
ufuq_status display_restore(const char *file);
/* Call this about once a second with what the real-time clock shows. */
ufuq_status display_tick(ufuq_clock_time shown);

void show_line(const char *line);
void sound_adhan(const char *prayer);

#ifdef __cplusplus
}
#endif
