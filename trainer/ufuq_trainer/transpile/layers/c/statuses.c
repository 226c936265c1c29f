/* =============================================================================================
 * Statuses
 *
 * A status is a fault, plus 1,000 times its kind, plus 100,000 times one more than the row of the
 * setting that it is about.
 */

#define TEXT(literal) (const char[]){literal}

/* Returns from the function if a step fails. */
#define TRY(step)                             \
    do {                                      \
        const ufuq_status outcome_ = (step);  \
        if (outcome_ != UFUQ_OK) {            \
            return outcome_;                  \
        }                                     \
    } while (0)

/* Returns from the function if a pointer that it needs is NULL. */
#define NEED(pointers) TRY((pointers) ? UFUQ_OK : ARGUMENT_IS_NULL)

enum {
    ARGUMENT_IS_NULL = 1000 * UFUQ_BAD_ARGUMENT,
    METHOD_IS_UNKNOWN,
    METHOD_IS_BLANK,
    METHOD_NEEDS_MORE,
    METHOD_LACKS_MAGHRIB,
    STORAGE_IS_MISSING,
    STORAGE_IS_FULL,
    CRITERION_IS_UNKNOWN,
    CRITERION_HAS_THRESHOLD,
    LANGUAGE_IS_UNKNOWN,
    INDEX_IS_OUTSIDE,
    ZONE_IS_MISSING,
    ZONE_IS_GIVEN_TWICE,
    ZONE_IS_AMBIGUOUS
};

static const char *const ARGUMENT_FAULTS[] = {
    TEXT("a pointer that the call needs is NULL"),
    TEXT("unknown method; ufuq_method_name lists them"),
    TEXT("the method was never filled in"),
    TEXT("this change needs a calendar, heights or a mosque's rules: use ufuq_change_method"),
    TEXT("there is no Maghrib here on this date: the method needs a polar rule"),
    TEXT("a mosque's settings, announcements and a calendar's own places need a ufuq_storage"),
    TEXT("a ufuq_storage holds at most 360 announcements and 32 places"),
    TEXT("unknown criterion; ufuq_criterion_name lists them"),
    TEXT("a threshold and optical aid belong to the learned chance, not to a criterion"),
    TEXT("unknown language"),
    TEXT("the index is past the end"),
    TEXT("the place needs tz or utc_offset_minutes; for UTC itself, tz is \"UTC0\""),
    TEXT("the place has both tz and utc_offset_minutes"),
    TEXT("in a POSIX TZ rule, UTC+2 is two hours west of Greenwich: give utc_offset_minutes"),
};

enum {
    FILE_TOO_LARGE = 1000 * UFUQ_BAD_FILE,
    FILE_IS_UTF_16,
    FILE_IS_NOT_JSON,
    FILE_IS_NO_METHOD,
    FILE_IS_NO_CALENDAR,
    FILE_REPEATS_A_KEY,
    FILE_HAS_BAD_CALENDAR,
    FILE_HAS_BAD_PLACE,
    FILE_HAS_BAD_FIRST_DAYS
};

static const char *const FILE_FAULTS[] = {
    TEXT("the file is larger than the limit of 4 MB"),
    TEXT("the file is in UTF-16: save it as UTF-8"),
    TEXT("the file is not a valid JSON object, or is nested too deeply"),
    TEXT("this is not a method file: it lacks \"format\": \"ufuq-method\""),
    TEXT("an announcements file has \"format\": \"ufuq-announcements\", \"version\": 1, "
         "\"calendar\" and \"first_days\", and nothing else"),
    TEXT("a key appears twice in the file"),
    TEXT("a calendar is a name, or an object with \"calendar\" and \"first_days\", or with "
         "\"places\""),
    TEXT("a calendar's place needs \"latitude\", \"longitude\" and \"tz\""),
    TEXT("\"first_days\" must be an object such as {\"1448-09\": \"2027-02-08\"}"),
};

/* The status for one of the core's faults, which is 0 for none. */
static ufuq_status status_of(int kind, int fault) { return fault ? 1000 * kind + fault : UFUQ_OK; }

static ufuq_status status_about(int row, int kind, int fault) {
    return fault ? 100000 * (row + 1) + status_of(kind, fault) : UFUQ_OK;
}

#define ITEM_OR(table, index, otherwise) \
    ((index) >= 0 && (index) < COUNT(table) ? (table)[index] : (otherwise))

static const char *cause_of(int kind, int fault) {
    const char *unknown = "not a status of ufuq";
    switch (kind) {
    case UFUQ_OK:
        return fault == 0 ? "no fault" : unknown;
    case UFUQ_BAD_ARGUMENT:
        return ITEM_OR(ARGUMENT_FAULTS, fault, unknown);
    case UFUQ_BAD_PLACE_OR_DATE:
        return ITEM_OR(CHECKS_MESSAGES, fault, unknown);
    case UFUQ_BAD_ZONE:
        return ITEM_OR(CLOCK_FAULTS, fault, unknown);
    case UFUQ_BAD_SETTING:
        return fault < COUNT(CHECKS_MESSAGES) ||
                       (fault >= BAD_VALUE && fault < BAD_VALUE + COUNT(SETTINGS))
                   ? fault_message(fault)
                   : unknown;
    case UFUQ_BAD_MOSQUE:
        return ITEM_OR(MOSQUE_FAULTS, fault, unknown);
    case UFUQ_BAD_CALENDAR:
        return ITEM_OR(CALENDAR_FAULTS, fault, unknown);
    case UFUQ_BAD_WEATHER:
        return ITEM_OR(WEATHER_FAULTS, fault, unknown);
    case UFUQ_BAD_FILE:
        return ITEM_OR(FILE_FAULTS, fault, unknown);
    default:
        return unknown;
    }
}

char *ufuq_explain(ufuq_status status, char *text, size_t size) {
    const int kind = UFUQ_KIND(status), row = status / 100000 - 1;
    const char *parts[] = {"", "", cause_of(kind, status % 1000)};
    if (kind == UFUQ_BAD_MOSQUE && row >= 0) {
        parts[0] = ITEM_OR(MOSQUE_SETTINGS, row, "");
        parts[1] = ": ";
    } else if (kind == UFUQ_BAD_SETTING && status % 1000 == CHECKS_UNKNOWN_SETTING) {
        parts[0] = "a key ";
    } else if (row >= 0 && row < COUNT(SETTINGS)) {
        parts[0] = SETTINGS[row].key;
        parts[1] = " ";
    }
    if (text && size > 0) {
        text[0] = '\0';
        for (int part = 0; part < COUNT(parts); part++) {
            strncat(text, parts[part], size - strlen(text) - 1);
        }
    }
    return text;
}
