import Foundation

extension PrayerTimes {
    /// The times of a date at a place.
    public init(at place: Place, on date: CivilDate, method: PrayerMethod) throws {
        self = try prayerTimes(place, on: date, method: method)
    }

    /// The time of any event, if the day has it.
    public subscript(event: Event) -> Date? { time(of: event) }
}

extension Prayer {
    /// Whether a moment is from its start until its end.
    public func isDue(at now: Date) -> Bool {
        end.map { time <= now && now < $0 } ?? false
    }
}

extension PrayerMethod {
    /// The events after a moment, in order: the five prayers, unless others are chosen.
    ///
    /// For bad input there are none, and the sequence has a `refusal`. The function `upcoming`
    /// throws it instead.
    public func upcoming(at place: Place, after now: Date, _ events: Set<Event>? = nil) -> Upcoming
    {
        do {
            return try throwingUpcoming(place, now, self, events)
        } catch {
            return Upcoming(
                _place: place, _method: self, _fromDay: Core.noDay, _fromS: 0, _kinds: 0,
                refusal: UfuqError("\(error)"))
        }
    }
}

/// Within a method, its own `upcoming` hides the function.
private func throwingUpcoming(
    _ place: Place, _ now: Date, _ method: PrayerMethod, _ events: Set<Event>?
) throws -> Upcoming {
    try upcoming(place, after: now, method: method, events)
}
