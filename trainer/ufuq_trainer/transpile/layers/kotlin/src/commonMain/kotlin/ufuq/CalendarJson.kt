// A calendar's form in JSON: its name, or that and the first days that were announced.

package ufuq

import ufuq.core.yearAndMonth
import ufuq.core.HijriCalendar as CoreCalendar

private const val FILE_FORMAT = "ufuq-announcements"

internal fun calendarJson(record: CoreCalendar): Any {
    if (record.announced.isEmpty()) return calendarName(record)
    val firstDays = record.announced.associate {
        val month = yearAndMonth(it.index)
        "${month.year}-${padded(month.month, 2)}" to "${dateOf(it.day - record.shiftDays)}"
    }
    return mapOf("calendar" to calendarName(record), "first_days" to firstDays)
}

internal fun calendarOfFile(text: String): CoreCalendar = calendarOfJson(parsedJson(text))

/** The core's record for a calendar, a name, or an object of announcements. */
internal fun calendarOfJson(value: Any?): CoreCalendar {
    if (value is HijriCalendar) return value.record
    if (value is String) return calendarRecord(value)
    val json = membersOf(value)
    if (json["format"] == FILE_FORMAT) json.remove("format")
    if (numberOf(json["version"]) == 1.0) json.remove("version")
    val name = json.remove("calendar")
    val firstDays = json.remove("first_days")
    require("places" !in json && "places" !in membersOf(name)) {
        "a calendar by sighting at one's own places needs Python: store its months as announcements"
    }
    require(name is String && firstDays is Map<*, *> && json.isEmpty()) {
        "a calendar is a name, or has a name in \"calendar\" and \"first_days\", " +
            "as version 1 of $FILE_FORMAT does"
    }
    val record = calendarRecord(name)
    val months = membersOf(firstDays).map { (key, first) ->
        val isMonth = Regex("[0-9]{1,4}-[0-9]{1,2}").matches(key)
        require(isMonth) { "first_days has months like 1448-09, not $key" }
        val (year, month) = key.split("-").map(String::toInt)
        announcementOf(record, year, month, CivilDate.parse("$first").coreDay)
    }
    return announcing(record, months.sortedBy { it.index })
}
