/*
 * ufuq: prayer times, crescent visibility and Hijri dates, offline.
 *
 * Add ufuq.c to the project and link with -lm. It is C99, allocates nothing and has no mutable
 * globals, so any thread may call it. Link with -ffunction-sections -fdata-sections
 * -Wl,--gc-sections, as Arduino and ESP-IDF do, and what is not called takes no flash.
 *
 *     ufuq_place cairo = {.latitude = 30.04, .longitude = 31.24,
 *                         .tz = "EET-2EEST,M4.5.5/0,M10.5.4/24"};
 *     ufuq_method method;
 *     ufuq_times times;
 *     ufuq_get_method("egypt", &method);
 *     ufuq_prayer_times(&cairo, (ufuq_date){2027, 2, 8}, &method, &times);
 *
 * Each call returns a status, and writes its last argument only on success. Dates run from 1800 to
 * 2200. Texts that a call gives are constants. Texts that a place or a method is given are borrowed,
 * but for a congregation's rule of under 128 bytes, which is copied.
 */
#ifndef UFUQ_H
#define UFUQ_H

/* VERSION */

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/*
 * Switches, to define here or for every file. A call that needs what is left out says so.
 *
 * UFUQ_FLOAT32                      computes in 32-bit floats, as an ESP8266 always does
 * UFUQ_WITHOUT_HEIGHTS              leaves out the heights of towns
 * UFUQ_WITHOUT_PREDICTED_CALENDARS  leaves out every calendar but Umm al-Qura and the tabular ones
 * UFUQ_WITHOUT_FITTED_TABLES        leaves out the reading of a mosque's fitted timetable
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

/* ---- Statuses ------------------------------------------------------------------------------- */

/** UFUQ_OK, or a fault that `ufuq_explain` puts into words. */
typedef int ufuq_status;

/** What `UFUQ_KIND(status)` gives: the thing that is at fault. */
enum {
    UFUQ_OK,
    UFUQ_BAD_ARGUMENT,
    UFUQ_BAD_PLACE_OR_DATE,
    UFUQ_BAD_ZONE,
    UFUQ_BAD_SETTING,
    UFUQ_BAD_MOSQUE,
    UFUQ_BAD_CALENDAR,
    UFUQ_BAD_WEATHER,
    UFUQ_BAD_FILE
};
#define UFUQ_KIND(status) ((status) / 1000 % 100)

/** Writes the cause of a status into `text`, and returns `text`. 200 bytes hold any. */
char *ufuq_explain(ufuq_status status, char *text, size_t size);

/** Copies a text, even from an ESP8266's flash, as a zone's name and a title are. Returns `copy`. */
char *ufuq_copy_text(const char *text, char *copy, size_t size);

/* ---- Places, dates and times ---------------------------------------------------------------- */

/** Seconds since 1970-01-01 00:00 UTC, or UFUQ_NO_TIME for what does not occur. */
typedef int64_t ufuq_time;
#define UFUQ_NO_TIME INT64_MIN

/** A date of the Gregorian calendar. The month and the day count from 1. */
typedef struct {
    int year, month, day;
} ufuq_date;

/** An `elevation_m` of 0 means that none is given. This means sea level. */
#define UFUQ_SEA_LEVEL 1e-30f

/** Every zone's rules from 2021 on, for a place whose `tz` is a name such as "Africa/Cairo". */
extern const struct ufuq_zone_table ufuq_zones;

/** Where, and on which clock. It needs `tz` or `utc_offset_minutes`; UTC itself is "UTC0". */
typedef struct {
    ufuq_real latitude;     /**< degrees, north positive */
    ufuq_real longitude;    /**< degrees, east positive */
    const char *tz;         /**< a POSIX rule such as "CET-1CEST,M3.5.0,M10.5.0/3", or "UTC+01" */
    int utc_offset_minutes; /**< east of UTC, for a clock that never changes */
    ufuq_real elevation_m;  /**< if not given, it is looked up where the method needs one */
    const struct ufuq_zone_table *zones; /**< with `&ufuq_zones`, `tz` may also be a zone's name */
} ufuq_place;

