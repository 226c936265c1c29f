part of '../ufuq.dart';

// Passes JSON's values to the core's settings by name, and reads them back.

void _give(core.Draft draft, String key, Object? value, [String part = '']) {
  final fault = switch (value) {
    null => core.clearPart(draft, key, part),
    Map() => core.startObject(draft, key, part),
    List() => core.startList(draft, key, part),
    bool() => core.setFlag(draft, key, part, value),
    String() => core.setText(draft, key, part, value),
    _ => core.setNumber(draft, key, part, value is num ? value.toDouble() : double.nan),
  };
  if (fault != 0) {
    final words = core.choices.where((each) => each.key == key).map((each) => each.word);
    final choices = words.isEmpty ? '' : ': ${words.join(', ')}';
    throw ArgumentError('$key${part == '' ? '' : '.$part'} ${core.faultMessage(fault)}$choices');
  }
  if (value is Map) value.forEach((name, each) => _give(draft, key, each, '$name'));
  for (final item in value is List ? value : const []) {
    _give(draft, key, item, part);
  }
}

/// What a method's file holds.
Map<String, Object> _fileValues(core.Method record) {
  final values = <String, Map<String, Object>>{};
  for (final entry = core.Entries(false); core.nextEntry(entry, record);) {
    final parts = values[entry.key] ??= {};
    parts[entry.part_] = switch (entry.kind) {
      core.numbers => [...?parts[entry.part_] as List?, entry.number],
      core.text => entry.text,
      core.flag => entry.number != 0,
      core.wholeNumber => entry.number.toInt(),
      core.date => _isoDate(entry.number.toInt()),
      _ => entry.number,
    };
  }
  return values.map((key, parts) => MapEntry(key, parts[''] ?? parts));
}
