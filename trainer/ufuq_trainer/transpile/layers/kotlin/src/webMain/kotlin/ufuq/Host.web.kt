@file:OptIn(kotlin.js.ExperimentalWasmJsInterop::class)

package ufuq

private external interface OffsetFormat {
    /** Such as "2/8/2027, GMT+02:00", with seconds if there are any, or "2/8/2027, GMT". */
    fun format(epochMs: Double): String
}

private fun offsetFormat(name: String): OffsetFormat? = js(
    """(function () {
        try {
            return new Intl.DateTimeFormat("en-US", { timeZone: name, timeZoneName: "longOffset" });
        } catch (unknown) {
            return null;
        }
    })()"""
)

private fun intlZoneName(): String = js("Intl.DateTimeFormat().resolvedOptions().timeZone || ''")

internal actual fun hostRules(name: String): ZoneRules? {
    val format = offsetFormat(name) ?: return null
    return ZoneRules { day, seconds ->
        val offset = format.format(1000.0 * epochS(day, seconds.toDouble())).substringAfter("GMT")
        val parts = offset.drop(1).split(":").zip(listOf(3600, 60, 1))
        val sizeS = parts.sumOf { (count, unitS) -> (count.toIntOrNull() ?: 0) * unitS }
        if (offset.startsWith("+")) sizeS else -sizeS
    }
}

internal actual fun deviceZone(): Zone = intlZoneName().let { Zone.ofHost(it) ?: Zone.of(it) }
