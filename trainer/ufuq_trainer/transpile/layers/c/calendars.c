/* =============================================================================================
 * Calendars
 */

/** A Hijri calendar. It can be copied. */
typedef ufuq_core_hijri_calendar ufuq_calendar;

/** What a `ufuq_storage` has room for. */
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

/** A Hijri date. Month 1 is Muharram, and month 9 is Ramadan. */
typedef struct {
    int year, month, day;
} ufuq_hijri;

/** When a calendar of one's own takes the crescent as seen. */
typedef struct {
    const char *criterion; /**< a published one, such as "odeh"; NULL for the learned chance */
    ufuq_real threshold;   /**< what that chance must reach; 0.5 if not given */
    bool optical_aid;      /**< whether that chance is with binoculars */
} ufuq_sighting;

/** TYPE FastRuling FastReason Fasting CalendarDay */

/* A tabular calendar reaches beyond the dates of the rest. */
static ufuq_status read_any_date(ufuq_date date, int *day) {
    REQUIRE(date.year >= 1 && date.year <= 9999 && date.month >= 1 && date.month <= 12 &&
                date.day >= 1 && date.day <= days_in_month(date.year, date.month),
            day_status(NO_SUCH_DATE));
    *day = day_of_date(date.year, date.month, date.day);
    return UFUQ_OK;
}

/* By its name, which spares the table of calendars. */
static ufuq_status check_linked(const char *name) {
    char start[8];
    return !WITHOUT_PREDICTED_CALENDARS ||
                   same_text(ufuq_copy_text(name, start, sizeof start), "umm_al_") ||
                   same_text(start, "tabular")
               ? UFUQ_OK
               : CALENDAR_IS_LEFT_OUT;
}

/** A calendar by its name, such as "umm_al_qura", "tabular", "diyanet" or "country_ma". */
ufuq_status ufuq_get_calendar(const char *name, ufuq_calendar *calendar) {
    NEED(name && calendar);
    PASS(CALENDAR, check_calendar_name(name));
    TRY(check_linked(name));
    calendar_named(name, calendar);
    return UFUQ_OK;
}

/** The name of each calendar that is not a country's in turn, from 0, and then NULL. */
const char *ufuq_calendar_name(int index) {
    return index >= 0 && index < NAMED_PRACTICES ? calendar_name_at(index) : NULL;
}

/** The calendar that predicts the dates which a country, such as "ID", announces. */
ufuq_status ufuq_calendar_for_country(const char *code, ufuq_calendar *calendar) {
    NEED(code && calendar);
    PASS(CALENDAR, check_country(code));
    REQUIRE(!WITHOUT_PREDICTED_CALENDARS, CALENDAR_IS_LEFT_OUT);
    calendar_of_country(code, calendar);
    return UFUQ_OK;
}

/** How a calendar's months are decided. */
typedef struct {
    const char *basis;       /**< "own_rule", "local_sighting" or "follows" */
    const char *follows;     /**< the code of the country that it follows, or NULL */
    const char *description; /**< in English; of that country, if it follows one */
    bool predicted;          /**< whether its dates wait for a sighting or an announcement */
} ufuq_calendar_facts;

/** What a calendar is. */
ufuq_status ufuq_describe_calendar(const ufuq_calendar *calendar, ufuq_calendar_facts *facts) {
    NEED(calendar && facts);
    facts->basis = ITEM_OR(BASIS_NAMES, calendar_basis(calendar), NULL);
    facts->follows = text_or_null(leader_of(calendar));
    facts->description = description_of(calendar);
    facts->predicted = is_predicted(calendar);
    return UFUQ_OK;
}

/* Puts a place in `storage`. All that it needs of its clock is its side of the date line. */
static ufuq_status keep_lookout(const ufuq_place *place, int index, ufuq_storage *storage) {
    Spot spot;
    REQUIRE(storage, STORAGE_IS_MISSING);
    REQUIRE(index < UFUQ_MOST_LOOKOUTS, STORAGE_IS_FULL);
    TRY(read_place(place, &spot));
    const real ahead = (real)offset_at(&spot, LAST_DAY, 0) / 86400 - spot.longitude_deg / 360;
    storage->lookouts[index] =
        (Lookout){spot.latitude_deg, spot.longitude_deg, (int)floor(ahead + R(0.5))};
    return UFUQ_OK;
}

