// The program of the guide that was released with 0.2.
import Foundation
import Ufuq

let cairo = try Place(latitude: 30.04, longitude: 31.24, tz: "Africa/Cairo")
let date = CivilDate(year: 2027, month: 2, day: 8)
let method = try getMethod("egypt", ["asrFactor": 2])

let day = try prayerTimes(cairo, on: date, method: method)
if let fajr = day.fajr {
    let clock = DateFormatter()
    clock.dateFormat = "HH:mm"
    clock.timeZone = cairo.timeZone(at: fajr)
    print(clock.string(from: fajr)) // → 05:13
    print(try nextPrayer(cairo, after: fajr, method: method).name) // → dhuhr
}
print(try toHijri(date, calendar: calendarForCountry("MA"))) // → 1448-09-01
print(try crescent(cairo, on: date).probability > 0.5) // → true
