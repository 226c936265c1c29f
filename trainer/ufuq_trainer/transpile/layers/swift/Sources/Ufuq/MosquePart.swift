import Foundation

/// A mosque's part of a method: its congregations and its own table.
final class MosquePart: Sendable {
    private static let longestQuote = 60

    let record: Core.Mosque

    /// The mosque of a finished draft, if it has one.
    init?(_ draft: inout Core.Draft) throws {
        guard draft.method.hasMosque else { return nil }
        var record = Core.Mosque()
        let found = Core.finishMosque(&draft, &record)
        if found.fault != 0 {
            let rest = String(decoding: found.text.utf8.dropFirst(record.faultAt), as: UTF8.self)
            let quote = (rest.nonEmpty ?? found.text).prefix(Self.longestQuote)
            let setting = found.part.isEmpty ? found.key : "\(found.key).\(found.part)"
            throw UfuqError("\(setting) at \"\(quote)\": \(Core.mosqueFaults[found.fault])")
        }
        self.record = record
    }

    func check(_ place: Place) throws {
        let fault = Core.checkMosquePlace(record, place.latitude, place.longitude)
        if fault != 0 { throw UfuqError(Core.mosqueFaults[fault]) }
    }

    func congregations(_ times: PrayerTimes) -> Core.Congregations {
        let (place, method, six, oddS) = (times.place, times.method, times.seconds, times.oddS)
        let offsetS = place.offsetS(times.day, six.dhuhr - oddS)
        let offsetInS = { (month: Int) in
            place.offsetS(Core.dayOfDate(times.date.year, month, 1), -offsetS)
        }
        let followsRamadan = Core.needsRamadan(record)
        let today = Core.MosqueDay(
            day: times.day, civilDay: times.civilDay, utcOffsetS: offsetS,
            winterOffsetS: Core.needsSummerTime(record) ? min(offsetInS(1), offsetInS(7)) : offsetS,
            ramadanDay: followsRamadan && method.isRamadanEvening(times.civilDay - 1),
            ramadanNight: followsRamadan
                ? method.isRamadanEvening(times.civilDay) : times.ramadanIsha)
        let fromUTC = Core.DayTimes(
            fajr: six.fajr - oddS, sunrise: six.sunrise - oddS, dhuhr: six.dhuhr - oddS,
            asr: six.asr - oddS, maghrib: six.maghrib - oddS, isha: six.isha - oddS,
            rules: six.rules)
        var held = Core.Congregations(place.latitude, place.longitude, times.elevationM)
        Core.findCongregations(&held, record, method.record, today, fromUTC)
        return held
    }
}
