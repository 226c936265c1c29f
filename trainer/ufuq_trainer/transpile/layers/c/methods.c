/* =============================================================================================
 * Methods: presets, and changes to them
 */

/** PRESET PROTOTYPES */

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

#undef ufuq_get_method

/* PRESETS */

static void link_everything(ufuq_method *method) {
    method->settings.rules = &ALL_RULES_LINKED;
    method->settings.steps = &ALL_STEPS_LINKED;
}

/**
 * A preset by its name, such as "mwl" or "egypt". With GCC or Clang, optimising, a name that is
 * written in the call brings only that preset into the program, as its own function does.
 */
ufuq_status ufuq_get_method(const char *name, ufuq_method *method) {
    NEED(name);
    for (int row = 0; row < COUNT(PRESET_MAKERS); row++) {
        if (same_text(ufuq_method_name(row), name)) {
            return PRESET_MAKERS[row](method);
        }
    }
    return METHOD_IS_UNKNOWN;
}

/** The name of each preset in turn, from 0, and then NULL. */
const char *ufuq_method_name(int index) { return ITEM_OR(PRESET_NAMES, index, NULL); }

/** Gives a preset its `settings.title`, `settings.source` and `settings.checked`. */
ufuq_status ufuq_describe_method(ufuq_method *method) {
    TRY(check_filled(method));
    if (!text_or_null(method->settings.title) && method->settings.basis != CUSTOM) {
        describe_preset(&method->settings);
    }
    return UFUQ_OK;
}

/** The method of a country, such as "MA", with its Asr school and its calendar. */
ufuq_status ufuq_method_for_country(const char *code, ufuq_method *method) {
    NEED(code && method);
    PASS(CALENDAR, check_country(code));
    country_method(code, &method->settings);
    link_everything(method);
    return UFUQ_OK;
}

/**
 * The method of the region that a place is in. A `tz` that names a zone settles a border, and so
 * does `country`, which may be NULL. The place needs no zone for this.
 */
ufuq_status ufuq_method_for_place(const ufuq_place *place, const char *country,
                                  ufuq_method *method) {
    Spot spot;
    NEED(method);
    TRY(read_position(place, &spot));
    PASS(CALENDAR, country ? check_country(country) : 0);
    const int zone = place->tz ? find_zone(place->tz) : UNNAMED;
    if (country) {
        region_method(country, spot.latitude_deg, spot.longitude_deg, &method->settings);
    } else {
        place_method(spot.latitude_deg, spot.longitude_deg, zone, &method->settings);
    }
    link_everything(method);
    return UFUQ_OK;
}

/** Gives each place its own times, which can be minutes from those of its authority's zone. */
ufuq_status ufuq_ignore_districts(ufuq_method *method) {
    TRY(check_filled(method));
    method->settings.districts = 0;
    return UFUQ_OK;
}

/** The calendar by which a method knows Ramadan. */
ufuq_status ufuq_calendar_of_method(const ufuq_method *method, ufuq_calendar *calendar) {
    TRY(check_filled(method));
    NEED(calendar);
    TRY(method->settings.own_calendar.count ? UFUQ_OK : check_linked(method->settings.calendar));
    *calendar = *calendar_of(&method->settings, &(ufuq_calendar){0});
    return UFUQ_OK;
}

/** Gives a method another calendar, such as a shifted or an announced one. */
ufuq_status ufuq_set_calendar(ufuq_method *method, const ufuq_calendar *calendar) {
    TRY(check_filled(method));
    NEED(calendar);
    method->settings.calendar = "";
    method->settings.follows_calendar = false;
    method->settings.own_calendar = (HijriCalendarView){{*calendar}, 1};
    link_everything(method);
    return UFUQ_OK;
}

static ufuq_status setting_status(const char *key, int fault) {
    return fault ? status_about(setting_row(key), UFUQ_BAD_SETTING, fault) : UFUQ_OK;
}

static int give_setting(Draft *draft, const ufuq_setting *setting) {
    const char *key = setting->key, *part = setting->part ? setting->part : "";
    if (setting->kind == UFUQ_NULL || setting->kind == UFUQ_EMPTY) {
        return setting->kind == UFUQ_NULL || *part ? clear_part(draft, key, part)
                                                   : start_object(draft, key, part);
    }
    if (setting->kind != UFUQ_VALUE) {
        return set_flag(draft, key, part, setting->kind == UFUQ_TRUE);
    }
    return setting->text ? set_text(draft, key, part, setting->text)
                         : set_number(draft, key, part, setting->number);
}

