part of '../ufuq.dart';

/// How far a place's clock is ahead of UTC. Dart has no zone database of its own.
final class ZoneRule {
  const ZoneRule._(this._source, this._offsetS, {this.name = '', int? standardOffsetS})
    : _standardOffsetS = standardOffsetS;

  /// A clock that never changes.
  factory ZoneRule.fixed(Duration offset) {
    final offsetS = offset.inSeconds;
    _refuse(core.checkUtcOffset(offsetS.toDouble()));
    return ZoneRule._(offsetS / 60, (_, __) => offsetS, standardOffsetS: offsetS);
  }

  /// A zone such as `Africa/Cairo`, by ufuq's own rules, which start in 2021; or an offset
  /// such as `UTC+05:30`.
  factory ZoneRule.named(String name) {
    final core.ZoneText(:fault, :isFixed, :offsetS) = core.readZone(name);
    _refuseClock(fault, name);
    if (isFixed) return ZoneRule.fixed(Duration(seconds: offsetS));
    final zone = core.findZone(name);
    if (zone == core.zoneTableNoZone) throw ArgumentError('unknown time zone $name');
    final ownName = core.zoneName(zone);
    return ZoneRule._(
      ownName,
      (day, seconds) => core.namedOffsetS(zone, day, seconds.floor()),
      name: ownName,
    );
  }

  /// A POSIX TZ rule, such as `EET-2EEST,M4.5.5/0,M10.5.4/24`.
  factory ZoneRule.posix(String rule) {
    final clock = core.parseClock(rule);
    if (clock.fault != 0) throw ArgumentError('${core.clockFaults[clock.fault]}: $rule');
    return ZoneRule._(
      (posix: rule),
      (day, seconds) => core.utcOffsetS(clock, day, seconds.floor()),
      standardOffsetS: clock.standardOffsetS,
    );
  }

  /// Any source of offsets, such as a location of the `timezone` package.
  ///
  /// Given the zone's IANA [name], ufuq's own rules take over if the source has missed a recent
  /// change. A place is stored by that name, and cannot be stored without one.
  factory ZoneRule.of(Duration Function(DateTime time) offsetAt, {String name = ''}) {
    int ownS(int day, double seconds) => offsetAt(_instant(day, seconds)).inSeconds;
    final recent = core.recentZone(name);
    int checkedS(int check) => ownS(0, 60.0 * core.zoneCheckMinute(recent, check));
    int correctedS(int day, double seconds) {
      final minute = (day * _dayS + seconds) ~/ 60;
      return minute < core.knownFromMinute ? ownS(day, seconds) : core.zoneOffsetS(recent, minute);
    }

    final isStale =
        recent != core.zonesNoZone &&
        core.isOlderHost(recent, List.generate(core.zoneCheckCount(recent), checkedS));
    return ZoneRule._(offsetAt, isStale ? correctedS : ownS, name: name);
  }

  factory ZoneRule._read(Object? stored) => switch (stored) {
    'device' => device,
    num() when stored.abs() < _dayS => ZoneRule.fixed(Duration(seconds: (60 * stored).round())),
    {'posix': String rule} => ZoneRule.posix(rule),
    _ => ZoneRule.named('$stored'),
  };

  /// The device's own clock, whichever zone that is in when it is asked.
  static const device = ZoneRule._('device', _deviceOffsetS);

  /// The zone's IANA name; empty if it has none.
  final String name;

  /// What it was made from.
  final Object _source;
  final int Function(int day, double seconds) _offsetS;

  /// Only for a clock that was written by hand, and so may be a slip for its place.
  final int? _standardOffsetS;

  static int _deviceOffsetS(int day, double seconds) =>
      _instant(day, seconds).toLocal().timeZoneOffset.inSeconds;

  bool get _isOfOwnTable => _source == name;

  Object get _stored => switch (_source) {
    (:String posix) => {'posix': posix},
    Function() =>
      _textOrNull(name) ?? (throw StateError('a ZoneRule.of needs a name to be stored')),
    _ => _source,
  };

  @override
  bool operator ==(Object other) =>
      other is ZoneRule && _source == other._source && name == other.name;

  @override
  int get hashCode => _source.hashCode;

  @override
  String toString() => switch (_source) {
    (:String posix) => posix,
    double minutes => '${minutes % 1 == 0 ? minutes.toInt() : minutes} minutes east of UTC',
    Function() => _textOrNull(name) ?? "one's own zone",
    _ => '$_source',
  };
}

void _refuseClock(int fault, Object about) {
  if (fault != 0) throw ArgumentError('$about: ${core.clockRefusals[fault]}');
}
