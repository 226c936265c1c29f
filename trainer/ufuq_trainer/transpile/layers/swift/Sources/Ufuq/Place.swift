import Foundation

/// A point on the Earth and its clock.
public struct Place: Hashable, Sendable {
    /// No clock changes by so much, except to cross the date line.
    private static let farFromMidnightS = 7 * 3600.0

    /// Degrees north.
    public let latitude: Double
    /// Degrees east.
    public let longitude: Double
    /// The zone that was given.
    public let tz: TimeZone
    /// Metres above sea level. If it is nil, a method that needs a height looks one up.
    public let elevationM: Double?
    /// The core's number for the zone, if the device's rules for it have missed a change.
    private let correction: Int?

    /// A place in one of Foundation's zones.
    public init(latitude: Double, longitude: Double, tz: TimeZone, elevationM: Double? = nil) throws
    {
        try check(Core.checkPlace(latitude, longitude, elevationM ?? .nan))
        try check(Core.checkUtcOffset(Double(tz.secondsFromGMT(for: Date(day: 0, seconds: 0)))))
        self.latitude = latitude
        self.longitude = longitude
        self.tz = tz
        self.elevationM = elevationM
        let recent = Core.recentZone(tz.identifier)
        let checks = recent == Core.zonesNoZone ? 0 : Core.zoneCheckCount(recent)
        let offsetsS = (0..<checks).map { check -> Int in
            let minute = Core.zoneCheckMinute(recent, check)
            return tz.secondsFromGMT(for: Date(day: 0, seconds: 60 * Double(minute)))
        }
        let isStale = checks > 0 && Core.isOlderHost(recent, offsetsS)
        correction = isStale ? recent : nil
    }

    /// A place in a zone such as "Africa/Cairo".
    public init(latitude: Double, longitude: Double, tz name: String, elevationM: Double? = nil)
        throws
    {
        guard let tz = TimeZone(identifier: name) else {
            throw UfuqError("unknown time zone \(name)")
        }
        try self.init(latitude: latitude, longitude: longitude, tz: tz, elevationM: elevationM)
    }

    /// The date on the place's clock at a moment.
    public func date(at now: Date) throws -> CivilDate {
        let (day, seconds) = try now.moment()
        return CivilDate(
            day + Int(((seconds + offsetS(day, seconds)) / secondsInDay).rounded(.down)))
    }

    /// The zone to show a time in: `tz`, or the right offset where the device's rules are out of
    /// date.
    public func timeZone(at time: Date) -> TimeZone {
        guard correction != nil, let (day, seconds) = try? time.moment() else { return tz }
        return TimeZone(secondsFromGMT: Int(offsetS(day, seconds))) ?? tz
    }

    /// How far the clock is ahead of UTC at an instant.
    func offsetS(_ day: Int, _ seconds: Double) -> Double {
        if let correction {
            let minute = day * Core.zonesDayMinutes + Int((seconds / 60).rounded(.down))
            if minute >= Core.knownFromMinute {
                return Double(Core.zoneOffsetS(correction, minute))
            }
        }
        return Double(tz.secondsFromGMT(for: Date(day: day, seconds: seconds)))
    }

    func noonOffsetS(_ day: Int) -> Double {
        offsetS(day, Core.meanNoonS(longitude))
    }

    /// The solar day of a date, and the clock's offset at its noon.
    func solarDay(_ civilDay: Int) throws -> (day: Int, offsetS: Double) {
        try check(Core.checkDay(civilDay))
        let offsetS = noonOffsetS(civilDay)
        if abs(Core.meanNoonS(longitude) + offsetS - secondsInDay / 2) < Self.farFromMidnightS {
            return (civilDay, offsetS)
        }
        let day = Core.solarDay(
            longitude, civilDay, noonOffsetS(civilDay - 1), offsetS, noonOffsetS(civilDay + 1))
        try check(day == Core.skipped ? Core.skippedDate : 0)
        return (day, noonOffsetS(day))
    }
}

/// The way to the Kaaba: degrees clockwise from true north, or nil at it and at its antipode.
public func qibla(_ place: Place) -> (bearing: Double?, distanceKm: Double) {
    let found = Core.qiblaDegAndKm(place.latitude, place.longitude)
    return (found.bearingDeg.finiteOrNil, found.distanceKm)
}
