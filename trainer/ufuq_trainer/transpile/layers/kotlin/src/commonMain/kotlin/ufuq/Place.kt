package ufuq

import kotlin.time.Instant
import ufuq.core.BAD_ELEVATION
import ufuq.core.checkPlace

/** A point on the Earth and its clock. */
data class Place(
    /** Degrees north. */
    val latitude: Double,
    /** Degrees east. */
    val longitude: Double,
    val zone: Zone,
    /** Metres above sea level. Without it, a method that needs a height looks one up. */
    val elevationM: Double? = null,
) {
    /** A place in a zone such as "Africa/Cairo" or "UTC+05:45". */
    constructor(latitude: Double, longitude: Double, zone: String, elevationM: Double? = null) :
        this(latitude, longitude, Zone.of(zone), elevationM)

    init {
        refuse(checkPlace(latitude, longitude, elevationM ?: Double.NaN))
        zone.checkAt(latitude, longitude)
    }

    /** What the place's clock shows at an instant. */
    fun clockAt(now: Instant): ClockReading {
        val day = utcDay(now)
        val offsetS = zone.offsetS(day, utcSeconds(now))
        val clockS = utcSeconds(now).toInt() + offsetS
        val seconds = clockS.mod(DAY_S)
        val date = dateOf(day + clockS.floorDiv(DAY_S))
        return ClockReading(date, seconds / 3600, seconds / 60 % 60, seconds % 60, offsetS)
    }

    /** Its coordinates, clock and height, to be stored. */
    fun toJson(): String = jsonText(placeJson(this))

    companion object {
        /** The place in the text of [toJson]. */
        fun fromJson(text: String): Place = placeOf(parsedJson(text))
    }
}

/** A fixed clock is stored as its minutes east of UTC. */
private fun placeJson(place: Place): Map<String, Any?> = mapOf(
    "latitude" to place.latitude,
    "longitude" to place.longitude,
    "tz" to (place.zone.fixedOffsetS?.div(60.0) ?: place.zone.name),
    "elevationM" to place.elevationM?.takeIf { it.isFinite() },
).filterValues { it != null }

private fun placeOf(value: Any?): Place {
    val json = membersOf(value)
    val tz = json["tz"]
    val zone = when (tz) {
        "device" -> Zone.device()
        is String -> Zone.of(tz)
        else -> Zone.fixedAt(60.0 * numberOf(tz))
    }
    val heightM = json["elevationM"]?.let(::numberOf)
    refuse(if (heightM?.isNaN() == true) BAD_ELEVATION else 0)
    return Place(numberOf(json["latitude"]), numberOf(json["longitude"]), zone, heightM)
}

internal fun timesText(times: PrayerTimes): String = with(times) {
    jsonText(mapOf("place" to placeJson(place), "date" to "$date", "method" to method.json))
}

internal fun timesOfText(text: String): PrayerTimes {
    val json = membersOf(parsedJson(text))
    val method = Method.fromJson(jsonText(json["method"]))
    return method.times(placeOf(json["place"]), CivilDate.parse("${json["date"]}"))
}
