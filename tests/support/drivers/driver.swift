// Answers the questions of support/app_answers.py.
import Foundation
import Ufuq

func words(_ value: Any?) -> [String] {
    guard let value else { return ["-"] }
    let mirror = Mirror(reflecting: value)
    switch value {
    case _ where mirror.displayStyle == .optional: return words(mirror.children.first?.value)
    case let time as Date: return ["\(time.timeIntervalSince1970)"]
    case let byName as [String: Any]:
        return byName.sorted { $0.key < $1.key }.flatMap { [$0] + words($1) }
    case let choice as any RawRepresentable: return ["\(choice.rawValue)"]
    case is String, is Int, is Double, is Bool, is CivilDate, is HijriDate: return ["\(value)"]
    default: return mirror.children.flatMap { words($0.value) }
    }
}

func decoded<Value: Decodable>(_ text: String) throws -> Value {
    try JSONDecoder().decode(Value.self, from: Data(text.utf8))
}

func encoded(_ value: some Encodable) throws -> String {
    String(decoding: try JSONEncoder().encode(value), as: UTF8.self)
}

func answer(_ q: [String]) throws -> [Any?] {
    let (verb, when, source, changes, more) = (q[0], q[7], q[8], q[9], q[10...])
    let (latitude, longitude, heightM) = (Double(q[1])!, Double(q[2])!, Double(q[3]))
    let fixed = TimeZone(secondsFromGMT: Int(q[6])!)!
    func place() throws -> Place {
        try q[4].isEmpty
            ? Place(latitude: latitude, longitude: longitude, tz: fixed, elevationM: heightM)
            : Place(latitude: latitude, longitude: longitude, tz: q[4], elevationM: heightM)
    }
    func base() throws -> PrayerMethod {
        if source.contains("{") { return try PrayerMethod(json: source) }
        if source == "place" { return try methodForPlace(place()) }
        if source.hasPrefix("place:") {
            return try methodForPlace(place(), country: String(source.dropFirst(6)))
        }
        return try source == source.uppercased() ? methodForCountry(source) : getMethod(source)
    }
    func method() throws -> PrayerMethod {
        try changes.isEmpty ? base() : base().replacing(decoded(changes))
    }

    if verb == "upcoming" {
        let kinds = more.isEmpty ? nil : Set(more.map { Event(rawValue: $0)! })
        let now = Date(timeIntervalSince1970: Double(when)!)
        let events = try method().upcoming(at: place(), after: now, kinds)
        if let refusal = events.refusal { throw refusal }
        return events.prefix(12).map { ($0.name, $0.time, $0.day.date, $0.isFriday) }
    }
    if verb == "moment" {
        let (now, chosen) = (Date(timeIntervalSince1970: Double(when)!), try method())
        let include = Set(more.map { OtherEvent(rawValue: $0)! })
        let prayers = [
            try nextPrayer(place(), after: now, method: chosen, include: include),
            try currentPrayer(place(), at: now, method: chosen),
        ]
        return [
            prayers.map {
                ($0.name, $0.time, $0.day.date, $0.estimated, $0.end, $0.isDue(at: now))
            },
            try hijriAt(place(), now, method: chosen), try place().date(at: now),
            try place().timeZone(at: now).secondsFromGMT(for: now), try moonPhase(at: now),
            try qibla(place()),
        ]
    }
    let numbers = when.split(separator: "-").map { Int($0)! }
    let date = CivilDate(year: numbers[0], month: numbers[1], day: numbers[2])
    switch verb {
    case "day":
        let t = try prayerTimes(place(), on: date, method: method())
        return [
            t.fajr, t.sunrise, t.dhuhr, t.asr, t.maghrib, t.isha, t.imsak, t.ishraq, t.duha,
            t.sunset,
            t.firstThird, t.midnight, t.lastThird, t.disliked["sunrise"], t.disliked["noon"],
            t.disliked["sunset"], t.fajrInterval, t.ishaInterval,
            ["asr", "dhuhr", "fajr", "isha", "maghrib"].map { ($0, t.ends[$0]) }, t.estimated,
            t.ramadanIsha,
            t.elevationM, t.hijri, t.iqamah, t.jumuah, t.taraweeh,
        ]
    case "stored":
        return [try encoded(method())]
    case "stored_place":
        return [try encoded(decoded(source) as Place)]
    case "calendar":
        var calendar = try HijriCalendar(json: source).shifted(by: Int(changes)!)
        let first = try toHijri(date, calendar: calendar)
        let (year, month) = (first.year, first.month)
        if !more.isEmpty {
            calendar = try calendar.withAnnouncement(year: year, month: month, firstDay: date)
        }
        let hijri = try toHijri(date, calendar: decoded(encoded(calendar)))
        let forecast = try monthForecast(year: year, month: month, calendar: calendar)
        return [
            calendar.basis, calendar.follows, calendar.predicted, hijri,
            try toGregorian(hijri, calendar: calendar),
            try calendar.firstDay(year: year, month: month),
            try calendar.monthLength(year: year, month: month), forecast.firstDay,
            forecast.probability,
            forecast.predicted, forecast.candidates,
        ]
    case "about":
        let chosen = try method()
        let keys = Setting.allCases.filter(chosen.applies).map(\.rawValue).sorted()
        return [chosen.name, try chosen.titleIn(q[10]), chosen.basis, keys]
    case "grid":
        let calendar = try getCalendar(source)
        let hijri = try toHijri(date, calendar: calendar)
        let grid = try monthGrid(
            year: hijri.year, month: hijri.month, calendar: calendar,
            firstWeekday: Weekday.allCases[Int(changes)!], optionalDays: more.count > 2)
        return [
            try addDays(hijri, Int(q[10])!, calendar: calendar),
            try addMonths(hijri, Int(q[11])!, calendar: calendar),
            try Weekday.allCases.firstIndex(of: weekday(of: hijri, calendar: calendar)),
            try fasting(on: date, calendar: calendar), grid.count, grid,
        ]
    case "position":
        return [
            try locate(latitude: latitude, longitude: longitude, zone: source),
            countryOfZone(source),
            try magneticDeclination(latitude: latitude, longitude: longitude, on: date),
            try compassQibla(place(), on: date),
        ]
    case "main_days":
        return try mainDays(year: date.year, calendar: getCalendar(source)).map {
            (try mainDayName($0.name, language: changes), $0.date, $0.hijri, $0.days)
        }
    case "names":
        return [
            try prayerName(source, language: changes),
            try hijriMonthName(date.month, language: changes),
        ]
    default:
        let (sky, air) = (Sky(rawValue: source)!, Atmosphere(rawValue: changes))
        let c =
            try verb == "crescent"
            ? crescent(place(), on: date, sky: sky, atmosphere: air)
            : nextCrescent(place(), from: date, sky: sky, atmosphere: air)
        return [
            c.date, c.probability, c.probabilityWithOptics, c.reason, c.sunset, c.moonset,
            c.bestTime,
            c.conjunction, c.ageHours, c.lagMinutes, c.yallopQ, c.odehV, c.atSunset, c.atBestTime,
            c.viewing, c.criteria,
        ]
    }
}

while let line = readLine() {
    var reply: String
    do {
        reply = try answer(line.components(separatedBy: "\t")).flatMap(words).joined(
            separator: "\t")
    } catch {
        reply = "refused\t\(String(reflecting: "\(error)"))"
    }
    FileHandle.standardOutput.write(Data("\(reply)\n".utf8))
}
