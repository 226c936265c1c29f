// A mosque in Berlin in June, when the night never gets dark: a week of starts and congregations.
// With the jar of the Kotlin package (docs/guides/kotlin.md):
//   kotlinc -cp ufuq-kotlin.jar Mosque.kt -include-runtime -d mosque.jar
//   java -cp ufuq-kotlin.jar:mosque.jar MosqueKt

import kotlin.math.roundToInt
import kotlin.time.Instant
import ufuq.*

fun main() {
    val berlin = Place(52.52, 13.40, "Europe/Berlin")
    val method = Preset.DIYANET.method.copy(
        iqamah = Iqamah(fajr = "20 min after", isha = "5 min after, rounded up to 5"),
        jumuah = "13:30 and 14:30",
    )
    val columns = listOf(Event.FAJR, Event.FAJR_IQAMAH, Event.MAGHRIB, Event.ISHA, Event.ISHA_IQAMAH)
    fun shown(time: Instant?) = time?.let(berlin::clockAt)?.hourAndMinute ?: "--:--"

    println("Date        Fajr   Iqam.  Magh.  Isha   Iqam.")
    for (dayOfMonth in 14..20) {
        val day = method.times(berlin, CivilDate(2027, 6, dayOfMonth))
        val jumuah = day.jumuah.joinToString("") { "  Jumu'ah ${shown(it)}" }
        println("${day.date}  ${columns.joinToString("  ") { shown(day[it]) }}$jumuah")
        if (dayOfMonth == 20) println("Supplied by a rule: ${day.estimated}")
    }
    println("Qibla: ${qibla(berlin).bearing?.roundToInt()} degrees")
}
