import Foundation

/// A Gregorian date. Those from 1800 to 2200 are supported.
public struct CivilDate: Hashable, Comparable, Sendable, CustomStringConvertible {
    /// In full.
    public let year: Int
    /// From 1, January.
    public let month: Int
    /// Of the month, from 1.
    public let day: Int

    /// A date, which is checked when it is used. `Place.date(at:)` gives today's.
    public init(year: Int, month: Int, day: Int) {
        self.year = year
        self.month = month
        self.day = day
    }

    init(_ number: Int) {
        let date = Core.civilDate(number)
        self.init(year: date.year, month: date.month, day: date.day)
    }

    /// Days from 2000-01-01, as the core counts.
    func number() throws -> Int {
        try refuse((1...9999).contains(year) ? 0 : Core.badDay)
        let exists = (1...12).contains(month) && day >= 1 && day <= Core.daysInMonth(year, month)
        try refuse(exists ? 0 : Core.noSuchDate)
        return Core.dayOfDate(year, month, day)
    }

    /// The date so many days later, or earlier.
    public func adding(days: Int) throws -> CivilDate {
        let later = try number() + days.clamped
        try refuse(Core.checkDay(later))
        return CivilDate(later)
    }

    /// As 2027-02-08.
    public var description: String {
        "\(year.padded(to: 4))-\(month.padded(to: 2))-\(day.padded(to: 2))"
    }

    public static func < (a: CivilDate, b: CivilDate) -> Bool {
        (a.year, a.month, a.day) < (b.year, b.month, b.day)
    }
}

let secondsInDay = 86400.0
/// From 2000-01-01, where the core counts from, to Foundation's reference date.
private let referenceDay = 366

extension Date {
    init(day: Int, seconds: Double) {
        self.init(
            timeIntervalSinceReferenceDate: Double(day - referenceDay) * secondsInDay + seconds)
    }

    /// Nil for an absent time.
    static func at(_ day: Int, _ seconds: Double) -> Date? {
        seconds.isNaN ? nil : Date(day: day, seconds: seconds)
    }

    static func span(_ day: Int, _ startS: Double, _ endS: Double) -> (start: Date, end: Date)? {
        guard let start = at(day, startS), let end = at(day, endS) else { return nil }
        return (start, end)
    }

    /// The day in UTC, which must be a supported one.
    func utcDay() throws -> Int {
        try refuse(
            abs(wholeDays) < 1e9 ? Core.checkDay(Int(wholeDays) + referenceDay) : Core.badDay)
        return Int(wholeDays) + referenceDay
    }

    /// From the start of that day.
    var utcSeconds: Double { timeIntervalSinceReferenceDate - wholeDays * secondsInDay }

    private var wholeDays: Double { (timeIntervalSinceReferenceDate / secondsInDay).rounded(.down) }
}
