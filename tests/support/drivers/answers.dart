// Answers the questions of support/app_answers.py, on the VM or compiled to JavaScript.
import 'dart:convert';

import 'package:ufuq/ufuq.dart';

String iso(DateTime date) => date.toIso8601String().substring(0, 10);

Iterable<String> words(Object? value) => switch (value) {
  null => ['-'],
  DateTime() => ['${value.microsecondsSinceEpoch / 1e6}'],
  Iterable() => value.expand(words),
  Map() => words((value.keys.toList()..sort()).map((key) => [key, value[key]])),
  TimeSpan() => words([value.start, value.end]),
  HijriDate d => [d.text],
  Fasting f => [f.ruling.key, f.reason.key],
  CalendarDay d => words([iso(d.date), d.hijri, d.mainDay, d.fasting]),
  CountryZone z => [z.country, z.zone],
  Verdict v => words([v.visible, v.margin, v.unit, v.zone, v.reason]),
  Viewing v => words([v.start, v.end, v.altitudeDeg, v.azimuthDeg, v.fromSunsetDeg, v.hornsDeg]),
  Geometry v => words([
    [v.moonAltitudeDeg, v.moonAzimuthDeg, v.sunAltitudeDeg, v.sunAzimuthDeg, v.arcvDeg],
    [v.arclDeg, v.dazDeg, v.widthArcmin, v.illumination, v.semidiameterArcmin],
    [v.geocentricAltitudeDeg, v.geocentricArcvDeg, v.geocentricArclDeg],
  ]),
  _ => ['$value'],
};

String answerLine(String line) {
  try {
    return words(answer(line.split('\t'))).join('\t');
  } on RangeError {
    rethrow; // an index out of range, which is a kind of ArgumentError too
  } on ArgumentError catch (error) {
    return 'refused\t${jsonEncode(error.message)}';
  }
}

