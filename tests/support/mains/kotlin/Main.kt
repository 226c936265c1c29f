fun main() = System.`in`.bufferedReader().forEachLine { line ->
    val fields = line.split("\t")
    val words = fields.last().split(" ").filter(String::isNotEmpty)
    val numbers = words.map { Double.fromBits(it.toLong()) }.toDoubleArray()
    val results = DoubleArray(512)
    val count = ufuq.core.answer(fields.dropLast(1).toTypedArray(), numbers, results)
    println(results.take(count).joinToString(" ") { "${it.toBits()}" })
}
