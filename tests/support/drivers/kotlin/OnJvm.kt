import java.io.PrintStream
import ufuq.*

fun main() {
    val out = PrintStream(System.out, true, "UTF-8")
    System.`in`.bufferedReader().forEachLine { out.println(reply(it)) }
}

/** For LonePresets.java: every event of a year, by a method that is made in one of two ways. */
fun year(name: String, camelName: String, isLone: Boolean): String {
    val getter = Methods::class.java.getMethod("get" + camelName.replaceFirstChar(Char::uppercase))
    val method = if (isLone) getter.invoke(Methods) as Method else getMethod(name)
    val places = listOf(Place(3.1, 101.7, "UTC"), Place(52.0, 5.0, "UTC"), Place(69.6, 19.0, "UTC"))
    return method.toJson() + places.flatMap { place ->
        (0..365 step 19).map { method.times(place, CivilDate(2027, 1, 1).plusDays(it)) }
            .map { day -> listOf(Event.entries.map(day::get), day.ends, day.hijri, day.estimated) }
    }
}
