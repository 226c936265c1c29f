part of '../ufuq.dart';

/// A mosque's part of a method: its congregations and its own table.
final class _MosquePart {
  _MosquePart(core.Draft draft) {
    final core.MosqueFault(:fault, :key, part_: part, :text) = core.finishMosque(draft, record);
    if (fault == 0) return;
    final rest = record.faultAt < text.length ? text.substring(record.faultAt) : text;
    final quote = rest.substring(0, math.min(rest.length, _longestQuote)).trim();
    throw ArgumentError(
        '$key${part == '' ? '' : '.$part'} at "$quote": ${core.mosqueFaults[fault]}');
  }

  static const _longestQuote = 60;

  final record = core.Mosque();

  void checkPlace(Place place) {
    final fault = core.checkMosquePlace(record, place.latitude, place.longitude);
    if (fault != 0) throw ArgumentError(core.mosqueFaults[fault]);
  }

  core.Congregations congregations(PrayerTimes times) {
    final PrayerTimes(:place, :method, _seconds: six, _oddS: oddS, _civilDay: civilDay) = times;
    final offsetS = place.tz._offsetS(times._day, six.dhuhr - oddS).toDouble();
    int offsetInS(int month) =>
        place.tz._offsetS(core.dayOfDate(times.date.year, month, 1), -offsetS);
    final followsRamadan = core.needsRamadan(record);
    final today = core.MosqueDay(
      times._day,
      civilDay,
      offsetS,
      core.needsSummerTime(record) ? math.min(offsetInS(1), offsetInS(7)).toDouble() : offsetS,
      followsRamadan && method._isRamadanEvening(civilDay - 1),
      followsRamadan ? method._isRamadanEvening(civilDay) : times.ramadanIsha,
    );
    final fromUtc = core.DayTimes(six.fajr - oddS, six.sunrise - oddS, six.dhuhr - oddS,
        six.asr - oddS, six.maghrib - oddS, six.isha - oddS, six.rules);
    final held = core.Congregations(place.latitude, place.longitude, times.elevationM);
    core.findCongregations(held, record, method._record, today, fromUtc);
    return held;
  }
}
