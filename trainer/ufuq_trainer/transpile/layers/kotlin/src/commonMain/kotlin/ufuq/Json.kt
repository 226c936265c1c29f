package ufuq

private const val ESCAPES = "\"\\/bfnrt"
private const val ESCAPED = "\"\\/\b\u000c\n\r\t"

// Windows editors begin a file with the last.
private const val SPACES = " \t\r\n\ufeff"

/** JSON as maps and lists. The core checks the text, so the reader meets no mistake. */
internal fun parsedJson(text: String): Any? {
    checkJson(text)
    return JsonReader(text).value()
}

/** A copy of an object's members, or none for any other value. */
internal fun membersOf(value: Any?): MutableMap<String, Any?> {
    return (value as? Map<*, *>).orEmpty().mapKeysTo(mutableMapOf()) { "${it.key}" }
}

/** NaN, which the core refuses, for what is no number. */
internal fun numberOf(value: Any?): Double = (value as? Number)?.toDouble() ?: Double.NaN

internal fun jsonText(value: Any?): String = when (value) {
    is Map<*, *> -> value.entries.joinToString(", ", "{", "}") { (key, each) ->
        "${jsonText(key)}: ${jsonText(each)}"
    }
    is List<*> -> value.joinToString(", ", "[", "]", transform = ::jsonText)
    is String -> value.map(::escaped).joinToString("", "\"", "\"")
    else -> "$value"
}

private fun escaped(letter: Char): String = when {
    letter < ' ' || letter.isSurrogate() -> "\\u" + letter.code.toString(16).padStart(4, '0')
    letter == '"' || letter == '\\' -> "\\$letter"
    else -> "$letter"
}

private class JsonReader(private val text: String) {
    private var at = 0

    fun value(): Any? = when {
        take('{') -> buildMap {
            while (!take('}')) {
                val key = value()
                take(':')
                put(key, value())
                take(',')
            }
        }
        take('[') -> buildList {
            while (!take(']')) {
                add(value())
                take(',')
            }
        }
        take('"') -> string()
        else -> word()
    }

    private fun word(): Any? {
        val start = at
        while (at < text.length && text[at] !in "$SPACES,]}") at++
        val word = text.substring(start, at)
        return if (word == "null") null else word.toBooleanStrictOrNull() ?: word.toDouble()
    }

    /** The rest of a string whose opening quote has been taken. */
    private fun string(): String = buildString {
        while (true) {
            val letter = text[at++]
            if (letter == '"') break
            append(if (letter == '\\') unescaped(text[at++]) else letter)
        }
    }

    private fun unescaped(letter: Char): Char {
        if (letter != 'u') return ESCAPED[ESCAPES.indexOf(letter)]
        at += 4
        return text.substring(at - 4, at).toInt(16).toChar()
    }

    private fun take(mark: Char): Boolean {
        while (text[at] in SPACES) at++
        val isFound = text[at] == mark
        if (isFound) at++
        return isFound
    }
}