static ufuq_status make_sighting(int count, ufuq_sighting sighting, const ufuq_storage *storage,
                                 ufuq_calendar *calendar) {
    const LookoutView lookouts = {count > 0 ? storage->lookouts : NULL, int_max(count, 0)};
    const real threshold = sighting.threshold == 0 ? R(0.5) : sighting.threshold;
    int criterion = CORE(calendars.LEARNED);
    if (sighting.criterion && !same_text(sighting.criterion, "learned")) {
        criterion = criterion_named(sighting.criterion);
        REQUIRE(criterion >= 0, CRITERION_IS_UNKNOWN);
        REQUIRE(sighting.threshold == 0 && !sighting.optical_aid, CRITERION_HAS_THRESHOLD);
    }
    PASS(CALENDAR, check_sighting(lookouts, criterion, threshold));
    REQUIRE(!WITHOUT_PREDICTED_CALENDARS, CALENDAR_IS_LEFT_OUT);
    sighting_calendar(lookouts, criterion, threshold, sighting.optical_aid, calendar);
    return UFUQ_OK;
}

/** A calendar whose months begin when the crescent should be seen from any of the places. */
ufuq_status ufuq_sighting_calendar(const ufuq_place *places, int count, ufuq_sighting sighting,
                                   ufuq_storage *storage, ufuq_calendar *calendar) {
    NEED(places && calendar);
    for (int at = 0; at < count; at++) {
        TRY(keep_lookout(&places[at], at, storage));
    }
    return make_sighting(count, sighting, storage, calendar);
}

/** Moves every Hijri date on by up to two days either way: by 1, the 1st becomes the 2nd. */
ufuq_status ufuq_shift_calendar(ufuq_calendar *calendar, int days) {
    NEED(calendar);
    PASS(CALENDAR, check_shift(calendar, int_max(-9, int_min(days, 9))));
    *calendar = *shifted(calendar, days, &(ufuq_calendar){0});
    return UFUQ_OK;
}

/** Declares the first day of a month, from which later months are predicted afresh. */
ufuq_status ufuq_announce(ufuq_calendar *calendar, int year, int month, ufuq_date first_day,
                          ufuq_storage *storage) {
    int day, before = 0;
    NEED(calendar);
    PASS(CALENDAR, check_month(calendar, year, month));
    TRY(read_any_date(first_day, &day));
    REQUIRE(storage, STORAGE_IS_MISSING);
    const AnnouncementView old = calendar->announced;
    const Announcement added = announcement(calendar, year, month, day);
    while (before < old.count && old.items[before].index < added.index) {
        before++;
    }
    const int later = before + (before < old.count && old.items[before].index == added.index);
    const int after = old.count - later, count = before + 1 + after;
    REQUIRE(count <= UFUQ_MOST_ANNOUNCEMENTS, STORAGE_IS_FULL);
    /* The others have been checked already, so only its neighbours matter. */
    const Announcement near[] = {before ? old.items[before - 1] : added, added,
                                 after ? old.items[later] : added};
    PASS(CALENDAR,
         check_announcements(calendar, (AnnouncementView){near + !before, 1 + !!before + !!after}));
    if (old.count > 0) {
        memmove(storage->announced + before + 1, old.items + later, (size_t)after * sizeof added);
        memmove(storage->announced, old.items, (size_t)before * sizeof added);
    }
    storage->announced[before] = added;
    calendar->announced = (AnnouncementView){storage->announced, count};
    return UFUQ_OK;
}

/** 0 on Monday to 6 on Sunday, or -1 if there is no such date. */
int ufuq_weekday(ufuq_date date) {
    int day;
    return read_any_date(date, &day) == UFUQ_OK ? weekday(day) : -1;
}

static ufuq_status hijri_of_day(const ufuq_calendar *calendar, int day, ufuq_hijri *hijri) {
    NEED(calendar && hijri);
    PASS(CALENDAR, check_calendar_day(calendar, day));
    const HijriDay found = hijri_date(calendar, day);
    *hijri = (ufuq_hijri){found.year, found.month, found.day};
    return UFUQ_OK;
}

static ufuq_status day_of_hijri(const ufuq_calendar *calendar, ufuq_hijri hijri, int *day) {
    NEED(calendar);
    PASS(CALENDAR, check_hijri_date(calendar, hijri.year, hijri.month, hijri.day, false));
    *day = civil_day(calendar, hijri.year, hijri.month, hijri.day);
    return UFUQ_OK;
}

/** The Hijri date in the daytime of a date. */
ufuq_status ufuq_to_hijri(ufuq_date date, const ufuq_calendar *calendar, ufuq_hijri *hijri) {
    int day;
    TRY(read_any_date(date, &day));
    return hijri_of_day(calendar, day, hijri);
}

