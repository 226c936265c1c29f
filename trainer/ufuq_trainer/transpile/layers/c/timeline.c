/* =============================================================================================
 * The prayer before or after a moment
 */

/* A walk over solar days, from a moment. */
typedef struct {
    Reckoning it;
    int direction;
    real now_s; /* the moment, as the present day counts its times */
} Walk;

static ufuq_status start_search(const ufuq_place *place, ufuq_time now, const ufuq_method *method,
                                int direction, Walk *search) {
    Reckoning *it = &search->it;
    int day, seconds;
    TRY(check_filled(method));
    TRY(read_place(place, &it->spot));
    TRY(read_time(now, &day, &seconds));
    const int clock_s = seconds + utc_offset_s(it->spot.clock, day, seconds);
    TRY(status_of(UFUQ_BAD_PLACE_OR_DATE, check_day(day + floor_div(clock_s, 86400))));
    it->method = method;
    it->day = first_day_to_search(it->spot.longitude_deg, day, (real)seconds, direction);
    TRY(reckon(it));
    search->direction = direction;
    search->now_s = (real)(seconds + 86400 * (day - it->day)) + it->odd_s;
    return UFUQ_OK;
}

static ufuq_status step_search(Walk *search) {
    search->now_s -= (real)(86400 * search->direction) + search->it.odd_s;
    search->it.day += search->direction;
    TRY(reckon(&search->it));
    search->now_s += search->it.odd_s;
    return UFUQ_OK;
}

/* The day's times in whole seconds, so that a prayer has begun at the very time given for it. */
static DayTimes whole_seconds(DayTimes times) {
    real *const each[] = {&times.fajr, &times.sunrise, &times.dhuhr,
                          &times.asr,  &times.maghrib, &times.isha};
    for (int time = 0; time < COUNT(each); time++) {
        *each[time] = floor(*each[time] + R(0.5));
    }
    return times;
}

/* `time` is one of the six. */
static ufuq_status give_prayer(const Reckoning *it, int time, ufuq_prayer *prayer) {
    Reckoning tomorrow = *it;
    real last_s = time == SUNRISE ? NAN : end_s(it->times, time, it->times);
    /* Only a prayer with no later time in its own day needs the next. */
    if (time != SUNRISE && !(last_s <= it->times.isha)) {
        tomorrow.day++;
        TRY(reckon(&tomorrow));
        last_s = end_s(it->times, time, tomorrow.times);
    }
    prayer->name = TIME_NAMES[time];
    prayer->time = reckoned_time(it, time_of(it->times, time), NULL);
    prayer->end = reckoned_time(it, last_s, NULL);
    prayer->date = date_of_day(civil_day_at(&it->spot, it->day));
    prayer->estimated = rule_name(rule_of(it->times.rules, time));
    return UFUQ_OK;
}

ufuq_status ufuq_next_prayer(const ufuq_place *place, ufuq_time now, const ufuq_method *method,
                             int include, ufuq_prayer *prayer) {
    Walk search;
    const Reckoning *it = &search.it;
    NEED(prayer);
    TRY(start_search(place, now, method, FORWARD, &search));
    for (;;) {
        OtherEvents others;
        find_others(it, include & (UFUQ_WITH_IMSAK | UFUQ_WITH_IQAMAH), &others);
        others.seconds[0] = include & UFUQ_WITH_IMSAK ? floor(extras_of(it).imsak + R(0.5)) : NAN;
        const RealView counted = {others.seconds, include & UFUQ_WITH_IQAMAH ? OTHER_EVENTS : 1};
        const bool with_sunrise = include & UFUQ_WITH_SUNRISE;
        const int found =
            event_after(whole_seconds(it->times), search.now_s, with_sunrise, counted);
        if (found >= UFUQ_TIMES) {
            const int at = found - UFUQ_TIMES;
            prayer->name = COLUMN_NAMES[EVENTS_IMSAK + at];
            prayer->time = reckoned_time(it, others.seconds[at], NULL);
            prayer->end = UFUQ_NO_TIME;
            prayer->date = date_of_day(civil_day_at(&it->spot, it->day));
            prayer->estimated = others.estimated[at];
            return UFUQ_OK;
        }
        if (found != NO_EVENT) {
            return give_prayer(it, found, prayer);
        }
        TRY(step_search(&search));
    }
}

ufuq_status ufuq_current_prayer(const ufuq_place *place, ufuq_time now, const ufuq_method *method,
                                ufuq_prayer *prayer) {
    Walk search;
    int found;
    NEED(prayer);
    TRY(start_search(place, now, method, BACKWARD, &search));
    while ((found = prayer_before(whole_seconds(search.it.times), search.now_s)) == NO_EVENT) {
        TRY(step_search(&search));
    }
    return give_prayer(&search.it, found, prayer);
}

ufuq_status ufuq_hijri_at(const ufuq_place *place, ufuq_time now, const ufuq_method *method,
                          ufuq_hijri *hijri) {
    Walk search;
    ufuq_calendar calendar;
    NEED(hijri);
    TRY(start_search(place, now, method, FORWARD, &search));
    /* The date is that of the next Maghrib's day. */
    while (whole_seconds(search.it.times).maghrib <= search.now_s) {
        TRY(step_search(&search));
    }
    TRY(isnan(search.it.times.maghrib) ? METHOD_LACKS_MAGHRIB : UFUQ_OK);
    TRY(ufuq_calendar_of_method(method, &calendar));
    return hijri_of_day(&calendar, civil_day_at(&search.it.spot, search.it.day), hijri);
}