/** What a place's clock shows. */
typedef struct {
    ufuq_date date;
    int hour, minute, second;
    int weekday;      /**< 0 on Monday to 6 on Sunday */
    int utc_offset_s; /**< how far the clock is ahead of UTC */
} ufuq_clock_time;

/** Reads a place's clock at an instant. */
ufuq_status ufuq_local_time(const ufuq_place *place, ufuq_time time, ufuq_clock_time *local);

/**
 * The instant at which a place's clock shows a date and a time, as an RTC holds them. In the hour
 * that is repeated it is the first that follows `last`, the last known instant or 0. A time in
 * the hour that is skipped is that of a clock which has not been put forward yet.
 */
ufuq_status ufuq_time_of_reading(const ufuq_place *place, ufuq_clock_time local, ufuq_time last,
                                 ufuq_time *time);

/** A country's ISO 3166 code and a zone's name, or two NULLs. */
typedef struct {
    const char *country, *zone;
} ufuq_territory;

/** Where coordinates are. */
typedef struct {
    const char *country, *zone; /**< the likeliest; NULL at sea */
    ufuq_territory others[3];   /**< the other candidates, near a border or on disputed land */
} ufuq_location;

/** The country and the zone of a place, which needs no zone for this. */
ufuq_status ufuq_locate(const ufuq_place *place, ufuq_location *location);

/** The name of a zone for each of a country's clocks, the most peopled at 0, and then NULL. */
const char *ufuq_country_zone(const char *code, int index);

/** The code of a named zone's country, or NULL. */
const char *ufuq_zone_country(const char *name);

/** The way to the Kaaba. */
typedef struct {
    ufuq_real bearing;     /**< degrees clockwise from true north; NaN at the Kaaba itself */
    ufuq_real distance_km; /**< along the great circle */
} ufuq_direction;

/** The qibla at a place, which needs no zone for this. */
ufuq_status ufuq_qibla(const ufuq_place *place, ufuq_direction *qibla);

/** What a magnetic compass shows. */
typedef struct {
    ufuq_real declination_deg; /**< how far east of true north it points */
    ufuq_real qibla_deg;       /**< clockwise from magnetic north */
} ufuq_compass_reading;

/** The magnetic declination, and the qibla by a compass, on a date from 2015 to 2039. */
ufuq_status ufuq_compass(const ufuq_place *place, ufuq_date date, ufuq_compass_reading *compass);

/* ---- The core's records, which are here only so that they can live in the caller's memory --- */

/* CORE TYPES */

/** A Hijri calendar. It can be copied. */
typedef ufuq_core_hijri_calendar ufuq_calendar;

#ifdef ESP8266
enum { UFUQ_MOST_ANNOUNCEMENTS = 120, UFUQ_MOST_LOOKOUTS = 32 };
#else
enum { UFUQ_MOST_ANNOUNCEMENTS = 360, UFUQ_MOST_LOOKOUTS = 32 };
#endif

/**
 * Room for a mosque's settings, a calendar's announcements and its own places. Where a call takes
 * one, NULL will do if there are none of those. It serves one method or calendar and must last as
 * long, so make it static.
 */
typedef struct {
    ufuq_core_mosque mosque;
    char texts[8][128];
    ufuq_core_announcement announced[UFUQ_MOST_ANNOUNCEMENTS];
    ufuq_core_lookout lookouts[UFUQ_MOST_LOOKOUTS];
} ufuq_storage;

/* ---- Methods -------------------------------------------------------------------------------- */

/** How an authority turns the Sun's path into times. It can be copied. */
typedef struct ufuq_method {
    ufuq_core_method settings; /**< to read, as `settings.name`; change it by the calls below */
} ufuq_method;

/**
 * A preset by its name, such as "mwl" or "egypt". With GCC or Clang, optimising, a name that is
 * written in the call brings only that preset into the program, as its own function does.
 */
ufuq_status ufuq_get_method(const char *name, ufuq_method *method);

/* PRESET PROTOTYPES */

/** The name of each preset in turn, from 0, and then NULL. */
const char *ufuq_method_name(int index);

/** Gives a preset its `settings.title`, `settings.source` and `settings.checked`. */
ufuq_status ufuq_describe_method(ufuq_method *method);

/** The method of a country, such as "MA", with its Asr school and its calendar. */
ufuq_status ufuq_method_for_country(const char *code, ufuq_method *method);

