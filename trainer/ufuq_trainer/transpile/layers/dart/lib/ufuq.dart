/// Offline prayer times, crescent visibility and Hijri dates.
///
/// Bad input throws an [ArgumentError] that names the cause. Dates run from 1800 to 2200. Nothing
/// here reads the clock, and only [ZoneRule.device] reads the device's zone.
///
/// A parameter named `date` counts only for its year, month and day. Dates in results are at 00:00
/// UTC, and times are in UTC: show them with [Place.clockAt], or with `toLocal()`.
library;

import 'dart:convert';
import 'dart:math' as math;

import 'src/core.dart' as core;
import 'ufuq.dart' as ufuq;
