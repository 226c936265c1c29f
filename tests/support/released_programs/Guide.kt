import java.time.LocalDate
import ufuq.Place
import ufuq.Ufuq

fun main() {
    val cairo = Place(30.04, 31.24, "Africa/Cairo")
    val date = LocalDate.of(2027, 2, 8)
    val method = Ufuq.getMethod("egypt", mapOf("asrFactor" to 2))

    val day = Ufuq.prayerTimes(cairo, date, method)
    println(day.fajr.toLocalTime()) // → 05:13
    println(Ufuq.nextPrayer(cairo, day.fajr.toInstant(), method).name) // → dhuhr
    println(Ufuq.toHijri(date, Ufuq.calendarForCountry("MA"))) // → 1448-09-01
    println(Ufuq.crescent(cairo, date).probability > 0.5) // → true
}
