/* =============================================================================================
 * A day's times, and the events round a moment
 */

/** How an authority turns the Sun's path into times. It can be copied. */
typedef struct ufuq_method {
    ufuq_core_method settings; /**< to read, as `settings.name`; change it by the calls below */
} ufuq_method;

/** A prayer, or another event, on one day. */
typedef struct {
    const char *name;      /**< "fajr" and so on; or "sunrise", "imsak", "fajr_iqamah" and so on */
    ufuq_time time;        /**< when it starts */
    ufuq_time end;         /**< when a prayer's time runs out; UFUQ_NO_TIME for other events */
    ufuq_date date;        /**< the day that it belongs to */
    const char *estimated; /**< the rule that supplied its time, or NULL */
    bool is_friday;        /**< whether that day is one */
} ufuq_prayer;

/* Declares a pointer to a large record. An ESP8266 has 4 kB of stack, and no threads. */
#ifdef ESP8266
static union { Draft draft; Search search; } scratch;
#define LARGE(type, name) type *const name = &scratch.name
#else
#define LARGE(type, name) type name##_itself, *const name = &name##_itself
#endif

static ufuq_status check_filled(const ufuq_method *method) {
    NEED(method);
    return method->settings.name ? UFUQ_OK : METHOD_IS_BLANK;
}

/* Reads the place, and checks that no switch has left out what the method needs there. */
static ufuq_status read_place_for(const ufuq_place *place, const ufuq_method *method, Spot *spot) {
    TRY(check_filled(method));
    TRY(read_place(place, spot));
    const Method *settings = &method->settings;
    if (WITHOUT_PREDICTED_CALENDARS && settings->own_calendar.count == 0 &&
        uses_ramadan(settings)) {
        TRY(check_linked(settings->calendar));
    }
    REQUIRE(!WITHOUT_DISTRICTS || !has_districts(settings), DISTRICTS_ARE_LEFT_OUT);
    REQUIRE(!WITHOUT_FITS || settings->twilight_model == 0, FITS_ARE_LEFT_OUT);
    const bool lacks_height = WITHOUT_HEIGHTS && needs_height(settings) && isnan(spot->elevation_m);
    return lacks_height ? HEIGHTS_ARE_LEFT_OUT : UFUQ_OK;
}

static void tell_offsets(Day *day, const Method *settings, const Spot *spot) {
    /* Most days need only a rule's standard offset, which is quicker to give. */
    const int standard_s = spot->zones ? 0 : spot->clock.standard_offset_s;
    const bool is_usual = !spot->zones && spot->clock.summer_offset_s == standard_s + 3600;
    while (day->asked_day != NO_DAY) {
        const bool is_enough = is_usual && is_rough_offset_enough(day, settings, (real)standard_s);
        const int offset_s =
            is_enough ? standard_s : offset_at(spot, day->asked_day, (int)day->noon_s);
        tell_offset(day, settings, (real)offset_s);
    }
}

static ufuq_status find_day(const ufuq_place *place, ufuq_date date, const ufuq_method *method,
                            Day *day) {
    Spot spot;
    int civil;
    TRY(read_place_for(place, method, &spot));
    TRY(read_date(date, &civil));
    start_day(spot.latitude_deg, spot.longitude_deg, spot.elevation_m, civil, day);
    tell_offsets(day, &method->settings, &spot);
    return day_status(day->fault);
}

static const char *rule_name(int rule) { return rule ? ITEM_OR(RULE_NAMES, rule, NULL) : NULL; }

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
                              ufuq_times *times) {
    Day day;
    NEED(times);
    TRY(find_day(place, date, method, &day));
    ufuq_time *const fields[] = {&times->fajr, &times->sunrise, &times->dhuhr,
                                 &times->asr,  &times->maghrib, &times->isha};
    for (int time = 0; time < UFUQ_TIMES; time++) {
        *fields[time] = time_at(day.solar_day, time_of(day.times, time), &times->fraction_s[time]);
        times->estimated[time] = rule_name(rule_of(day.times.rules, time));
    }
    times->elevation_m = day.elevation_m;
    times->ramadan_isha = day.ramadan_isha;
    return UFUQ_OK;
}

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
                             ufuq_extras *out) {
    Day day;
    NEED(out);
    TRY(find_day(place, date, method, &day));
    /* Imsak, and then the events from Ishraq on, in the order of their codes. */
    ufuq_time *const fields[] = {
        &out->imsak,     &out->ishraq,      &out->duha,     &out->zenith,     &out->yellowing,
        &out->sunset,    &out->first_third, &out->midnight, &out->last_third, &out->fajr_early,
        &out->fajr_late, &out->isha_early,  &out->isha_late};
    for (int at = 0; at < COUNT(fields); at++) {
        const real seconds = event_s(&day, &method->settings,
                                     at == 0 ? CORE(events.IMSAK) : CORE(events.ISHRAQ) + at - 1);
        *fields[at] = time_at(day.solar_day, seconds, &out->fraction_s[at]);
    }
    out->imsak_estimated = rule_name(event_rule(&day, &method->settings, CORE(events.IMSAK)));
    return UFUQ_OK;
}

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
                                    const ufuq_method *method, ufuq_congregations *out) {
    Day day;
    NEED(out);
    TRY(find_day(place, date, method, &day));
    /* In the order of their codes. */
    ufuq_gathering *const fields[] = {
        &out->iqamah[UFUQ_FAJR],    &out->iqamah[UFUQ_DHUHR], &out->iqamah[UFUQ_ASR],
        &out->iqamah[UFUQ_MAGHRIB], &out->iqamah[UFUQ_ISHA],  &out->jumuah[0], &out->jumuah[1],
        &out->jumuah[2],            &out->jumuah[3],          &out->taraweeh};
    for (int at = 0; at < COUNT(fields); at++) {
        /* The rule comes first, and finds the time too. `event_s` would link the day's extras. */
        fields[at]->estimated = rule_name(event_rule(&day, &method->settings, FAJR_IQAMAH + at));
        const real seconds = day.known & CONGREGATIONS ? day.seconds[FAJR_IQAMAH + at] : NAN;
        fields[at]->time = time_at(day.solar_day, seconds, NULL);
    }
    out->iqamah[UFUQ_SUNRISE] = (ufuq_gathering){UFUQ_NO_TIME, NULL};
    return UFUQ_OK;
}

