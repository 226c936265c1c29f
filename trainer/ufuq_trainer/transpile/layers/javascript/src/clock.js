// What a place's clock shows, even on a host whose rules for its zone are out of date or missing.

import { checkNamedDay, findZone, namedOffsetS } from "./core/base/zone_names.js";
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
import { hostOffsetS, refuseClock, zoneOf } from "./zone.js";

// No clock has changed and changed back within so few days, and asking Intl is slow.
const STEADY_DAYS = 3;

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
  if (!zone.format) return hostOffsetS(place, day, seconds);
  const span = Math.floor(minute / (DAY_MINUTES * STEADY_DAYS));
  const startS = offsetAtSpan(place, zone, span);
  return startS === offsetAtSpan(place, zone, span + 1) ? startS : hostOffsetS(place, day, seconds);
}

function offsetAtSpan(place, zone, span) {
  zone.known ??= new Map();
  if (!zone.known.has(span)) zone.known.set(span, hostOffsetS(place, STEADY_DAYS * span, 0));
  return zone.known.get(span);
}

export function clockAt(place, now) {
  const day = utcDay(now);
  const seconds = utcSeconds(now);
  const offsetS = utcOffsetS(place ?? {}, day, seconds);
  if ((zoneOf(place).number ?? NO_ZONE) !== NO_ZONE) refuseClock(checkNamedDay(day), place.tz);
  const clockS = Math.floor(seconds + offsetS) + DAY_S;
  return {
    ...dateOf(day - 1 + Math.floor(clockS / DAY_S)),
    hour: Math.floor(clockS / 3600) % 24,
    minute: Math.floor(clockS / 60) % 60,
    second: clockS % 60,
    offsetMinutes: offsetS / 60,
  };
}
