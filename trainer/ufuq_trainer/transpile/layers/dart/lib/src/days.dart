part of '../ufuq.dart';

// The core counts days from 2000-01-01, and seconds from 00:00 UTC of a day.

/// From one time until another.
typedef TimeSpan = ({DateTime start, DateTime end});

const _dayS = 86400;
const _dayUs = _dayS * 1000000;
const _epochDay = 10957;

int _dayOf(DateTime date) {
  if (!date.isUtc) return core.dayOfDate(date.year, date.month, date.day);
  // The same day, without the cost of working out its year and month.
  return (date.millisecondsSinceEpoch / (_dayS * 1000)).floor() - _epochDay;
}

DateTime _dateOf(int day) =>
    DateTime.fromMillisecondsSinceEpoch((day + _epochDay) * _dayS * 1000, isUtc: true);

DateTime _plainDate(DateTime date) =>
    date.isUtc && date.microsecondsSinceEpoch % _dayUs == 0 ? date : _dateOf(_dayOf(date));

DateTime _readDate(Object? text) {
  final found = RegExp(r'^(\d{4})-(\d\d)-(\d\d)$').firstMatch('$text');
  if (found == null) throw ArgumentError('a date is written as 2027-02-08, not $text');
  final [year, month, day] = [for (var group = 1; group <= 3; group++) int.parse(found[group]!)];
  final date = DateTime.utc(year, month, day);
  _refuse(date.month == month && date.day == day ? 0 : core.noSuchDate);
  return date;
}

DateTime _instant(int day, double seconds) => DateTime.fromMicrosecondsSinceEpoch(
  (day + _epochDay) * _dayUs + (seconds * 1e6).round(),
  isUtc: true,
);

DateTime? _instantOrNull(int day, double seconds) => seconds.isNaN ? null : _instant(day, seconds);

DateTime _timeOfDay(int day, double seconds) =>
    _instantOrNull(day, seconds) ??
    (throw StateError('that time does not occur, and no rule supplies it; `time` gives null'));

TimeSpan? _spanOrNull(int day, double startS, double endS) =>
    (startS + endS).isNaN ? null : (start: _instant(day, startS), end: _instant(day, endS));

int _utcDay(DateTime now) {
  final day = (now.microsecondsSinceEpoch - now.microsecondsSinceEpoch % _dayUs) ~/ _dayUs;
  _refuse(core.checkDay(day - _epochDay));
  return day - _epochDay;
}

double _utcSeconds(DateTime now) => now.microsecondsSinceEpoch % _dayUs / 1e6;
