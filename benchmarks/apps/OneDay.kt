import ufuq.*

fun main() {
    val day = Methods.egypt.times(Place(30.04, 31.24, Zone.device()), CivilDate(2027, 2, 8))
    println("${day.fajr} ${day.sunrise} ${day.dhuhr} ${day.asr} ${day.maghrib} ${day.isha}")
}
