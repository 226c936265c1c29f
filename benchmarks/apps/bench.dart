import 'dart:io';
import 'dart:math';

import 'dart/lib/ufuq.dart';

const batch = 500;
const passes = 8;

// Dart has no zone database, so a POSIX rule stands for a named zone.
ZoneRule changing(int minutes) => ZoneRule.posix('AAA${-minutes ~/ 60}BBB,M3.5.0,M10.5.0/3');

({Place fixed, Place named, DateTime date, DateTime evening, DateTime now}) input(String line) {
  final [north, east, offset, _, on, evening] = line.split(' ');
  Place place(ZoneRule tz) => Place(double.parse(north), double.parse(east), tz);
  return (
    fixed: place(ZoneRule.fixed(Duration(minutes: int.parse(offset)))),
    named: place(changing(int.parse(offset))),
    date: DateTime.parse('${on}T00:00Z'),
    evening: DateTime.parse('${evening}T00:00Z'),
    now: DateTime.parse('${on}T15:00Z'),
  );
}

Object six(PrayerTimes t) => [t.fajr, t.sunrise, t.dhuhr, t.asr, t.maghrib, t.isha];

void main() {
  final watch = Stopwatch()..start();
  final mwl = getMethod('mwl');
  final cairo = Place(30.04, 31.24, ZoneRule.fixed(const Duration(hours: 2)));
  var kept = six(prayerTimes(cairo, DateTime.utc(2027, 2, 8), mwl));
  print('Loading and a first day\t${watch.elapsedMicroseconds}');

  final inputs = File('inputs.txt').readAsLinesSync().map(input).toList();
  final jobs = <String, Object Function(int)>{
    'A day, fixed offset': (at) => six(prayerTimes(inputs[at].fixed, inputs[at].date, mwl)),
    'A day, named zone': (at) => six(prayerTimes(inputs[at].named, inputs[at].date, mwl)),
    'The next prayer': (at) => nextPrayer(inputs[at].named, inputs[at].now, mwl),
    'The next five prayers': (at) => mwl.upcoming(inputs[at].named, inputs[at].now).take(5).last,
    'A country and zone': (at) => locate(inputs[at].named.latitude, inputs[at].named.longitude),
    'A Hijri date': (at) => toHijri(inputs[at].date),
    "A crescent's probability": (at) => crescent(inputs[at].fixed, inputs[at].evening).probability,
  };
  jobs.forEach((name, job) {
    var best = double.infinity;
    for (var first = 0; first < passes * inputs.length; first += batch) {
      watch.reset();
      for (var at = first; at < first + batch; at++) {
        kept = job(at % inputs.length);
      }
      best = min(best, 1e6 * watch.elapsedTicks / watch.frequency / batch);
    }
    print('$name\t$best');
  });
  if ('$kept' == '') throw StateError('a job gave no answer');
}
