import Foundation

/// Where a place's offsets come from. The numbers of zones are the core's.
enum PlaceClock: Hashable, Sendable {
    case fixed(offsetS: Int)
    case host
    /// The host's rules for the zone have missed a change.
    case corrected(recentZone: Int)
    case unknownToHost(zone: Int)
    /// Whichever zone the device is in when it is asked.
    case device

    init(_ tz: TimeZone) {
        self = tz == .autoupdatingCurrent ? .device : Self.present(in: tz)
    }

    static func named(_ name: String) throws -> (TimeZone, PlaceClock) {
        if name == "device" { return (.autoupdatingCurrent, .device) }
        let read = Core.readZone(name)
        if read.fault != 0 { throw UfuqError("\(name): \(Core.clockRefusals[read.fault])") }
        if let tz = read.isFixed
            ? TimeZone(secondsFromGMT: read.offsetS) : TimeZone(identifier: name)
        {
            return (tz, present(in: tz))
        }
        let zone = Core.findZone(name)
        if zone == Core.zoneTableNoZone { throw UfuqError("unknown time zone \(name)") }
        if let tz = TimeZone(identifier: Core.zoneName(zone)) { return (tz, present(in: tz)) }
        let standard = TimeZone(secondsFromGMT: Core.zoneClock(zone).standardOffsetS)!
        return (standard, .unknownToHost(zone: zone))
    }

    private static func present(in tz: TimeZone) -> PlaceClock {
        func offsetS(_ minute: Int) -> Int {
            tz.secondsFromGMT(for: Date(day: 0, seconds: 60 * Double(minute)))
        }

        if Core.readZone(tz.identifier).isFixed { return .fixed(offsetS: offsetS(0)) }
        let recent = Core.recentZone(tz.identifier)
        if recent == Core.zonesNoZone { return .host }
        let checks = (0..<Core.zoneCheckCount(recent)).map { Core.zoneCheckMinute(recent, $0) }
        return Core.isOlderHost(recent, checks.map(offsetS))
            ? .corrected(recentZone: recent) : .host
    }

    func offsetS(_ tz: TimeZone, _ day: Int, _ seconds: Double) -> Int {
        switch self {
        case .fixed(let offsetS): return offsetS
        case .device: return Self.present(in: tz).offsetS(tz, day, seconds)
        case .unknownToHost(let zone):
            return Core.namedOffsetS(zone, day, Int(seconds.rounded(.down)))
        case .corrected(let zone):
            let minute = day * Core.zonesDayMinutes + Int((seconds / 60).rounded(.down))
            if minute >= Core.knownFromMinute { return Core.zoneOffsetS(zone, minute) }
        case .host: break
        }
        return tz.secondsFromGMT(for: Date(day: day, seconds: seconds))
    }
}
