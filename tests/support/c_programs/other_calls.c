/* The calls that `core.h` does not make. Each prints one line, for the test to compare. */
#include <stdio.h>

#include "ufuq.h"

static ufuq_storage storage;
static const ufuq_place RABAT = {.latitude = 34.02, .longitude = -6.84, .utc_offset_minutes = 60};
static const ufuq_date EVE = {2027, 2, 8};

static void say(const char *what, ufuq_status status) {
    char cause[200];
    printf("%s: %s\n", what, ufuq_explain(status, cause, sizeof cause));
}

static void say_date(const char *what, ufuq_date date) {
    printf("%s: %04d-%02d-%02d\n", what, date.year, date.month, date.day);
}

static void methods(void) {
    ufuq_method method, blank = {0};
    ufuq_times times;
    ufuq_place place = RABAT;
    const ufuq_setting hanafi = {.key = "asr_factor", .number = 2};
    const ufuq_setting iqamah = {.key = "iqamah", .part = "isha", .text = "10 min after"};
    const ufuq_setting no_ramadan = {.key = "ramadan_isha_minutes", .number = 0};
    const ufuq_setting no_angle = {.key = "maghrib_angle", .kind = UFUQ_NULL};
    ufuq_method_morocco(&method);
    ufuq_describe_method(&method);
    printf("title: %s\n", method.settings.title);
    place.latitude = 33.53, place.longitude = -5.11;
    ufuq_prayer_times(&place, EVE, &method, &times);
    printf("height left out: %.0f\n", times.elevation_m);
    place.elevation_m = UFUQ_SEA_LEVEL;
    ufuq_prayer_times(&place, EVE, &method, &times);
    printf("sea level: %.0f\n", times.elevation_m);
    ufuq_method_tehran(&method);
    ufuq_adjust_method(&method, (ufuq_setting[]){hanafi, no_ramadan, no_angle}, 3);
    ufuq_prayer_times(&RABAT, EVE, &method, &times);
    printf("adjusted: %lld %lld\n", (long long)times.asr, (long long)times.maghrib);
    say("adjusted too far", ufuq_adjust_method(&method, &iqamah, 1));
    say("no storage", ufuq_change_method(&method, &iqamah, 1, NULL));
    say("blank", ufuq_prayer_times(&RABAT, EVE, &blank, &times));
    say("null", ufuq_prayer_times(NULL, EVE, &method, &times));
    say("no zone", ufuq_prayer_times(&(ufuq_place){.latitude = 1}, EVE, &method, &times));
    say("no date", ufuq_prayer_times(&RABAT, (ufuq_date){2027, 2, 29}, &method, &times));
    say("far time", ufuq_local_time(&RABAT, INT64_MAX, &(ufuq_clock_time){0}));
    say("odd status", -12345);
}

static void calendars(void) {
    ufuq_calendar calendar;
    ufuq_method method;
    ufuq_main_day main_day;
    ufuq_date date;
    ufuq_hijri hijri;
    ufuq_get_calendar("umm_al_qura", &calendar);
    ufuq_shift_calendar(&calendar, 1);
    ufuq_to_gregorian((ufuq_hijri){1448, 9, 1}, &calendar, &date);
    say_date("shifted", date);
    say("shifted too far", ufuq_shift_calendar(&calendar, 2));
    say("far year", ufuq_to_gregorian((ufuq_hijri){INT32_MAX, 9, 1}, &calendar, &date));
    for (int at = 0; at < ufuq_main_day_count(); at++) {
        ufuq_get_main_day(1448, at, &calendar, &main_day);
        say_date(main_day.name, main_day.date);
    }
    ufuq_method_mwl(&method);
    ufuq_set_calendar(&method, &calendar);
    ufuq_hijri_at(&RABAT, 1802116800, &method, &hijri);
    printf("after maghrib: %d %d %d\n", hijri.year, hijri.month, hijri.day);
    ufuq_sighting_calendar(&RABAT, 1, (ufuq_sighting){.criterion = "odeh"}, &storage, &calendar);
    ufuq_to_gregorian((ufuq_hijri){1448, 10, 1}, &calendar, &date);
    say_date("sighted", date);
}

static void moon_and_names(void) {
    const ufuq_language *language;
    ufuq_date date;
    ufuq_guide guide;
    ufuq_phase phase;
    ufuq_next_evening_to_look(&RABAT, (ufuq_date){2027, 1, 20}, &date);
    say_date("look on", date);
    ufuq_viewing_guide(&RABAT, date, &guide);
    printf("look at: %.4f %.4f\n", guide.altitude_deg, guide.azimuth_deg);
    ufuq_moon_phase(1802116800, &phase);
    printf("phase: %s %.6f\n", phase.name, phase.illumination);
    ufuq_get_language("UR_pk", &language);
    printf("urdu: %s %s %d\n", ufuq_name_in(language, "isha"), language->hijri_months[8],
           language->is_right_to_left);
    const ufuq_language *other;
    ufuq_get_language("es-MX", &language), ufuq_get_language("in", &other);
    printf("spanish: %s %s %s\n", language->tag, other->tag, ufuq_name_in(language, "isha_iqamah"));
    say("no tag", ufuq_get_language("4", &language));
}

