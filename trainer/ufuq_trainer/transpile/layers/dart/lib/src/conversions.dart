part of '../ufuq.dart';

// Between Dart's values and the core's.

/// Reads a day's times by name.
extension TimesByName on PrayerTimes {
  /// The time of an [Event], or of a key such as `last_third`; null if the day does not have it.
  DateTime? operator [](Object event) {
    if (event is Event) return time(event);
    final code = core.eventNamed('$event');
    return code == core.noEvent
        ? throw ArgumentError('unknown time $event')
        : time(Event.values[code]);
  }
}

/// Any other method links all of the core.
Method _linkedPreset(void Function() link, core.Method record) {
  link();
  core.describePreset(record);
  return Method._(record.name, record.title, record);
}

/// Throws if one of the core's checks of places and dates found a fault.
void _refuse(int fault) {
  if (fault != 0) throw ArgumentError(core.checkMessage(fault));
}

/// Within the core's 31 bits, and still far beyond any limit that it checks.
int _clamped(int number) => math.max(-1000000000, math.min(number, 1000000000));

double? _numberOrNull(double number) => number.isFinite ? number : null;

String? _textOrNull(String text) => text.isEmpty ? null : text;

/// Enough to show in an error.
String _textFrom(String text, int at) => String.fromCharCodes(text.codeUnits.skip(at).take(60));

Iterable<Item> _stepped<Cursor, Item>(Cursor cursor, Item? Function(Cursor) step) sync* {
  for (var item = step(cursor); item != null; item = step(cursor)) {
    yield item;
  }
}

Object? _parsedFile(String text) {
  _checkJson(text);
  // `trim` also takes the mark with which Windows editors begin a file.
  return jsonDecode(text.trim());
}

/// The entries of JSON that is given as text or decoded; none if it is not an object.
Map<Object?, Object?> _readObject(Object? json) {
  final values = json is String ? _parsedFile(json) : json;
  return {if (values is Map) ...values};
}
