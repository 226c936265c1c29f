// A calendar's form in JSON: its name, or that and the first days that were announced.

extension HijriCalendar: Codable, Hashable {
    /// The calendar that is used where none is given.
    public static let ummAlQura = _newCalendar(record: defaultCalendar)

    /// The calendar as the value of a method's "calendar" setting.
    public var json: JSONValue { _json }

    /// The calendar that was stored as this text, or that of a file of announcements.
    public init(json text: String) throws {
        self = try calendarFromJson(text)
    }

    public init(from decoder: Decoder) throws {
        self = try _newCalendar(record: calendarOfJson(JSONValue(from: decoder)))
    }

    public func encode(to encoder: Encoder) throws {
        try _json.encode(to: encoder)
    }

    public static func == (a: HijriCalendar, b: HijriCalendar) -> Bool { a._json == b._json }

    public func hash(into hasher: inout Hasher) {
        hasher.combine(name)
    }
}

let defaultCalendar = Core.calendarNamed("umm_al_qura")
private let fileHeading: [String: JSONValue] = ["format": "ufuq-announcements", "version": 1]

func calendarJson(_ record: Core.HijriCalendar) -> JSONValue {
    let name = JSONValue.text(_calendarName(record: record))
    var firstDays: [String: JSONValue] = [:]
    for each in record.announced {
        let month = Core.yearAndMonth(each.index)
        let first = CivilDate(each.day - record.shiftDays)
        firstDays["\(month.year)-\(month.month.padded(to: 2))"] = .text(first.description)
    }
    return firstDays.isEmpty ? name : ["calendar": name, "first_days": .object(firstDays)]
}

func calendarOfFile(_ text: String) throws -> Core.HijriCalendar {
    try calendarOfJson(text.first?.isLetter == true ? .text(text) : JSONValue(file: text))
}

func calendarOfJson(_ json: JSONValue) throws -> Core.HijriCalendar {
    if case .text(let name) = json { return try _calendarRecord(name: name) }
    let fields = (json.entries ?? [:]).filter { fileHeading[$0.key] != .some($0.value) }
    if fields.keys.contains("places")
        || fields["calendar"]?.entries?.keys.contains("places") == true
    {
        throw UfuqError(
            "a calendar by sighting at one's own places needs Python: "
                + "store its months as announcements")
    }
    guard fields.count == 2, case .text(let name) = fields["calendar"],
        let firstDays = fields["first_days"]?.entries
    else {
        throw UfuqError(
            #"a calendar is a name, or has a name in "calendar" and "first_days", as "#
                + "version 1 of ufuq-announcements does")
    }
    let record = try _calendarRecord(name: name)
    let months = try firstDays.inOrder.map { key, value -> Core.Announcement in
        guard let month = key.numbers(ofDigits: [1...4, 1...2]), case .text(let text) = value,
            let first = CivilDate(text: text)
        else { throw UfuqError("first_days pairs 1448-09 with 2027-02-08, unlike its \(key)") }
        return try _announcementOf(
            record: record, year: month[0], month: month[1], day: first.number())
    }
    return try _announcing(record: record, months: months.sorted { $0.index < $1.index })
}
