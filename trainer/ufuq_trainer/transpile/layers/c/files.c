/* =============================================================================================
 * Method files and announcements files
 */

/* Reads `count` numbers that hyphens part, as in 2027-02-08. */
static bool read_parted(const char *text, int *numbers, int count) {
    for (int at = 0; text && at < count; at++, text++) {
        const size_t digits = strspn(text, "0123456789");
        if (digits < 1 || digits > 4 || text[digits] != (at + 1 < count ? '-' : '\0')) {
            return false;
        }
        for (numbers[at] = 0; is_digit(*text); text++) {
            numbers[at] = 10 * numbers[at] + *text - '0';
        }
    }
    return text;
}

static ufuq_status load_first_days(const char *object, ufuq_storage *storage,
                                   ufuq_calendar *calendar) {
    const char *key, *value;
    int month[2], date[3];
    REQUIRE(object && *object == '{', FILE_HAS_BAD_FIRST_DAYS);
    for (int count = 1; json_next(&object, &key, &value); count++) {
        REQUIRE(read_parted(key, month, 2) && read_parted(json_string(value), date, 3),
                FILE_HAS_BAD_FIRST_DAYS);
        TRY(ufuq_announce(calendar, month[0], month[1], (ufuq_date){date[0], date[1], date[2]},
                          storage));
        PASS(FILE, calendar->announced.count == count ? 0 : REPEATED_KEY);
    }
    return UFUQ_OK;
}

static ufuq_status load_lookout(const char *object, int index, ufuq_storage *storage) {
    static const char *const KEYS[] = {"latitude", "longitude", "tz", "elevation_m"};
    const char *height = json_member(object, "elevation_m");
    const ufuq_place place = {
        .latitude = json_number(json_member(object, "latitude")),
        .longitude = json_number(json_member(object, "longitude")),
        .tz = json_string(json_member(object, "tz")),
        .elevation_m = height && *height != 'n' ? json_number(height) : 0,
        .zones = &ufuq_zones,
    };
    REQUIRE(json_is_object(object, KEYS, COUNT(KEYS)) && place.tz && !isnan(place.elevation_m),
            FILE_HAS_BAD_PLACE);
    /* Other languages take no POSIX rule. */
    REQUIRE(read_zone(place.tz).is_fixed || find_zone(place.tz) != UNNAMED, FILE_HAS_BAD_PLACE);
    return keep_lookout(&place, index, storage);
}

/* A name, or a calendar of its own places. */
static ufuq_status load_plain_calendar(const char *value, ufuq_storage *storage,
                                       ufuq_calendar *calendar) {
    static const char *const KEYS[] = {"places",      "criterion",  "threshold",
                                       "optical_aid", "shift_days", "name"};
    if (json_string(value)) {
        return ufuq_get_calendar(json_string(value), calendar);
    }
    REQUIRE(value && json_is_object(value, KEYS, COUNT(KEYS)), FILE_HAS_BAD_CALENDAR);
    const char *places = json_member(value, "places"), *criterion = json_member(value, "criterion");
    const char *limit = json_member(value, "threshold"), *aid = json_member(value, "optical_aid");
    const char *shift = json_member(value, "shift_days"), *place;
    const real shift_days = shift ? json_number(shift) : 0;
    const ufuq_sighting sighting = {json_string(criterion), limit ? json_number(limit) : 0,
                                    aid && *aid == 't'};
    int count = 0;
    REQUIRE(places && *places == '[' && (!criterion || sighting.criterion) &&
                (!aid || strchr("tf", *aid)) && shift_days == floor(shift_days),
            FILE_HAS_BAD_CALENDAR);
    PASS(CALENDAR, limit && sighting.threshold == 0 ? BAD_THRESHOLD : 0);
    while (json_next(&places, NULL, &place)) {
        TRY(load_lookout(place, count++, storage));
    }
    TRY(make_sighting(count, sighting, storage, calendar));
    return ufuq_shift_calendar(calendar, (int)real_max(-9, real_min(shift_days, 9)));
}

