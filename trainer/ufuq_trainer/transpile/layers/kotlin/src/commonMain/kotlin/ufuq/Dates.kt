package ufuq

import kotlin.math.roundToLong
import kotlin.time.Instant
import ufuq.core.NO_SUCH_DATE
import ufuq.core.checkDay
import ufuq.core.checkMessage
import ufuq.core.civilDate
import ufuq.core.dayOfDate
import ufuq.core.daysInMonth

// The core counts days from 2000-01-01, and seconds from 00:00 UTC of a day.
internal const val DAY_S = 86400
private const val EPOCH_S = 946684800L

// Beyond every calendar, and far within the core's integers.
private const val FURTHEST_DAY = 100_000_000L

/** A Gregorian date from the year 1 to 9999, on no particular clock. */
data class CivilDate(val year: Int, val month: Int, val day: Int) : Comparable<CivilDate> {
    init {
        require(year in 1..9999 && month in 1..12 && day in 1..daysInMonth(year, month)) {
            "${checkMessage(NO_SUCH_DATE)}: $this"
        }
    }

    internal val coreDay: Int
        get() = dayOfDate(year, month, day)

    /** The date so many days later, or earlier. */
    fun plusDays(days: Int): CivilDate = dateOf(bounded(coreDay.toLong() + days))

    override fun compareTo(other: CivilDate): Int = coreDay.compareTo(other.coreDay)

    override fun toString(): String = "${padded(year, 4)}-${padded(month, 2)}-${padded(day, 2)}"

    companion object {
        /** The date in a text such as "2027-02-08". */
        fun parse(text: String): CivilDate {
            val isDate = Regex("[0-9]{4}-[0-9]{2}-[0-9]{2}").matches(text)
            require(isDate) { "a date is like 2027-02-08, not $text" }
            val (year, month, day) = text.split("-").map(String::toInt)
            return CivilDate(year, month, day)
        }
    }
}

/** What a clock shows, and how many seconds it is ahead of UTC. */
data class ClockReading(
    val date: CivilDate,
    val hour: Int,
    val minute: Int,
    val second: Int,
    val utcOffsetS: Int,
) {
    /** Such as "05:13". */
    val hourAndMinute: String
        get() = "${padded(hour, 2)}:${padded(minute, 2)}"
}

/** Throws if one of the core's checks of places and dates found a fault. */
internal fun refuse(fault: Int) = require(fault == 0) { checkMessage(fault) }

internal fun padded(number: Int, digits: Int): String = number.toString().padStart(digits, '0')

internal fun dateOf(day: Int): CivilDate {
    return civilDate(day).let { CivilDate(it.year, it.month, it.day) }
}

/** The day in UTC, which must be a supported one. */
internal fun utcDay(now: Instant): Int {
    val day = bounded((now.epochSeconds - EPOCH_S).floorDiv(DAY_S))
    refuse(checkDay(day))
    return day
}

internal fun utcSeconds(now: Instant): Double {
    return now.epochSeconds.mod(DAY_S) + now.nanosecondsOfSecond / 1e9
}

/** Since 1970. A Long is slow in JavaScript, and a Double holds every millisecond exactly. */
internal fun epochS(day: Int, seconds: Double): Double = EPOCH_S + day.toDouble() * DAY_S + seconds

/** To the millisecond. */
internal fun instant(day: Int, seconds: Double): Instant {
    return Instant.fromEpochMilliseconds((1000.0 * epochS(day, seconds)).roundToLong())
}

internal fun instantOrNull(day: Int, seconds: Double): Instant? {
    return if (seconds.isNaN()) null else instant(day, seconds)
}

internal fun timeOfDay(day: Int, seconds: Double): Instant {
    check(!seconds.isNaN()) { "the time does not occur, and the method's rule for that is none" }
    return instant(day, seconds)
}

internal fun spanOrNull(day: Int, startS: Double, endS: Double): ClosedRange<Instant>? {
    return if ((startS + endS).isNaN()) null else instant(day, startS)..instant(day, endS)
}

private fun bounded(days: Long): Int = days.coerceIn(-FURTHEST_DAY, FURTHEST_DAY).toInt()
