import java.io.File
import kotlin.time.Duration.Companion.hours
import kotlin.time.Duration.Companion.minutes
import kotlin.time.Instant
import ufuq.*

const val BATCH = 500
const val PASSES = 25

// Results are stored, so that the compiler must make them.
val kept = arrayOfNulls<Any>(6)

class Input(words: List<String>) {
    val fixed = Place(words[0].toDouble(), words[1].toDouble(), Zone.fixed(words[2].toInt().minutes))
    val named = fixed.copy(zone = Zone.of(words[3]))
    val date = CivilDate.parse(words[4])
    val evening = CivilDate.parse(words[5])
    val now = Instant.parse("${date}T15:00:00Z")
}

fun six(times: PrayerTimes): Any {
    kept[1] = times.fajr
    kept[2] = times.sunrise
    kept[3] = times.dhuhr
    kept[4] = times.asr
    kept[5] = times.maghrib
    return times.isha
}

fun main() {
    val start = System.nanoTime()
    val mwl = Preset.MWL.method
    six(mwl.times(Place(30.04, 31.24, Zone.fixed(2.hours)), CivilDate(2027, 2, 8)))
    val firstUs = (System.nanoTime() - start) / 1e3
    println("Loading and a first day\t$firstUs")

    val inputs = File("inputs.txt").readLines().map { Input(it.split(" ")) }
    val calendar = getCalendar("umm_al_qura")
    val jobs = mapOf<String, Input.() -> Any?>(
        "A day, fixed offset" to { six(mwl.times(fixed, date)) },
        "A day, named zone" to { six(mwl.times(named, date)) },
        "The next prayer" to { nextPrayer(named, now, mwl) },
        "The next five prayers" to { mwl.upcoming(named, now).take(5).last() },
        "A country and zone" to { locate(named.latitude, named.longitude) },
        "A Hijri date" to { toHijri(date, calendar) },
        "A crescent's probability" to { crescent(fixed, evening).probability },
    )
    for ((name, job) in jobs) {
        val best = (0 until PASSES * inputs.size step BATCH).minOf { first ->
            val before = System.nanoTime()
            for (at in first until first + BATCH) kept[0] = inputs[at % inputs.size].job()
            System.nanoTime() - before
        }
        println("$name\t${best / 1e3 / BATCH}")
    }
}