static ufuq_status load_announced(const char *object, ufuq_storage *storage,
                                  ufuq_calendar *calendar) {
    ufuq_calendar read;
    TRY(load_plain_calendar(json_member(object, "calendar"), storage, &read));
    TRY(load_first_days(json_member(object, "first_days"), storage, &read));
    *calendar = read;
    return UFUQ_OK;
}

static const char *const ANNOUNCEMENTS_KEYS[] = {"calendar", "first_days", "format", "version"};

/** Reads the text of an announcements file. Even on a fault it overwrites that and `storage`. */
ufuq_status ufuq_load_calendar(char *json, ufuq_storage *storage, ufuq_calendar *calendar) {
    NEED(json && calendar);
    TRY(json_open(json));
    const char *format = json_string(json_member(json, "format"));
    REQUIRE(json_is_object(json, ANNOUNCEMENTS_KEYS, 4) && format &&
                same_text(format, "ufuq-announcements") &&
                json_number(json_member(json, "version")) == 1,
            FILE_IS_NO_CALENDAR);
    return load_announced(json, storage, calendar);
}

/* Gives the core one value of a setting, and all within it. */
static int feed(Draft *draft, const char *key, const char *part, const char *value) {
    const char *inner;
    if (*value != '{' && *value != '[') {
        const ufuq_setting_kind kind = *value == 'n'   ? UFUQ_NULL
                                       : *value == 't' ? UFUQ_TRUE
                                       : *value == 'f' ? UFUQ_FALSE
                                                       : UFUQ_VALUE;
        return give_setting(
            draft, &(ufuq_setting){key, part, json_number(value), json_string(value), kind});
    }
    const char **name = *value == '{' ? &part : NULL;
    int fault = name ? start_object(draft, key, part) : start_list(draft, key, part);
    while (!fault && json_next(&value, name, &inner)) {
        fault = feed(draft, key, part, inner);
    }
    return fault;
}

OWN_FRAME static ufuq_status feed_file(const char *json, ufuq_storage *storage, Draft *draft) {
    const char *format = json_string(json_member(json, "format")), *key, *value;
    PASS(FILE, open_file(draft, format ? format : "", json_number(json_member(json, "version"))));
    while (json_next(&json, &key, &value)) {
        if (same_text(key, "calendar") && *value == '{') {
            HijriCalendarView *own = &draft->method.own_calendar;
            own->count = 1;
            TRY(json_is_object(value, ANNOUNCEMENTS_KEYS, 2)
                    ? load_announced(value, storage, own->items)
                    : load_plain_calendar(value, storage, own->items));
            value = "\"";
        } else if (same_text(key, "calendar") && json_string(value)) {
            PASS(CALENDAR, check_calendar_name(json_string(value)));
        }
        if (!same_text(key, "format") && !same_text(key, "version")) {
            TRY(setting_status(key, feed(draft, key, "", value)));
        }
    }
    return status_about(-1, UFUQ_BAD_SETTING, finish(draft));
}

/**
 * Reads the text of a method file, which it overwrites and then borrows from. Even on a fault it
 * writes to `storage`, so to keep a method in use, load the next into another text and storage.
 */
ufuq_status ufuq_load_method(char *json, ufuq_storage *storage, ufuq_method *method) {
    LARGE(Draft, draft);
    NEED(json && method);
    TRY(json_open(json));
    TRY(feed_file(json, storage, draft_new(draft)));
    return adopt_draft(draft, storage, method);
}

