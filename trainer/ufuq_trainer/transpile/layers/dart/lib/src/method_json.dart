part of '../ufuq.dart';

// Passes JSON's values to the core's settings by name, and reads them back.

Method _readMethod(Object? json) => _newMethod(_recordOfFile(json));

core.Method _changedRecord(core.Method base, Map<String, Object?> changes) {
  final draft = core.Draft();
  _giveAll(draft, changes);
  return _finished(draft, core.finishChanges(draft, base));
}

core.Method _customRecord(Map<Object?, Object?> settings, [core.Draft? draft]) {
  _giveAll(draft ??= core.Draft(), settings);
  return _finished(draft, core.finish(draft));
}

core.Method _recordOfFile(Object? json) {
  final settings = _readObject(json);
  final (format, version) = (settings.remove('format'), settings.remove('version'));
  final draft = core.Draft();
  final number = version is num ? version.toDouble() : double.nan;
  final fault = core.openFile(draft, format is String ? format : '', number);
  if (fault != 0) throw ArgumentError(core.faultMessage(fault));
  return _customRecord(settings, draft);
}

void _giveAll(core.Draft draft, Map<Object?, Object?> settings) {
  for (final MapEntry(key: name, :value) in settings.entries) {
    final snake = '$name'.replaceAllMapped(RegExp('[A-Z]'), (it) => '_${it[0]!.toLowerCase()}');
    final key = draft.version == 0 ? snake : '$name';
    if (key == 'calendar') {
      _giveCalendar(draft, _calendarOfJson(value));
    } else {
      _give(draft, key, '', value);
    }
  }
}

void _give(core.Draft draft, String key, String part, Object? value) {
  void check(int fault) => _checkSetting(fault, key, part);
  switch (value) {
    case null:
      check(core.clearPart(draft, key, part));
    case Map():
      check(core.startObject(draft, key, part));
      // A part with no name would pass for the whole setting.
      value.forEach((name, each) => _give(draft, key, _textOrNull('$name') ?? '""', each));
    case List():
      check(core.startList(draft, key, part));
      for (final item in value) {
        check(_set(draft, key, part, item));
      }
    default:
      check(_set(draft, key, part, value));
  }
}

int _set(core.Draft draft, String key, String part, Object? value) => switch (value) {
  bool() => core.setFlag(draft, key, part, value),
  String() => core.setText(draft, key, part, value),
  _ => core.setNumber(draft, key, part, value is num ? value.toDouble() : double.nan),
};

Map<String, Object> _methodJson(core.Method record) => _valuesOf(record, isWhole: false);

Map<String, Object> _settingsJson(core.Method record) => {
  for (final MapEntry(:key, :value) in _valuesOf(record, isWhole: true).entries)
    key.replaceAllMapped(RegExp('_(.)'), (it) => it[1]!.toUpperCase()): value,
};

Map<String, Object> _valuesOf(core.Method record, {required bool isWhole}) {
  final values = <String, Map<String, Object>>{};
  for (final entry = core.Entries(isWhole); core.nextEntry(entry, record);) {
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
  return {
    for (final MapEntry(:key, value: parts) in values.entries) key: parts[''] ?? parts,
    for (final calendar in record.ownCalendar) 'calendar': _calendarJson(calendar),
  };
}
