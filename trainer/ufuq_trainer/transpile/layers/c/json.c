/* =============================================================================================
 * JSON, read in place and written into a buffer
 *
 * Once the core has checked a file, `json_open` rewrites it with no spaces and no colons, and with
 * each string as a quote and then a C string. A value is the address of its first character.
 */

static bool is_digit(char character) { return character >= '0' && character <= '9'; }

/* The code unit of an escape such as \u0641. */
static int json_code_unit(const char *at) {
    int unit = 0;
    for (int digit = 2; digit < 6; digit++) {
        unit = 16 * unit + (is_digit(at[digit]) ? at[digit] - '0' : (at[digit] | 0x20) - 'a' + 10);
    }
    return unit;
}

/* Writes an escape, or a surrogate pair of them, in UTF-8. Gives what follows it. */
static const char *json_unescape(const char *at, char **out) {
    const char *letters = "bfnrt", *letter = strchr(letters, at[1]);
    int code = at[1] == 'u' ? json_code_unit(at) : letter ? "\b\f\n\r\t"[letter - letters] : at[1];
    at += at[1] == 'u' ? 6 : 2;
    if (code >> 10 == 0x36 && !strncmp(at, "\\u", 2) && json_code_unit(at) >> 10 == 0x37) {
        code = 0x10000 + 0x400 * (code & 0x3ff) + (json_code_unit(at) & 0x3ff);
        at += 6;
    }
    const int more = (code >= 0x80) + (code >= 0x800) + (code >= 0x10000);
    *(*out)++ = (char)(more ? (0xff80 >> more) | (code >> 6 * more) : code);
    for (int shift = 6 * (more - 1); shift >= 0; shift -= 6) {
        *(*out)++ = (char)(0x80 | ((code >> shift) & 0x3f));
    }
    return at;
}

static ufuq_status json_open(char *text) {
    REQUIRE(strncmp(text, "\xff\xfe", 2) && strncmp(text, "\xfe\xff", 2), FILE_IS_UTF_16);
    PASS(FILE, check_json(text).fault);
    bool is_in_string = false;
    char *out = text;
    for (const char *at = text; *at;) {
        if (*at == '\\') {
            at = json_unescape(at, &out);
            continue;
        }
        const char character = *at++;
        if (character == '"') {
            is_in_string = !is_in_string;
            *out++ = is_in_string ? '"' : '\0';
        } else if (is_in_string || !strchr(": \t\r\n\xef\xbb\xbf", character)) {
            *out++ = character;
        }
    }
    *out = '\0';
    return UFUQ_OK;
}

/* The comma or the bracket after a value. */
static const char *json_after(const char *at) {
    for (int depth = 0; depth > 0 || !strchr(",]}", *at); at += *at == '"' ? strlen(at) + 1 : 1) {
        depth += (*at == '{' || *at == '[') - (*at == '}' || *at == ']');
    }
    return at;
}

/* Steps through an array, or with `key` through an object. Start with `at` on its bracket. */
static bool json_next(const char **at, const char **key, const char **value) {
    if (strchr("]}", **at) || strchr("]}", (*at)[1])) {
        return false;
    }
    *value = *at + 1;
    if (key) {
        *key = *value + 1;
        *value = *key + strlen(*key) + 1;
    }
    *at = json_after(*value);
    return true;
}

/* The value of a key, or NULL. */
static const char *json_member(const char *object, const char *wanted) {
    const char *key, *value;
    for (bool is_object = *object == '{'; is_object && json_next(&object, &key, &value);) {
        if (same_text(key, wanted)) {
            return value;
        }
    }
    return NULL;
}

/* Whether a value is an object with no other keys than these. */
static bool json_is_object(const char *object, const char *const *keys, int count) {
    const char *key, *value, *at = object;
    int others = 0;
    while (*object == '{' && json_next(&at, &key, &value)) {
        others++;
    }
    while (count-- > 0) {
        others -= json_member(object, keys[count]) != NULL;
    }
    return *object == '{' && others == 0;
}

/* NULL if there is no value, or it is not a string. */
static const char *json_string(const char *value) {
    return value && *value == '"' ? value + 1 : NULL;
}

