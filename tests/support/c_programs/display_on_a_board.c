/* The example's board: it keys in a mosque in Rabat, restarts from EEPROM, and lets time pass. */
#include <string.h>

#include "display.h"

int _write(int file, const char *text, int length);

static char eeprom[512];

void show_line(const char *line) { _write(1, line, (int)strlen(line)), _write(1, "\n", 1); }

void sound_adhan(const char *prayer) { _write(1, "Adhan: ", 7), show_line(prayer); }

int main(int count, char **words) {
    static const ufuq_clock_time READINGS[] = {TICKS};
    (void)count, (void)words;
    if (display_set_country("MA", 34.02f, -6.84f) ||
        display_set_iqamah(UFUQ_FAJR, "20 min after, rounded up to 15") ||
        display_set_iqamah(UFUQ_ISHA, "10 min after; 20 min after in Ramadan") ||
        !display_set_iqamah(UFUQ_ISHA, "after tea") || display_save(eeprom, sizeof eeprom) ||
        display_set_country("EG", 34.02f, -6.84f) || display_set_zone("Africa/Casablanca") ||
        display_restore(eeprom)) {
        return 1;
    }
    for (size_t at = 0; at < sizeof READINGS / sizeof *READINGS; at++) {
        if (display_tick(READINGS[at])) {
            return 1;
        }
    }
    return 0;
}
