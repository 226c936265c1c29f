package ufuq;

import java.time.LocalDate;
import ufuq.core.MonthsMainDays;
import ufuq.core.Occasion;
import ufuq.core.OccasionDays;

/** An occasion of the Hijri year. */
public final class MainDay {

    /** Such as "eid_al_fitr"; {@link Ufuq#mainDayName} gives its title. */
    public final String name;
    /** Its first daytime. */
    public final LocalDate date;
    /** The same day, in the Hijri calendar. */
    public final HijriDate hijri;
    /** How many days it lasts. */
    public final int days;
    /** Whether communities differ about it, so that an app should show it only by choice. */
    public final boolean optional;

    MainDay(int year, HijriCalendar calendar, Occasion occasion) {
        OccasionDays found = MonthsMainDays.occasionDays(calendar.record, year, occasion);
        name = occasion.name;
        date = Days.dateOf(found.day);
        hijri = new HijriDate(year, occasion.month, occasion.dayOfMonth);
        days = found.days;
        optional = occasion.optional;
    }
}
