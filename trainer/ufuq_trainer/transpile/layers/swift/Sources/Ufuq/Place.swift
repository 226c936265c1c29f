import Foundation

/// A point on the Earth and its clock.
public struct Place: Hashable, Sendable {
    /// Degrees north.
    public let latitude: Double
    /// Degrees east.
    public let longitude: Double
    /// The zone that was given. To show a time, use `timeZone(at:)`.
    public let tz: TimeZone
    /// Metres above sea level. If it is nil, a method that needs a height looks one up.
    public let elevationM: Double?
    let clock: PlaceClock

    /// A place in one of Foundation's zones, such as `.current` or `.autoupdatingCurrent`.
    public init(latitude: Double, longitude: Double, tz: TimeZone, elevationM: Double? = nil) throws
    {
        try self.init(latitude, longitude, elevationM, tz, PlaceClock(tz))
        // The device's own zone is never a slip.
        if tz != .autoupdatingCurrent, let error = clockRefusal(tz.identifier), tz != .current {
            throw error
        }
    }

    /// A place in a zone such as "Africa/Cairo", at an offset such as "UTC+05:30", or on the clock
    /// of the "device".
    public init(latitude: Double, longitude: Double, tz name: String, elevationM: Double? = nil)
        throws
    {
        let (tz, clock) = try PlaceClock.named(name)
        try self.init(latitude, longitude, elevationM, tz, clock)
        if let error = clockRefusal(name) { throw error }
    }

    private init(
        _ latitude: Double, _ longitude: Double, _ elevationM: Double?, _ tz: TimeZone,
        _ clock: PlaceClock
    ) throws {
        try refuse(Core.checkPlace(latitude, longitude, elevationM ?? .nan))
        self.latitude = latitude
        self.longitude = longitude
        self.elevationM = elevationM?.finiteOrNil
        self.tz = tz
        self.clock = clock
        try refuse(Core.checkUtcOffset(offsetS(0, 0)))
    }

    private func clockRefusal(_ name: String) -> UfuqError? {
        var fault = Core.readZone(name).fault
        if case .fixed(let offsetS) = clock, fault == 0 {
            fault = Core.checkFixedClock(latitude, longitude, Double(offsetS))
        }
        return fault == 0 ? nil : UfuqError("\(name): \(Core.clockRefusals[fault])")
    }

    /// The date on the place's clock at a moment.
    public func date(at now: Date) throws -> CivilDate {
        let day = try now.utcDay()
        let clockS = now.utcSeconds + offsetS(day, now.utcSeconds)
        return CivilDate(day + Int((clockS / secondsInDay).rounded(.down)))
    }

    /// The zone to show a time in: `tz`, or the right offset where the device's rules are out of
    /// date.
    public func timeZone(at time: Date) -> TimeZone {
        guard let day = try? time.utcDay() else { return tz }
        let offsetS = Int(offsetS(day, time.utcSeconds))
        return offsetS == tz.secondsFromGMT(for: time)
            ? tz : TimeZone(secondsFromGMT: offsetS) ?? tz
    }

    /// The IANA name of its zone; empty for a fixed offset.
    var zoneName: String {
        switch clock {
        case .fixed: ""
        case .unknownToHost(let zone): Core.zoneName(zone)
        default: tz.identifier
        }
    }

    /// How far the clock is ahead of UTC at an instant.
    func offsetS(_ day: Int, _ seconds: Double) -> Double {
        Double(clock.offsetS(tz, day, seconds))
    }

    func roughOffsetS(_ day: Int) -> Double {
        let offsetS = clock.offsetS(tz, day, Core.meanNoonS(longitude))
        return offsetS % 60 == 0 ? Double(offsetS) : .nan
    }
}
