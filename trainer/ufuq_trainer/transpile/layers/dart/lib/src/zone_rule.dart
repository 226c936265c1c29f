part of '../ufuq.dart';

/// How far a place's clock is ahead of UTC. Dart has no zone database of its own.
final class ZoneRule {
  ZoneRule._(this._offsetS);

  /// A clock that never changes.
  factory ZoneRule.fixed(Duration offset) {
    final offsetS = offset.inSeconds;
    _check(core.checkUtcOffset(offsetS.toDouble()));
    return ZoneRule._((_, __) => offsetS);
  }

  /// A POSIX TZ rule, such as `EET-2EEST,M4.5.5/0,M10.5.4/24`.
  factory ZoneRule.posix(String rule) {
    final clock = core.parseClock(rule);
    if (clock.fault != 0) throw ArgumentError('${core.clockFaults[clock.fault]}: $rule');
    return ZoneRule._((day, seconds) => core.utcOffsetS(clock, day, seconds.floor()));
  }

  /// Any source of offsets, such as `(time) => time.toLocal().timeZoneOffset` for the device's
  /// zone.
  ///
  /// Given the zone's IANA [name], ufuq's own rules take over if the source has missed a recent
  /// change.
  factory ZoneRule.of(Duration Function(DateTime time) offsetAt, {String name = ''}) {
    int ownS(int day, double seconds) => offsetAt(_instant(day, seconds)).inSeconds;
    final recent = core.recentZone(name);
    int checkedS(int check) => ownS(0, 60.0 * core.zoneCheckMinute(recent, check));
    final isStale = recent != core.zonesNoZone &&
        core.isOlderHost(recent, List.generate(core.zoneCheckCount(recent), checkedS));
    if (!isStale) return ZoneRule._(ownS);
    return ZoneRule._((day, seconds) {
      final minute = (day * _dayS + seconds) ~/ 60;
      return minute < core.knownFromMinute ? ownS(day, seconds) : core.zoneOffsetS(recent, minute);
    });
  }

  final int Function(int day, double seconds) _offsetS;
}
