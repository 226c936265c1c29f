@OptIn(kotlin.js.ExperimentalJsExport::class)
@JsExport
fun ask(line: String): String = reply(line)
