// Passes JSON's values to the core's settings by name, and reads them back.

extension PrayerMethod: Codable, Hashable {
    /// A method from one's own settings, which are named as "asr_factor" or "asrFactor".
    public init(_ settings: [String: JSONValue]) throws {
        self = try customMethod(settings)
    }

    /// The method in the text of a saved file, of any version. Unlike `JSONDecoder`, this refuses
    /// a key that is given twice.
    public init(json text: String) throws {
        self = try methodFromJson(text)
    }

    public init(from decoder: Decoder) throws {
        self = try _newMethod(record: recordOfJson(JSONValue(from: decoder)))
    }

    public func encode(to encoder: Encoder) throws {
        try check()
        try _json.encode(to: encoder)
    }

    public static func == (a: PrayerMethod, b: PrayerMethod) -> Bool {
        a._refusals == b._refusals && (a._record === b._record || a._json == b._json)
    }

    public func hash(into hasher: inout Hasher) {
        hasher.combine(name)
    }
}

func changedRecord(_ base: Core.Method, _ changes: [String: JSONValue]) throws -> Core.Method {
    var draft = Core.Draft()
    try draft.give(changes)
    let fault = Core.finishChanges(&draft, base)
    return try _finished(draft: &draft, fault: fault)
}

func customRecord(_ settings: [String: JSONValue], _ start: Core.Draft = Core.Draft()) throws
    -> Core.Method
{
    var draft = start
    try draft.give(settings)
    let fault = Core.finish(&draft)
    return try _finished(draft: &draft, fault: fault)
}

func recordOfFile(_ text: String) throws -> Core.Method {
    try recordOfJson(JSONValue(file: text))
}

private func recordOfJson(_ json: JSONValue) throws -> Core.Method {
    var settings = json.entries ?? [:]
    var (format, version) = ("", Double.nan)
    if case .text(let text) = settings.removeValue(forKey: "format") { format = text }
    if case .number(let number) = settings.removeValue(forKey: "version") { version = number }
    var draft = Core.Draft()
    let fault = Core.openFile(&draft, format, version)
    if fault != 0 { throw UfuqError(Core.faultMessage(fault)) }
    return try customRecord(settings, draft)
}

func methodJson(_ record: Core.Method) -> [String: JSONValue] {
    values(of: record, isWhole: false) { $0 }
}

func settingsJson(_ record: Core.Method) -> [String: JSONValue] {
    values(of: record, isWhole: true) { key in
        let words = key.split(separator: "_")
        return words[0]
            + words.dropFirst().map { $0.prefix(1).uppercased() + $0.dropFirst() }.joined()
    }
}

private func values(of record: Core.Method, isWhole: Bool, named: (String) -> String)
    -> [String: JSONValue]
{
    var values: [String: [String: JSONValue]] = [:]
    var entry = Core.Entries(isWhole)
    while Core.nextEntry(&entry, record) {
        let key = named(entry.key)
        var value = JSONValue.number(entry.number)
        switch entry.kind {
        case Core.numbers: value = .list((values[key]?[entry.part]?.items ?? []) + [value])
        case Core.text: value = .text(entry.text)
        case Core.flag: value = .flag(entry.number != 0)
        case Core.date: value = .text(CivilDate(Int(entry.number)).description)
        default: break
        }
        values[key, default: [:]][entry.part] = value
    }
    for calendar in record.ownCalendar { values["calendar"] = ["": calendarJson(calendar)] }
    return values.mapValues { $0["", default: .object($0)] }
}

extension Core.Draft {
    fileprivate mutating func give(_ settings: [String: JSONValue]) throws {
        for (name, value) in settings.inOrder {
            let snake = name.map { $0.isASCII && $0.isUppercase ? "_\($0.lowercased())" : "\($0)" }
            let key = version == 0 ? snake.joined() : name
            if key == "calendar" {
                try _giveCalendar(draft: &self, calendar: calendarOfJson(value))
            } else {
                try give(key, "", value)
            }
        }
    }

    private mutating func give(_ key: String, _ part: String, _ value: JSONValue) throws {
        func check(_ fault: Int) throws {
            try _checkSetting(fault: fault, key: key, part: part)
        }

        switch value {
        case .null: try check(Core.clearPart(&self, key, part))
        case .list(let items):
            try check(Core.startList(&self, key, part))
            for item in items { try check(set(key, part, item)) }
        case .object(let parts):
            try check(Core.startObject(&self, key, part))
            // A part with no name would pass for the whole setting.
            for (name, each) in parts.inOrder { try give(key, name.nonEmpty ?? "\"\"", each) }
        default: try check(set(key, part, value))
        }
    }

    private mutating func set(_ key: String, _ part: String, _ value: JSONValue) -> Int {
        switch value {
        case .flag(let flag): return Core.setFlag(&self, key, part, flag)
        case .number(let number): return Core.setNumber(&self, key, part, number)
        case .text(var text):
            text.makeContiguousUTF8()  // the core reads it by index
            return Core.setText(&self, key, part, text)
        default: return Core.setNumber(&self, key, part, .nan)
        }
    }
}
