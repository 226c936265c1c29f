/* Stands in for a translated probe, and answers the same questions through ufuq.h alone. */
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "ufuq.h"

typedef struct {
    const char *const *items;
    int count;
} TextView;
typedef struct {
    const double *items;
    int count;
} RealView;
typedef struct {
    double *items;
    int count;
} RealList;

enum { LATITUDE, LONGITUDE, OFFSET_S, ELEVATION_M, DAY, SECONDS, FIRST_SETTING };
#define YEAR_2000 INT64_C(946684800)
#define TRY(call)                     \
    do {                              \
        ufuq_status status_ = (call); \
        if (status_)                  \
            return status_;           \
    } while (0)

static ufuq_storage storage;
static const ufuq_place GREENWICH = {.tz = "UTC0"};
static const char *const *texts;
static const double *numbers;
static double *out;

static void put(double number) { *out++ = number; }

static void put_text(const char *text) {
    int digest = 0;
    for (; text && *text; text++)
        digest = (digest * 31 + (unsigned char)*text) % 1000003;
    put(digest);
}

static void put_time(ufuq_time time, double fraction_s) {
    put(time == UFUQ_NO_TIME ? NAN : (double)(time - YEAR_2000) + fraction_s);
}

static void put_date(ufuq_date date) { put(10000 * date.year + 100 * date.month + date.day); }

static void put_hijri(ufuq_hijri hijri) { put(hijri.year), put(hijri.month), put(hijri.day); }

static ufuq_time instant(double day, double seconds) {
    return YEAR_2000 + (ufuq_time)(86400 * day + seconds);
}

static ufuq_date date_of(double day) {
    ufuq_clock_time local = {{0, 0, 0}, 0, 0, 0, 0, 0};
    ufuq_local_time(&GREENWICH, instant(day, 0), &local);
    return local.date;
}

static ufuq_place place_of(const char *tz) {
    const int minutes = *tz ? 0 : (int)numbers[OFFSET_S] / 60;
    const double height = numbers[ELEVATION_M];
    return (ufuq_place){
        .latitude = numbers[LATITUDE],
        .longitude = numbers[LONGITUDE],
        .tz = *tz ? tz : minutes ? NULL : "UTC0",
        .utc_offset_minutes = minutes,
        .elevation_m = isnan(height) ? 0 : height == 0 ? UFUQ_SEA_LEVEL : height,
        .zones = &ufuq_zones,
    };
}

static char *decoded[256];
static int decoded_count;

/* Of exactly its size, so that the sanitizer sees any read past the end. It lasts one question. */
static char *unhexed(const char *hex) {
    const size_t size = strlen(hex) / 2;
    char *text = decoded[decoded_count++] = calloc(size + 1, 1);
    for (size_t at = 0; at < size; at++) {
        text[at] = (char)strtol((char[]){hex[2 * at], hex[2 * at + 1], 0}, NULL, 16);
    }
    return text;
}

/* A change is three texts and two numbers. One with no key ends a call, whose fault is ignored. */
static ufuq_status change(ufuq_method *method, int first_text, int text_count, bool is_light) {
    enum { NUMBER, TEXT, FLAG, HEX_TEXT, NOTHING, EMPTY };
    static ufuq_setting changes[500];
    int count = 0;
    for (int at = 0; at < (text_count - first_text) / 3; at++) {
        const char *const *words = &texts[first_text + 3 * at];
        const int kind = (int)numbers[FIRST_SETTING + 2 * at];
        const double number = numbers[FIRST_SETTING + 2 * at + 1];
        const char *text = kind == TEXT ? words[2] : kind == HEX_TEXT ? unhexed(words[2]) : NULL;
        const ufuq_setting_kind kinds[] = {UFUQ_VALUE, UFUQ_VALUE, number ? UFUQ_TRUE : UFUQ_FALSE,
                                           UFUQ_VALUE, UFUQ_NULL,  UFUQ_EMPTY};
        /* Python's mappings replace the whole setting. The job "saved" says so itself. */
        if (strcmp(texts[0], "saved") && *words[1] && (at == 0 || strcmp(words[0], words[-3])))
            changes[count++] = (ufuq_setting){.key = words[0], .kind = UFUQ_EMPTY};
        changes[count++] = (ufuq_setting){words[0], words[1], number, text, kinds[kind]};
        if (!*words[0]) {
            ufuq_change_method(method, changes, count - 1, &storage);
            count = 0;
        }
    }
    return count == 0 ? UFUQ_OK
           : is_light ? ufuq_adjust_method(method, changes, count)
                      : ufuq_change_method(method, changes, count, &storage);
}

