package ufuq;

import java.time.Instant;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import ufuq.core.CalendarDates;
import ufuq.core.Calendars;
import ufuq.core.Countries;
import ufuq.core.MonthsMainDays;
import ufuq.core.Names;
import ufuq.core.Occasion;
import ufuq.core.PracticesModel;
import ufuq.core.PresetsModel;
import ufuq.core.SightingObserving;

/**
 * Offline prayer times, crescent visibility and Hijri dates.
 *
 * <p>Bad input throws an {@link IllegalArgumentException} that names the cause. Dates run from 1800
 * to 2200. Nothing here reads the clock or the device's own zone, and threads may share every
 * value.
 */
public final class Ufuq {

    private Ufuq() {}

    /** The times of a date at a place. */
    public static PrayerTimes prayerTimes(Place place, LocalDate date, Method method) {
        return place.timesOn(date, method);
    }

    /**
     * The first of the five prayers that starts after a moment.
     *
     * @param include other events that count too: any of "sunrise", "imsak" and "iqamah"
     */
    public static Prayer nextPrayer(Place place, Instant now, Method method, String... include) {
        return Prayer.next(place, now, method, Arrays.asList(include));
    }

    /**
     * The last prayer that started at or before a moment. {@link Prayer#isDue} says if it lasts.
     */
    public static Prayer currentPrayer(Place place, Instant now, Method method) {
        return Prayer.current(place, now, method);
    }

    /** The direction and distance of the Kaaba. */
    public static Qibla qibla(Place place) {
        return new Qibla(place);
    }

    /** The names of all presets. */
    public static List<String> methodNames() {
        return Arrays.asList(PresetsModel.PRESET_NAMES.clone());
    }

    /** A preset, by name. */
    public static Method getMethod(String name) {
        if (!methodNames().contains(name)) {
            throw new IllegalArgumentException(
                "unknown method " + name + "; there are " + methodNames()
            );
        }
        return Method.ofPreset(PresetsModel.preset(name));
    }

    /** A preset with some of its {@linkplain Method settings} changed. */
    public static Method getMethod(String name, Map<String, ?> changes) {
        return getMethod(name).replace(changes);
    }

    /** The method to start from in a country, by its two-letter ISO 3166 code. */
    public static Method methodForCountry(String country) {
        if (!Countries.isCountry(country)) {
            throw new IllegalArgumentException(
                "unknown country " + country + "; give its two-letter code, such as ID or GB"
            );
        }
        return Method.ofPreset(Countries.countryMethod(country));
    }

    /** The calendars that are not countries'. */
    public static List<String> calendarNames() {
        List<String> names = new ArrayList<>();
        for (int row = 0; row < PracticesModel.NAMED_PRACTICES; row++) {
            names.add(Calendars.calendarNameAt(row));
        }
        return names;
    }

    /** One of {@link #calendarNames}, or a country's, such as "country_ma". */
    public static HijriCalendar getCalendar(String name) {
        return HijriCalendar.named(name);
    }

    /** The calendar that predicts a country's own first days, by its two-letter ISO 3166 code. */
    public static HijriCalendar calendarForCountry(String country) {
        HijriCalendar.check(Calendars.checkCountry(country), country);
        return getCalendar(Calendars.COUNTRY_PREFIX + country.toLowerCase(Locale.ROOT));
    }

    /** The date of Umm al-Qura in the daytime of a date. */
    public static HijriDate toHijri(LocalDate date) {
        return toHijri(date, getCalendar(HijriCalendar.DEFAULT_NAME));
    }

    /** The Hijri date in the daytime of a date. */
    public static HijriDate toHijri(LocalDate date, HijriCalendar calendar) {
        return HijriDate.of(date, calendar);
    }

    /** The inverse of {@code toHijri}. */
    public static LocalDate toGregorian(int year, int month, int day, HijriCalendar calendar) {
        int fault = CalendarDates.checkHijriDate(calendar.record, year, month, day, false);
        if (fault != 0) {
            HijriCalendar.check(fault, year + "-" + month + "-" + day);
        }
        return Days.dateOf(CalendarDates.civilDay(calendar.record, year, month, day));
    }

    /** The Hijri date at a moment, by the method's calendar. It changes at the method's Maghrib. */
    public static HijriDate hijriAt(Place place, Instant now, Method method) {
        return Prayer.dayOfNextMaghrib(place, now, method).getHijri();
    }

    /** The chance of each day on which a month may start. */
    public static MonthForecast monthForecast(int year, int month, HijriCalendar calendar) {
        return new MonthForecast(year, month, calendar);
    }

    /** The occasions of a Hijri year, in order. */
    public static List<MainDay> mainDays(int year, HijriCalendar calendar) {
        HijriCalendar.check(MonthsMainDays.checkMainDays(calendar.record, year), year);
        List<MainDay> days = new ArrayList<>();
        for (Occasion occasion : MonthsMainDays.OCCASIONS) {
            days.add(new MainDay(year, calendar, occasion));
        }
        return days;
    }

    /** The crescent on the evening of a date. */
    public static CrescentEvening crescent(Place place, LocalDate date) {
        return new CrescentEvening(place, place.solarDay(date), "clear", null);
    }

    /** The first evening, from a date on, on which a new crescent may first be seen. */
    public static CrescentEvening nextCrescent(Place place, LocalDate date) {
        int day = SightingObserving.nextEveningToLook(
            place.latitude,
            place.longitude,
            place.solarDay(date)
        );
        return crescent(place, place.civilDate(day));
    }

    /** The Moon's phase at a moment. */
    public static MoonPhase moonPhase(Instant now) {
        return new MoonPhase(now);
    }

    /** The tags of the languages that there are. A longer tag, such as "en-US", works too. */
    public static List<String> languageNames() {
        return Arrays.asList(Names.LANGUAGE_TAGS.clone());
    }

    /** The name of a time such as "isha", "imsak", "last_third", "jumuah" or "iqamah". */
    public static String prayerName(String name, String language) {
        return found(Names.prayerWord(numberOf(language), name), name);
    }

    /** The name of a Hijri month, from 1 to 12. */
    public static String hijriMonthName(int month, String language) {
        return found(Names.hijriMonthWord(numberOf(language), month), month);
    }

    /** The title of a main day, such as "eid_al_fitr". */
    public static String mainDayName(String name, String language) {
        return found(Names.mainDayWord(numberOf(language), name), name);
    }

    private static int numberOf(String language) {
        int number = Names.languageOfTag(language);
        if (number == Names.NO_LANGUAGE) {
            throw new IllegalArgumentException(
                "unknown language " + language + "; there are " + languageNames()
            );
        }
        return number;
    }

    private static String found(String word, Object key) {
        if (word.isEmpty()) {
            throw new IllegalArgumentException("there is no name for " + key);
        }
        return word;
    }
}
