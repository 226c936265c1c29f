/* Programs that each do one thing, chosen by JOB, and report its answer. */
#include "ufuq.h"

void report(uint32_t number);

/* Volatile, so that the compiler cannot work the answer out itself. */
static volatile float latitude = LATITUDE, longitude = LONGITUDE, height_m = HEIGHT_M;
static volatile int year = 2027;

static inline int six_times(const ufuq_place *place, ufuq_date date) {
    ufuq_method method;
    ufuq_times times;
    if (ufuq_get_method(METHOD, &method) ||
#ifdef UFUQ_WITHOUT_DISTRICTS
        ufuq_ignore_districts(&method) ||
#endif
        ufuq_prayer_times(place, date, &method, &times)) {
        return 1;
    }
    report(times.fajr), report(times.sunrise), report(times.dhuhr);
    report(times.asr), report(times.maghrib), report(times.isha);
    return 0;
}

static inline int iqamah(const ufuq_place *place, ufuq_date date) {
    static const ufuq_setting RULE_FOR_ISHA = {
        .key = "iqamah", .part = "isha", .text = "10 min after"};
    static ufuq_storage storage;
    static ufuq_method method;
    ufuq_times times;
    ufuq_congregations together;
    if (ufuq_get_method(METHOD, &method) ||
        ufuq_change_method(&method, &RULE_FOR_ISHA, 1, &storage) ||
        ufuq_prayer_times(place, date, &method, &times) ||
        ufuq_congregation_times(place, date, &method, &together)) {
        return 1;
    }
    report(times.isha), report(together.iqamah[UFUQ_ISHA].time);
    return 0;
}

static inline int tabular_date(const ufuq_place *place, ufuq_date date) {
    ufuq_calendar calendar;
    ufuq_hijri hijri;
    (void)place;
    if (ufuq_get_calendar("tabular", &calendar) || ufuq_to_hijri(date, &calendar, &hijri)) {
        return 1;
    }
    report(hijri.year), report(hijri.month), report(hijri.day);
    return 0;
}

int main(int count, char **words) {
    const ufuq_place place = {
        .latitude = latitude, .longitude = longitude, .tz = RULE, .elevation_m = height_m};
    (void)count, (void)words;
    return JOB(&place, (ufuq_date){year, 6, 21});
}