/** What a setting's value is. */
typedef enum {
    UFUQ_VALUE, /**< `text` if that is given, and otherwise `number` */
    UFUQ_TRUE,
    UFUQ_FALSE,
    UFUQ_NULL, /**< leaves an optional setting out */
    UFUQ_EMPTY /**< gives each part of a setting its default */
} ufuq_setting_kind;

/**
 * One value of a setting, under the name that it has in a method file. Repeat it for each item of
 * a list.
 *
 *     {.key = "asr_factor", .number = 2}
 *     {.key = "offsets", .part = "isha", .number = 5}
 *     {.key = "iqamah", .part = "dhuhr", .text = "13:30"}
 */
typedef struct {
    const char *key;
    const char *part;
    ufuq_real number;
    const char *text;
    ufuq_setting_kind kind;
} ufuq_setting;

/**
 * Changes some settings of a method. A change that names a part changes only that part; put
 * UFUQ_EMPTY before it to clear the others. On a fault the method stays as it was.
 */
ufuq_status ufuq_change_method(ufuq_method *method, const ufuq_setting *changes, int count,
                               ufuq_storage *storage);

/**
 * `ufuq_change_method` for a small flash, without the calendars, the heights and a mosque's rules.
 * It refuses a change that needs one of those.
 */
ufuq_status ufuq_adjust_method(ufuq_method *method, const ufuq_setting *changes, int count);

/**
 * Reads the text of a method file, which it overwrites and then borrows from. Even on a fault it
 * writes to `storage`, so to keep a method in use, load the next into another text and storage.
 */
ufuq_status ufuq_load_method(char *json, ufuq_storage *storage, ufuq_method *method);

/** Writes a method file, which any later release and any other language can read. */
ufuq_status ufuq_save_method(const ufuq_method *method, char *json, size_t size);

/** The calendar by which a method knows Ramadan. */
ufuq_status ufuq_calendar_of_method(const ufuq_method *method, ufuq_calendar *calendar);

/** Gives a method another calendar, such as a shifted or an announced one. */
ufuq_status ufuq_set_calendar(ufuq_method *method, const ufuq_calendar *calendar);

/* ---- Prayer times --------------------------------------------------------------------------- */

/** The six times, where they are an index. */
enum { UFUQ_FAJR, UFUQ_SUNRISE, UFUQ_DHUHR, UFUQ_ASR, UFUQ_MAGHRIB, UFUQ_ISHA, UFUQ_TIMES };

/** A day's times. One can fall on the date before or after. */
typedef struct {
    ufuq_time fajr, sunrise, dhuhr, asr, maghrib, isha;
    const char *estimated[UFUQ_TIMES]; /**< the rule that supplied each time, or NULL */
    float fraction_s[UFUQ_TIMES];      /**< to add to each, if the method does not round */
    ufuq_real elevation_m;             /**< the height that was used */
    bool ramadan_isha;                 /**< whether Isha has the method's minutes for Ramadan */
} ufuq_times;

/** The prayer times for a date on the place's clock. */
ufuq_status ufuq_prayer_times(const ufuq_place *place, ufuq_date date, const ufuq_method *method,
                              ufuq_times *times);

/** The rest of a day. */
typedef struct {
    ufuq_time imsak;       /**< when to stop eating */
    ufuq_time ishraq;      /**< the end of the disliked interval after sunrise */
    ufuq_time duha;        /**< the start of the forenoon prayer */
    ufuq_time zenith;      /**< the start of the disliked interval before Dhuhr */
    ufuq_time yellowing;   /**< the start of the disliked interval before sunset */
    ufuq_time sunset;      /**< without Maghrib's angle or offsets */
    ufuq_time first_third; /**< the end of the coming night's first third */
    ufuq_time midnight;    /**< the middle of that night */
    ufuq_time last_third;  /**< the start of its last third */
    /** The earliest and latest plausible dawn and dusk, for a learned method. */
    ufuq_time fajr_early, fajr_late, isha_early, isha_late;
    float fraction_s[13];        /**< to add to each, in that order, if the method does not round */
    const char *imsak_estimated; /**< "extrapolated" in a season that a fit did not see, or NULL */
} ufuq_extras;

