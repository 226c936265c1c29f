// Passes JSON's values to the core's settings by name, and reads them back.

package ufuq

import ufuq.core.DATE
import ufuq.core.Draft
import ufuq.core.Entries
import ufuq.core.FLAG
import ufuq.core.NUMBERS
import ufuq.core.TEXT
import ufuq.core.WHOLE_NUMBER
import ufuq.core.clearPart
import ufuq.core.faultMessage
import ufuq.core.finish
import ufuq.core.finishChanges
import ufuq.core.nextEntry
import ufuq.core.openFile
import ufuq.core.setFlag
import ufuq.core.setNumber
import ufuq.core.setText
import ufuq.core.startList
import ufuq.core.startObject
import ufuq.core.Method as CoreMethod

internal fun changedRecord(base: CoreMethod, changes: Map<String, Any?>): CoreMethod {
    val draft = Draft().apply { giveAll(changes) }
    return finished(draft, finishChanges(draft, base))
}

internal fun customRecord(settings: Map<String, Any?>): CoreMethod {
    val draft = Draft().apply { giveAll(settings) }
    return finished(draft, finish(draft))
}

internal fun recordOfFile(text: String): CoreMethod {
    val settings = membersOf(parsedJson(text))
    val draft = Draft()
    val format = "${settings.remove("format")}"
    val fault = openFile(draft, format, numberOf(settings.remove("version")))
    require(fault == 0) { faultMessage(fault) }
    draft.giveAll(settings)
    return finished(draft, finish(draft))
}

private fun Draft.giveAll(settings: Map<String, Any?>) {
    Linking.linkAll()
    for ((name, value) in settings) {
        val key = if (version == 0) snakeCase(name) else name
        if (key == "calendar") giveCalendar(this, calendarOfJson(value))
        else give(key, "", value)
    }
}

private fun Draft.give(key: String, part: String, value: Any?) {
    when (value) {
        is Map<*, *> -> {
            checkSetting(startObject(this, key, part), key, part)
            // A part with no name would pass for the whole setting.
            for ((name, each) in value) give(key, "$name".ifEmpty { "\"\"" }, each)
        }
        is List<*> -> {
            checkSetting(startList(this, key, part), key, part)
            for (each in value) checkSetting(giveOne(key, part, each), key, part)
        }
        null -> checkSetting(clearPart(this, key, part), key, part)
        else -> checkSetting(giveOne(key, part, value), key, part)
    }
}

private fun Draft.giveOne(key: String, part: String, value: Any?): Int = when (value) {
    is Boolean -> setFlag(this, key, part, value)
    is String -> setText(this, key, part, value)
    else -> setNumber(this, key, part, numberOf(value))
}

internal fun methodJson(record: CoreMethod): Map<String, Any?> = valuesOf(record, false)

internal fun settingsJson(record: CoreMethod): Map<String, Any?> {
    return valuesOf(record, true).mapKeys { camelCase(it.key) }
}

private fun valuesOf(record: CoreMethod, isWhole: Boolean): Map<String, Any?> {
    val values = mutableMapOf<String, Any?>()
    val entry = Entries(isWhole)
    while (nextEntry(entry, record)) {
        val parts = membersOf(values[entry.key])
        parts[entry.part] = when (entry.kind) {
            TEXT -> entry.text
            FLAG -> entry.number != 0.0
            WHOLE_NUMBER -> entry.number.toInt()
            DATE -> "${dateOf(entry.number.toInt())}"
            NUMBERS -> (parts[entry.part] as? List<*>).orEmpty() + entry.number
            else -> entry.number
        }
        values[entry.key] = parts[""] ?: parts
    }
    for (calendar in record.ownCalendar) values["calendar"] = calendarJson(calendar)
    return values
}

private fun snakeCase(name: String): String {
    return name.replace(Regex("[A-Z]")) { "_${it.value.lowercase()}" }
}

private fun camelCase(key: String): String {
    return key.replace(Regex("_(.)")) { it.groupValues[1].uppercase() }
}
