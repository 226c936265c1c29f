package ufuq

import kotlin.concurrent.Volatile
import ufuq.core.Linked
import ufuq.core.Method as CoreMethod

/** Keeps an app that takes its methods from [Methods] free of what they do not need. */
internal object Linking {
    private interface Comparison {
        fun areSame(first: Method, second: Method): Boolean
    }

    /** Null while every method is a preset as it came, which its name tells from the others. */
    @Volatile private var byFile: Comparison? = null

    fun linkAll() {
        if (byFile != null) return
        Linked.linkAll()
        byFile = object : Comparison {
            override fun areSame(first: Method, second: Method) = first.text == second.text
        }
    }

    /** For two methods of one name. */
    fun haveSameSettings(first: Method, second: Method): Boolean {
        return first === second || byFile?.areSame(first, second) != false
    }

    fun lonePreset(record: CoreMethod, title: String, source: String, checked: String): Method {
        record.title = title
        record.source = source
        record.checked = checked
        return Method(record.name, title, record)
    }
}
