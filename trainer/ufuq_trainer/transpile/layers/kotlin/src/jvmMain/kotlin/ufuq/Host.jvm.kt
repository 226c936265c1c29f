package ufuq

import java.time.DateTimeException
import java.time.Instant
import java.time.ZoneId

internal actual fun hostRules(name: String): ZoneRules? {
    val rules = try {
        ZoneId.of(name).rules
    } catch (unknown: DateTimeException) {
        return null
    }
    // Not a lambda, as `FixedRules` is not.
    return object : ZoneRules {
        override fun offsetS(day: Int, seconds: Int): Int {
            val instant = Instant.ofEpochSecond(epochS(day, seconds.toDouble()).toLong())
            return rules.getOffset(instant).totalSeconds
        }
    }
}

internal actual fun deviceZone(): Zone = checkNotNull(Zone.ofHost(ZoneId.systemDefault().id))
