/* =============================================================================================
 * Prayer times
 */

/* One solar day of a method at a place. */
typedef struct {
    const ufuq_method *method;
    Spot spot;
    int day;
    real elevation_m;
    bool ramadan_isha;
    /* By which the clock is ahead of whole minutes of UTC. The core's times include them. */
    real odd_s;
    DayTimes times;
} Reckoning;

/* A time for each of a mosque's columns from Imsak on, counted as the day's six are. */
enum { OTHER_EVENTS = COLUMNS - EVENTS_IMSAK };

typedef struct {
    real seconds[OTHER_EVENTS];
    const char *estimated[OTHER_EVENTS];
} OtherEvents;

/* Reached through the method, so that a program with no mosque has none of their code. */
struct ufuq_mosque_steps {
    ufuq_status (*reckon)(Reckoning *it);
    real (*imsak_s)(const Reckoning *it, real rule_imsak_s);
    void (*find_others)(const Reckoning *it, OtherEvents *others);
};

static ufuq_status check_filled(const ufuq_method *method) {
    NEED(method);
    return method->settings.name ? UFUQ_OK : METHOD_IS_BLANK;
}

/* Fills in the rest, from the method, the spot and the day. */
static ufuq_status reckon(Reckoning *it) {
    const ufuq_method *method = it->method;
    const Spot *spot = &it->spot;
    it->elevation_m = isnan(spot->elevation_m) ? 0 : spot->elevation_m;
    if (isnan(spot->elevation_m) && method->ground_height_m) {
        it->elevation_m = method->ground_height_m(spot->latitude_deg, spot->longitude_deg);
    }
    it->ramadan_isha = method->settings.ramadan_isha_minutes != 0 &&
                       method->is_ramadan_evening(method, civil_day_at(spot, it->day));
    it->odd_s = 0;
    if (spot->clock.standard_offset_s % 60 != 0 || spot->clock.summer_offset_s % 60 != 0) {
        it->odd_s = (real)floor_mod((int)noon_offset_s(spot, it->day), 60);
    }
    if (method->mosque) {
        return method->mosque_steps->reckon(it);
    }
    it->times = prayer_seconds(&method->settings, spot->latitude_deg, spot->longitude_deg, it->day,
                               it->elevation_m, it->ramadan_isha, it->odd_s, true);
    return UFUQ_OK;
}

static ufuq_status reckon_date(const ufuq_place *place, ufuq_date date, const ufuq_method *method,
                               Reckoning *it) {
    TRY(check_filled(method));
    TRY(read_solar_day(place, date, &it->spot, &it->day));
    it->method = method;
    return reckon(it);
}

static ufuq_time reckoned_time(const Reckoning *it, real seconds, float *fraction_s) {
    return time_at(it->day, seconds - it->odd_s, fraction_s);
}

static const char *rule_name(int rule) { return rule == 0 ? NULL : RULE_NAMES[rule]; }

ufuq_status ufuq_prayer_times(const ufuq_place *place, ufuq_date date, const ufuq_method *method,
                              ufuq_times *times) {
    Reckoning it;
    NEED(times);
    TRY(reckon_date(place, date, method, &it));
    times->fajr = reckoned_time(&it, it.times.fajr, &times->fraction_s[UFUQ_FAJR]);
    times->sunrise = reckoned_time(&it, it.times.sunrise, &times->fraction_s[UFUQ_SUNRISE]);
    times->dhuhr = reckoned_time(&it, it.times.dhuhr, &times->fraction_s[UFUQ_DHUHR]);
    times->asr = reckoned_time(&it, it.times.asr, &times->fraction_s[UFUQ_ASR]);
    times->maghrib = reckoned_time(&it, it.times.maghrib, &times->fraction_s[UFUQ_MAGHRIB]);
    times->isha = reckoned_time(&it, it.times.isha, &times->fraction_s[UFUQ_ISHA]);
    for (int time = 0; time < UFUQ_TIMES; time++) {
        times->estimated[time] = rule_name(rule_of(it.times.rules, time));
    }
    times->elevation_m = it.elevation_m;
    times->ramadan_isha = it.ramadan_isha;
    return UFUQ_OK;
}

static ExtraTimes extras_of(const Reckoning *it) {
    const Method *settings = &it->method->settings;
    const real latitude_deg = it->spot.latitude_deg, longitude_deg = it->spot.longitude_deg;
    ExtraTimes extras =
        extra_seconds(settings, latitude_deg, longitude_deg, it->day, it->elevation_m, it->odd_s);
    if (it->method->mosque) {
        extras.imsak = it->method->mosque_steps->imsak_s(it, extras.imsak);
    }
    return extras;
}

/* Leaves Imsak's time absent, and the congregations' unless they are wanted and held. */
static void find_others(const Reckoning *it, bool is_wanted, OtherEvents *others) {
    for (int at = 0; at < OTHER_EVENTS; at++) {
        others->seconds[at] = NAN;
        others->estimated[at] = NULL;
    }
    if (is_wanted && it->method->mosque) {
        it->method->mosque_steps->find_others(it, others);
    }
}

ufuq_status ufuq_extra_times(const ufuq_place *place, ufuq_date date, const ufuq_method *method,
                             ufuq_extras *extras) {
    Reckoning it;
    OtherEvents others;
    NEED(extras);
    TRY(reckon_date(place, date, method, &it));
    const ExtraTimes found = extras_of(&it);
    find_others(&it, true, &others);
    float *fraction_s = extras->fraction_s;
    extras->imsak = reckoned_time(&it, found.imsak, fraction_s++);
    extras->ishraq = reckoned_time(&it, found.ishraq, fraction_s++);
    extras->duha = reckoned_time(&it, found.duha, fraction_s++);
    extras->zenith = reckoned_time(&it, found.zenith, fraction_s++);
    extras->yellowing = reckoned_time(&it, found.yellowing, fraction_s++);
    extras->sunset = reckoned_time(&it, found.sunset, fraction_s++);
    extras->first_third = reckoned_time(&it, found.first_third, fraction_s++);
    extras->midnight = reckoned_time(&it, found.midnight, fraction_s++);
    extras->last_third = reckoned_time(&it, found.last_third, fraction_s++);
    extras->fajr_early = reckoned_time(&it, found.fajr_early, fraction_s++);
    extras->fajr_late = reckoned_time(&it, found.fajr_late, fraction_s++);
    extras->isha_early = reckoned_time(&it, found.isha_early, fraction_s++);
    extras->isha_late = reckoned_time(&it, found.isha_late, fraction_s);
    extras->imsak_estimated = others.estimated[0];
    return UFUQ_OK;
}
