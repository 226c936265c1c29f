// A mosque in Berlin in June, when the night never gets dark: a week of starts and congregations.
// With ufuq.jar built as docs/guides/kotlin.md says:
//   kotlinc -cp ufuq.jar Mosque.kt -include-runtime -d mosque.jar
//   java -cp ufuq.jar:mosque.jar MosqueKt

import java.time.LocalDate
import ufuq.Place
import ufuq.Ufuq

fun main() {
    val berlin = Place(52.52, 13.40, "Europe/Berlin")
    val method = Ufuq.getMethod(
        "diyanet",
        mapOf(
            "iqamah" to mapOf("fajr" to "20 min after", "isha" to "5 min after, rounded up to 5"),
            "jumuah" to "13:30 and 14:30",
        ),
    )

    println("Date        Fajr   Iqam.  Magh.  Isha   Iqam.")
    for (dayOfMonth in 14..20) {
        val day = Ufuq.prayerTimes(berlin, LocalDate.of(2027, 6, dayOfMonth), method)
        val times = listOf(day.fajr, day.iqamah["fajr"], day.maghrib, day.isha, day.iqamah["isha"])
        val jumuah = day.jumuah.joinToString("") { "  Jumu'ah ${it.toLocalTime()}" }
        println("${day.date}  ${times.joinToString("  ") { "${it?.toLocalTime()}" }}$jumuah")
        if (dayOfMonth == 20) println("Supplied by a rule: ${day.estimated}")
    }
    println("Qibla: ${Math.round(Ufuq.qibla(berlin).bearing)} degrees")
}