static ufuq_status open_method(const char *name, const char *file, ufuq_method *method) {
    return *name ? ufuq_get_method(name, method)
                 : ufuq_load_method(unhexed(file), &storage, method);
}

static void put_bytes(const char *text) {
    while (*text)
        put((unsigned char)*text++);
}

static ufuq_status day(const ufuq_place *place, const ufuq_method *method) {
    ufuq_times times;
    ufuq_extras more;
    TRY(ufuq_prayer_times(place, date_of(numbers[DAY]), method, &times));
    TRY(ufuq_extra_times(place, date_of(numbers[DAY]), method, &more));
    const ufuq_time six[] = {times.fajr, times.sunrise, times.dhuhr,
                             times.asr,  times.maghrib, times.isha};
    for (int at = 0; at < UFUQ_TIMES; at++)
        put_time(six[at], times.fraction_s[at]), put_text(times.estimated[at]);
    put(times.ramadan_isha);
    const ufuq_time extras[] = {more.imsak,      more.ishraq,     more.duha,        more.zenith,
                                more.yellowing,  more.sunset,     more.first_third, more.midnight,
                                more.last_third, more.fajr_early, more.fajr_late,   more.isha_early,
                                more.isha_late};
    const int in_the_cores_order[] = {0, 1, 2, 3, 4, 5, 7, 8, 9, 10, 11, 12, 6};
    for (int at = 0; at < 13; at++)
        put_time(extras[in_the_cores_order[at]], more.fraction_s[in_the_cores_order[at]]);
    return UFUQ_OK;
}

static void put_prayer(ufuq_prayer prayer) {
    put_text(prayer.name), put_time(prayer.time, 0), put_text(prayer.estimated),
        put_date(prayer.date);
}

static ufuq_status moment(const ufuq_place *place, const ufuq_method *method, int include) {
    ufuq_prayer next, current;
    TRY(ufuq_next_prayer(place, instant(numbers[DAY], numbers[SECONDS]), method, include, &next));
    TRY(ufuq_current_prayer(place, instant(numbers[DAY], numbers[SECONDS]), method, &current));
    put_prayer(next), put_prayer(current), put_time(current.end, 0);
    return UFUQ_OK;
}

/* A method by its name or from a file, changed, and then all that it gives on a day. */
static ufuq_status everything(int text_count) {
    const ufuq_place place = place_of(texts[1]);
    ufuq_method method;
    ufuq_congregations held;
    ufuq_calendar calendar;
    ufuq_hijri hijri;
    TRY(open_method(texts[2], texts[3], &method));
    TRY(change(&method, 4, text_count, !strcmp(texts[0], "adjusted")));
    TRY(day(&place, &method));
    TRY(moment(&place, &method, UFUQ_WITH_SUNRISE | UFUQ_WITH_IMSAK | UFUQ_WITH_IQAMAH));
    TRY(ufuq_congregation_times(&place, date_of(numbers[DAY]), &method, &held));
    for (int at = 0; at < UFUQ_TIMES; at++)
        put_time(held.iqamah[at].time, 0), put_text(held.iqamah[at].estimated);
    for (int at = 0; at < 4; at++)
        put_time(held.jumuah[at].time, 0);
    put_time(held.taraweeh.time, 0);
    TRY(ufuq_calendar_of_method(&method, &calendar));
    TRY(ufuq_to_hijri(date_of(numbers[DAY]), &calendar, &hijri));
    put_hijri(hijri);
    return UFUQ_OK;
}

static ufuq_status calendar_job(const char *job, int number_count) {
    ufuq_calendar calendar;
    ufuq_month month;
    ufuq_hijri hijri;
    const bool is_file = !strcmp(job, "announcements");
    TRY(is_file ? ufuq_load_calendar(unhexed(texts[1]), &storage, &calendar)
                : ufuq_get_calendar(texts[1], &calendar));
    if (is_file || !strcmp(job, "hijri")) {
        TRY(ufuq_to_hijri(date_of(numbers[0]), &calendar, &hijri));
        put_hijri(hijri);
    } else if (!strcmp(job, "year")) {
        for (int number = 1; number <= 12; number++) {
            TRY(ufuq_month_forecast((int)numbers[0], number, &calendar, &month));
            if (number == 1)
                put_date(month.first_day);
            put(month.days);
        }
    } else {
        TRY(number_count == 2 ? UFUQ_OK
                              : ufuq_announce(&calendar, (int)numbers[2], (int)numbers[3],
                                              date_of(numbers[4]), &storage));
        TRY(ufuq_month_forecast((int)numbers[0], (int)numbers[1], &calendar, &month));
        put_date(month.first_day), put(month.probability), put(month.predicted);
        for (int at = 0; at < 7; at++)
            put(month.chances[at]);
    }
    return UFUQ_OK;
}

