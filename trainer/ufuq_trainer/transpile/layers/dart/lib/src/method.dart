part of '../ufuq.dart';

/// How an authority turns the Sun's path into clock times. Get one from [getMethod]. It never
/// changes.
///
/// Settings have the names of docs/reference/settings.md, as `asr_factor` or `asrFactor`. Their
/// values are JSON's, and null drops one.
final class Method {
  Method._(this._record, HijriCalendar? calendar, this._mosque)
      : calendar = calendar ?? getCalendar(_record.calendar);

  factory Method._ofPreset(core.Method record) {
    core.describePreset(record);
    return Method._(record, null, null);
  }

  /// A method from one's own [settings].
  factory Method.custom(Map<String, Object?> settings) => _built(settings, core.Draft(), null);

  /// The method in a saved file of any version, given as text or decoded.
  ///
  /// Text that is not JSON throws a [FormatException].
  factory Method.fromJson(Object? json) {
    final fault = json is String ? core.checkJson(json).fault : 0;
    if (fault != 0) throw FormatException(core.faultMessage(fault));
    // `trim` also takes the mark with which Windows editors begin a file.
    final values = json is String ? jsonDecode(json.trim()) : json;
    final settings = <Object?, Object?>{if (values is Map) ...values};
    final (format, version) = (settings.remove('format'), settings.remove('version'));
    final draft = core.Draft();
    final number = version is num ? version.toDouble() : 0.0;
    _check(core.openFile(draft, format is String ? format : '', number));
    return _built(settings, draft, null);
  }

  final core.Method _record;
  final _MosquePart? _mosque;

  /// The calendar of its Hijri dates and of its Ramadan.
  final HijriCalendar calendar;

  /// The preset's name, or `custom` once a setting that defines it is changed.
  String get name => _record.name;

  /// The authority's name in full; empty if there is none.
  String get title => _record.title;

  /// A copy with some settings changed.
  Method replace(Map<String, Object?> changes) => _built(changes, core.Draft(), this);

  /// What a method file holds. `jsonEncode` calls it.
  Map<String, Object> toJson() => {
        ..._fileValues(_record),
        if (calendar.toJson() case final Map<Object?, Object?> announced) 'calendar': announced,
      };

  bool _isRamadanEvening(int day) => core.isRamadanEvening(calendar._record, day);

  static void _check(int fault) {
    if (fault != 0) throw ArgumentError(core.faultMessage(fault));
  }

  static Method _built(Map<Object?, Object?> settings, core.Draft draft, Method? base) {
    var calendar = base?.calendar;
    for (final MapEntry(key: name, :value) in settings.entries) {
      final snake = '$name'.replaceAllMapped(RegExp('[A-Z]'), (it) => '_${it[0]!.toLowerCase()}');
      final key = draft.version == 0 ? snake : '$name';
      if (key == 'calendar') {
        calendar = HijriCalendar.fromJson(value);
        _give(draft, key, calendar.name);
      } else {
        _give(draft, key, value);
      }
    }
    _check(base == null ? core.finish(draft) : core.finishChanges(draft, base._record));
    return Method._(draft.method, calendar, draft.method.hasMosque ? _MosquePart(draft) : null);
  }

  @override
  bool operator ==(Object other) => other is Method && jsonEncode(this) == jsonEncode(other);

  @override
  int get hashCode => name.hashCode;

  @override
  String toString() => 'Method($name)';
}

/// The names of all presets.
List<String> methodNames() => [...core.presetNames];

/// A preset by [name], with any of its settings changed.
Method getMethod(String name, [Map<String, Object?>? changes]) {
  if (!core.presetNames.contains(name)) {
    throw ArgumentError('unknown method $name; there are ${core.presetNames.join(', ')}');
  }
  final preset = Method._ofPreset(core.preset(name));
  return changes == null ? preset : preset.replace(changes);
}

/// The method to start from in a country, by its two-letter ISO 3166 code.
Method methodForCountry(String country) {
  if (!core.isCountry(country)) {
    throw ArgumentError('unknown country $country; give its two-letter code, such as ID or GB');
  }
  return Method._ofPreset(core.countryMethod(country));
}
