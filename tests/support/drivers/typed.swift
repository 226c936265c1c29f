// Uses the typed API, and prints a name and a value on each line, for test_swift_and_dart.py.
import Foundation
import Ufuq

func json(_ value: some Encodable) throws -> String {
    String(decoding: try JSONEncoder().encode(value), as: UTF8.self)
}

func survives<Value: Codable & Hashable>(_ value: Value) throws -> Bool {
    try Set([value, JSONDecoder().decode(Value.self, from: Data(json(value).utf8))]).count == 1
}

func refusal(_ work: () throws -> Any) -> String {
    do { return "accepted \(try work())" } catch { return "\(error)" }
}

func report() throws {
    let minutes = 5.0
    var method = PrayerMethod.egypt
    method.asr = .hanafi
    method.offsets.isha = minutes
    method.offsets.fajr -= 2
    print("changed", try json(method))
    print("read_back", method.asr == .hanafi, method.offsets.isha, method.fajrAngle!, method.basis)

    var other = Preset.mwl.method
    other.ishaMinutes = 90
    other.fajrAngleBefore = FajrAngleBefore(
        date: CivilDate(year: 2019, month: 12, day: 1), angle: 20)
    other.highLatitude = .seventhOfNight
    other.polar = .off
    other.roundingByTime.maghrib = .down
    other.iqamah.isha = "10 min after"
    other.calendar = try calendarForCountry("MAR")
    other.maghribAngle = 4
    other.maghribAngle = nil
    print("every_kind", try json(other))
    print("presets", try Preset.allCases.allSatisfy { try $0.method == getMethod($0.rawValue) })
    print("title", try Preset.egypt.title(language: "ar"))

    let cairo = try Place(latitude: 30.04, longitude: 31.24, tz: "Africa/Cairo", elevationM: 23)
    let date = CivilDate(year: 2027, month: 2, day: 8)
    let day = try PrayerTimes(at: cairo, on: date, method: method)
    print("isha", day[.isha]!.timeIntervalSince1970)
    print("stored_day", try json(day))
    let places = try ["device", "UTC+02:00", "africa/cairo"].map {
        try Place(latitude: 30, longitude: 31, tz: $0)
    }
    print("survive", try survives(day) && survives(other) && places.allSatisfy(survives))
    print(
        "differ",
        try day != PrayerTimes(at: cairo, on: date.adding(days: 1), method: method)
            && day != PrayerTimes(at: cairo, on: date, method: .egypt))
    print("device", places[0].timeZone(at: day.fajr!).secondsFromGMT(for: day.fajr!))

    let events = method.upcoming(at: cairo, after: day.fajr!, [.fajr, .lastThird]).prefix(64)
    print("last_event", Array(events)[63].time.timeIntervalSince1970)
    print("huge", refusal { try method.calendar.shifted(by: .min) })
    print("out_of_range", refusal { try method.withFajrAngle(1) })

    method.fajrAngle = 1
    method.asr = .standard
    print("kept_refusal", refusal { try method.times(at: cairo, on: date) })
    let none = method.upcoming(at: cairo, after: day.fajr!)
    print("no_events", Array(none).count, none.refusal == method.refusal)
    method.fajrAngle = 18
    print("mended", method.refusal == nil, try method.times(at: cairo, on: date).fajr! > day.fajr!)
}

try report()
