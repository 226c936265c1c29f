import Foundation

/// A refusal of input.
public struct UfuqError: LocalizedError, CustomStringConvertible, Hashable, Sendable {
    /// The cause, in English.
    public let description: String

    init(_ description: String) {
        self.description = description
    }

    public var errorDescription: String? { description }
}

/// Throws if one of the core's checks of places and dates found a fault.
func refuse(_ fault: Int) throws {
    if fault != 0 { throw UfuqError(Core.checkMessage(fault)) }
}
