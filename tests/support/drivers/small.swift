// Prints days by the presets of UfuqSmall. The test's build lists all of them below.
import Foundation
import UfuqSmall

func report(_ method: PrayerMethod, isChanged: Bool) throws {
    for (latitude, month) in [(21.4, 2), (55.0, 6), (69.0, 6), (-35.0, 12)] {
        let place = try Place(latitude: latitude, longitude: 39.8, tz: "Europe/Moscow")
        let day = try method.times(at: place, on: CivilDate(year: 2027, month: month, day: 20))
        let following = method.upcoming(at: place, after: day.isha!).first { _ in true }
        let times = [day.fajr, day.asr, day[.isha], day.imsak, day.lastThird, following?.time]
        let words = times.map { "\($0!.timeIntervalSince1970)" }.joined(separator: " ")
        print(method.name, isChanged, latitude, day.date, words)
    }
}

func report(_ presets: [PrayerMethod]) throws {
    for var method in presets {
        try report(method, isChanged: false)
        method.asr = .hanafi
        method.offsets = Offsets(isha: 5, imsak: -3)
        try report(method, isChanged: true)
    }
    var refused = PrayerMethod.egypt
    refused.offsets.isha = .nan
    print(refused.refusal!)
}

try report([.mwl])
