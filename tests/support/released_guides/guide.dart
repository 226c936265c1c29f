// The program of the guide that was released with 0.2.
import 'package:ufuq/ufuq.dart';

void main() {
  final cairo = Place(30.04, 31.24, ZoneRule.posix('EET-2EEST,M4.5.5/0,M10.5.4/24'));
  final date = DateTime(2027, 2, 8);
  final method = getMethod('egypt', {'asrFactor': 2});

  final day = prayerTimes(cairo, date, method);
  final fajr = cairo.clockAt(day.fajr);
  print('${fajr.hour}:${fajr.minute}'); // → 5:13
  print(nextPrayer(cairo, day.fajr, method).name); // → dhuhr
  print(toHijri(date, calendarForCountry('MA')).month); // → 9
  print(crescent(cairo, date).probability > 0.5); // → true
}
