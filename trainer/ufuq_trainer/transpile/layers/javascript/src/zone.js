// A place's `tz`, as the host knows it.

import { checkUtcOffset } from "./core/base/checks.js";
import { check, DAY_S, instant } from "./dates.js";

// Asking Intl costs more than a day's times. From 1973 every offset is in whole minutes, and no
// zone crossed the date line twice within a span, so the two ends of a span say enough.
const FIRST_SPAN_DAY = -9861;
const SPAN_DAYS = 4096;
const MOST_CHANGE_S = 3 * 3600;

const zones = new Map();

class FixedZone {
  constructor(offsetS) {
    check(checkUtcOffset(offsetS));
    this.fixedS = offsetS;
  }

  offsetS() {
    return this.fixedS;
  }

  roughOffsetS() {
    return this.fixedS;
  }
}

class NamedZone {
  constructor(name) {
    const numeric = "numeric";
    const fields = { day: numeric, hour: numeric, minute: numeric, second: numeric };
    this.name = name;
    this.format = new Intl.DateTimeFormat("en-US", { timeZone: name, hour12: false, ...fields });
    this.spanStarts = [];
  }

  /** How far the clock is ahead of UTC at an instant. */
  offsetS(day, seconds) {
    const utc = instant(day, Math.floor(seconds));
    const clock = {};
    for (const { type, value } of this.format.formatToParts(utc)) clock[type] = Number(value);
    const ahead =
      3600 * ((clock.hour % 24) - utc.getUTCHours()) +
      60 * (clock.minute - utc.getUTCMinutes()) +
      (clock.second - utc.getUTCSeconds());
    return clock.day === utc.getUTCDate() ? ahead : ahead - Math.sign(ahead) * DAY_S;
  }

  /** The offset around a day, to within a few whole hours or minutes; NaN if it may be further. */
  roughOffsetS(day) {
    if (day < FIRST_SPAN_DAY) return NaN;
    const span = ((day - FIRST_SPAN_DAY) / SPAN_DAYS) | 0;
    const startS = this.offsetAtSpan(span);
    return Math.abs(this.offsetAtSpan(span + 1) - startS) <= MOST_CHANGE_S ? startS : NaN;
  }

  offsetAtSpan(span) {
    return (this.spanStarts[span] ??= this.offsetS(FIRST_SPAN_DAY + span * SPAN_DAYS, 0));
  }
}

export function hostZone(tz) {
  if (typeof tz === "number") {
    if (tz !== 0 && Math.abs(tz) < 15) throw new RangeError(`tz is in minutes, not hours: ${tz}`);
    return new FixedZone(Math.round(60 * tz));
  }
  let zone = zones.get(tz);
  if (!zone) zones.set(tz, (zone = zoneNamed(tz)));
  return zone;
}

function zoneNamed(name) {
  if (typeof name !== "string") {
    throw new TypeError("tz must be a zone's name, or minutes east of UTC");
  }
  const [, sign, hours, minutes = 0] = /^UTC([+-])(\d\d?)(?::([0-5]\d))?$/.exec(name) ?? [];
  if (!sign) return new NamedZone(name);
  return new FixedZone((sign === "+" ? 60 : -60) * (60 * hours + Number(minutes)));
}
