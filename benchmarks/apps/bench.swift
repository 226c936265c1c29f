import Foundation
import Ufuq

let batch = 500
let passes = 8

struct Input {
    let fixed: Place, named: Place, date: CivilDate, evening: CivilDate, now: Date

    init(_ line: Substring) throws {
        let words = line.split(separator: " ").map(String.init)
        let (latitude, longitude) = (Double(words[0])!, Double(words[1])!)
        let dates = words[4...].map { $0.split(separator: "-").map { Int($0)! } }
            .map { CivilDate(year: $0[0], month: $0[1], day: $0[2]) }
        fixed = try Place(
            latitude: latitude, longitude: longitude,
            tz: TimeZone(secondsFromGMT: 60 * Int(words[2])!)!)
        named = try Place(latitude: latitude, longitude: longitude, tz: words[3])
        (date, evening) = (dates[0], dates[1])
        now = try Date("\(words[4])T15:00:00Z", strategy: .iso8601)
    }
}

func six(_ t: PrayerTimes) -> Double {
    t.fajr!.distance(to: t.sunrise!) + t.dhuhr!.distance(to: t.asr!)
        + t.maghrib!.distance(to: t.isha!)
}

func nowUs() -> Double { Double(DispatchTime.now().uptimeNanoseconds) / 1e3 }

let start = nowUs()
let mwl = try getMethod("mwl")
let cairo = try Place(latitude: 30.04, longitude: 31.24, tz: TimeZone(secondsFromGMT: 7200)!)
var sink = six(try prayerTimes(cairo, on: CivilDate(year: 2027, month: 2, day: 8), method: mwl))
print("Loading and a first day\t\(nowUs() - start)")

let inputs = try String(contentsOfFile: "inputs.txt", encoding: .utf8).split(separator: "\n").map(
    Input.init)
let jobs: KeyValuePairs<String, (Input) throws -> Double> = [
    "A day, fixed offset": { six(try prayerTimes($0.fixed, on: $0.date, method: mwl)) },
    "A day, named zone": { six(try prayerTimes($0.named, on: $0.date, method: mwl)) },
    "The next prayer": {
        try nextPrayer($0.named, after: $0.now, method: mwl).time.timeIntervalSince1970
    },
    "The next five prayers": {
        Double(Array(mwl.upcoming(at: $0.named, after: $0.now).prefix(5)).count)
    },
    "A country and zone": {
        Double(try locate(latitude: $0.named.latitude, longitude: $0.named.longitude).others.count)
    },
    "A Hijri date": { Double(try toHijri($0.date).day) },
    "A crescent's probability": { try crescent($0.fixed, on: $0.evening).probability },
]
for (name, job) in jobs {
    var best = Double.infinity
    for first in stride(from: 0, to: passes * inputs.count, by: batch) {
        let before = nowUs()
        for at in first..<first + batch { sink += try job(inputs[at % inputs.count]) }
        best = min(best, (nowUs() - before) / Double(batch))
    }
    print("\(name)\t\(best)")
}
precondition(!sink.isNaN, "a job gave no answer")
