package ufuq;

import java.time.DateTimeException;
import java.time.LocalDate;
import java.time.YearMonth;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.TreeMap;
import ufuq.core.Announcement;
import ufuq.core.CalendarDates;
import ufuq.core.Calendars;
import ufuq.core.Hijri;
import ufuq.core.HijriMonth;
import ufuq.core.MonthsCodes;

/** A way of deciding the Hijri months. Get one from {@link Ufuq#getCalendar}. It never changes. */
public final class HijriCalendar {

    static final String DEFAULT_NAME = "umm_al_qura";
    private static final String FILE_FORMAT = "ufuq-announcements";

    final ufuq.core.HijriCalendar record;
    private final String stem;

    private HijriCalendar(String stem, ufuq.core.HijriCalendar record) {
        this.stem = stem;
        this.record = record;
    }

    static HijriCalendar named(String name) {
        check(Calendars.checkCalendarName(name), name);
        String stem =
            Calendars.shiftInName(name) == 0 ? name : name.substring(0, name.length() - 2);
        return new HijriCalendar(stem, Calendars.calendarNamed(name));
    }

    /** Throws if one of the calendars' checks found a fault. */
    static void check(int fault, Object about) {
        if (fault != 0) {
            throw new IllegalArgumentException(Calendars.CALENDAR_FAULTS[fault] + ": " + about);
        }
    }

    /** The calendar in the text of {@link #toJson}, or of a file of announcements. */
    public static HijriCalendar fromJson(String text) {
        return fromValue(Json.parse(text));
    }

    static HijriCalendar fromValue(Object value) {
        if (value instanceof HijriCalendar) {
            return (HijriCalendar) value;
        }
        if (!(value instanceof Map)) {
            return named(String.valueOf(value));
        }
        Map<Object, Object> fields = new LinkedHashMap<>((Map<?, ?>) value);
        fields.remove("format", FILE_FORMAT);
        fields.remove("version", 1.0);
        Object name = fields.remove("calendar");
        Object firstDays = fields.remove("first_days");
        if (fields.containsKey("places") || Settings.parts(name).containsKey("places")) {
            throw new IllegalArgumentException(
                "a calendar by sighting at one's own places needs Python: " +
                    "store its months as announcements"
            );
        }
        if (!(name instanceof String && firstDays instanceof Map && fields.isEmpty())) {
            throw new IllegalArgumentException(
                "a calendar is a name, or has a name in \"calendar\"" +
                    " and \"first_days\", as version 1 of " +
                    FILE_FORMAT +
                    " does"
            );
        }
        Map<YearMonth, LocalDate> months = new TreeMap<>();
        ((Map<?, ?>) firstDays).forEach((month, first) -> {
            try {
                months.put(YearMonth.parse("" + month), LocalDate.parse("" + first));
            } catch (DateTimeException error) {
                throw new IllegalArgumentException(
                    "first_days pairs 1448-09 with 2027-02-08, not " + month + ": " + first
                );
            }
        });
        return named((String) name).announcing(months);
    }

    /** The calendar's name in JSON, with any announcements. */
    public String toJson() {
        return Json.write(toValue());
    }

    Object toValue() {
        if (record.announced.length == 0) {
            return getName();
        }
        Map<String, Object> firstDays = new LinkedHashMap<>();
        for (Announcement each : record.announced) {
            HijriMonth month = Hijri.yearAndMonth(each.index);
            LocalDate first = Days.dateOf(each.day - record.shiftDays);
            firstDays.put(YearMonth.of(month.year, month.month).toString(), first.toString());
        }
        Map<String, Object> fields = new LinkedHashMap<>();
        fields.put("calendar", getName());
        fields.put("first_days", firstDays);
        return fields;
    }

    /** Its name, with any shift: "umm_al_qura+1". */
    public String getName() {
        int days = record.shiftDays;
        return days == 0 ? stem : stem + (days > 0 ? "+" : "") + days;
    }

    /** "own_rule", "local_sighting" or "follows". */
    public String getBasis() {
        return MonthsCodes.BASIS_NAMES[Calendars.calendarBasis(record)];
    }

    /** The code of the country whose dates it follows, or null. */
    public String getFollows() {
        return Days.textOrNull(Calendars.leaderOf(record));
    }

    /** Whether its dates wait for a sighting or an announcement. */
    public boolean isPredicted() {
        return Calendars.isPredicted(record);
    }

    /** The first daytime of a month, which begins at the sunset before. */
    public LocalDate firstDay(int year, int month) {
        checkMonth(year, month);
        return Days.dateOf(CalendarDates.firstDay(record, year, month));
    }

    /** The number of days in a month. */
    public int monthLength(int year, int month) {
        checkMonth(year, month);
        return CalendarDates.monthLength(record, year, month);
    }

    /** The calendar with every date up to two days further on: by 1, the 1st becomes the 2nd. */
    public HijriCalendar shifted(int days) {
        check(Calendars.checkShift(record, Days.bounded(days)), days);
        return new HijriCalendar(stem, Calendars.shifted(record, days));
    }

    /** The calendar with a month's first day declared. Its neighbours move if they must. */
    public HijriCalendar withAnnouncement(int year, int month, LocalDate firstDay) {
        checkMonth(year, month);
        return announcing(Collections.singletonMap(YearMonth.of(year, month), firstDay));
    }

    private HijriCalendar announcing(Map<YearMonth, LocalDate> firstDays) {
        Map<Integer, Announcement> byMonth = new TreeMap<>();
        for (Announcement each : record.announced) {
            byMonth.put(each.index, each);
        }
        firstDays.forEach((month, first) -> {
            checkMonth(month.getYear(), month.getMonthValue());
            Announcement each = Calendars.announcement(
                record,
                month.getYear(),
                month.getMonthValue(),
                Days.dayOf(first)
            );
            byMonth.put(each.index, each);
        });
        Announcement[] announced = byMonth.values().toArray(new Announcement[0]);
        check(CalendarDates.checkAnnouncements(record, announced), getName());
        return new HijriCalendar(stem, Calendars.withAnnouncements(record, announced));
    }

    void checkMonth(int year, int month) {
        check(CalendarDates.checkMonth(record, year, month), year + "-" + month);
    }

    @Override
    public boolean equals(Object other) {
        return (
            other instanceof HijriCalendar && toValue().equals(((HijriCalendar) other).toValue())
        );
    }

    @Override
    public int hashCode() {
        return toValue().hashCode();
    }

    @Override
    public String toString() {
        return getName();
    }
}