/** The times beyond the six. */
ufuq_status ufuq_extra_times(const ufuq_place *place, ufuq_date date, const ufuq_method *method,
                             ufuq_extras *extras);

/** When a congregation starts. */
typedef struct {
    ufuq_time time;        /**< UFUQ_NO_TIME if there is none */
    const char *estimated; /**< "extrapolated", "keep_order" or NULL */
} ufuq_gathering;

/** A mosque's day. */
typedef struct {
    ufuq_gathering iqamah[UFUQ_TIMES]; /**< by UFUQ_FAJR and so on */
    ufuq_gathering jumuah[4];          /**< on Fridays */
    ufuq_gathering taraweeh;
} ufuq_congregations;

/** The iqamahs, Jumu'ahs and Taraweeh of a method on a date. */
ufuq_status ufuq_congregation_times(const ufuq_place *place, ufuq_date date,
                                    const ufuq_method *method, ufuq_congregations *congregations);

/** A prayer, or another event, on one day. */
typedef struct {
    const char *name;      /**< "fajr" and so on; or "sunrise", "imsak", "fajr_iqamah" and so on */
    ufuq_time time;        /**< when it starts */
    ufuq_time end;         /**< when a prayer's time runs out; UFUQ_NO_TIME for other events */
    ufuq_date date;        /**< the day that it belongs to */
    const char *estimated; /**< the rule that supplied its time, or NULL */
    bool is_friday;        /**< whether that day is one */
} ufuq_prayer;

/* EVENTS */

/** The next `count` events of some kinds, joined by `|`. Past the last, `name` is NULL. */
ufuq_status ufuq_upcoming(const ufuq_place *place, ufuq_time now, const ufuq_method *method,
                          int kinds, ufuq_prayer *events, int count);

/** The events that `ufuq_next_prayer` can count too. The iqamahs include Jumu'ah and Taraweeh. */
enum { UFUQ_WITH_SUNRISE = 1, UFUQ_WITH_IMSAK = 2, UFUQ_WITH_IQAMAH = 4 };

/** The first prayer that starts after `now`. `include` is 0, or those joined by `|`. */
ufuq_status ufuq_next_prayer(const ufuq_place *place, ufuq_time now, const ufuq_method *method,
                             int include, ufuq_prayer *prayer);

/** The last prayer that started at or before `now`. None is due if `now` has reached its end. */
ufuq_status ufuq_current_prayer(const ufuq_place *place, ufuq_time now, const ufuq_method *method,
                                ufuq_prayer *prayer);

/* ---- Hijri dates ---------------------------------------------------------------------------- */

/** A Hijri date. Month 1 is Muharram, and month 9 is Ramadan. */
typedef struct {
    int year, month, day;
} ufuq_hijri;

/** A calendar by its name, such as "umm_al_qura", "tabular", "diyanet" or "country_ma". */
ufuq_status ufuq_get_calendar(const char *name, ufuq_calendar *calendar);

/** The name of each calendar that is not a country's in turn, from 0, and then NULL. */
const char *ufuq_calendar_name(int index);

/** The calendar that predicts the dates which a country, such as "ID", announces. */
ufuq_status ufuq_calendar_for_country(const char *code, ufuq_calendar *calendar);

/** How a calendar's months are decided. */
typedef struct {
    const char *basis;       /**< "own_rule", "local_sighting" or "follows" */
    const char *follows;     /**< the code of the country that it follows, or NULL */
    const char *description; /**< in English; of that country, if it follows one */
    bool predicted;          /**< whether its dates wait for a sighting or an announcement */
} ufuq_calendar_facts;

/** What a calendar is. */
ufuq_status ufuq_describe_calendar(const ufuq_calendar *calendar, ufuq_calendar_facts *facts);

/** When a calendar of one's own takes the crescent as seen. */
typedef struct {
    const char *criterion; /**< a published one, such as "odeh"; NULL for the learned chance */
    ufuq_real threshold;   /**< what that chance must reach; 0.5 if not given */
    bool optical_aid;      /**< whether that chance is with binoculars */
} ufuq_sighting;

/** A calendar whose months begin when the crescent should be seen from any of the places. */
ufuq_status ufuq_sighting_calendar(const ufuq_place *places, int count, ufuq_sighting sighting,
                                   ufuq_storage *storage, ufuq_calendar *calendar);

