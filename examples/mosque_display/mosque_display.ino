// A mosque's display. The serial monitor stands in for its screen, its keypad and its clock:
//
//     c MA 34.02 -6.84        a country and a position
//     z Africa/Casablanca     another zone, or a POSIX rule
//     i 5 10 min after        an iqamah: 0 is Fajr, and 5 is Isha
//     t 2027 2 8 18 30        what the real-time clock shows
//     s                       prints the settings, for EEPROM; r and that text restores them
#include <stdio.h>
#include <stdlib.h>

#include "display.h"

void show_line(const char *line) { Serial.println(line); }

void sound_adhan(const char *prayer) {
    Serial.print("Adhan: ");
    Serial.println(prayer);
}

static char typed[1024];

static ufuq_status obey(char command, char *rest) {
    if (command == 'c') {
        char *numbers = rest + 3;
        rest[2] = '\0';
        const float latitude = strtod(numbers, &numbers);
        return display_set_country(rest, latitude, strtod(numbers, NULL));
    }
    if (command == 'i' && rest[0] >= '0' && rest[0] <= '5') {
        return display_set_iqamah(rest[0] - '0', rest + 1);
    }
    if (command == 't') {
        ufuq_clock_time shown = {};
        ufuq_date *date = &shown.date;
        sscanf(rest, "%d%d%d%d%d", &date->year, &date->month, &date->day, &shown.hour,
               &shown.minute);
        return display_tick(shown);
    }
    if (command == 's') {
        const ufuq_status status = display_save(typed, sizeof typed);
        show_line(status == UFUQ_OK ? typed : "");
        return status;
    }
    return command == 'z'   ? display_set_zone(rest)
           : command == 'r' ? display_restore(rest)
                            : UFUQ_OK;
}

void setup() { Serial.begin(115200); }

void loop() {
    memset(typed, 0, sizeof typed);
    Serial.readBytesUntil('\n', typed, sizeof typed - 1);
    const ufuq_status status = obey(typed[0], typed + 2);
    if (status != UFUQ_OK) {
        show_line(ufuq_explain(status, typed, sizeof typed));
    }
}