/* In doubles, so that every float reads back as itself. */
static double times_power_of_ten(double number, int exponent) {
    double scale = 1.0;
    for (int count = int_min(int_abs(exponent), 308); count > 0; count--) {
        scale *= 10.0;
    }
    return exponent < 0 ? number / scale : number * scale;
}

/* NaN if the value is missing or no number. strtod heeds the locale, and may use the heap. */
static real json_number(const char *value) {
    if (!value || (*value != '-' && !is_digit(*value))) {
        return NAN;
    }
    const char *at = value + (*value == '-');
    uint64_t digits = 0;
    int exponent = 0, written = 0;
    for (bool is_fraction = false; is_digit(*at) || *at == '.'; at++) {
        is_fraction = is_fraction || *at == '.';
        if (*at != '.' && digits < UINT64_MAX / 10 - 1) {
            digits = 10 * digits + (uint64_t)(*at - '0');
            exponent -= is_fraction;
        } else {
            exponent += !is_fraction;
        }
    }
    if (*at == 'e' || *at == 'E') {
        const int sign = at[1] == '-' ? -1 : 1;
        for (at += is_digit(at[1]) ? 1 : 2; is_digit(*at); at++) {
            written = int_min(10 * written + *at - '0', 10 * MOST_FILE_CHARACTERS);
        }
        exponent += sign * written;
    }
    return (real)times_power_of_ten(*value == '-' ? -(double)digits : (double)digits, exponent);
}

/* A file that is being written. While `room` is 0 it is only measured. */
typedef struct {
    char *buffer;
    size_t size, room, length;
    bool is_borrowed; /* whether a text lies in the buffer itself */
} Output;

/* Writes texts in turn. */
#define PUT(output, ...) put_texts(output, (const char *const[]){__VA_ARGS__, NULL})

static void put_texts(Output *output, const char *const *texts) {
    while (*texts) {
        output->length = append(output->buffer, output->room, output->length, *texts++);
    }
}

static void put_string(Output *output, const char *text) {
    output->is_borrowed |= (uintptr_t)text - (uintptr_t)output->buffer < output->size;
    PUT(output, "\"");
    for (int at = 0, code; (code = byte_at(text, at)) != 0; at++) {
        const char plain[] = {(char)code, '\0'};
        const char hex[] = {(char)('0' + code / 16), "0123456789abcdef"[code % 16], '\0'};
        PUT(output,
            code < ' '             ? "\\u00"
            : strchr("\"\\", code) ? "\\"
                                   : "",
            code < ' ' ? hex : plain);
    }
    PUT(output, "\"");
}

/* At least `least` digits, with a point before the last `decimals` of them. */
static void put_digits(Output *output, uint64_t digits, int least, int decimals) {
    char text[48], *at = text + sizeof text;
    *--at = '\0';
    for (int count = 1; digits > 0 || count <= least; count++, digits /= 10) {
        *--at = (char)('0' + digits % 10);
        if (count == decimals) {
            *--at = '.';
        }
    }
    PUT(output, at);
}

/* With the fewest decimals that read back as the same number, or else with 18 digits. */
static void put_number(Output *output, real number) {
    for (int decimals = 0;; decimals++) {
        const uint64_t digits =
            (uint64_t)(times_power_of_ten((double)fabs(number), decimals) + 0.5);
        if ((real)times_power_of_ten((double)digits, -decimals) == fabs(number) ||
            digits > UINT64_MAX / 100 || decimals == 40) {
            PUT(output, number < 0 ? "-" : "");
            put_digits(output, digits, decimals + 1, decimals);
            return;
        }
    }
}

/* A quoted "2027-02-08", or without a day "1448-09". */
static void put_date(Output *output, ufuq_date date) {
    const int parts[] = {date.year, date.month, date.day};
    for (int at = 0; at < (date.day ? 3 : 2); at++) {
        PUT(output, at == 0 ? "\"" : "-");
        put_digits(output, (uint64_t)parts[at], at == 0 ? 4 : 2, 0);
    }
    PUT(output, "\"");
}
