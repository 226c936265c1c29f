/* =============================================================================================
 * Names in other languages
 */

/** One language's words, in UTF-8. */
typedef struct {
    const char *tag;              /**< such as "tr" */
    const char *name;             /**< its own name for itself */
    bool is_right_to_left;        /**< whether it is written so */
    const char *digits[10];       /**< from 0 */
    const char *weekdays[7];      /**< from Monday */
    const char *months[12];       /**< from January */
    const char *hijri_months[12]; /**< from Muharram */
    const char *era;              /**< what follows a Hijri year */
    const char *const *words;     /**< for `ufuq_name_in` */
} ufuq_language;

/** LANGUAGE DECLARATIONS */

/* LANGUAGES */

/** One of the languages above by a tag, such as "tr" or "en-US"; English for any other. */
ufuq_status ufuq_get_language(const char *tag, const ufuq_language **language) {
    NEED(tag && language);
    REQUIRE(language_of_tag(tag) != NO_LANGUAGE, LANGUAGE_IS_MISWRITTEN);
    *language = EVERY_LANGUAGE[language_of_tag(tag)];
    return UFUQ_OK;
}

/** What a language calls a time such as "isha" or a main day such as "ashura"; or else NULL. */
const char *ufuq_name_in(const ufuq_language *language, const char *name) {
    for (int at = 0; language && name && at < COUNT(WORD_KEYS); at++) {
        if (same_text(WORD_KEYS[at], name)) {
            return language->words[at];
        }
    }
    return NULL;
}
