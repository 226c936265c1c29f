// Passes JSON's values to the core's settings by name, and reads them back.

extension Core.Draft {
    mutating func give(_ key: String, _ value: JSONValue, part: String = "") throws {
        func check(_ fault: Int) throws {
            guard fault != 0 else { return }
            let words = Core.choices.filter { $0.key == key }.map(\.word)
            let choices = words.isEmpty ? "" : ": " + words.joined(separator: ", ")
            throw UfuqError(
                "\(key)\(part.isEmpty ? "" : ".")\(part) \(Core.faultMessage(fault))\(choices)")
        }

        switch value {
        case .null: try check(Core.clearPart(&self, key, part))
        case .flag(let flag): try check(Core.setFlag(&self, key, part, flag))
        case .number(let number): try check(Core.setNumber(&self, key, part, number))
        case .text(var text):
            text.makeContiguousUTF8()  // the core reads it by index
            try check(Core.setText(&self, key, part, text))
        case .list(let items):
            try check(Core.startList(&self, key, part))
            for item in items { try give(key, item, part: part) }
        case .object:
            try check(Core.startObject(&self, key, part))
            for (name, each) in value.parts { try give(key, each, part: name) }
        }
    }
}

extension Core.Method {
    /// What its file holds.
    var fileValues: [String: JSONValue] {
        var values: [String: [String: JSONValue]] = [:]
        var entry = Core.Entries(false)
        while Core.nextEntry(&entry, self) {
            var value = JSONValue.number(entry.number)
            switch entry.kind {
            case Core.numbers: value = .list((values[entry.key]?[entry.part]?.items ?? []) + [value])
            case Core.text: value = .text(entry.text)
            case Core.flag: value = .flag(entry.number != 0)
            case Core.date: value = .text(CivilDate(Int(entry.number)).description)
            default: break
            }
            values[entry.key, default: [:]][entry.part] = value
        }
        return values.mapValues { $0["", default: .object($0)] }
    }
}
