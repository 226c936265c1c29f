package ufuq;

import java.time.YearMonth;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import ufuq.core.Announcement;
import ufuq.core.Hijri;
import ufuq.core.HijriMonth;

/** A calendar's form in JSON: its name, or that and the first days that were announced. */
final class CalendarJson {

    private static final String FILE_FORMAT = "ufuq-announcements";

    private CalendarJson() {}

    static Object calendarJson(ufuq.core.HijriCalendar record) {
        if (record.announced.length == 0) {
            return RecordsSteps.calendarName(record);
        }
        Map<String, Object> firstDays = new LinkedHashMap<>();
        for (Announcement each : record.announced) {
            HijriMonth month = Hijri.yearAndMonth(each.index);
            String first = Days.dateOf(each.day - record.shiftDays).toString();
            firstDays.put(YearMonth.of(month.year, month.month).toString(), first);
        }
        Map<String, Object> json = new LinkedHashMap<>();
        json.put("calendar", RecordsSteps.calendarName(record));
        json.put("first_days", firstDays);
        return json;
    }

    static ufuq.core.HijriCalendar calendarOfFile(String text) {
        return calendarOf(Json.parse(text));
    }

    /** The core's record for a calendar, a name, or an object of announcements. */
    static ufuq.core.HijriCalendar calendarOf(Object value) {
        if (value instanceof HijriCalendar) {
            return ((HijriCalendar) value).record;
        }
        if (value instanceof String) {
            return RecordsSteps.calendarRecord((String) value);
        }
        Map<Object, Object> json = Json.members(value);
        json.remove("format", FILE_FORMAT);
        json.remove("version", 1.0);
        Object name = json.remove("calendar");
        Object firstDays = json.remove("first_days");
        if (json.containsKey("places") || Json.members(name).containsKey("places")) {
            throw new IllegalArgumentException(
                "a calendar by sighting at one's own places needs Python: " +
                    "store its months as announcements"
            );
        }
        if (!(name instanceof String && firstDays instanceof Map && json.isEmpty())) {
            throw new IllegalArgumentException(
                "a calendar is a name, or has a name in \"calendar\" and \"first_days\", as " +
                    ("version 1 of " + FILE_FORMAT + " does")
            );
        }
        ufuq.core.HijriCalendar record = RecordsSteps.calendarRecord((String) name);
        List<Announcement> months = new ArrayList<>();
        Json.members(firstDays).forEach((month, first) ->
            months.add(announcement(record, String.valueOf(month), first))
        );
        months.sort(Comparator.comparingInt(each -> each.index));
        return RecordsSteps.announcing(record, months);
    }

    private static Announcement announcement(
        ufuq.core.HijriCalendar record,
        String month,
        Object first
    ) {
        if (!month.matches("[0-9]{1,4}-[0-9]{1,2}")) {
            throw new IllegalArgumentException("first_days has months like 1448-09, not " + month);
        }
        String[] parts = month.split("-");
        int year = Integer.parseInt(parts[0]);
        int day = Days.dayOf(PlaceJson.dateOf(first));
        return RecordsSteps.announcementOf(record, year, Integer.parseInt(parts[1]), day);
    }
}
