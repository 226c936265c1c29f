// Places, and which solar day a date means there.

import { checkDay, checkPlace, SKIPPED_DATE } from "./core/base/checks.js";
import { meanNoonS, SKIPPED, solarDay } from "./core/solar_day.js";
import { check } from "./dates.js";

const NOON_S = 43200;
const FAR_FROM_MIDNIGHT_S = 7 * 3600;

export function checkPoint({ latitude, longitude, elevationM }) {
  elevationM ??= NaN;
  if (
    typeof latitude !== "number" ||
    typeof longitude !== "number" ||
    typeof elevationM !== "number"
  ) {
    throw new TypeError("latitude, longitude and elevationM must be numbers");
  }
  check(checkPlace(latitude, longitude, elevationM));
}

export function copyOf({ latitude, longitude, tz, elevationM }) {
  return { latitude, longitude, tz, elevationM };
}

/** Whether a rough offset puts mean noon so far inside a date that the true one does too. */
export function isPlainNoon(longitude, roughOffsetS) {
  return Math.abs(meanNoonS(longitude) + roughOffsetS - NOON_S) < FAR_FROM_MIDNIGHT_S;
}

export function solarDayAt(longitude, zone, civilDay) {
  check(checkDay(civilDay));
  if (isPlainNoon(longitude, zone.roughOffsetS(civilDay))) return civilDay;
  const offsetS = (days) => zone.offsetS(civilDay + days, meanNoonS(longitude));
  const day = solarDay(longitude, civilDay, offsetS(-1), offsetS(0), offsetS(1));
  check(day === SKIPPED ? SKIPPED_DATE : 0);
  return day;
}
