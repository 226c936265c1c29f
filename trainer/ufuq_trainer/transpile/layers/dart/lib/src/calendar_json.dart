part of '../ufuq.dart';

// A calendar's form in JSON: its name, or that and the first days that were announced.

final _defaultCalendar = core.calendarNamed('umm_al_qura');
const _announcementsHeading = {'format': 'ufuq-announcements', 'version': 1};

HijriCalendar _readHijriCalendar(Object? json) =>
    _newCalendar(json is String ? _calendarOfFile(json) : _calendarOfJson(json));

core.HijriCalendar _calendarOfFile(String text) =>
    _calendarOfJson(text.startsWith(RegExp('[A-Za-z]')) ? text : _parsedFile(text));

Object _calendarJson(core.HijriCalendar record) {
  final firstDays = <String, String>{};
  for (final each in record.announced) {
    final core.HijriMonth(:year, :month) = core.yearAndMonth(each.index);
    firstDays['$year-${'$month'.padLeft(2, '0')}'] = _isoDate(each.day - record.shiftDays);
  }
  final name = _calendarName(record);
  return firstDays.isEmpty ? name : {'calendar': name, 'first_days': firstDays};
}

core.HijriCalendar _calendarOfJson(Object? json) {
  if (json is HijriCalendar) return json._record;
  if (json is String) return _calendarRecord(json);
  if (json case {'places': _} || {'calendar': {'places': _}}) {
    throw ArgumentError(
      "a calendar by sighting at one's own places needs Python: store its months as announcements",
    );
  }
  final fields = _readObject(json)
    ..removeWhere((key, value) => value != null && _announcementsHeading[key] == value);
  if (fields case {'calendar': String name, 'first_days': Map firstDays} when fields.length == 2) {
    final record = _calendarRecord(name);
    final months = [for (final each in firstDays.entries) _readAnnouncement(record, each)];
    return _announcing(record, months..sort((a, b) => a.index - b.index));
  }
  throw ArgumentError(
    'a calendar is a name, or has a name in "calendar" and "first_days", as version 1 of '
    'ufuq-announcements does',
  );
}

core.Announcement _readAnnouncement(core.HijriCalendar record, MapEntry<Object?, Object?> entry) {
  final found = RegExp(r'^(\d{1,4})-(\d\d?)$').firstMatch('${entry.key}');
  if (found == null) throw ArgumentError('a month is written as 1448-09, not ${entry.key}');
  final (year, month) = (int.parse(found[1]!), int.parse(found[2]!));
  return _announcementOf(record, year, month, _dayOf(_readDate(entry.value)));
}