static void put_view(ufuq_core_view view) {
    ufuq_real fields[sizeof view / sizeof(ufuq_real)];
    memcpy(fields, &view, sizeof view);
    for (size_t at = 0; at < sizeof view / sizeof(ufuq_real) && !isnan(fields[0]); at++)
        put(fields[at]);
}

static ufuq_status crescent(void) {
    const ufuq_place place = place_of("");
    const ufuq_weather weather = {texts[1], *texts[2] ? texts[2] : NULL};
    ufuq_evening it;
    ufuq_verdict verdict;
    TRY(ufuq_crescent(&place, date_of(numbers[DAY]), &weather, &it));
    put_text(it.reason);
    const ufuq_time times[] = {it.sunset, it.moonset, it.best_time, it.conjunction};
    for (int at = 0; at < 4; at++)
        put_time(times[at], it.fraction_s[at]);
    put(it.age_hours), put(it.lag_minutes), put(it.yallop_q), put(it.odeh_v);
    put(it.probability), put(it.probability_with_optics);
    for (int at = 0; ufuq_criterion_name(at); at++) {
        TRY(ufuq_judge_crescent(&place, date_of(numbers[DAY]), ufuq_criterion_name(at), &verdict));
        put(verdict.judged ? (double)verdict.visible : NAN), put(verdict.margin),
            put_text(verdict.zone);
    }
    put_view(it.at_sunset), put_view(it.at_best_time);
    return UFUQ_OK;
}

static ufuq_status job(int text_count, int number_count) {
    const char *name = texts[0];
    ufuq_method method;
    if (!strcmp(name, "day") || !strcmp(name, "moment")) {
        const ufuq_place place = place_of("");
        TRY(ufuq_get_method(texts[1], &method));
        TRY(change(&method, 2, text_count, false));
        return *name == 'd' ? day(&place, &method) : moment(&place, &method, 0);
    }
    if (!strcmp(name, "qibla")) {
        const ufuq_place place = place_of("");
        ufuq_direction qibla;
        TRY(ufuq_qibla(&place, &qibla));
        put(qibla.bearing), put(qibla.distance_km);
        return UFUQ_OK;
    }
    if (!strcmp(name, "country")) {
        ufuq_calendar calendar;
        ufuq_calendar_facts facts;
        TRY(ufuq_method_for_country(texts[1], &method));
        TRY(ufuq_calendar_for_country(texts[1], &calendar));
        TRY(ufuq_describe_calendar(&calendar, &facts));
        put_text(method.settings.name), put(method.settings.asr_factor), put_text(facts.basis);
        return UFUQ_OK;
    }
    if (!strcmp(name, "saved")) {
        static char file[30000];
        TRY(open_method(texts[2], texts[3], &method));
        TRY(*texts[2] ? ufuq_describe_method(&method) : UFUQ_OK);
        TRY(change(&method, 4, text_count, false));
        TRY(ufuq_save_method(&method, file, sizeof file));
        put_bytes(file);
        return UFUQ_OK;
    }
    if (!strcmp(name, "upcoming")) {
        const ufuq_place place = place_of(texts[1]);
        ufuq_prayer events[40];
        TRY(open_method(texts[2], texts[3], &method));
        TRY(ufuq_upcoming(&place, instant(numbers[DAY], numbers[SECONDS]), &method,
                          (int)numbers[FIRST_SETTING], events, 40));
        for (int at = 0; at < 40; at++)
            put_prayer(events[at]), put(events[at].is_friday);
        return UFUQ_OK;
    }
    if (!strcmp(name, "everything") || !strcmp(name, "adjusted"))
        return everything(text_count);
    return !strcmp(name, "crescent") ? crescent() : calendar_job(name, number_count);
}

/* A refusal is -infinity, and then the codes of its message's characters. */
static int answer(TextView given_texts, RealView given_numbers, RealList results) {
    char message[200];
    texts = given_texts.items, numbers = given_numbers.items, out = results.items;
    const ufuq_status status = job(given_texts.count, given_numbers.count);
    if (status != UFUQ_OK) {
        out = results.items;
        put(-INFINITY);
        put_bytes(ufuq_explain(status, message, sizeof message));
    }
    while (decoded_count > 0)
        free(decoded[--decoded_count]);
    return (int)(out - results.items);
}
