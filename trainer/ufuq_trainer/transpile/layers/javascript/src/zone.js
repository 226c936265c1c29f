// A place's `tz`, as the host knows it.

import { checkUtcOffset } from "./core/base/checks.js";
import { checkFixedClock, CLOCK_REFUSALS, readZone } from "./core/base/clock_checks.js";
import { DAY_S, instant } from "./dates.js";
import { refuseFault } from "./given.js";

// Asking Intl costs more than a day's times. From 1973 every offset is in whole minutes, and no
// zone crossed the date line twice within a span, so the two ends of a span say enough.
const FIRST_SPAN_DAY = -9861;
const SPAN_DAYS = 4096;
const MOST_CHANGE_S = 3 * 3600;

const zones = new Map();

/**
 * The seconds of a fixed offset, or else a zone. A zone's `format` is absent for the device's, and
 * for a name that the host does not know.
 */
export function zoneOf({ latitude, longitude, tz }) {
  const zone = typeof tz === "number" ? Math.round(60 * tz) : (zones.get(tz) ?? zoneNamed(tz));
  if (typeof zone === "number") {
    refuseFault(checkUtcOffset(zone));
    refuseClock(checkFixedClock(latitude, longitude, zone), tz);
  }
  return zone;
}

export function refuseClock(fault, tz) {
  if (fault === 0) return;
  const unit = typeof tz === "number" ? "is in minutes, not hours, east of UTC: " : "";
  throw new RangeError(`tz ${unit}${tz}: ${CLOCK_REFUSALS[fault]}`);
}

function zoneNamed(name) {
  if (typeof name !== "string") {
    throw new TypeError('tz must be a zone\'s name, "device", or minutes east of UTC');
  }
  const { fault, isFixed, offsetS } = readZone(name);
  refuseClock(fault, name);
  const zone = isFixed ? offsetS : { format: formatIn(name), spanStarts: [] };
  zones.set(name, zone);
  return zone;
}

function formatIn(timeZone) {
  const numeric = "numeric";
  const fields = { day: numeric, hour: numeric, minute: numeric, second: numeric };
  try {
    return timeZone === "device"
      ? null
      : new Intl.DateTimeFormat("en-US", { timeZone, hour12: false, ...fields });
  } catch {
    return null;
  }
}

/** How far the clock is ahead of UTC at an instant. */
export function hostOffsetS(place, day, seconds) {
  const zone = zoneOf(place);
  if (typeof zone === "number") return zone;
  const utc = instant(day, Math.floor(seconds));
  if (place.tz === "device") return Math.round(-60 * utc.getTimezoneOffset()) || 0;
  if (!zone.format) throw new RangeError(`Invalid time zone on this host: ${place.tz}`);
  const clock = {};
  for (const { type, value } of zone.format.formatToParts(utc)) clock[type] = Number(value);
  const ahead =
    3600 * ((clock.hour % 24) - utc.getUTCHours()) +
    60 * (clock.minute - utc.getUTCMinutes()) +
    (clock.second - utc.getUTCSeconds());
  return clock.day === utc.getUTCDate() ? ahead : ahead - Math.sign(ahead) * DAY_S;
}

/** The offset around a day, to within a few whole hours or minutes; NaN if it may be further. */
export function roughOffsetS(place, day) {
  const zone = zoneOf(place);
  if (typeof zone === "number") return zone;
  if (day < FIRST_SPAN_DAY || !zone.format) return NaN;
  const span = ((day - FIRST_SPAN_DAY) / SPAN_DAYS) | 0;
  const first = FIRST_SPAN_DAY + span * SPAN_DAYS;
  const startS = (zone.spanStarts[span] ??= hostOffsetS(place, first, 0));
  const endS = (zone.spanStarts[span + 1] ??= hostOffsetS(place, first + SPAN_DAYS, 0));
  return Math.abs(endS - startS) <= MOST_CHANGE_S ? startS : NaN;
}

/** The device's zone has a name only where the host has `Intl`. */
export function zoneName(place) {
  if (typeof place.tz !== "string") return "";
  if (place.tz !== "device") return place.tz;
  return typeof Intl === "object"
    ? (new Intl.DateTimeFormat().resolvedOptions().timeZone ?? "")
    : "";
}
