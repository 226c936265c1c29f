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
    return ZoneRules { day, seconds ->
        val instant = Instant.ofEpochSecond(epochS(day, seconds.toDouble()).toLong())
        rules.getOffset(instant).totalSeconds
    }
}

internal actual fun deviceZone(): Zone = checkNotNull(Zone.ofHost(ZoneId.systemDefault().id))