static ufuq_status draft_changes(const ufuq_method *method, const ufuq_setting *changes, int count,
                                 Draft *draft) {
    TRY(check_filled(method));
    NEED(changes || count <= 0);
    draft_new(draft);
    for (int at = 0; at < count; at++) {
        NEED(changes[at].key);
        TRY(setting_status(changes[at].key, give_setting(draft, &changes[at])));
    }
    return status_about(-1, UFUQ_BAD_SETTING, finish_changes(draft, &method->settings));
}

/* Rules are read again at each change, by when a keypad's buffer may hold the next. */
static void keep_texts(Method *settings, ufuq_storage *storage) {
    const char **const others[] = {&settings->jumuah, &settings->taraweeh, &settings->fitted_at};
    for (int at = 0; at < COUNT(storage->texts); at++) {
        const char **text = at < COUNT(others) ? others[at] : &settings->iqamah[at - COUNT(others)];
        if (text_length(*text) < COUNT(storage->texts[at])) {
            *text = ufuq_copy_text(*text, storage->texts[at], sizeof storage->texts[at]);
        }
    }
}

/* Makes a finished draft the method, with its mosque read into `storage`. */
static ufuq_status adopt_draft(Draft *draft, ufuq_storage *storage, ufuq_method *method) {
    draft->method.mosque = (MosqueView){NULL, 0};
    if (draft->method.has_mosque) {
        REQUIRE(storage, STORAGE_IS_MISSING);
        for (int column = 0; WITHOUT_FITS && column < COLUMNS; column++) {
            REQUIRE(!text_or_null(draft->method.table[column]) &&
                        !text_or_null(draft->method.seasons[column]),
                    FITS_ARE_LEFT_OUT);
        }
        draft->method.rules = &ALL_RULES_LINKED;
        draft->method.steps = &ALL_STEPS_LINKED;
        const MosqueFault found = finish_mosque(draft, mosque_new(&storage->mosque));
        TRY(status_about(setting_row(found.key), UFUQ_BAD_MOSQUE, found.fault));
        draft->method.mosque = (MosqueView){&storage->mosque, 1};
        keep_texts(&draft->method, storage);
    }
    method->settings = draft->method;
    link_everything(method);
    return UFUQ_OK;
}

/**
 * Changes some settings of a method. A change that names a part changes only that part; put
 * UFUQ_EMPTY before it to clear the others. On a fault the method stays as it was.
 */
ufuq_status ufuq_change_method(ufuq_method *method, const ufuq_setting *changes, int count,
                               ufuq_storage *storage) {
    LARGE(Draft, draft);
    TRY(draft_changes(method, changes, count, draft));
    PASS(CALENDAR, was_given(draft, "calendar") ? check_calendar_name(draft->method.calendar) : 0);
    const ufuq_status status = adopt_draft(draft, storage, method);
    if (status != UFUQ_OK && storage && method->settings.mosque.items == &storage->mosque) {
        read_mosque(&method->settings, mosque_new(&storage->mosque));
    }
    return status;
}

/**
 * `ufuq_change_method` for a small flash, without the calendars, the heights and a mosque's rules.
 * It refuses a change that needs one of those.
 */
ufuq_status ufuq_adjust_method(ufuq_method *method, const ufuq_setting *changes, int count) {
    LARGE(Draft, draft);
    TRY(draft_changes(method, changes, count, draft));
    const Method *before = &method->settings, *after = &draft->method;
    REQUIRE(!after->has_mosque && !before->has_mosque && !was_given(draft, "calendar") &&
                (after->districts == 0 || after->districts == before->districts) &&
                (needs_height(before) || !needs_height(after)) &&
                (before->ramadan_isha_minutes != 0 || after->ramadan_isha_minutes == 0),
            METHOD_NEEDS_MORE);
    draft->method.rules = &ALL_RULES_LINKED;
    draft->method.steps = before->steps;
    method->settings = draft->method;
    return UFUQ_OK;
}
