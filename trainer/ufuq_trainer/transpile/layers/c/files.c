/* =============================================================================================
 * Method files and announcements files
 */

/* Reads `count` numbers that hyphens part, as in 2027-02-08. */
static bool read_parted(const char *text, int *numbers, int count) {
    for (int at = 0; text && at < count; at++) {
        const int digits = (int)strspn(text, "0123456789");
        if (digits < 1 || digits > 4 || text[digits] != (at + 1 < count ? '-' : '\0')) {
            return false;
        }
        for (numbers[at] = 0; is_digit(*text); text++) {
            numbers[at] = 10 * numbers[at] + *text - '0';
        }
        text++;
    }
    return text;
}

OWN_FRAME static ufuq_status read_first_days(char *object, ufuq_storage *storage,
                                             ufuq_calendar *calendar) {
    Announcement announced[UFUQ_MOST_ANNOUNCEMENTS];
    const char *key;
    char *value;
    int count = 0, month[2], date[3];
    TRY(object && *object == '{' ? UFUQ_OK : FILE_HAS_BAD_FIRST_DAYS);
    for (int read = 1; json_next(&object, &key, &value); read++) {
        if (!read_parted(key, month, 2) || !read_parted(json_string(value), date, 3)) {
            return FILE_HAS_BAD_FIRST_DAYS;
        }
        const ufuq_date first = {date[0], date[1], date[2]};
        TRY(insert_announcement(calendar, month[0], month[1], first, announced, &count));
        TRY(count == read ? UFUQ_OK : FILE_REPEATS_A_KEY);
    }
    return count == 0 ? UFUQ_OK : keep_announcements(calendar, announced, count, storage);
}

/* A lookout needs only the side of the date line that its zone is on, and so no zone database. */
static int rough_offset_s(const char *zone, real longitude_deg) {
    static const char *const AHEAD[] = {
        "Pacific/Apia",      "Pacific/Auckland", "Pacific/Chatham", "Pacific/Fakaofo",
        "Pacific/Enderbury", "Pacific/Fiji",     "Pacific/Kanton",  "Pacific/Kiritimati",
        "Pacific/Tongatapu", "Pacific/Wallis",   "Asia/Anadyr",
    };
    if (strncmp(zone, "UTC", 3) == 0) {
        return zone[3] ? -parse_clock(zone).standard_offset_s : 0; /* POSIX counts westwards */
    }
    for (int at = 0; at < COUNT(AHEAD); at++) {
        if (same_text(AHEAD[at], zone)) {
            return 13 * 3600;
        }
    }
    return same_text(zone, "America/Adak") ? -10 * 3600 : (int)(240 * longitude_deg);
}

static ufuq_status read_lookout(char *object, Lookout *lookout) {
    static const char *const KEYS[] = {"latitude", "longitude", "tz", "elevation_m"};
    char *values[COUNT(KEYS)];
    Spot spot;
    const char *zone =
        json_members(object, KEYS, COUNT(KEYS), values) ? json_string(values[2]) : NULL;
    TRY(zone ? UFUQ_OK : FILE_HAS_BAD_PLACE);
    const ufuq_place place = {json_number(values[0]), json_number(values[1]), NULL, 0, 0};
    TRY(read_position(&place, &spot));
    spot.clock = fixed_clock(rough_offset_s(zone, spot.longitude_deg));
    *lookout = lookout_at(&spot);
    return UFUQ_OK;
}

enum { KEY_CALENDAR, KEY_FIRST_DAYS, KEY_PLACES, KEY_CRITERION, KEY_THRESHOLD, KEY_AID, KEY_SHIFT };

