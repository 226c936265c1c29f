import Foundation

/// The value of a setting. Write one as a literal: `2`, `"nearest"`, `["isha": -10]` or `nil`.
public enum JSONValue: Hashable, Sendable {
    case null
    case flag(Bool)
    case number(Double)
    case text(String)
    case list([JSONValue])
    case object([String: JSONValue])

    /// Reads a stored file's text.
    init(file: String) throws {
        var text = file
        text.makeContiguousUTF8()  // the core reads it by index
        try _checkJson(text: text)
        // JSONDecoder refuses a byte order mark, and half of a surrogate pair, which a released
        // package could write. Escaped backslashes are put out of the way first.
        let halfOfPair = #"(?i)\\ud[89ab]..(?!\\ud[c-f])|(?<!\\ud[89ab]..)\\ud[c-f].."#
        for (pattern, mended) in [
            ("^\u{feff}", ""), (#"\\\\"#, #"\\u005c"#), (halfOfPair, #"\\ufffd"#),
        ] {
            text = text.replacingOccurrences(of: pattern, with: mended, options: .regularExpression)
        }
        do {
            self = try JSONDecoder().decode(JSONValue.self, from: Data(text.utf8))
        } catch {
            throw UfuqError("a number in the file is out of range")
        }
    }

    var entries: [String: JSONValue]? {
        if case .object(let entries) = self { entries } else { nil }
    }

    var items: [JSONValue]? {
        if case .list(let items) = self { items } else { nil }
    }
}

extension [String: JSONValue] {
    /// So that of several mistakes, the same one is always named.
    var inOrder: [(key: String, value: JSONValue)] { sorted { $0.key < $1.key } }
}

extension JSONValue: Codable {
    private static let mostDepth = 16

    public init(from decoder: Decoder) throws {
        guard decoder.codingPath.count <= Self.mostDepth else {
            throw UfuqError("the JSON is nested too deeply")
        }
        let value = try decoder.singleValueContainer()
        if value.decodeNil() {
            self = .null
        } else if let flag = try? value.decode(Bool.self) {
            self = .flag(flag)
        } else if let number = try? value.decode(Double.self) {
            self = .number(number)
        } else if let text = try? value.decode(String.self) {
            self = .text(text)
        } else if (try? decoder.unkeyedContainer()) != nil {
            self = .list(try value.decode([JSONValue].self))
        } else {
            self = .object(try value.decode([String: JSONValue].self))
        }
    }

    public func encode(to encoder: Encoder) throws {
        var value = encoder.singleValueContainer()
        switch self {
        case .null: try value.encodeNil()
        case .flag(let flag): try value.encode(flag)
        case .number(let number): try value.encode(number)
        case .text(let text): try value.encode(text)
        case .list(let items): try value.encode(items)
        case .object(let entries): try value.encode(entries)
        }
    }
}

extension JSONValue: ExpressibleByNilLiteral, ExpressibleByBooleanLiteral,
    ExpressibleByIntegerLiteral, ExpressibleByFloatLiteral, ExpressibleByStringLiteral,
    ExpressibleByArrayLiteral, ExpressibleByDictionaryLiteral
{
    public init(nilLiteral: ()) { self = .null }
    public init(booleanLiteral flag: Bool) { self = .flag(flag) }
    public init(integerLiteral number: Int) { self = .number(Double(number)) }
    public init(floatLiteral number: Double) { self = .number(number) }
    public init(stringLiteral text: String) { self = .text(text) }
    public init(arrayLiteral items: JSONValue...) { self = .list(items) }
    public init(dictionaryLiteral entries: (String, JSONValue)...) {
        self = .object(Dictionary(entries) { _, last in last })
    }
}
