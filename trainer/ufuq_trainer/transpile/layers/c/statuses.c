/* =============================================================================================
 * Statuses
 *
 * A status is a fault, plus 1,000 times its kind, plus 100,000 times one more than the row of the
 * setting that it is about.
 */

/** UFUQ_OK, or a fault that `ufuq_explain` puts into words. */
typedef int ufuq_status;

/** What `UFUQ_KIND(status)` gives: the thing that is at fault. */
enum {
    UFUQ_OK,
    UFUQ_BAD_ARGUMENT,
    UFUQ_BAD_PLACE_OR_DATE,
    UFUQ_BAD_ZONE,
    UFUQ_BAD_SETTING,
    UFUQ_BAD_MOSQUE,
    UFUQ_BAD_CALENDAR,
    UFUQ_BAD_WEATHER,
    UFUQ_BAD_FILE
};
#define UFUQ_KIND(status) ((status) / 1000 % 100)

/* Returns from the function if a step fails. */
#define TRY(step)                            \
    do {                                     \
        const ufuq_status outcome_ = (step); \
        if (outcome_ != UFUQ_OK) {           \
            return outcome_;                 \
        }                                    \
    } while (0)

#define REQUIRE(condition, otherwise) TRY((condition) ? UFUQ_OK : (otherwise))
#define NEED(pointers) REQUIRE(pointers, ARGUMENT_IS_NULL)
/* Returns from the function if one of the core's checks gives a fault. */
#define PASS(kind, fault) TRY(status_about(-1, UFUQ_BAD_##kind, fault))

#define ITEM_OR(table, index, otherwise) \
    ((index) >= 0 && (index) < COUNT(table) ? READ(const char *, (table)[index]) : (otherwise))

/* The faults that only this language has. */
#define OWN_FAULTS(FAULT) \
    FAULT(ARGUMENT_IS_NULL, ARGUMENT, "a pointer that the call needs is NULL") \
    FAULT(METHOD_IS_UNKNOWN, ARGUMENT, "unknown method; ufuq_method_name lists them") \
    FAULT(METHOD_IS_BLANK, ARGUMENT, "the method was never filled in") \
    FAULT(METHOD_NEEDS_MORE, ARGUMENT, \
          "this change needs a calendar, a table or a mosque's rules: use ufuq_change_method") \
    FAULT(STORAGE_IS_MISSING, ARGUMENT, \
          "a mosque's settings, announcements and a calendar's own places need a ufuq_storage") \
    FAULT(STORAGE_IS_FULL, ARGUMENT, "more than UFUQ_MOST_ANNOUNCEMENTS or UFUQ_MOST_LOOKOUTS") \
    FAULT(BUFFER_IS_SMALL, ARGUMENT, "the buffer is too small for the file") \
    FAULT(BUFFER_IS_BORROWED, ARGUMENT, "the method borrows from this buffer: save into another") \
    FAULT(CRITERION_IS_UNKNOWN, ARGUMENT, "unknown criterion; ufuq_criterion_name lists them") \
    FAULT(CRITERION_HAS_THRESHOLD, ARGUMENT, \
          "a threshold and optical aid belong to the learned chance, not to a criterion") \
    FAULT(LANGUAGE_IS_MISWRITTEN, ARGUMENT, "unknown language: a tag is such as tr or en-US") \
    FAULT(INDEX_IS_OUTSIDE, ARGUMENT, "an index, a weekday or a time of day is out of range") \
    FAULT(HEIGHTS_ARE_LEFT_OUT, ARGUMENT, \
          "built with UFUQ_WITHOUT_HEIGHTS, so this needs the place's elevation_m") \
    FAULT(DISTRICTS_ARE_LEFT_OUT, ARGUMENT, \
          "built with UFUQ_WITHOUT_DISTRICTS, so this method needs ufuq_ignore_districts") \
    FAULT(CALENDAR_IS_LEFT_OUT, ARGUMENT, \
          "built with UFUQ_WITHOUT_PREDICTED_CALENDARS, which leaves umm_al_qura and tabular") \
    FAULT(FITS_ARE_LEFT_OUT, ARGUMENT, \
          "built with UFUQ_WITHOUT_FITS, so a method has no table, seasons or twilight_model") \
    FAULT(COMPASS_IS_OUT_OF_DATE, PLACE_OR_DATE, "the magnetic model is for 2015 to 2039") \
    FAULT(ZONE_IS_MISSING, ARGUMENT, \
          "the place needs tz or utc_offset_minutes; for UTC itself, tz is \"UTC0\"") \
    FAULT(ZONE_IS_GIVEN_TWICE, ARGUMENT, "the place has both tz and utc_offset_minutes") \
    FAULT(ZONE_IS_UNKNOWN, ZONE, \
          "tz is no POSIX TZ rule, such as EET-2, and no zone's name; a name needs " \
          ".zones = &ufuq_zones") \
    FAULT(FILE_IS_UTF_16, FILE, "the file is in UTF-16: save it as UTF-8") \
    FAULT(FILE_IS_NO_CALENDAR, FILE, \
          "an announcements file has \"format\": \"ufuq-announcements\", \"version\": 1, " \
          "\"calendar\" and \"first_days\", and nothing else") \
    FAULT(FILE_HAS_BAD_CALENDAR, FILE, \
          "a calendar is a name, or has \"calendar\" and \"first_days\", or has \"places\"") \
    FAULT(FILE_HAS_BAD_PLACE, FILE, "a place needs \"latitude\", \"longitude\" and \"tz\"") \
    FAULT(FILE_HAS_BAD_FIRST_DAYS, FILE, \
          "\"first_days\" must be an object such as {\"1448-09\": \"2027-02-08\"}")

