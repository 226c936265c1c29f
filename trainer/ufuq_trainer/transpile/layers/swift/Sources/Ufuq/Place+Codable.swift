import Foundation

extension CivilDate: Codable {
    /// Reads a text such as "2027-02-08".
    public init(from decoder: Decoder) throws {
        let text = try String(from: decoder)
        guard let date = CivilDate(text: text) else {
            throw UfuqError("a date is written as 2027-02-08, not \(text)")
        }
        self = date
    }

    public func encode(to encoder: Encoder) throws {
        try description.encode(to: encoder)
    }

    init?(text: String) {
        guard let numbers = text.numbers(ofDigits: [4...4, 2...2, 2...2]) else { return nil }
        self.init(year: numbers[0], month: numbers[1], day: numbers[2])
    }
}

extension Place: Codable {
    private enum CodingKeys: CodingKey {
        case latitude, longitude, tz, elevationM
    }

    /// Its `tz` is a zone's name, "device", or minutes east of UTC.
    public init(from decoder: Decoder) throws {
        let values = try decoder.container(keyedBy: CodingKeys.self)
        let latitude = try values.decode(Double.self, forKey: .latitude)
        let longitude = try values.decode(Double.self, forKey: .longitude)
        let heightM = try values.decodeIfPresent(Double.self, forKey: .elevationM)
        if let minutes = try? values.decode(Double.self, forKey: .tz) {
            try refuse(Core.checkUtcOffset(60 * minutes))
            let tz = TimeZone(secondsFromGMT: Int((60 * minutes).rounded()))!
            try self.init(latitude: latitude, longitude: longitude, tz: tz, elevationM: heightM)
        } else {
            let name = try values.decode(String.self, forKey: .tz)
            try self.init(latitude: latitude, longitude: longitude, tz: name, elevationM: heightM)
        }
    }

    public func encode(to encoder: Encoder) throws {
        var values = encoder.container(keyedBy: CodingKeys.self)
        try values.encode(latitude, forKey: .latitude)
        try values.encode(longitude, forKey: .longitude)
        try values.encodeIfPresent(elevationM, forKey: .elevationM)
        if case .fixed(let offsetS) = clock {
            try values.encode(Double(offsetS) / 60, forKey: .tz)
        } else {
            try values.encode(clock == .device ? "device" : zoneName, forKey: .tz)
        }
    }
}

extension String {
    /// The numbers between its hyphens, if they have these lengths.
    func numbers(ofDigits lengths: [ClosedRange<Int>]) -> [Int]? {
        let words = split(separator: "-", omittingEmptySubsequences: false)
        let numbers = zip(words, lengths).compactMap { word, length in
            length.contains(word.count) && word.first != "+" ? Int(word) : nil
        }
        return words.count == lengths.count && numbers.count == lengths.count ? numbers : nil
    }
}
