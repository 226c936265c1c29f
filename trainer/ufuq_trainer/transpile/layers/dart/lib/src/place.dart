part of '../ufuq.dart';

/// What a clock shows, and how far it is ahead of UTC.
typedef ClockTime = ({DateTime date, int hour, int minute, int second, Duration offset});

/// A point on the Earth and its clock.
final class Place {
  /// A place at a [latitude] and [longitude], whose clock follows [tz].
  Place(this.latitude, this.longitude, this.tz, {this.elevationM}) {
    _refuse(core.checkPlace(latitude, longitude, elevationM ?? double.nan));
    if (tz._standardOffsetS case final offsetS?) {
      _refuseClock(core.checkFixedClock(latitude, longitude, offsetS.toDouble()), tz);
    }
  }

  /// Reads what [toJson] gave, as text or decoded.
  factory Place.fromJson(Object? json) {
    final values = _readObject(json);
    if ((values['latitude'], values['longitude'], values['elevationM']) case (
      num latitude,
      num longitude,
      num? heightM,
    )) {
      final tz = ZoneRule._read(values['tz']);
      return Place(latitude.toDouble(), longitude.toDouble(), tz, elevationM: heightM?.toDouble());
    }
    throw ArgumentError('a place has numbers in latitude, longitude and perhaps elevationM');
  }

  /// Degrees north.
  final double latitude;

  /// Degrees east.
  final double longitude;

  /// Its clock.
  final ZoneRule tz;

  /// Metres above sea level. If it is null, a method that needs a height looks one up.
  final double? elevationM;

  /// The date and time on the place's clock.
  ClockTime clockAt(DateTime time) {
    final (day, seconds) = (_utcDay(time), _utcSeconds(time));
    if (tz._isOfOwnTable) _refuseClock(core.checkNamedDay(day), tz);
    final offset = Duration(seconds: tz._offsetS(day, seconds));
    final DateTime(:hour, :minute, :second) = time.toUtc().add(offset);
    final date = _dateOf(day + ((seconds + offset.inSeconds) / _dayS).floor());
    return (date: date, hour: hour, minute: minute, second: second, offset: offset);
  }

  /// What stores it. Its `tz` is a zone's name, `device`, minutes east of UTC, or a POSIX rule.
  Map<String, Object?> toJson() => {
    'latitude': latitude,
    'longitude': longitude,
    'tz': tz._stored,
    if (elevationM != null) 'elevationM': elevationM,
  };

  double _roughOffsetS(int day) {
    final offsetS = tz._offsetS(day, core.meanNoonS(longitude));
    return offsetS % 60 == 0 ? offsetS.toDouble() : double.nan;
  }

  Object get _parts => (latitude, longitude, tz, elevationM);

  @override
  bool operator ==(Object other) => other is Place && _parts == other._parts;

  @override
  int get hashCode => _parts.hashCode;

  @override
  String toString() =>
      'Place($latitude, $longitude, $tz${elevationM == null ? '' : ', $elevationM m'})';
}
