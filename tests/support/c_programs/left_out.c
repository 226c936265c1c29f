/* Calls that need a table which a switch has left out, and two that do not. */
#include <stdio.h>

#include "ufuq.h"

static void say(ufuq_status status) { puts(ufuq_explain(status, (char[200]){0}, 200)); }

int main(void) {
    static ufuq_storage storage;
    const ufuq_setting in_ramadan = {.key = "iqamah", .part = "isha", .text = "21:00 in Ramadan"};
    const ufuq_date date = {2027, 2, 8};
    ufuq_place ifrane = {.latitude = 33.53, .longitude = -5.11, .tz = "<+01>-1"};
    ufuq_method method;
    ufuq_calendar calendar;
    ufuq_method_for_country("MA", &method);
    say(ufuq_prayer_times(&ifrane, date, &method, &(ufuq_times){0}));
    ufuq_ignore_districts(&method);
    say(ufuq_prayer_times(&ifrane, date, &method, &(ufuq_times){0}));
    say(ufuq_next_prayer(&ifrane, 1802116800, &method, 0, &(ufuq_prayer){0}));
    ifrane.elevation_m = 1665;
    say(ufuq_prayer_times(&ifrane, date, &method, &(ufuq_times){0}));

    say(ufuq_hijri_at(&ifrane, 1802116800, &method, &(ufuq_hijri){0}));
    say(ufuq_get_calendar("diyanet", &calendar));
    say(ufuq_calendar_for_country("MA", &calendar));
    say(ufuq_sighting_calendar(&ifrane, 1, (ufuq_sighting){0}, &storage, &calendar));
    ufuq_change_method(&method, &in_ramadan, 1, &storage);
    say(ufuq_prayer_times(&ifrane, date, &method, &(ufuq_times){0}));
    say(ufuq_get_calendar("umm_al_qura+1", &calendar));

    const ufuq_setting table = {.key = "table", .part = "fajr", .text = "2027-02-07 04 61&%%$"};
    say(ufuq_change_method(&method, &table, 1, &storage));
    ufuq_method_observed(&method);
    say(ufuq_prayer_times(&ifrane, date, &method, &(ufuq_times){0}));
    return 0;
}
