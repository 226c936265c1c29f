package ufuq

import kotlin.concurrent.Volatile
import kotlin.math.floor
import kotlin.time.Duration
import kotlin.time.DurationUnit
import ufuq.core.CLOCK_REFUSALS
import ufuq.core.KNOWN_FROM_MINUTE
import ufuq.core.checkFixedClock
import ufuq.core.checkUtcOffset
import ufuq.core.findZone
import ufuq.core.isOlderHost
import ufuq.core.namedOffsetS
import ufuq.core.readZone
import ufuq.core.recentZone
import ufuq.core.zoneCheckCount
import ufuq.core.zoneCheckMinute
import ufuq.core.zoneName
import ufuq.core.zoneOffsetS

private const val DAY_MINUTES = 1440

/** How many seconds a clock is ahead of UTC, at a whole second of a day in UTC. */
internal fun interface ZoneRules {
    fun offsetS(day: Int, seconds: Int): Int
}

// On the JVM, a program's first lambda takes longer than all the rest of its first day.
private class FixedRules(private val offsetS: Int) : ZoneRules {
    override fun offsetS(day: Int, seconds: Int): Int = offsetS
}

/** The platform's rules for a zone, if it has any. */
internal expect fun hostRules(name: String): ZoneRules?

internal expect fun deviceZone(): Zone

/** A clock. Where the platform lacks a zone or has missed a change to it, ufuq's rules are used. */
class Zone private constructor(
    /** Such as "Africa/Cairo"; empty for a fixed offset. */
    val name: String,
    private val rules: ZoneRules,
) {
    internal val fixedOffsetS: Int?
        get() = if (name.isEmpty()) rules.offsetS(0, 0) else null

    internal fun offsetS(day: Int, seconds: Double): Int {
        return rules.offsetS(day, floor(seconds).toInt())
    }

    /** Refuses a fixed offset that is plainly a slip for a place. */
    internal fun checkAt(latitude: Double, longitude: Double) {
        val fault = checkFixedClock(latitude, longitude, fixedOffsetS?.toDouble() ?: return)
        require(fault == 0) { "zone $this: ${CLOCK_REFUSALS[fault]}" }
    }

    override fun equals(other: Any?): Boolean {
        return other is Zone && name == other.name && fixedOffsetS == other.fixedOffsetS
    }

    override fun hashCode(): Int = fixedOffsetS ?: name.hashCode()

    override fun toString(): String = name.ifEmpty { "$fixedOffsetS s ahead of UTC" }

    companion object {
        // It is replaced whole, so that threads need no lock.
        @Volatile private var known = HashMap<String, Zone>()

        /** A zone such as "Africa/Cairo", or an offset such as "UTC+05:45". */
        fun of(name: String): Zone {
            val text = readZone(name)
            require(text.fault == 0) { "zone $name: ${CLOCK_REFUSALS[text.fault]}" }
            if (text.isFixed) return fixedAt(text.offsetS.toDouble())
            val zone = findZone(name)
            if (zone < 0) return requireNotNull(ofHost(name)) { "unknown time zone $name" }
            val present = zoneName(zone)
            return ofHost(if (present.equals(name, ignoreCase = true)) present else name)
                ?: ofHost(present)
                ?: Zone(present) { day, seconds -> namedOffsetS(zone, day, seconds) }
        }

        /** The zone that the device has now. */
        fun device(): Zone = deviceZone()

        /** A clock that is always so far ahead of UTC, such as `5.hours + 45.minutes`. */
        fun fixed(offset: Duration): Zone = fixedAt(offset.toDouble(DurationUnit.SECONDS))

        internal fun fixedAt(offsetS: Double): Zone {
            refuse(checkUtcOffset(offsetS))
            return Zone("", FixedRules(floor(offsetS + 0.5).toInt()))
        }

        internal fun ofHost(name: String): Zone? {
            known[name]?.let { return it }
            val zone = Zone(name, corrected(name, hostRules(name) ?: return null))
            known = HashMap(known).also { it[name] = zone }
            return zone
        }

        private fun corrected(name: String, host: ZoneRules): ZoneRules {
            val zone = recentZone(name)
            if (zone < 0) return host
            val offsetsS = IntArray(zoneCheckCount(zone)) { check ->
                val minute = zoneCheckMinute(zone, check)
                host.offsetS(minute / DAY_MINUTES, 60 * (minute % DAY_MINUTES))
            }
            if (!isOlderHost(zone, offsetsS)) return host
            return ZoneRules { day, seconds ->
                val minute = DAY_MINUTES * day + seconds.floorDiv(60)
                if (minute < KNOWN_FROM_MINUTE) host.offsetS(day, seconds)
                else zoneOffsetS(zone, minute)
            }
        }
    }
}
