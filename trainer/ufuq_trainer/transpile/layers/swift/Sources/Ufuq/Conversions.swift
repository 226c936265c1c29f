// Between Swift's values and the core's.

/// A large value that never changes, so that its holders need not copy it.
final class Shared<Value: Sendable>: Sendable {
    let value: Value

    init(_ value: Value) {
        self.value = value
    }
}

extension CaseIterable where Self: Equatable, AllCases == [Self] {
    /// The core's number for a case.
    var code: Int { Self.allCases.firstIndex(of: self)! }
}

extension Int {
    /// Within the core's 31 bits, and still far beyond any limit that it checks.
    var clamped: Int { Swift.max(-1_000_000_000, Swift.min(self, 1_000_000_000)) }

    func padded(to digits: Int) -> String {
        String(repeating: "0", count: Swift.max(0, digits - description.count)) + description
    }
}

extension Double {
    var finiteOrNil: Double? { isFinite ? self : nil }
}

extension String {
    var nonEmpty: String? { isEmpty ? nil : self }

    /// Enough to show in an error, from an index of its UTF-8.
    func quoted(from index: Int) -> Substring {
        String(decoding: utf8.dropFirst(index), as: UTF8.self).prefix(60)
    }
}
