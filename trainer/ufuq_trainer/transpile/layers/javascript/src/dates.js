// The core counts days from 2000-01-01, and seconds from 00:00 UTC of a day.

import { checkDay, NO_SUCH_DATE } from "./core/base/checks.js";
import { civilDate, dayOfDate, daysInMonth } from "./core/civil.js";
import { checkFields, refuseFault } from "./given.js";

export const DAY_S = 86400;
const EPOCH_MS = 946684800000;

/** A checked copy of a caller's date. */
export function dateFrom(date) {
  if (date?.year === undefined) {
    throw new TypeError("a date is { year, month, day }: for a Date, use clockAt(place, date)");
  }
  checkFields(date);
  const { year, month, day } = date;
  const exists = month >= 1 && month <= 12 && day >= 1 && day <= daysInMonth(year, month);
  if (!exists) refuseFault(NO_SUCH_DATE);
  return { year, month, day };
}

export function dayOf(date) {
  return dayOfDate(date.year, date.month, date.day);
}

export function dateOf(day) {
  return civilDate(day);
}

export function isoDate(day) {
  return instant(day, 0).toISOString().slice(0, 10);
}

/** A Date, or null for an absent time. */
export function instant(day, seconds) {
  if (seconds !== seconds) return null;
  return new Date(EPOCH_MS + 1000 * DAY_S * day + Math.round(1000 * seconds));
}

export function spanOrNull(day, startS, endS) {
  return Number.isNaN(startS + endS) ? null : [instant(day, startS), instant(day, endS)];
}

export function utcDay(now) {
  if (Number.isNaN(now?.getTime?.() ?? NaN)) throw new TypeError("now must be a valid Date");
  const day = Math.floor((now.getTime() - EPOCH_MS) / (1000 * DAY_S));
  refuseFault(checkDay(day));
  return day;
}

export function utcSeconds(now) {
  return (now.getTime() - EPOCH_MS - 1000 * DAY_S * utcDay(now)) / 1000;
}

export function numberOrNull(number) {
  return Number.isFinite(number) ? number : null;
}
