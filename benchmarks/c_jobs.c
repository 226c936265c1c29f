/* Prints each job's least time for one call, in microseconds, on scattered places and dates. */
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

#include "ufuq.h"

enum { INPUTS = 2000, ROUNDS = 15 };

static ufuq_place places[INPUTS];
static ufuq_date dates[INPUTS];
static ufuq_method mwl, morocco, kemenag, mosque;
static ufuq_calendar umm_al_qura, moroccan;
static ufuq_storage storage;
static ufuq_times times;

static double between(double low, double high) { return low + (high - low) * rand() / RAND_MAX; }

static void scatter(void) {
    for (int at = 0; at < INPUTS; at++) {
        const double longitude = between(-180, 180);
        const int minutes = 60 * (int)(longitude / 15);
        places[at] = (ufuq_place){between(-47, 47), longitude, minutes ? NULL : "UTC0", minutes, 0, 0};
        dates[at] = (ufuq_date){1980 + rand() % 80, 1 + rand() % 12, 1 + rand() % 28};
    }
}

static int day(int at) { return ufuq_prayer_times(&places[at], dates[at], &mwl, &times); }

static int day_in(double latitude, double longitude, const char *tz, ufuq_date date,
                  const ufuq_method *method) {
    const ufuq_place place = {.latitude = latitude, .longitude = longitude, .tz = tz};
    return ufuq_prayer_times(&place, date, method, &times);
}

static int day_by_rule(int at) {
    return day_in(places[at].latitude, 31.24, "EET-2EEST,M4.5.5/0,M10.5.4/24", dates[at], &mwl);
}

static int northern_day(int at) {
    const ufuq_date june = {dates[at].year, 6, dates[at].day};
    return day_in(55 + places[at].latitude / 10, 13.4, "CET-1", june, &mwl);
}

static int day_with_height(int at) {
    return day_in(33 + places[at].latitude / 30, -6 + places[at].longitude / 200, "<+01>-1",
                  dates[at], &morocco);
}

static int day_in_district(int at) {
    return day_in(-7 + places[at].latitude / 60, 110 + places[at].longitude / 60, "WIB-7", dates[at],
                  &kemenag);
}

static int day_by_name(int at) {
    const ufuq_place place = {places[at].latitude, 31.24, "Africa/Cairo", 0, 0, &ufuq_zones};
    return ufuq_prayer_times(&place, dates[at], &mwl, &times);
}

static int locate(int at) {
    ufuq_location found;
    return ufuq_locate(&places[at], &found);
}

static int alarms(int at) {
    ufuq_prayer events[35];
    return ufuq_upcoming(&places[at], 1700000000 + 99991 * at, &mwl, UFUQ_EVENT_PRAYERS, events, 35);
}

static int iqamahs(int at) {
    ufuq_congregations held;
    return ufuq_congregation_times(&places[at], dates[at], &mosque, &held);
}

static int next_prayer(int at) {
    ufuq_prayer prayer;
    return ufuq_next_prayer(&places[at], 1700000000 + 99991 * at, &mwl, 0, &prayer);
}

static int first_call(int at) {
    return ufuq_get_method(ufuq_method_name(0), &mwl) || day(at);
}

static int hijri(int at) {
    ufuq_hijri found;
    return ufuq_to_hijri(dates[at], &umm_al_qura, &found);
}

static int countrys_hijri(int at) {
    ufuq_hijri found;
    const ufuq_date date = {2020 + at % 30, dates[at].month, dates[at].day};
    return ufuq_to_hijri(date, &moroccan, &found);
}

static int crescent(int at) {
    ufuq_evening evening;
    ufuq_date date;
    ufuq_to_gregorian((ufuq_hijri){1420 + at % 50, dates[at].month, 1}, &umm_al_qura, &date);
    return ufuq_crescent(&places[at], date, NULL, &evening);
}

static void time_job(const char *name, int (*job)(int at)) {
    double least_us = 1e9;
    for (int round = 0; round < ROUNDS; round++) {
        scatter();
        const clock_t start = clock();
        for (int at = 0; at < INPUTS; at++) {
            if (job(at) != UFUQ_OK) {
                exit(EXIT_FAILURE);
            }
        }
        const double us = 1e6 * (double)(clock() - start) / CLOCKS_PER_SEC / INPUTS;
        least_us = us < least_us ? us : least_us;
    }
    printf("%s\t%f\n", name, least_us);
}

int main(void) {
    const ufuq_setting rules[] = {
        {.key = "iqamah", .part = "fajr", .text = "20 min after, rounded up to 15"},
        {.key = "iqamah", .part = "maghrib", .text = "5 min after"},
        {.key = "iqamah", .part = "isha", .text = "10 min after, rounded up to 5"},
    };
    ufuq_method_mwl(&mwl);
    ufuq_method_morocco(&morocco);
    ufuq_method_kemenag(&kemenag);
    ufuq_method_isna(&mosque);
    ufuq_change_method(&mosque, rules, 3, &storage);
    ufuq_get_calendar("umm_al_qura", &umm_al_qura);
    ufuq_calendar_for_country("MA", &moroccan);
    time_job("a day", day);
    time_job("a day, with a POSIX rule", day_by_rule);
    time_job("a northern summer day", northern_day);
    time_job("a day with a looked-up height", day_with_height);
    time_job("a day in a district", day_in_district);
    time_job("a day in a named zone", day_by_name);
    time_job("a position's country and zone", locate);
    time_job("a week of upcoming prayers", alarms);
    time_job("a day's iqamahs", iqamahs);
    time_job("the next prayer", next_prayer);
    time_job("a preset and its first day", first_call);
    time_job("a Hijri date", hijri);
    time_job("a country's Hijri date", countrys_hijri);
    time_job("a crescent, with its geometry and both chances", crescent);
    return EXIT_SUCCESS;
}
