// What a place's clock shows, even on a host whose rules for its zone are out of date.

import { KNOWN_FROM_MINUTE } from "./core/models/zones.js";
import {
  DAY_MINUTES,
  NO_ZONE,
  recentZone,
  zoneCheckCount,
  zoneCheckMinute,
  zoneOffsetS,
} from "./core/base/zones.js";
import { DAY_S, dateOf, momentOf } from "./dates.js";
import { hostZone } from "./zone.js";

const corrections = new Map();

/** The core's number for a zone in which the host has missed a change, or `NO_ZONE`. */
function correctionOf(host) {
  if (!corrections.has(host.name)) {
    const recent = recentZone(host.format.resolvedOptions().timeZone);
    const minutes = Array.from(
      { length: recent === NO_ZONE ? 0 : zoneCheckCount(recent) },
      (_, at) => zoneCheckMinute(recent, at),
    );
    const isStale = minutes.some(
      (each) => host.offsetS(0, 60 * each) !== zoneOffsetS(recent, each),
    );
    corrections.set(host.name, isStale ? recent : NO_ZONE);
  }
  return corrections.get(host.name);
}

/** How far the clock is ahead of UTC at an instant. */
export function utcOffsetS(tz, day, seconds) {
  const host = hostZone(tz);
  const minute = DAY_MINUTES * day + Math.floor(seconds / 60);
  const correction = host.name && minute >= KNOWN_FROM_MINUTE ? correctionOf(host) : NO_ZONE;
  return correction === NO_ZONE ? host.offsetS(day, seconds) : zoneOffsetS(correction, minute);
}

export function clockAt(place, now) {
  const { day, seconds } = momentOf(now);
  const offsetS = utcOffsetS(place?.tz, day, seconds);
  const clockS = Math.floor(seconds + offsetS) + DAY_S;
  return {
    ...dateOf(day - 1 + Math.floor(clockS / DAY_S)),
    hour: Math.floor(clockS / 3600) % 24,
    minute: Math.floor(clockS / 60) % 60,
    second: clockS % 60,
    offsetMinutes: offsetS / 60,
  };
}