/** Moves every Hijri date on by up to two days either way: by 1, the 1st becomes the 2nd. */
ufuq_status ufuq_shift_calendar(ufuq_calendar *calendar, int days);

/** Declares the first day of a month, from which later months are predicted afresh. */
ufuq_status ufuq_announce(ufuq_calendar *calendar, int year, int month, ufuq_date first_day,
                          ufuq_storage *storage);

/** Reads the text of an announcements file, which it overwrites. */
ufuq_status ufuq_load_calendar(char *json, ufuq_storage *storage, ufuq_calendar *calendar);

/** The Hijri date in the daytime of a date. */
ufuq_status ufuq_to_hijri(ufuq_date date, const ufuq_calendar *calendar, ufuq_hijri *hijri);

/** The date that shares its daytime with a Hijri date. */
ufuq_status ufuq_to_gregorian(ufuq_hijri hijri, const ufuq_calendar *calendar, ufuq_date *date);

/** The Hijri date at an instant, by a method's calendar, changing at its Maghrib. */
ufuq_status ufuq_hijri_at(const ufuq_place *place, ufuq_time now, const ufuq_method *method,
                          ufuq_hijri *hijri);

/** So many months later, on the month's last day if it is too short, and then so many days. */
ufuq_status ufuq_add_to_hijri(ufuq_hijri from, int months, int days, const ufuq_calendar *calendar,
                              ufuq_hijri *hijri);

/** A day in a calendar. */
typedef struct {
    ufuq_date date;
    ufuq_hijri hijri;
    int weekday;             /**< 0 on Monday to 6 on Sunday */
    const char *main_day;    /**< such as "eid_al_fitr", or NULL */
    const char *fast;        /**< "obligatory", "voluntary", "forbidden" or NULL */
    const char *fast_reason; /**< such as "ramadan", "white_days" or "monday"; or NULL */
} ufuq_calendar_day;

/** A date's Hijri date, main day and fast. */
ufuq_status ufuq_describe_day(ufuq_date date, const ufuq_calendar *calendar, ufuq_calendar_day *day);

/** A Hijri month in weeks that begin on `first_weekday`. An empty cell's `hijri.day` is 0. */
ufuq_status ufuq_month_grid(int year, int month, int first_weekday, const ufuq_calendar *calendar,
                            ufuq_calendar_day weeks[6][7]);

/** When a month will start. */
typedef struct {
    ufuq_date first_day;   /**< the likeliest */
    ufuq_real probability; /**< its chance */
    ufuq_real chances[7];  /**< of each day from three before it to three after */
    int days;              /**< 29 or 30 */
    bool predicted;        /**< false for a table, a bare rule or an announcement */
} ufuq_month;

/** The first day and the length of a month, with the chance of each other first day. */
ufuq_status ufuq_month_forecast(int year, int month, const ufuq_calendar *calendar,
                                ufuq_month *forecast);

/** A day or days that recur each Hijri year. */
typedef struct {
    const char *name; /**< such as "eid_al_fitr", for `ufuq_name_in` */
    ufuq_date date;   /**< its first daytime */
    int days;         /**< how many it lasts */
    bool optional;    /**< whether communities differ about keeping it */
} ufuq_main_day;

/** How many main days a year has. */
int ufuq_main_day_count(void);

/** One of a Hijri year's main days, which are in order of date from index 0. */
ufuq_status ufuq_get_main_day(int year, int index, const ufuq_calendar *calendar,
                              ufuq_main_day *main_day);

/* ---- The crescent --------------------------------------------------------------------------- */

/** The weather, for the chance of a sighting. */
typedef struct {
    const char *sky;        /**< "clear", which NULL means too, "partly_cloudy" or "overcast" */
    const char *atmosphere; /**< "superb", "clear", "hazy" or "very_hazy"; NULL for a typical one */
} ufuq_weather;