/* A place and a moment, from which to search. */
typedef struct {
    Spot spot;
    int day;
    real seconds; /* and a half, so that an event has begun at the whole second given for it */
} Start;

static ufuq_status read_start(const ufuq_place *place, ufuq_time now, const ufuq_method *method,
                              Start *start) {
    int seconds;
    TRY(read_place_for(place, method, &start->spot));
    TRY(read_time(now, &start->day, &seconds));
    start->seconds = (real)seconds + R(0.5);
    return UFUQ_OK;
}

#define FROM(start) \
    (start).spot.latitude_deg, (start).spot.longitude_deg, (start).spot.elevation_m, (start).day, \
        (start).seconds

/* Moves on to the next event, and gives its day. */
static ufuq_status find_event(Search *search, const ufuq_method *method, const Start *start,
                              Day **day) {
    while (!CORE(timeline.advance)(search, &method->settings)) {
        tell_offsets(&search->next_day, &method->settings, &start->spot);
    }
    *day = search->is_in_next ? &search->next_day : &search->this_day;
    return day_status(search->fault);
}

static ufuq_status give_events(Search *search, const ufuq_method *method, const Start *start,
                               ufuq_prayer *events, int count) {
    Day *day;
    NEED(events);
    for (int at = 0; at < count; at++) {
        TRY(find_event(search, method, start, &day));
        const int event = search->event;
        events[at] = event == NO_EVENT ? (ufuq_prayer){.time = UFUQ_NO_TIME, .end = UFUQ_NO_TIME}
                                       : (ufuq_prayer){
            .name = ITEM_OR(EVENT_NAMES, event, NULL),
            .time = time_at(day->solar_day, search->seconds, NULL),
            .end = time_at(day->solar_day, prayer_end_s(day, &method->settings, event), NULL),
            .date = date_of_day(day->civil_day),
            .estimated = rule_name(event_rule(day, &method->settings, event)),
            .is_friday = is_friday(day),
        };
    }
    return UFUQ_OK;
}

/** EVENTS */

/** The next `count` events of some kinds, joined by `|`. Past the last, `name` is NULL. */
ufuq_status ufuq_upcoming(const ufuq_place *place, ufuq_time now, const ufuq_method *method,
                          int kinds, ufuq_prayer *events, int count) {
    Start start;
    LARGE(Search, search);
    REQUIRE(kinds > 0 && kinds < 1 << EVENTS, INDEX_IS_OUTSIDE);
    TRY(read_start(place, now, method, &start));
    return give_events(search_after(FROM(start), kinds, search), method, &start, events, count);
}

/** The events that `ufuq_next_prayer` can count too. The iqamahs include Jumu'ah and Taraweeh. */
enum { UFUQ_WITH_SUNRISE = 1, UFUQ_WITH_IMSAK = 2, UFUQ_WITH_IQAMAH = 4 };

/** The first prayer that starts after `now`. `include` is 0, or those joined by `|`. */
ufuq_status ufuq_next_prayer(const ufuq_place *place, ufuq_time now, const ufuq_method *method,
                             int include, ufuq_prayer *prayer) {
    const int kinds = PRAYERS | (include & UFUQ_WITH_SUNRISE ? UFUQ_EVENT_SUNRISE : 0) |
                      (include & UFUQ_WITH_IMSAK ? UFUQ_EVENT_IMSAK : 0) |
                      (include & UFUQ_WITH_IQAMAH ? UFUQ_EVENT_CONGREGATIONS : 0);
    TRY(ufuq_upcoming(place, now, method, kinds, prayer, 1));
    return prayer->name ? UFUQ_OK : day_status(BAD_DAY);
}

/** The last prayer that started at or before `now`. None is due if `now` has reached its end. */
ufuq_status ufuq_current_prayer(const ufuq_place *place, ufuq_time now, const ufuq_method *method,
                                ufuq_prayer *prayer) {
    Start start;
    LARGE(Search, search);
    TRY(read_start(place, now, method, &start));
    TRY(give_events(search_before(FROM(start), search), method, &start, prayer, 1));
    return prayer->name ? UFUQ_OK : day_status(BAD_DAY);
}

OWN_FRAME static ufuq_status find_next_maghrib(const ufuq_place *place, ufuq_time now,
                                               const ufuq_method *method, int *civil) {
    Start start;
    LARGE(Search, search);
    Day *day;
    TRY(read_start(place, now, method, &start));
    TRY(find_event(search_hijri_day(FROM(start), search), method, &start, &day));
    *civil = day->civil_day;
    return search->event == NO_EVENT ? day_status(BAD_DAY) : UFUQ_OK;
}

/** The Hijri date at an instant, by a method's calendar, changing at its Maghrib. */
ufuq_status ufuq_hijri_at(const ufuq_place *place, ufuq_time now, const ufuq_method *method,
                          ufuq_hijri *hijri) {
    ufuq_calendar calendar;
    int civil;
    TRY(find_next_maghrib(place, now, method, &civil));
    TRY(ufuq_calendar_of_method(method, &calendar));
    return ufuq_to_hijri(date_of_day(civil), &calendar, hijri);
}
