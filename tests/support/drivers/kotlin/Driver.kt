// Answers the questions of support/app_answers.py. It is in the module only to parse JSON.

import kotlin.time.Duration.Companion.seconds
import kotlin.time.Instant
import ufuq.*

fun reply(line: String): String = try {
    words(answer(line.split("\t"))).joinToString("\t")
} catch (error: IllegalArgumentException) {
    "refused\t" + error.message.orEmpty().map { if (it < ' ') ' ' else it }.joinToString("")
}

private fun all(vararg values: Any?) = values.toList()

private fun words(value: Any?): List<String> = when (value) {
    null -> listOf("-")
    is Map<*, *> -> words(value.entries.sortedBy { "${it.key}" }.map { all(it.key, it.value) })
    is List<*> -> value.flatMap(::words)
    is ClosedRange<*> -> words(all(value.start, value.endInclusive))
    is Instant -> listOf("${value.toEpochMilliseconds() / 1000.0}")
    is Fasting -> listOf(value.ruling.key, value.reason.key)
    is CountryZone -> listOf(value.country, value.zone)
    is CalendarDay -> with(value) { words(all(date, hijri, mainDay, fasting)) }
    is Verdict -> with(value) { words(all(visible, margin, unit, zone, reason)) }
    is Viewing -> with(value) {
        words(all(start, end, altitudeDeg, azimuthDeg, fromSunsetDeg, hornsDeg))
    }
    is Geometry -> with(value) {
        words(all(moonAltitudeDeg, moonAzimuthDeg, sunAltitudeDeg, sunAzimuthDeg, arcvDeg)) +
            words(all(arclDeg, dazDeg, widthArcmin, illumination, semidiameterArcmin)) +
            words(all(geocentricAltitudeDeg, geocentricArcvDeg, geocentricArclDeg))
    }
    else -> listOf("$value")
}

/** Python's "iqamah" is every congregation. */
private fun events(names: List<String>): Set<Event> = names.flatMap { name ->
    if (name == "iqamah") Event.entries.filter { it in Event.FAJR_IQAMAH..Event.TARAWEEH }
    else listOf(Event.valueOf(name.uppercase()))
}.toSet()

private fun method(place: () -> Place, source: String, changes: String): Method {
    val base = when {
        "{" in source -> Method.fromJson(source)
        source == "place" -> methodForPlace(place())
        source.startsWith("place:") -> methodForPlace(place(), source.substringAfter(":"))
        source == source.uppercase() -> methodForCountry(source)
        else -> getMethod(source)
    }
    return if (changes.isEmpty()) base else base.replace(membersOf(parsedJson(changes)))
}

private fun answer(question: List<String>): Any? {
    val (verb, latitude, longitude, height, zoneName) = question
    val (offsetS, at, source, changes) = question.drop(6)
    val more = question.drop(10)
    val zone = if (zoneName.isEmpty()) Zone.fixed(offsetS.toInt().seconds) else Zone.of(zoneName)
    val elevationM = height.toDoubleOrNull()
    val place by lazy { Place(latitude.toDouble(), longitude.toDouble(), zone, elevationM) }
    val method by lazy { method({ place }, source, changes) }
    val now by lazy { Instant.fromEpochSeconds(at.toLong()) }
    val date by lazy { CivilDate.parse(at) }
    return when (verb) {
        "day" -> day(method.times(place, date))
        "moment" -> moment(place, now, method, events(more))
        "upcoming" -> method.upcoming(place, now, events(more).ifEmpty { null }).take(12)
            .map { all(it.name, it.time, it.day.date, it.isFriday) }.toList()
        "typed" -> typed(place, date)
        "stored" -> method.toJson()
        "stored_place" -> Place.fromJson(source).toJson()
        "about" -> all(
            all(method.name, method.titleIn(more[0]), method.basis.key),
            Setting.entries.filter(method::applies).map { it.key }.sorted(),
        )
        "calendar" -> calendar(HijriCalendar.fromJson(source).shifted(changes.toInt()), date, more)
        "grid" -> grid(getCalendar(source), date, Weekday.entries[changes.toInt()], more)
        "main_days" -> mainDays(date.year, getCalendar(source))
            .map { all(mainDayName(it.name, changes), it.date, it.hijri, it.days) }
        "names" -> all(prayerName(source, changes), hijriMonthName(date.month, changes))
        "position" -> all(
            locate(place.latitude, place.longitude, source).let { all(it.country, it.zone, it.others) },
            countryOfZone(source),
            magneticDeclination(place.latitude, place.longitude, date),
            compassQibla(place, date),
        )
        else -> {
            val find = if (verb == "crescent") ::crescent else ::nextCrescent
            val atmosphere = Atmosphere.entries.find { it.key == changes }
            evening(find(place, date, Sky.valueOf(source.uppercase()), atmosphere))
        }
    }
}

private fun day(times: PrayerTimes) = with(times) {
    val properties = listOf(::fajr, ::sunrise, ::dhuhr, ::asr, ::maghrib, ::isha, ::imsak) +
        listOf(::ishraq, ::duha, ::sunset, ::firstThird, ::midnight, ::lastThird)
    all(
        properties.map { try { it.get() } catch (absent: IllegalStateException) { null } },
        all(disliked["sunrise"], disliked["noon"], disliked["sunset"], fajrInterval, ishaInterval),
        listOf("fajr", "dhuhr", "asr", "maghrib", "isha").associateWith(ends::get),
        all(estimated, ramadanIsha, elevationM, hijri, iqamah, jumuah, taraweeh),
    )
}

private fun moment(place: Place, now: Instant, method: Method, include: Set<Event>) = all(
    listOf(nextPrayer(place, now, method, include), currentPrayer(place, now, method))
        .map { all(it.name, it.time, it.day.date, it.estimated, it.end, it.isDue(now)) },
    hijriAt(place, now, method),
    with(place.clockAt(now)) { all(date, utcOffsetS) },
    with(moonPhase(now)) { all(name, illumination, angleDeg, ageDays) },
    with(qibla(place)) { all(bearing, distanceKm) },
)

private fun calendar(given: HijriCalendar, date: CivilDate, more: List<String>): Any {
    val (year, month) = toHijri(date, given)
    val calendar = if (more.isEmpty()) given else given.withAnnouncement(year, month, date)
    val hijri = toHijri(date, HijriCalendar.fromJson(calendar.toJson()))
    return all(
        all(calendar.basis, calendar.follows, calendar.predicted, hijri),
        toGregorian(hijri, calendar),
        all(calendar.firstDay(year, month), calendar.monthLength(year, month)),
        with(monthForecast(year, month, calendar)) { all(firstDay, probability, predicted, candidates) },
    )
}

private fun grid(calendar: HijriCalendar, date: CivilDate, first: Weekday, more: List<String>): Any {
    val hijri = toHijri(date, calendar)
    val grid = monthGrid(hijri.year, hijri.month, calendar, first, optionalDays = more.size > 2)
    return all(
        all(addDays(hijri, more[0].toInt(), calendar), addMonths(hijri, more[1].toInt(), calendar)),
        all(weekday(hijri, calendar).ordinal, fasting(date, calendar), grid.size, grid),
    )
}

private fun evening(found: Crescent) = with(found) {
    all(
        all(date, probability, probabilityWithOptics, reason, sunset, moonset, bestTime),
        all(conjunction, ageHours, lagMinutes, yallopQ, odehV, atSunset, atBestTime),
        all(viewing, criteria),
    )
}