static void put_plain_calendar(Output *output, const ufuq_calendar *calendar) {
    /* Named zones on each side of the date line, which any place may have. */
    static const char *const ZONES[] = {"America/Adak", "UTC", "Pacific/Kiritimati"};
    static const char *const SHIFTS[] = {"-2", "-1", "", "+1", "+2"};
    if (calendar->practice != NO_PRACTICE) {
        char code[3] = "";
        for (int at = 0; at < 2 && calendar->country != NO_COUNTRY; at++) {
            code[at] = (char)(code_at(COUNTRY_CODES, 2 * calendar->country + at) | 0x20);
        }
        PUT(output, "\"", *code ? COUNTRY_PREFIX : calendar_name_at(calendar->practice), code,
            SHIFTS[2 + calendar->shift_days], "\"");
        return;
    }
    for (int at = 0; at < calendar->lookouts.count; at++) {
        const Lookout *lookout = &calendar->lookouts.items[at];
        PUT(output, at == 0 ? "{\"places\":[" : ",", "{\"latitude\":");
        put_number(output, lookout->latitude_deg);
        PUT(output, ",\"longitude\":");
        put_number(output, lookout->longitude_deg);
        PUT(output, ",\"tz\":\"", ZONES[1 + lookout->days_ahead], "\"}");
    }
    if (calendar->threshold == 0) {
        PUT(output, "],\"criterion\":\"", ufuq_criterion_name(calendar->test), "\"");
    } else {
        const char *aid = calendar->test == CHANCE_WITH_OPTICS ? "true" : "false";
        PUT(output, "],\"optical_aid\":", aid, ",\"threshold\":");
        put_number(output, calendar->threshold);
    }
    PUT(output, ",\"shift_days\":");
    put_number(output, (real)calendar->shift_days);
    PUT(output, "}");
}

static void put_calendar(Output *output, const ufuq_calendar *calendar) {
    PUT(output, calendar->announced.count > 0 ? "{\"calendar\":" : "");
    put_plain_calendar(output, calendar);
    for (int at = 0; at < calendar->announced.count; at++) {
        const Announcement *each = &calendar->announced.items[at];
        const HijriMonth month = year_and_month(each->index);
        PUT(output, at == 0 ? ",\"first_days\":{" : ",");
        put_date(output, (ufuq_date){month.year, month.month, 0});
        PUT(output, ":");
        put_date(output, date_of_day(each->day - calendar->shift_days));
    }
    PUT(output, calendar->announced.count > 0 ? "}}" : "");
}

static void put_method(Output *output, const Method *settings) {
    Entries entry, last = {.key = "", .part = ""};
    entries_new(false, &entry);
    for (bool has_more = true; has_more; last = entry) {
        has_more = next_entry(&entry, settings);
        const bool is_new_key = !has_more || !same_text(entry.key, last.key);
        const bool is_new_part = is_new_key || !same_text(entry.part, last.part);
        PUT(output, is_new_part && *last.key && last.kind == NUMBERS ? "]" : "",
            is_new_key && *last.part ? "}" : "", !has_more ? "}" : *last.key ? "," : "{");
        if (!has_more) {
            return;
        }
        if (is_new_key) {
            PUT(output, "\"", entry.key, *entry.part ? "\":{" : "\":");
        }
        if (is_new_part && *entry.part) {
            PUT(output, "\"", entry.part, entry.kind == NUMBERS ? "\":[" : "\":");
        }
        if (same_text(entry.key, "calendar") && settings->own_calendar.count > 0) {
            put_calendar(output, settings->own_calendar.items);
        } else if (entry.kind == TEXT) {
            put_string(output, entry.text);
        } else if (entry.kind == DATE) {
            put_date(output, date_of_day((int)entry.number));
        } else if (entry.kind == FLAG) {
            PUT(output, entry.number != 0 ? "true" : "false");
        } else {
            put_number(output, entry.number);
        }
    }
}

/** Writes a method file, which any later release and any other language can read. */
ufuq_status ufuq_save_method(const ufuq_method *method, char *json, size_t size) {
    Output output = {json, size, 0, 0, false};
    TRY(check_filled(method));
    NEED(json);
    put_method(&output, &method->settings);
    REQUIRE(!output.is_borrowed, BUFFER_IS_BORROWED);
    REQUIRE(output.length < size, BUFFER_IS_SMALL);
    put_method(&(Output){json, size, size, 0, false}, &method->settings);
    return UFUQ_OK;
}