static ufuq_status read_sighting(char **values, ufuq_storage *storage, ufuq_calendar *calendar) {
    char *places = values[KEY_PLACES], *place, *aid = values[KEY_AID];
    const real shift_days = values[KEY_SHIFT] ? json_number(values[KEY_SHIFT]) : 0;
    const ufuq_sighting sighting = {
        json_string(values[KEY_CRITERION]),
        values[KEY_THRESHOLD] ? json_number(values[KEY_THRESHOLD]) : 0,
        aid && *aid == 't',
    };
    int count = 0;
    if (*places != '[' || (aid && !json_is_flag(aid)) || shift_days != floor(shift_days) ||
        (values[KEY_CRITERION] && !sighting.criterion)) {
        return FILE_HAS_BAD_CALENDAR;
    }
    TRY(calendar_status(values[KEY_THRESHOLD] && sighting.threshold == 0 ? BAD_THRESHOLD : 0));
    TRY(storage ? UFUQ_OK : STORAGE_IS_MISSING);
    while (json_next(&places, NULL, &place)) {
        TRY(count < UFUQ_MOST_LOOKOUTS ? UFUQ_OK : STORAGE_IS_FULL);
        TRY(read_lookout(place, &storage->lookouts[count++]));
    }
    TRY(make_sighting(count, sighting, storage, calendar));
    return ufuq_shift_calendar(calendar, (int)real_max(-9, real_min(shift_days, 9)));
}

/* A name, a calendar of its own places, or where `may_announce`, announcements over either. */
static ufuq_status read_calendar(char *value, bool may_announce, ufuq_storage *storage,
                                 ufuq_calendar *calendar) {
    static const char *const KEYS[] = {
        "calendar",  "first_days",  "places",     "criterion",
        "threshold", "optical_aid", "shift_days", "name",
    };
    char *values[COUNT(KEYS)];
    if (value && *value == '"') {
        return ufuq_get_calendar(json_string(value), calendar);
    }
    TRY(json_members(value, KEYS, COUNT(KEYS), values) ? UFUQ_OK : FILE_HAS_BAD_CALENDAR);
    if (values[KEY_PLACES] && !values[KEY_CALENDAR] && !values[KEY_FIRST_DAYS]) {
        return read_sighting(values, storage, calendar);
    }
    for (int key = KEY_PLACES; key < COUNT(KEYS); key++) {
        may_announce = may_announce && !values[key];
    }
    TRY(may_announce ? UFUQ_OK : FILE_HAS_BAD_CALENDAR);
    TRY(read_calendar(values[KEY_CALENDAR], false, storage, calendar));
    return read_first_days(values[KEY_FIRST_DAYS], storage, calendar);
}

static bool is_text(char *value, const char *wanted) {
    const char *text = json_string(value);
    return text && same_text(text, wanted);
}

ufuq_status ufuq_load_calendar(char *json, ufuq_storage *storage, ufuq_calendar *calendar) {
    static const char *const KEYS[] = {"calendar", "first_days", "format", "version"};
    char *values[COUNT(KEYS)];
    ufuq_calendar read;
    NEED(json && calendar);
    TRY(json_check(&json));
    if (!json_members(json, KEYS, COUNT(KEYS), values) ||
        !is_text(values[2], "ufuq-announcements") || json_number(values[3]) != 1) {
        return FILE_IS_NO_CALENDAR;
    }
    TRY(read_calendar(values[KEY_CALENDAR], false, storage, &read));
    TRY(read_first_days(values[KEY_FIRST_DAYS], storage, &read));
    *calendar = read;
    return UFUQ_OK;
}

/* A method file that is being read. */
typedef struct {
    Draft draft;
    ufuq_storage *storage;
    Mosque *mosque; /* in `storage`, once the file has shown that it has one */
} Loading;

/* One value of a setting: not an object, and not a list unless it is to be refused. */
static ufuq_status load_value(Loading *loading, const char *key, const char *part, char *value) {
    ufuq_setting setting = {key, part, json_number(value), NULL, UFUQ_VALUE};
    if (json_is_flag(value)) {
        setting.kind = *value == 't' ? UFUQ_TRUE : UFUQ_FALSE;
    } else if (*value == 'n') {
        setting.kind = UFUQ_NULL;
    } else if (*value == '{' && *json_after_space(value + 1) == '}') {
        setting.kind = UFUQ_EMPTY;
    }
    setting.text = json_string(value);
    if (mosque_row(key) < 0) {
        return give_setting(&loading->draft, &setting);
    }
    TRY(loading->storage ? UFUQ_OK : STORAGE_IS_MISSING);
    if (!loading->mosque) {
        loading->mosque = mosque_new(&loading->storage->mosque);
    }
    return give_mosque(loading->mosque, &setting);
}

