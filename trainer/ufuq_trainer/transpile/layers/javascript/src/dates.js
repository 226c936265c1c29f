// The core counts days from 2000-01-01, and seconds from 00:00 UTC of a day.

import { checkDay, checkMessage, NO_SUCH_DATE } from "./core/base/checks.js";
import { civilDate, dayOfDate, daysInMonth } from "./core/civil.js";

export const DAY_S = 86400;
const EPOCH_MS = 946684800000;

/** Throws if one of `core/checks` found a fault. */
export function check(fault) {
  if (fault !== 0) throw new RangeError(checkMessage(fault));
}

/** Refuses what the core could take for another whole number. */
export function whole(name, value) {
  if (value !== (value | 0)) throw new TypeError(`${name} must be a whole number, not ${value}`);
  return value;
}

export function dayOf(date) {
  if (date?.year === undefined) {
    throw new TypeError("a date is { year, month, day }: for a Date, use clockAt(place, date)");
  }
  const year = whole("year", date.year);
  const month = whole("month", date.month);
  const day = whole("day", date.day);
  const exists = month >= 1 && month <= 12 && day >= 1 && day <= daysInMonth(year, month);
  check(exists ? 0 : NO_SUCH_DATE);
  return dayOfDate(year, month, day);
}

export function dateOf(day) {
  return civilDate(day);
}

export function isoDate(day) {
  return instant(day, 0).toISOString().slice(0, 10);
}

/** A Date, or null for an absent time. */
export function instant(day, seconds) {
  if (Number.isNaN(seconds)) return null;
  return new Date(EPOCH_MS + 1000 * DAY_S * day + Math.round(1000 * seconds));
}

/** A Date as the core counts it. */
export function momentOf(now) {
  if (Number.isNaN(now?.getTime?.() ?? NaN)) throw new TypeError("now must be a valid Date");
  const ms = now.getTime() - EPOCH_MS;
  const day = Math.floor(ms / (1000 * DAY_S));
  check(checkDay(day));
  return { day, seconds: (ms - 1000 * DAY_S * day) / 1000 };
}

export function finiteOrNull(number) {
  return Number.isFinite(number) ? number : null;
}
