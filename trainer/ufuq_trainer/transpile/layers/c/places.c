/* =============================================================================================
 * Places, clocks, dates and instants, as the core counts them
 */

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

/** TYPE CountryZone */

/* A clock that has gone back further than this has begun its repeated hour. */
#define MOST_CORRECTION_S 300

enum { UNIX_DAYS_TO_2000 = 10957, UNNAMED = CORE(zone_table.NO_ZONE) };

/* Reached through a place, so that a program with only POSIX rules has none of the table. */
struct ufuq_zone_table {
    int (*find)(const char *name);
    int (*offset_s)(int zone, int day, int seconds);
};

const struct ufuq_zone_table ufuq_zones = {find_zone, named_offset_s};

/* A place that has been checked. Its clock is `zone` if it has `zones`. */
typedef struct {
    real latitude_deg, longitude_deg;
    real elevation_m; /* NaN if not given */
    Clock clock;
    const struct ufuq_zone_table *zones;
    int zone;
} Spot;

static const char *text_or_null(const char *text) { return byte_at(text, 0) ? text : NULL; }

/* For one of the core's CLOCK_REFUSALS, or 0. */
static ufuq_status clock_status(int fault) {
    return status_about(-1, UFUQ_BAD_ZONE, fault ? SECOND_FAMILY + fault : 0);
}

static ufuq_status read_position(const ufuq_place *place, Spot *spot) {
    NEED(place);
    const real height_m = place->elevation_m;
    spot->latitude_deg = place->latitude;
    spot->longitude_deg = place->longitude;
    spot->elevation_m = height_m == 0 ? NAN : height_m == UFUQ_SEA_LEVEL ? 0 : height_m;
    return day_status(check_place(spot->latitude_deg, spot->longitude_deg, spot->elevation_m));
}

static ufuq_status read_place(const ufuq_place *place, Spot *spot) {
    TRY(read_position(place, spot));
    const int minutes = int_max(-9999, int_min(place->utc_offset_minutes, 9999));
    REQUIRE(place->tz || minutes != 0, ZONE_IS_MISSING);
    REQUIRE(!place->tz || minutes == 0, ZONE_IS_GIVEN_TWICE);
    const ZoneText text = place->tz ? read_zone(place->tz) : (ZoneText){0, true, 60 * minutes};
    TRY(clock_status(text.fault));
    spot->zone = place->zones && !text.is_fixed ? place->zones->find(place->tz) : UNNAMED;
    spot->zones = spot->zone == UNNAMED ? NULL : place->zones;
    if (spot->zones) {
        return UFUQ_OK;
    }
    const Clock *clock = &spot->clock;
    spot->clock = text.is_fixed ? fixed_clock(text.offset_s) : parse_clock(place->tz);
    REQUIRE(clock->fault != BAD_ZONE_OFFSET, ZONE_IS_UNKNOWN);
    PASS(ZONE, clock->fault);
    const int greatest_s =
        int_max(int_abs(clock->standard_offset_s), int_abs(clock->summer_offset_s));
    TRY(day_status(check_utc_offset((real)greatest_s)));
    return clock_status(check_clock(spot->latitude_deg, spot->longitude_deg, spot->clock));
}

static int offset_at(const Spot *spot, int day, int seconds) {
    return spot->zones ? spot->zones->offset_s(spot->zone, day, seconds)
                       : utc_offset_s(spot->clock, day, seconds);
}

static ufuq_status check_readable(const Spot *spot, int day) {
    return clock_status(spot->zones ? check_named_day(day) : 0);
}

static ufuq_status read_date(ufuq_date date, int *day) {
    TRY(day_status(check_date(date.year, date.month, date.day)));
    *day = day_of_date(date.year, date.month, date.day);
    return UFUQ_OK;
}

static ufuq_date date_of_day(int day) {
    const CivilDate date = civil_date(day);
    return (ufuq_date){date.year, date.month, date.day};
}

/* Allows a day and a half beyond the supported dates, which their times can reach. */
static ufuq_status read_time(ufuq_time time, int *day, int *seconds) {
    const ufuq_time first = (ufuq_time)(UNIX_DAYS_TO_2000 + FIRST_DAY - 2) * 86400;
    const ufuq_time end = (ufuq_time)(UNIX_DAYS_TO_2000 + LAST_DAY + 3) * 86400;
    REQUIRE(time >= first && time < end, day_status(BAD_DAY));
    *day = FIRST_DAY - 2 + (int)((time - first) / 86400);
    *seconds = (int)((time - first) % 86400);
    return UFUQ_OK;
}

/* The nearest whole second. What that leaves goes to `fraction_s`, unless it is NULL. */
static ufuq_time time_at(int day, real seconds, float *fraction_s) {
    const int whole = isnan(seconds) ? 0 : (int)(seconds + (seconds < 0 ? R(-0.5) : R(0.5)));
    if (fraction_s) {
        *fraction_s = isnan(seconds) ? 0 : (float)(seconds - (real)whole);
    }
    return isnan(seconds) ? UFUQ_NO_TIME : (ufuq_time)(UNIX_DAYS_TO_2000 + day) * 86400 + whole;
}

