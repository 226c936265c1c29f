import Foundation

/// How an authority turns the Sun's path into clock times. Get one from `getMethod`.
///
/// Settings have the names of docs/reference/settings.md, as "asr_factor" or "asrFactor". In JSON it
/// is a method file, and files of every version decode.
public final class PrayerMethod: Sendable, Codable, Hashable {
    let record: Core.Method
    let mosque: MosquePart?
    /// The calendar of its Hijri dates and of its Ramadan.
    public let calendar: HijriCalendar

    init(preset: Core.Method) throws {
        var record = preset
        Core.describePreset(&record)
        self.record = record
        mosque = nil
        calendar = try getCalendar(record.calendar)
    }

    init(_ settings: [String: JSONValue], draft: Core.Draft = Core.Draft(), base: PrayerMethod?)
        throws
    {
        var draft = draft
        var calendar = base?.calendar
        for (name, value) in JSONValue.object(settings).parts {
            let snake = name.map { $0.isUppercase ? "_\($0.lowercased())" : "\($0)" }.joined()
            let key = draft.version == 0 ? snake : name
            if key == "calendar" {
                let given = try HijriCalendar(json: value)
                try draft.give(key, .text(given.name))
                calendar = given
            } else {
                try draft.give(key, value)
            }
        }
        try Self.check(base.map { Core.finishChanges(&draft, $0.record) } ?? Core.finish(&draft))
        mosque = try MosquePart(&draft)
        record = draft.method
        self.calendar = try calendar ?? getCalendar(draft.method.calendar)
    }

    private static func check(_ fault: Int) throws {
        if fault != 0 { throw UfuqError(Core.faultMessage(fault)) }
    }

    /// A method from one's own settings.
    public convenience init(_ settings: [String: JSONValue]) throws {
        try self.init(settings, base: nil)
    }

    public convenience init(from decoder: Decoder) throws {
        var settings = try [String: JSONValue](from: decoder)
        var (format, version) = ("", 0.0)
        if case .text(let text) = settings.removeValue(forKey: "format") { format = text }
        if case .number(let number) = settings.removeValue(forKey: "version") { version = number }
        var draft = Core.Draft()
        try Self.check(Core.openFile(&draft, format, version))
        try self.init(settings, draft: draft, base: nil)
    }

    /// The preset's name, or "custom" once a setting that defines it is changed.
    public var name: String { record.name }

    /// The authority's name in full; empty if there is none.
    public var title: String { record.title }

    /// Each setting that differs from its default.
    public var settings: [String: JSONValue] {
        fileValues.filter { !["format", "version", "table_checks"].contains($0.key) }
    }

    private var fileValues: [String: JSONValue] {
        var values = record.fileValues
        if case .object = calendar.json { values["calendar"] = calendar.json }
        return values
    }

    /// A copy with some settings changed. `nil` drops one.
    public func replacing(_ changes: [String: JSONValue]) throws -> PrayerMethod {
        try PrayerMethod(changes, base: self)
    }

    public func encode(to encoder: Encoder) throws {
        try fileValues.encode(to: encoder)
    }

    public static func == (a: PrayerMethod, b: PrayerMethod) -> Bool { a.settings == b.settings }

    public func hash(into hasher: inout Hasher) {
        hasher.combine(name)
    }

    func isRamadanEvening(_ day: Int) -> Bool {
        Core.isRamadanEvening(calendar.record, day)
    }
}

/// The names of all presets.
public func methodNames() -> [String] {
    Core.presetNames
}

/// A preset by name, with any of its settings changed.
public func getMethod(_ name: String, _ changes: [String: JSONValue] = [:]) throws -> PrayerMethod {
    guard methodNames().contains(name) else {
        throw UfuqError(
            "unknown method \(name); there are \(methodNames().joined(separator: ", "))")
    }
    let preset = try PrayerMethod(preset: Core.preset(name))
    return changes.isEmpty ? preset : try preset.replacing(changes)
}

/// The method to start from in a country, by its two-letter ISO 3166 code.
public func methodForCountry(_ country: String) throws -> PrayerMethod {
    guard Core.isCountry(country) else {
        throw UfuqError("unknown country \(country); give its two-letter code, such as ID or GB")
    }
    return try PrayerMethod(preset: Core.countryMethod(country))
}
