#include "display.h"

#include <string.h>

enum { LATEST_ADHAN_S = 300, A_TIME_IN_2027 = 1800000000 };
static const char *const NAMES[] = {"fajr", "sunrise", "dhuhr", "asr", "maghrib", "isha"};

static ufuq_place place = {.zones = &ufuq_zones};
static ufuq_method method;
static ufuq_storage storage;
/* A place and a method borrow their texts, so these must last. */
static char own_zone[64], restored[512];
static ufuq_time now;
static ufuq_prayer coming;
static int shown_day;

#define TRY(call)                          \
    do {                                   \
        const ufuq_status status = (call); \
        if (status != UFUQ_OK) {           \
            return status;                 \
        }                                  \
    } while (0)

static ufuq_status redraw_after(ufuq_status status) {
    coming.name = NULL;
    return status;
}

ufuq_status display_set_country(const char *code, float latitude, float longitude) {
    TRY(ufuq_method_for_country(code, &method));
    place.latitude = latitude;
    place.longitude = longitude;
    place.tz = ufuq_zone_of_country(code, 0);
    return redraw_after(UFUQ_OK);
}

ufuq_status display_set_zone(const char *zone) {
    ufuq_place trial = place;
    ufuq_clock_time ignored;
    trial.tz = zone;
    TRY(ufuq_local_time(&trial, A_TIME_IN_2027, &ignored)); /* the clock may not be set yet */
    place.tz = ufuq_copy_text(zone, own_zone, sizeof own_zone);
    return redraw_after(UFUQ_OK);
}

ufuq_status display_set_iqamah(int prayer, const char *rule) {
    const ufuq_setting change = {.key = "iqamah", .part = NAMES[prayer], .text = rule};
    return redraw_after(ufuq_change_method(&method, &change, 1, &storage));
}

ufuq_status display_save(char *file, size_t size) { return ufuq_save_method(&method, file, size); }

/* For starting up: after a fault, set a country again. */
ufuq_status display_restore(const char *file) {
    ufuq_copy_text(file, restored, sizeof restored);
    return redraw_after(ufuq_load_method(restored, &storage, &method));
}

static char line[48];

static void add_text(const char *text) { strncat(line, text, sizeof line - strlen(line) - 1); }

static void add_number(int number, int least) {
    if (number >= 10 || least > 1) {
        add_number(number / 10, least - 1);
    }
    add_text(ufuq_language_en.digits[number % 10]);
}

static void add_time(ufuq_time time) {
    ufuq_clock_time local;
    if (ufuq_local_time(&place, time, &local) == UFUQ_OK) {
        add_text(" "), add_number(local.hour, 2), add_text(":"), add_number(local.minute, 2);
    }
}

static void end_line(void) {
    show_line(line);
    line[0] = '\0';
}

static ufuq_status draw(ufuq_date date) {
    static ufuq_times day;
    static ufuq_congregations together;
    ufuq_hijri hijri;
    TRY(ufuq_hijri_at(&place, now, &method, &hijri));
    TRY(ufuq_prayer_times(&place, date, &method, &day));
    TRY(ufuq_congregation_times(&place, date, &method, &together));
    add_number(hijri.day, 1), add_text(" ");
    add_text(ufuq_language_en.hijri_months[hijri.month - 1]), add_text(" ");
    add_number(hijri.year, 1), end_line();
    const ufuq_time times[] = {day.fajr, day.sunrise, day.dhuhr, day.asr, day.maghrib, day.isha};
    for (int at = 0; at < UFUQ_TIMES; at++) {
        add_text(ufuq_name_in(&ufuq_language_en, NAMES[at]));
        add_time(times[at]), add_time(together.iqamah[at].time), end_line();
    }
    add_text("Next: "), add_text(ufuq_name_in(&ufuq_language_en, coming.name));
    add_time(coming.time), end_line();
    return UFUQ_OK;
}

ufuq_status display_tick(ufuq_clock_time shown) {
    const ufuq_time before = now;
    TRY(ufuq_time_of_reading(&place, shown, before, &now));
    if (coming.name && before <= now && now < coming.time && shown.date.day == shown_day) {
        return UFUQ_OK;
    }
    /* A board that wakes or learns the time long after a prayer began stays silent. */
    if (coming.name && now >= coming.time && now - coming.time <= LATEST_ADHAN_S) {
        sound_adhan(coming.name);
    }
    shown_day = shown.date.day;
    TRY(ufuq_next_prayer(&place, now, &method, 0, &coming));
    return draw(shown.date);
}