static void clocks(void) {
    const ufuq_place berlin = {
        .latitude = 52.5, .longitude = 13.4, .tz = "CET-1CEST,M3.5.0,M10.5.0/3"};
    ufuq_place rabat = {.latitude = 34.02, .longitude = -6.84, .tz = "Africa/Casablanca"};
    ufuq_clock_time shown = {.date = {2027, 10, 31}, .hour = 2, .minute = 30};
    ufuq_time first, second;
    ufuq_location found;
    ufuq_compass_reading compass;
    ufuq_time_of_reading(&berlin, shown, 0, &first);
    ufuq_time_of_reading(&berlin, shown, first + 1799, &second); /* after 02:59:59 */
    printf("repeated hour: %lld %lld\n", (long long)first, (long long)second);
    shown.date = (ufuq_date){2027, 3, 28};
    ufuq_time_of_reading(&berlin, shown, 0, &first);
    printf("skipped hour: %lld\n", (long long)first);
    shown.hour = 24;
    say("hour 24", ufuq_time_of_reading(&berlin, shown, 0, &first));
    say("name alone", ufuq_local_time(&rabat, 1772000000, &shown));
    rabat.zones = &ufuq_zones;
    ufuq_local_time(&rabat, 1772000000, &shown);
    printf("ramadan in rabat: %d\n", shown.utc_offset_s);
    say("before the table", ufuq_local_time(&rabat, 1600000000, &shown));
    ufuq_locate(&(ufuq_place){.latitude = 12.11, .longitude = 15.04}, &found);
    printf("located: %s %s\n", found.country, found.zone);
    ufuq_locate(&(ufuq_place){.latitude = -40, .longitude = -120}, &found);
    printf("at sea: %d\n", !found.country && !found.zone && !found.others[0].zone);
    printf("zones: %s %d %s %s\n", ufuq_zone_of_country("EG", 0), !ufuq_zone_of_country("EG", 1),
           ufuq_zone_of_country("ID", 0), ufuq_country_of_zone("Asia/Makassar"));
    ufuq_method local, named;
    ufuq_method_for_place(&(ufuq_place){.latitude = 55.79, .longitude = 49.12}, NULL, &local);
    ufuq_method_for_place(&berlin, "TR", &named);
    printf("methods: %s %s\n", local.settings.name, named.settings.name);
    ufuq_compass(&RABAT, EVE, &compass);
    printf("compass: %.4f %.4f\n", compass.declination_deg, compass.qibla_deg);
    say("compass too late", ufuq_compass(&RABAT, (ufuq_date){2041, 1, 1}, &compass));
}

/* As from a keypad: one call for each prayer, out of one buffer. */
static void keypad(void) {
    const char *const names[] = {"fajr", "dhuhr", "asr", "maghrib", "isha"};
    char typed[40], file[400];
    ufuq_method method;
    ufuq_times times;
    ufuq_congregations together;
    ufuq_method_egypt(&method);
    for (int at = 0; at < 5; at++) {
        snprintf(typed, sizeof typed, "%d min after", 10 + at);
        ufuq_change_method(&method, &(ufuq_setting){"iqamah", names[at], 0, typed, UFUQ_VALUE}, 1,
                           &storage);
    }
    snprintf(typed, sizeof typed, "after tea");
    say("mistyped rule",
        ufuq_change_method(&method, &(ufuq_setting){"iqamah", "fajr", 0, typed, UFUQ_VALUE}, 1,
                           &storage));
    ufuq_prayer_times(&RABAT, EVE, &method, &times);
    ufuq_congregation_times(&RABAT, EVE, &method, &together);
    printf("five calls: %d %d %d %d %d %d\n",
           (int)(together.iqamah[UFUQ_FAJR].time - times.fajr) / 60,
           (int)(together.iqamah[UFUQ_DHUHR].time - times.dhuhr) / 60,
           together.iqamah[UFUQ_SUNRISE].time != UFUQ_NO_TIME,
           (int)(together.iqamah[UFUQ_ASR].time - times.asr) / 60,
           (int)(together.iqamah[UFUQ_MAGHRIB].time - times.maghrib) / 60,
           (int)(together.iqamah[UFUQ_ISHA].time - times.isha) / 60);
    ufuq_change_method(&method, &(ufuq_setting){.key = "offsets", .part = "asr", .number = 2}, 1,
                       &storage);
    ufuq_change_method(&method, &(ufuq_setting){.key = "offsets", .part = "isha", .number = 3}, 1,
                       &storage);
    printf("offsets: %g %g\n", method.settings.offsets[UFUQ_ASR],
           method.settings.offsets[UFUQ_ISHA]);
    say("small buffer", ufuq_save_method(&method, typed, sizeof typed));
    ufuq_save_method(&method, file, sizeof file);
    ufuq_load_method(file, &storage, &method);
    say("same buffer", ufuq_save_method(&method, file, sizeof file));
    say("no kinds", ufuq_upcoming(&RABAT, 1802116800, &method, 0, &(ufuq_prayer){0}, 1));
}

static void months(void) {
    ufuq_calendar calendar;
    ufuq_hijri hijri;
    ufuq_calendar_day eid, weeks[6][7];
    ufuq_get_calendar("umm_al_qura", &calendar);
    ufuq_add_to_hijri((ufuq_hijri){1448, 9, 5}, 4, -3, &calendar, &hijri);
    printf("added: %d %d %d\n", hijri.year, hijri.month, hijri.day);
    ufuq_describe_day((ufuq_date){2027, 3, 9}, &calendar, &eid);
    printf("eid: %d %d %d %s %d %d\n", eid.hijri.year, eid.hijri.month, eid.hijri.day, eid.main_day,
           eid.fasting.ruling == UFUQ_FAST_RULING_FORBIDDEN, ufuq_weekday(eid.date));
    ufuq_month_grid(1448, 9, 5, &calendar, weeks);
    printf("grid:");
    for (int cell = 0; cell < 42; cell++) {
        printf(" %d", weeks[cell / 7][cell % 7].date.day);
    }
    printf("\n");
}

int main(void) {
    methods();
    calendars();
    moon_and_names();
    clocks();
    keypad();
    months();
    return 0;
}
