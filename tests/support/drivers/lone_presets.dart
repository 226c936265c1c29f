// Prints whether each preset, as the only method made, gives the days that it gives by name.
import 'dart:isolate';

import 'package:ufuq/ufuq.dart';

// Makkah, Ifrane, Bogor, Kuala Lumpur, Sarajevo, Oslo and Tromsø.
const points = [
  (21.4, 39.8),
  (33.5, -5.1),
  (-6.6, 106.8),
  (3.1, 101.7),
  (43.9, 18.4),
  (59.9, 10.8),
  (69.6, 19.0),
];

String days(Method method) {
  final found = <Object?>[method.calendar];
  for (final (latitude, longitude) in points) {
    final place = Place(latitude, longitude, ZoneRule.fixed(Duration(hours: longitude ~/ 15)));
    for (final month in [2, 4, 6, 12]) {
      final day = method.times(place, DateTime.utc(2027, month, 20));
      found.addAll([...Event.values.map(day.time), day.estimated, day.ends, day.hijri]);
      found.add(method.upcoming(place, day.dhuhr).first);
    }
  }
  return '$found';
}

void main() async {
  for (final preset in Preset.values) {
    final alone = await Isolate.run(() => days(preset.method));
    print('${preset.key} ${alone == days(getMethod(preset.key))}');
  }
}