/** The date that shares its daytime with a Hijri date. */
ufuq_status ufuq_to_gregorian(ufuq_hijri hijri, const ufuq_calendar *calendar, ufuq_date *date) {
    int day;
    NEED(date);
    TRY(day_of_hijri(calendar, hijri, &day));
    *date = date_of_day(day);
    return UFUQ_OK;
}

/** So many months later, on the month's last day if it is too short, and then so many days. */
ufuq_status ufuq_add_to_hijri(ufuq_hijri from, int months, int days, const ufuq_calendar *calendar,
                              ufuq_hijri *hijri) {
    int day;
    TRY(day_of_hijri(calendar, from, &day));
    PASS(CALENDAR, check_months_later(calendar, from.year, from.month, int_max(months, -INT_MAX)));
    const HijriDay later = months_later(calendar, from.year, from.month, from.day, months);
    day = civil_day(calendar, later.year, later.month, later.day);
    return hijri_of_day(calendar, day + int_max(-INT_MAX / 2, int_min(days, INT_MAX / 2)), hijri);
}

static ufuq_calendar_day calendar_day(int day, ufuq_hijri hijri) {
    const int occasion = occasion_on(hijri.month, hijri.day, false);
    const Fasting fast = fasting_on(hijri.month, hijri.day, day);
    const char *name = occasion == NO_OCCASION ? NULL : READ(Occasion, OCCASIONS[occasion]).name;
    return (ufuq_calendar_day){date_of_day(day), hijri, name, {fast.ruling, fast.reason}};
}

/** A date's Hijri date, main day and fast. */
ufuq_status ufuq_describe_day(ufuq_date date, const ufuq_calendar *calendar,
                              ufuq_calendar_day *out) {
    ufuq_hijri hijri;
    NEED(out);
    TRY(ufuq_to_hijri(date, calendar, &hijri));
    *out = calendar_day(day_of_date(date.year, date.month, date.day), hijri);
    return UFUQ_OK;
}

/** A Hijri month in weeks that begin on `first_weekday`. An empty cell's `hijri.day` is 0. */
ufuq_status ufuq_month_grid(int year, int month, int first_weekday, const ufuq_calendar *calendar,
                            ufuq_calendar_day weeks[6][7]) {
    NEED(calendar && weeks);
    REQUIRE((unsigned)first_weekday < 7, INDEX_IS_OUTSIDE);
    PASS(CALENDAR, check_month(calendar, year, month));
    const MonthGrid grid = month_grid(calendar, year, month, first_weekday);
    for (int cell = 0; cell < 6 * 7; cell++) {
        const ufuq_hijri hijri = {year, month, grid_day_of_month(grid, cell / 7, cell % 7)};
        weeks[cell / 7][cell % 7] = hijri.day ? calendar_day(grid.first_day + hijri.day - 1, hijri)
                                              : (ufuq_calendar_day){.main_day = NULL};
    }
    return UFUQ_OK;
}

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
                                ufuq_month *forecast) {
    MonthChances found;
    NEED(calendar && forecast);
    PASS(CALENDAR, check_month(calendar, year, month));
    month_chances(calendar, year, month, &found);
    forecast->first_day = date_of_day(found.first_day);
    forecast->probability = found.probability;
    memcpy(forecast->chances, found.chances, sizeof forecast->chances);
    forecast->days = month_length(calendar, year, month);
    forecast->predicted = found.predicted;
    return UFUQ_OK;
}

/** TYPE MainDay */

/** How many main days a year has. */
int ufuq_main_day_count(void) { return COUNT(OCCASIONS); }

/** One of a Hijri year's main days, which are in order of date from index 0. */
ufuq_status ufuq_get_main_day(int year, int index, const ufuq_calendar *calendar,
                              ufuq_main_day *out) {
    NEED(calendar && out);
    REQUIRE(index >= 0 && index < COUNT(OCCASIONS), INDEX_IS_OUTSIDE);
    PASS(CALENDAR, check_main_days(calendar, year));
    const Occasion occasion = READ(Occasion, OCCASIONS[index]);
    const OccasionDays found = occasion_days(calendar, year, occasion);
    const ufuq_hijri hijri = {year, occasion.month, occasion.day_of_month};
    *out = (ufuq_main_day){occasion.name, date_of_day(found.day), hijri, found.days,
                           occasion.optional};
    return UFUQ_OK;
}