/** The Moon on one evening. A number that does not exist is NaN. */
typedef struct {
    /**
     * NULL, or why the evening is not an ordinary one: "no_sunset", "far_from_new_moon",
     * "sunset_before_conjunction", "moonset_before_sunset" or "no_moonset".
     */
    const char *reason;
    ufuq_real probability;             /**< that one observer sees it by eye, from 0 to 1 */
    ufuq_real probability_with_optics; /**< the same with binoculars or a telescope */
    ufuq_time sunset, moonset;
    ufuq_time best_time;   /**< to look */
    ufuq_time conjunction; /**< the nearest new Moon, which may be yet to come */
    float fraction_s[4];   /**< to add to each of those four */
    ufuq_real age_hours;   /**< at sunset; negative before the conjunction */
    ufuq_real lag_minutes; /**< from sunset to moonset */
    ufuq_real yallop_q;    /**< Yallop's test value */
    ufuq_real odeh_v;      /**< Odeh's test value */
    ufuq_core_view at_sunset, at_best_time; /**< the geometry */
} ufuq_evening;

/** The crescent on the evening of a date. `weather` may be NULL for a clear sky. */
ufuq_status ufuq_crescent(const ufuq_place *place, ufuq_date date, const ufuq_weather *weather,
                          ufuq_evening *evening);

/** How to look for a crescent. All is UFUQ_NO_TIME or NaN if there is none to look for. */
typedef struct {
    ufuq_time start, end;      /**< of the time in which to look */
    ufuq_real altitude_deg;    /**< at the best time, with refraction */
    ufuq_real azimuth_deg;     /**< from true north through east */
    ufuq_real from_sunset_deg; /**< from where the Sun set, positive to the right */
    ufuq_real horns_deg;       /**< where the horns point: 0 straight up, 90 to the right */
} ufuq_guide;

/** When and where to look on the evening of a date. */
ufuq_status ufuq_viewing_guide(const ufuq_place *place, ufuq_date date, ufuq_guide *guide);

/** The first evening, from a date on, on which a new crescent may first be seen. */
ufuq_status ufuq_next_evening_to_look(const ufuq_place *place, ufuq_date from, ufuq_date *date);

/** What a published criterion says of an evening. */
typedef struct {
    bool judged;        /**< false if there is nothing to judge: see `reason` */
    bool visible;       /**< whether the criterion is met */
    ufuq_real margin;   /**< how far above its limit, in `unit`; NaN if `reason` decides */
    const char *unit;   /**< such as "degrees" */
    const char *zone;   /**< "A" and so on, or NULL */
    const char *reason; /**< as in `ufuq_evening`, or "no_dusk" */
} ufuq_verdict;

/** Judges the evening of a date by a criterion, such as "yallop", "odeh" or "mabims". */
ufuq_status ufuq_judge_crescent(const ufuq_place *place, ufuq_date date, const char *criterion,
                                ufuq_verdict *verdict);

/** The name of each criterion in turn, from 0, and then NULL. */
const char *ufuq_criterion_name(int index);

/** The Moon's phase. */
typedef struct {
    const char *name;       /**< such as "waxing_crescent" */
    ufuq_real illumination; /**< the lit share of the disc, from 0 to 1 */
    ufuq_real angle_deg;    /**< 0 at new Moon, 180 at full */
    ufuq_real age_days;     /**< since the last new Moon */
} ufuq_phase;

/** The Moon's phase at an instant, which is the same everywhere. */
ufuq_status ufuq_moon_phase(ufuq_time time, ufuq_phase *phase);

/* ---- Names in other languages --------------------------------------------------------------- */

/** One language's words, in UTF-8. */
typedef struct {
    const char *tag;              /**< such as "tr" */
    const char *name;             /**< its own name for itself */
    bool is_right_to_left;        /**< whether it is written so */
    const char *digits[10];       /**< from 0 */
    const char *weekdays[7];      /**< from Monday */
    const char *months[12];       /**< from January */
    const char *hijri_months[12]; /**< from Muharram */
    const char *era;              /**< what follows a Hijri year */
    const char *const *words;     /**< for `ufuq_name_in` */
} ufuq_language;

/* LANGUAGE DECLARATIONS */

/** One of the languages above by a tag, such as "tr" or "en-US"; English for any other. */
ufuq_status ufuq_get_language(const char *tag, const ufuq_language **language);

/** What a language calls a time such as "isha" or a main day such as "ashura"; or else NULL. */
const char *ufuq_name_in(const ufuq_language *language, const char *name);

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
