package ufuq

import platform.Foundation.NSDate
import platform.Foundation.NSTimeZone
import platform.Foundation.dateWithTimeIntervalSince1970
import platform.Foundation.localTimeZone
import platform.Foundation.timeZoneWithName

internal actual fun hostRules(name: String): ZoneRules? {
    val zone = NSTimeZone.timeZoneWithName(name) ?: return null
    return ZoneRules { day, seconds ->
        val date = NSDate.dateWithTimeIntervalSince1970(epochS(day, seconds.toDouble()))
        zone.secondsFromGMTForDate(date).toInt()
    }
}

internal actual fun deviceZone(): Zone = checkNotNull(Zone.ofHost(NSTimeZone.localTimeZone.name))