static ufuq_status load_items(Loading *loading, const char *key, const char *part, char *value) {
    const int row = setting_row(key);
    const bool takes_list = row >= 0 && (SETTINGS[row].values.kind == NUMBERS ||
                                         (has_part(SETTINGS[row].parts, ANGLE_PART) && !*part));
    char *item;
    if (*value != '[' || !takes_list) {
        return load_value(loading, key, part, value);
    }
    if (!*part && *json_after_space(value + 1) == ']') {
        return give_setting(&loading->draft, &(ufuq_setting){.key = key, .kind = UFUQ_EMPTY});
    }
    while (json_next(&value, NULL, &item)) {
        TRY(load_value(loading, key, part, item));
    }
    return UFUQ_OK;
}

enum { MOST_KEYS = 64 };

/* Splits an object, whose keys can then be read more than once. */
static ufuq_status split_object(char *object, const char **keys, char **values, int *count) {
    const char *key;
    char *value;
    for (*count = 0; json_next(&object, &key, &value); ++*count) {
        for (int at = 0; at < *count; at++) {
            TRY(same_text(keys[at], key) ? FILE_REPEATS_A_KEY : UFUQ_OK);
        }
        if (*count == MOST_KEYS || !*key) {
            return status_of(UFUQ_BAD_SETTING, CHECKS_UNKNOWN_SETTING);
        }
        keys[*count] = key;
        values[*count] = value;
    }
    return UFUQ_OK;
}

static ufuq_status load_setting(Loading *loading, const char *key, char *value) {
    const char *parts[MOST_KEYS];
    char *values[MOST_KEYS];
    int count = 0;
    TRY(*value == '{' ? split_object(value, parts, values, &count) : UFUQ_OK);
    for (int at = 0; at < count; at++) {
        TRY(load_items(loading, key, parts[at], values[at]));
    }
    return count > 0 ? UFUQ_OK : load_items(loading, key, "", value);
}

/* Takes a key's value out of a split object; NULL if it is not there. */
static char *take_value(const char *key, const char **keys, char **values, int count) {
    for (int at = 0; at < count; at++) {
        if (same_text(keys[at], key)) {
            char *value = values[at];
            values[at] = NULL;
            return value;
        }
    }
    return NULL;
}

ufuq_status ufuq_load_method(char *json, ufuq_storage *storage, ufuq_method *method) {
    const char *keys[MOST_KEYS];
    char *values[MOST_KEYS];
    int count;
    Loading loading = {.storage = storage};
    ufuq_calendar calendar;
    NEED(json && method);
    TRY(json_check(&json));
    TRY(split_object(json, keys, values, &count));
    TRY(is_text(take_value("format", keys, values, count), "ufuq-method") ? UFUQ_OK
                                                                          : FILE_IS_NO_METHOD);
    const real version = json_number(take_value("version", keys, values, count));
    const bool is_whole = version >= 0 && version < 1000 && version == floor(version);
    TRY(status_of(UFUQ_BAD_SETTING,
                  start_file(draft_new(&loading.draft), is_whole ? (int)version : 0)));

    char *own_calendar = take_value("calendar", keys, values, count);
    if (own_calendar) {
        const char *name = *own_calendar == '"' ? json_string(own_calendar) : NULL;
        TRY(name ? ufuq_get_calendar(name, &calendar)
                 : read_calendar(own_calendar, true, storage, &calendar));
        TRY(give_setting(&loading.draft,
                         &(ufuq_setting){.key = "calendar", .text = name ? name : ""}));
    }
    for (int at = 0; at < count; at++) {
        TRY(values[at] ? load_setting(&loading, keys[at], values[at]) : UFUQ_OK);
    }
    TRY(status_of(UFUQ_BAD_SETTING, finish(&loading.draft)));

    method->settings = loading.draft.method;
    detach_steps(method);
    method->mosque = loading.mosque;
    if (own_calendar) {
        method->has_calendar = true;
        method->calendar = calendar;
    }
    attach_steps(method);
    return UFUQ_OK;
}
