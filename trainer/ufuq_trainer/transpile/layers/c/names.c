/* =============================================================================================
 * Names in other languages
 */

/* LANGUAGES */

ufuq_status ufuq_get_language(const char *tag, const ufuq_language **language) {
    NEED(tag && language);
    REQUIRE(language_of_tag(tag) != NO_LANGUAGE, LANGUAGE_IS_MISWRITTEN);
    *language = EVERY_LANGUAGE[language_of_tag(tag)];
    return UFUQ_OK;
}

const char *ufuq_name_in(const ufuq_language *language, const char *name) {
    for (int at = 0; language && name && at < COUNT(WORD_KEYS); at++) {
        if (same_text(WORD_KEYS[at], name)) {
            return language->words[at];
        }
    }
    return NULL;
}