#define AS_FAULT(name, kind, cause) name##_FAULT,
#define AS_STATUS(name, kind, cause) name = 1000 * UFUQ_BAD_##kind + name##_FAULT,
#define AS_CASE(name, kind, cause) case name: return PHRASE(cause);
/* Where a kind has a second family of the core's faults, and then this language's own. */
enum { SECOND_FAMILY = 500, LAST_CORE_FAULT = 899, OWN_FAULTS(AS_FAULT) };
enum { OWN_FAULTS(AS_STATUS) };

static ufuq_status status_about(int row, int kind, int fault) {
    return fault ? 100000 * (row + 1) + 1000 * kind + fault : UFUQ_OK;
}

/* The status of a day or a search. */
static ufuq_status day_status(int fault) {
    PASS(MOSQUE, fault == MOSQUE_ELSEWHERE ? SECOND_FAMILY + fault : 0);
    return status_about(-1, UFUQ_BAD_PLACE_OR_DATE, fault);
}

static const char *cause_of(int kind, int fault) {
    const char *unknown = PHRASE("not a status of ufuq");
    switch (1000 * kind + fault) {
        OWN_FAULTS(AS_CASE)
    case 1000 * UFUQ_BAD_MOSQUE + SECOND_FAMILY + MOSQUE_ELSEWHERE:
    case 1000 * UFUQ_BAD_PLACE_OR_DATE + NO_MAGHRIB:
        return day_fault_message(fault % SECOND_FAMILY);
    case UFUQ_OK:
        return PHRASE("no fault");
    }
    switch (kind) {
    case UFUQ_BAD_PLACE_OR_DATE:
        return ITEM_OR(CORE(base.checks._MESSAGES), fault, unknown);
    case UFUQ_BAD_ZONE:
        return ITEM_OR(CLOCK_FAULTS, fault,
                       ITEM_OR(CLOCK_REFUSALS, fault - SECOND_FAMILY, unknown));
    case UFUQ_BAD_SETTING:
    case UFUQ_BAD_FILE:
        return fault >= BAD_VALUE && fault < BAD_VALUE + SETTING_COUNT
                   ? fault_message(fault)
                   : ITEM_OR(CORE(method.checks._MESSAGES), fault, unknown);
    case UFUQ_BAD_MOSQUE:
        return ITEM_OR(MOSQUE_FAULTS, fault, unknown);
    case UFUQ_BAD_CALENDAR:
        return ITEM_OR(CALENDAR_FAULTS, fault, unknown);
    case UFUQ_BAD_WEATHER:
        return ITEM_OR(WEATHER_FAULTS, fault, unknown);
    }
    return unknown;
}

/* Adds as much of a text as fits to the `length` bytes of a buffer, and gives the full length. */
static size_t append(char *buffer, size_t size, size_t length, const char *text) {
    for (int at = 0; length < size; at++) {
        buffer[length + at] = length + at + 1 < size ? (char)byte_at(text, at) : '\0';
        if (!buffer[length + at]) {
            break;
        }
    }
    return length + (size_t)text_length(text);
}

/** Copies a text, even one in an ESP8266's flash, such as a zone's name. Returns `copy`. */
char *ufuq_copy_text(const char *text, char *copy, size_t size) {
    append(copy, copy ? size : 0, 0, text ? text : "");
    return copy;
}

/** Writes the cause of a status into `text`, and returns `text`. 200 bytes hold any. */
char *ufuq_explain(ufuq_status status, char *text, size_t size) {
    const int kind = UFUQ_KIND(status), row = status / 100000 - 1, fault = status % 1000;
    size_t length = 0;
    size = text ? size : 0;
    if (row >= 0 && row < SETTING_COUNT) {
        length = append(text, size, 0, setting_key(row));
        length = append(text, size, length, kind == UFUQ_BAD_MOSQUE ? ": " : " ");
    } else if (kind == UFUQ_BAD_SETTING && fault == CORE(method.checks.UNKNOWN_SETTING)) {
        length = append(text, size, 0, "a key ");
    }
    append(text, size, length, cause_of(kind, fault));
    return text;
}
