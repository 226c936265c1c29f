// What only a typed package has. Typed.java gives the same words.

import kotlin.time.Instant
import ufuq.*

fun typed(place: Place, date: CivilDate): List<Any?> {
    val method = Preset.EGYPT.method
        .copy(asr = Asr.HANAFI, offsets = Offsets(isha = 5), rounding = Rounding.NEAREST)
        .copy(iqamah = Iqamah(isha = "10 min after"), calendar = calendarForCountry("MAR"))
        .withIshaMinutes(90.0)
    val day = method.times(place, date)
    val again = PrayerTimes.fromJson(day.toJson())
    val events = method.upcoming(place, day.fajr, setOf(Event.FAJR, Event.LAST_THIRD))
    return listOf(
        method.toJson(),
        listOf(method.asr.key, method.offsets.isha.toInt(), method.ishaAngle, method.iqamah.isha),
        listOf(day[Event.ISHA_IQAMAH], day[Event.TARAWEEH], events.take(64).last().time),
        listOf(again == day, again.hashCode() == day.hashCode(), events.first() == events.first()),
        listOf(method == method.copy(asr = Asr.STANDARD), Methods.egypt == Preset.EGYPT.method),
        Preset.EGYPT.title("ar"),
        Place(0.0, 0.0, Zone.device()).clockAt(Instant.fromEpochSeconds(1_800_000_000)).utcOffsetS,
        Place(-45.6, -72.1, "america/coyhaique").clockAt(day.fajr).utcOffsetS,
    )
}