Object answer(List<String> question) {
  final [verb, latitude, longitude, height, zone, rule, offsetS, at, source, changes, ...more] =
      question;
  final isLocal = source.startsWith('place');
  // A steady zone is asked by its rule in the north, and by its name in the south.
  final tz = switch (zone) {
    '' => ZoneRule.fixed(Duration(seconds: int.parse(offsetS))),
    _ when rule == '' || isLocal || latitude.startsWith('-') => ZoneRule.named(zone),
    _ => ZoneRule.posix(rule),
  };
  late final place = Place(
    double.parse(latitude),
    double.parse(longitude),
    tz,
    elevationM: double.tryParse(height),
  );
  Method method() {
    final byName = source == source.toUpperCase() ? methodForCountry : getMethod;
    final byText = source.contains('{') ? Method.fromJson : byName;
    final base =
        isLocal ? methodForPlace(place, source.split(':').elementAtOrNull(1)) : byText(source);
    return changes == '' ? base : base.replace(jsonDecode(changes));
  }

  if (verb == 'upcoming') {
    final kinds = Event.values.where((each) => more.contains(each.key)).toSet();
    final now = DateTime.fromMillisecondsSinceEpoch(1000 * int.parse(at));
    final events = method().upcoming(place, now, more.isEmpty ? null : kinds).take(12);
    return [
      for (final p in events) [p.name, p.time, iso(p.day.date), p.isFriday],
    ];
  }
  if (verb == 'moment') {
    final (now, chosen) = (DateTime.fromMillisecondsSinceEpoch(1000 * int.parse(at)), method());
    final next = nextPrayer(
      place,
      now,
      chosen,
      include: more.map(OtherEvent.values.byName).toSet(),
    );
    final (clock, moon, way) = (place.clockAt(now), moonPhase(now), qibla(place));
    return [
      for (final p in [next, currentPrayer(place, now, chosen)])
        [p.name, p.time, iso(p.day.date), p.estimated, p.end, p.isDue(now)],
      [hijriAt(place, now, chosen), iso(clock.date), clock.offset.inSeconds],
      [moon.name, moon.illumination, moon.angleDeg, moon.ageDays, way.bearing, way.distanceKm],
    ];
  }
  final date = DateTime.parse('${at}T00:00Z');
  switch (verb) {
    case 'day':
      final t = prayerTimes(place, date, method());
      const names =
          'fajr sunrise dhuhr asr maghrib isha imsak ishraq duha sunset first_third midnight last_third';
      final byName = [for (final name in names.split(' ')) t[name]];
      return [
        byName.contains(null)
            ? byName
            : [
              t.fajr,
              t.sunrise,
              t.dhuhr,
              t.asr,
              t.maghrib,
              t.isha,
              t.imsak,
              t.ishraq,
              t.duha,
              t.sunset,
              t.firstThird,
              t.midnight,
              t.lastThird,
            ],
        ['sunrise', 'noon', 'sunset'].map((name) => t.disliked[name]),
        [t.fajrInterval, t.ishaInterval],
        {for (final name in 'fajr dhuhr asr maghrib isha'.split(' ')) name: t.ends[name]},
        [t.estimated, t.ramadanIsha],
        [t.elevationM, t.hijri, t.iqamah, t.jumuah, t.taraweeh],
      ];
    case 'stored':
      return jsonEncode(method());
    case 'stored_place':
      return jsonEncode(Place.fromJson(source));
    case 'calendar':
      var calendar = HijriCalendar.fromJson(source).shifted(int.parse(changes));
      final (:year, :month, day: _) = toHijri(date, calendar);
      if (more.isNotEmpty) calendar = calendar.withAnnouncement(year, month, date);
      final hijri = toHijri(date, HijriCalendar.fromJson(jsonDecode(jsonEncode(calendar))));
      final forecast = monthForecast(year, month, calendar);
      return [
        [
          calendar.basis,
          calendar.follows,
          calendar.predicted,
          hijri,
          iso(toGregorian(hijri, calendar)),
        ],
        [
          iso(calendar.firstDay(year, month)),
          calendar.monthLength(year, month),
          iso(forecast.firstDay),
        ],
        [
          forecast.probability,
          forecast.predicted,
          forecast.candidates.map((k, v) => MapEntry(iso(k), v)),
        ],
      ];
    case 'about':
      final chosen = method();
      final keys = Setting.values.where(chosen.applies).map((each) => each.key).toList()..sort();
      return [chosen.name, chosen.titleIn(more[0]), chosen.basis.key, keys];
    case 'grid':
      final calendar = getCalendar(source);
      final hijri = toHijri(date, calendar);
      final grid = monthGrid(
        hijri.year,
        hijri.month,
        calendar: calendar,
        firstWeekday: Weekday.values[int.parse(changes)],
        optionalDays: more.length > 2,
      );
      return [
        addDays(hijri, int.parse(more[0]), calendar),
        addMonths(hijri, int.parse(more[1]), calendar),
        [weekday(hijri, calendar).index, fasting(date, calendar), grid.length, grid],
      ];
    case 'position':
      final found = locate(place.latitude, place.longitude, source);
      return [
        [found.country, found.zone, found.others, countryOfZone(source)],
        [magneticDeclination(place.latitude, place.longitude, date), compassQibla(place, date)],
      ];
    case 'main_days':
      return mainDays(
        date.year,
        getCalendar(source),
      ).map((d) => [mainDayName(d.name, changes), iso(d.date), d.hijri, d.days]);
    case 'names':
      return [prayerName(source, changes), hijriMonthName(date.month, changes)];
  }
  String camel(String name) => name.replaceAllMapped(RegExp('_(.)'), (it) => it[1]!.toUpperCase());
  final c = (verb == 'crescent' ? crescent : nextCrescent)(
    place,
    date,
    sky: Sky.values.byName(camel(source)),
    atmosphere: Atmosphere.values.asNameMap()[camel(changes)],
  );
  return [
    [
      iso(c.date),
      c.probability,
      c.probabilityWithOptics,
      c.reason,
      c.sunset,
      c.moonset,
      c.bestTime,
    ],
    [c.conjunction, c.ageHours, c.lagMinutes, c.yallopQ, c.odehV, c.atSunset, c.atBestTime],
    [c.viewing, c.criteria],
  ];
}
