/* =============================================================================================
 * The crescent
 */

static real finite_or_nan(real number) { return isfinite(number) ? number : NAN; }

static View view_or_nan(const Spot *spot, int day, real seconds) {
    if (isnan(seconds)) {
        return (View){NAN, NAN, NAN, NAN, NAN, NAN, NAN, NAN, NAN, NAN, NAN, NAN, NAN};
    }
    return view(spot->latitude_deg, spot->longitude_deg, day, seconds);
}

static real noon_offset_s(const Spot *spot, int day) {
    return (real)offset_at(spot, day, (int)mean_noon_s(spot->longitude_deg));
}

/* Checks a place and a date, and finds the core's day for them. */
static ufuq_status read_solar_day(const ufuq_place *place, ufuq_date date, Spot *spot, int *day) {
    TRY(read_place(place, spot));
    TRY(read_date(date, day));
    *day = solar_day(spot->longitude_deg, *day, noon_offset_s(spot, *day - 1),
                     noon_offset_s(spot, *day), noon_offset_s(spot, *day + 1));
    return day_status(*day == SKIPPED ? SKIPPED_DATE : 0);
}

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
                          ufuq_evening *out) {
    Spot spot;
    int day;
    const real cloud = cloud_named(weather && weather->sky ? weather->sky : "clear");
    const real haze = haze_named(weather && weather->atmosphere ? weather->atmosphere : "");
    NEED(out);
    PASS(WEATHER, check_weather(cloud, haze));
    TRY(read_solar_day(place, date, &spot, &day));
    const real latitude_deg = spot.latitude_deg, longitude_deg = spot.longitude_deg;
    const Evening tonight = evening(latitude_deg, longitude_deg, day);
    const Conjunction new_moon = nearest_conjunction(longitude_deg, day, tonight);
    out->reason = text_or_null(ITEM_OR(REASON_NAMES, tonight.reason, ""));
    out->probability = sighting_chance(tonight, latitude_deg, longitude_deg, day, cloud, haze,
                                       spot.elevation_m, false);
    out->probability_with_optics = sighting_chance(tonight, latitude_deg, longitude_deg, day, cloud,
                                                   haze, spot.elevation_m, true);
    out->sunset = time_at(day, tonight.sunset_s, &out->fraction_s[0]);
    out->moonset = time_at(day, tonight.moonset_s, &out->fraction_s[1]);
    out->best_time = time_at(day, tonight.best_s, &out->fraction_s[2]);
    out->conjunction = time_at(new_moon.day, new_moon.seconds, &out->fraction_s[3]);
    out->age_hours = isnan(tonight.sunset_s) ? NAN : age_hours(day, tonight.sunset_s);
    out->lag_minutes = finite_or_nan(tonight.lag_minutes);
    out->yallop_q = finite_or_nan(tonight.yallop_q);
    out->odeh_v = finite_or_nan(tonight.odeh_v);
    out->at_sunset = view_or_nan(&spot, day, tonight.sunset_s);
    out->at_best_time = view_or_nan(&spot, day, tonight.best_s);
    return UFUQ_OK;
}

/** TYPE Viewing */

/** When and where to look on the evening of a date. All is absent if there is no crescent. */
ufuq_status ufuq_viewing_guide(const ufuq_place *place, ufuq_date date, ufuq_guide *guide) {
    Spot spot;
    int day;
    NEED(guide);
    TRY(read_solar_day(place, date, &spot, &day));
    const Evening tonight = evening(spot.latitude_deg, spot.longitude_deg, day);
    const ViewingGuide found = viewing_guide(spot.latitude_deg, spot.longitude_deg, day, tonight);
    guide->start = time_at(day, found.start_s, NULL);
    guide->end = time_at(day, found.end_s, NULL);
    guide->altitude_deg = found.altitude_deg;
    guide->azimuth_deg = found.azimuth_deg;
    guide->from_sunset_deg = found.from_sunset_deg;
    guide->horns_deg = found.horns_deg;
    return UFUQ_OK;
}

/** The first evening, from a date on, on which a new crescent may first be seen. */
ufuq_status ufuq_next_evening_to_look(const ufuq_place *place, ufuq_date from, ufuq_date *date) {
    Spot spot;
    int day;
    NEED(date);
    TRY(read_solar_day(place, from, &spot, &day));
    day = next_evening_to_look(spot.latitude_deg, spot.longitude_deg, day);
    day = civil_day_of(spot.longitude_deg, day, noon_offset_s(&spot, day));
    TRY(day_status(check_day(day)));
    *date = date_of_day(day);
    return UFUQ_OK;
}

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
                                ufuq_verdict *out) {
    Spot spot;
    int day;
    NEED(criterion && out);
    const int number = criterion_named(criterion);
    REQUIRE(number >= 0, CRITERION_IS_UNKNOWN);
    TRY(read_solar_day(place, date, &spot, &day));
    const Evening tonight = evening(spot.latitude_deg, spot.longitude_deg, day);
    const Verdict found = verdict(number, spot.latitude_deg, spot.longitude_deg, day, tonight);
    out->judged = found.judged;
    out->visible = found.visible;
    out->margin = finite_or_nan(found.margin);
    out->unit = ITEM_OR(UNITS, number, NULL);
    out->zone = ITEM_OR(CORE(criteria.ZONE_NAMES), found.zone, NULL);
    out->reason = text_or_null(ITEM_OR(REASON_NAMES, found.reason, ""));
    return UFUQ_OK;
}

/** The name of each criterion in turn, from 0, and then NULL. */
const char *ufuq_criterion_name(int index) { return ITEM_OR(NAMES, index, NULL); }

/** TYPE MoonPhase */

/** The Moon's phase at an instant, which is the same everywhere. */
ufuq_status ufuq_moon_phase(ufuq_time time, ufuq_phase *phase) {
    int day, seconds;
    NEED(phase);
    TRY(read_time(time, &day, &seconds));
    const MoonPhase found = moon_phase_at(day, (real)seconds);
    *phase = (ufuq_phase){ITEM_OR(PHASE_NAMES, found.phase, NULL), found.illumination,
                          found.angle_deg, found.age_days};
    return UFUQ_OK;
}
