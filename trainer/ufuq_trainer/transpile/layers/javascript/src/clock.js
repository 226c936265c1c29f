// What a place's clock shows, even on a host whose rules for its zone are out of date or missing.

import { findZone, namedOffsetS } from "./core/base/zone_names.js";
import {
  DAY_MINUTES,
  isOlderHost,
  NO_ZONE,
  recentZone,
  zoneCheckCount,
  zoneCheckMinute,
  zoneOffsetS,
} from "./core/base/zones.js";
import { KNOWN_FROM_MINUTE } from "./core/models/zones.js";
import { DAY_S, dateOf, utcDay, utcSeconds } from "./dates.js";
import { hostOffsetS, zoneOf } from "./zone.js";

/** The core's number for a zone in which the host has missed a change, or `NO_ZONE`. */
function correctionOf(place, format) {
  const recent = recentZone(format.resolvedOptions().timeZone);
  if (recent === NO_ZONE) return NO_ZONE;
  const offsetsS = Array.from({ length: zoneCheckCount(recent) }, (_, check) =>
    hostOffsetS(place, 0, 60 * zoneCheckMinute(recent, check)),
  );
  return isOlderHost(recent, offsetsS) ? recent : NO_ZONE;
}

/** How far the clock is ahead of UTC at an instant. */
export function utcOffsetS(place, day, seconds) {
  const zone = zoneOf(place);
  const minute = DAY_MINUTES * day + Math.floor(seconds / 60);
  if (zone.format === null && (zone.number ??= findZone(place.tz)) !== NO_ZONE) {
    return namedOffsetS(zone.number, day, Math.floor(seconds));
  }
  if (zone.format && minute >= KNOWN_FROM_MINUTE) {
    zone.correction ??= correctionOf(place, zone.format);
    if (zone.correction !== NO_ZONE) return zoneOffsetS(zone.correction, minute);
  }
  return hostOffsetS(place, day, seconds);
}

export function clockAt(place, now) {
  const day = utcDay(now);
  const seconds = utcSeconds(now);
  const offsetS = utcOffsetS(place ?? {}, day, seconds);
  const clockS = Math.floor(seconds + offsetS) + DAY_S;
  return {
    ...dateOf(day - 1 + Math.floor(clockS / DAY_S)),
    hour: Math.floor(clockS / 3600) % 24,
    minute: Math.floor(clockS / 60) % 60,
    second: clockS % 60,
    offsetMinutes: offsetS / 60,
  };
}
