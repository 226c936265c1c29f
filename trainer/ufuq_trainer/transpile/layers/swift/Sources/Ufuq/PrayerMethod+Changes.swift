// A setter cannot throw, and a screen that is bound to one gives it half-typed values.

extension PrayerMethod {
    /// Why a value that was assigned to a setting was refused. The setting keeps its old value, and
    /// the method gives no times until that setting is assigned a good one.
    public var refusal: UfuqError? { _refusals.min { $0.key < $1.key }?.value }

    func check() throws {
        if !_refusals.isEmpty, let refusal { throw refusal }
    }

    mutating func change(_ setting: String, by changed: (PrayerMethod) throws -> PrayerMethod) {
        var refusals = _refusals
        _refusals = [:]
        do {
            self = try changed(self)
            refusals[setting] = nil
        } catch {
            refusals[setting] = UfuqError("\(error)")
        }
        _refusals = refusals
    }
}
