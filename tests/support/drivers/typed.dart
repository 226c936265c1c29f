// Uses the typed API, and prints a name and a value on each line, for test_swift_and_dart.py.
import 'dart:convert';

import 'package:ufuq/ufuq.dart';

bool survives<Value>(Value value, Value Function(Object?) read) =>
    {value, read(jsonEncode(value)), read(jsonDecode(jsonEncode(value)))}.length == 1;

String refusal(Object Function() work) {
  try {
    return 'accepted ${work()}';
  } on ArgumentError catch (error) {
    return '${error.message}';
  }
}

void main() {
  final method = Preset.egypt.method.copyWith(
    asr: Asr.hanafi,
    offsets: const Offsets(isha: 5, fajr: -2),
  );
  print('changed ${jsonEncode(method)}');
  final isHanafi = method.asr == Asr.hanafi;
  print('read_back $isHanafi ${method.offsets.isha} ${method.fajrAngle} ${method.basis.key}');

  final other = Preset.mwl.method
      .copyWith(
        ishaMinutes: 90,
        fajrAngleBefore: (date: DateTime(2019, 12, 1), angle: 20),
        highLatitude: NightRule.seventhOfNight,
        polar: PolarRule.none,
        roundingByTime: const RoundingByTime().copyWith(maghrib: Rounding.down),
        iqamah: const Iqamah(isha: '10 min after'),
        calendar: calendarForCountry('MAR'),
        maghribAngle: 4,
      )
      .withMaghribAngle(null);
  print('every_kind ${jsonEncode(other)}');
  print('presets ${Preset.values.every((each) => each.method == getMethod(each.key))}');
  print('title ${Preset.egypt.title('ar')}');

  final cairo = Place(30.04, 31.24, ZoneRule.named('Africa/Cairo'), elevationM: 23);
  final day = method.times(cairo, DateTime(2027, 2, 8, 23, 30));
  print('isha ${day[Event.isha]!.millisecondsSinceEpoch / 1000}');
  print('stored_day ${jsonEncode(day)}');
  final places = [
    for (final tz in [ZoneRule.device, ZoneRule.named('UTC+02:00'), ZoneRule.posix('EET-2')])
      Place(30, 31, tz),
  ];
  final survive = places.every((each) => survives(each, Place.fromJson));
  print(
    'survive ${survive && survives(day, PrayerTimes.fromJson) && survives(other, Method.fromJson)}',
  );
  final others = [
    method.times(cairo, DateTime(2027, 2, 9)),
    Preset.egypt.method.times(cairo, day.date),
  ];
  print('differ ${!others.contains(day)}');
  print('device ${places[0].clockAt(day.fajr).offset.inSeconds}');

  final events = method.upcoming(cairo, day.fajr, {Event.fajr, Event.lastThird}).take(64);
  print('last_event ${events.last.time.millisecondsSinceEpoch / 1000}');
  print('huge ${refusal(() => method.calendar.shifted(1 << 63))}');
  print('out_of_range ${refusal(() => method.copyWith(fajrAngle: 1))}');
  final named = Place(30, 31, ZoneRule.named('Africa/Cairo'));
  print('before_table ${refusal(() => named.clockAt(DateTime.utc(2020, 7)))}');
  print('text $day');
}
