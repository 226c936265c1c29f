/* The deepest calls: a weekly iqamah on short nights, and months that no table has. */
#include "ufuq.h"

int main(int count, char **words) {
    static const char *const COUNTRIES[] = {"NO", "GB", "DE", "FI", "MA", "TR"};
    static const ufuq_setting RULE = {
        .key = "iqamah",
        .part = "isha",
        .text = "10 min after, changing on Sunday; 20 min after in Ramadan"};
    static ufuq_place place = {.longitude = 18.9f, .tz = "Europe/Oslo", .zones = &ufuq_zones};
    static ufuq_storage storage;
    static ufuq_method method;
    static ufuq_prayer next;
    static ufuq_hijri hijri;
    int status = UFUQ_OK;
    (void)count, (void)words;
    for (int at = 0; at < 6; at++) {
        status |= ufuq_method_for_country(COUNTRIES[at], &method);
        status |= ufuq_change_method(&method, &RULE, 1, &storage);
        for (place.latitude = 50; place.latitude < 72; place.latitude += 7) {
            for (int day = 0; day < 365; day += 29) {
                const ufuq_time now = 4000000000 + 86400 * day;
                status |= ufuq_next_prayer(&place, now, &method, 7, &next);
                status |= ufuq_hijri_at(&place, now, &method, &hijri);
            }
        }
    }
    return status != UFUQ_OK;
}
