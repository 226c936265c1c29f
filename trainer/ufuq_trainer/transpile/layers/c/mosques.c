/* =============================================================================================
 * A mosque's own times and its congregations
 */

static ufuq_status reckon_mosque(Reckoning *it) {
    const Mosque *mosque = it->method->mosque;
    const real latitude_deg = it->spot.latitude_deg, longitude_deg = it->spot.longitude_deg;
    TRY(status_of(UFUQ_BAD_MOSQUE, check_mosque_place(mosque, latitude_deg, longitude_deg)));
    it->times = mosque_seconds(mosque, &it->method->settings, latitude_deg, longitude_deg, it->day,
                               it->elevation_m, it->ramadan_isha, it->odd_s);
    return UFUQ_OK;
}

static real find_mosque_imsak_s(const Reckoning *it, real rule_imsak_s) {
    return mosque_imsak_s(it->method->mosque, &it->method->settings, it->spot.latitude_deg,
                          it->spot.longitude_deg, it->day, rule_imsak_s, it->times.fajr, it->odd_s);
}

static void find_mosque_others(const Reckoning *it, OtherEvents *others) {
    const ufuq_method *method = it->method;
    const Spot *spot = &it->spot;
    const int civil = civil_day_at(spot, it->day);
    const bool minds_ramadan = needs_ramadan(method->mosque);
    const MosqueDay today = {
        it->day,
        civil,
        noon_offset_s(spot, it->day),
        (real)int_min(spot->clock.standard_offset_s, spot->clock.summer_offset_s),
        minds_ramadan && method->is_ramadan_evening(method, civil - 1),
        minds_ramadan ? method->is_ramadan_evening(method, civil) : it->ramadan_isha,
    };
    const DayTimes own = it->times;
    const real odd_s = it->odd_s;
    const DayTimes from_utc = {own.fajr - odd_s, own.sunrise - odd_s, own.dhuhr - odd_s,
                               own.asr - odd_s,  own.maghrib - odd_s, own.isha - odd_s,
                               own.rules};
    Congregations held;
    congregations_new(spot->latitude_deg, spot->longitude_deg, it->elevation_m, &held);
    find_congregations(&held, method->mosque, &method->settings, today, from_utc);
    for (int column = EVENTS_IMSAK; column < COLUMNS; column++) {
        const int at = column - EVENTS_IMSAK;
        const bool is_jumuah = column >= JUMUAH && column < TARAWEEH;
        others->seconds[at] = at == 0 ? NAN : held.seconds[column] + odd_s;
        others->estimated[at] = rule_name(column_rule(&held, is_jumuah ? JUMUAH : column));
    }
}

static const struct ufuq_mosque_steps MOSQUE_STEPS = {reckon_mosque, find_mosque_imsak_s,
                                                      find_mosque_others};

static ufuq_gathering gathering_of(const Reckoning *it, const OtherEvents *others, int column) {
    const int at = column - EVENTS_IMSAK;
    if (column == NO_COLUMN || isnan(others->seconds[at])) {
        return (ufuq_gathering){UFUQ_NO_TIME, NULL};
    }
    return (ufuq_gathering){reckoned_time(it, others->seconds[at], NULL), others->estimated[at]};
}

ufuq_status ufuq_congregation_times(const ufuq_place *place, ufuq_date date,
                                    const ufuq_method *method, ufuq_congregations *held) {
    Reckoning it;
    OtherEvents found;
    NEED(held);
    TRY(reckon_date(place, date, method, &it));
    find_others(&it, true, &found);
    for (int time = 0; time < UFUQ_TIMES; time++) {
        held->iqamah[time] = gathering_of(&it, &found, iqamah_column(TIME_NAMES[time]));
    }
    for (int at = 0; at < COUNT(held->jumuah); at++) {
        held->jumuah[at] = gathering_of(&it, &found, JUMUAH + at);
    }
    held->taraweeh = gathering_of(&it, &found, TARAWEEH);
    return UFUQ_OK;
}