/** What a place's clock shows. */
typedef struct {
    ufuq_date date;
    int hour, minute, second;
    int weekday;      /**< 0 on Monday to 6 on Sunday */
    int utc_offset_s; /**< how far the clock is ahead of UTC */
} ufuq_clock_time;

/** Reads a place's clock at an instant. */
ufuq_status ufuq_local_time(const ufuq_place *place, ufuq_time time, ufuq_clock_time *local) {
    Spot spot;
    int day, seconds;
    NEED(local);
    TRY(read_place(place, &spot));
    TRY(read_time(time, &day, &seconds));
    TRY(check_readable(&spot, day));
    const int offset_s = offset_at(&spot, day, seconds);
    day += floor_div(seconds + offset_s, 86400);
    seconds = floor_mod(seconds + offset_s, 86400);
    *local = (ufuq_clock_time){date_of_day(day), seconds / 3600, seconds / 60 % 60,
                               seconds % 60,     weekday(day),   offset_s};
    return UFUQ_OK;
}

/**
 * The instant at which a place's clock shows a date and a time, as an RTC holds them. In the hour
 * that is repeated it is the first that follows `last`, the last known instant or 0. A time in
 * the hour that is skipped is that of a clock which has not been put forward yet.
 */
ufuq_status ufuq_time_of_reading(const ufuq_place *place, ufuq_clock_time local, ufuq_time last,
                                 ufuq_time *time) {
    Spot spot;
    int day;
    ufuq_time passes[2];
    NEED(time);
    TRY(read_place(place, &spot));
    TRY(read_date(local.date, &day));
    TRY(check_readable(&spot, day));
    REQUIRE((unsigned)local.hour < 24 && (unsigned)local.minute < 60 && (unsigned)local.second < 60,
            INDEX_IS_OUTSIDE);
    const int shown_s = 3600 * local.hour + 60 * local.minute + local.second;
    for (int pass = 0; pass < 2; pass++) {
        const UtcMoment found = spot.zones ? utc_of_named_reading(spot.zone, day, shown_s, pass)
                                           : utc_of_reading(spot.clock, day, shown_s, pass);
        passes[pass] = time_at(found.day, (real)found.seconds, NULL);
    }
    *time = passes[last > passes[0] + MOST_CORRECTION_S];
    return UFUQ_OK;
}

static ufuq_country_zone candidate_of(int zone) {
    return zone == UNNAMED ? (ufuq_country_zone){NULL, NULL}
                           : (ufuq_country_zone){text_or_null(zone_country(zone)), zone_name(zone)};
}

/** Where coordinates are. */
typedef struct {
    const char *country, *zone; /**< the likeliest; NULL at sea */
    ufuq_country_zone others[3];   /**< the other candidates, near a border or on disputed land */
} ufuq_location;

/** The country and the zone of a place, which needs no zone for this. */
ufuq_status ufuq_locate(const ufuq_place *place, ufuq_location *location) {
    Spot spot;
    NEED(location);
    TRY(read_position(place, &spot));
    const Located found = locate(spot.latitude_deg, spot.longitude_deg);
    const ufuq_country_zone first = candidate_of(found.zone);
    *location = (ufuq_location){
        first.country, first.zone,
        {candidate_of(found.second), candidate_of(found.third), candidate_of(found.fourth)}};
    return UFUQ_OK;
}

/** The name of a zone for each of a country's clocks, the most peopled at 0, and then NULL. */
const char *ufuq_zone_of_country(const char *code, int index) {
    int zone = code && index >= 0 ? next_zone_in(code, UNNAMED) : UNNAMED;
    for (; index > 0 && zone != UNNAMED; index--) {
        zone = next_zone_in(code, zone);
    }
    return candidate_of(zone).zone;
}

/** The code of a named zone's country, or NULL. */
const char *ufuq_country_of_zone(const char *name) {
    return candidate_of(name ? find_zone(name) : UNNAMED).country;
}

/** TYPE Qibla */

/** The qibla at a place, which needs no zone for this. */
ufuq_status ufuq_qibla(const ufuq_place *place, ufuq_direction *qibla) {
    Spot spot;
    NEED(qibla);
    TRY(read_position(place, &spot));
    const QiblaDirection found = qibla_deg_and_km(spot.latitude_deg, spot.longitude_deg);
    *qibla = (ufuq_direction){found.bearing_deg, found.distance_km};
    return UFUQ_OK;
}

/** What a magnetic compass shows. */
typedef struct {
    ufuq_real declination_deg; /**< how far east of true north it points */
    ufuq_real qibla_deg;       /**< clockwise from magnetic north */
} ufuq_compass_reading;

/** The magnetic declination, and the qibla by a compass, on a date from 2015 to 2039. */
ufuq_status ufuq_compass(const ufuq_place *place, ufuq_date date, ufuq_compass_reading *compass) {
    Spot spot;
    int day;
    NEED(compass);
    TRY(read_position(place, &spot));
    TRY(read_date(date, &day));
    REQUIRE(day >= FIRST_COMPASS_DAY && day <= LAST_COMPASS_DAY, COMPASS_IS_OUT_OF_DATE);
    compass->declination_deg = magnetic_declination_deg(spot.latitude_deg, spot.longitude_deg, day);
    compass->qibla_deg = compass_qibla_deg(spot.latitude_deg, spot.longitude_deg, day);
    return UFUQ_OK;
}
