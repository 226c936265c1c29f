// Checks what a caller gives, since JavaScript takes anything for anything.

import { RECORD } from "./api/hidden.js";
import { checkMessage, checkPlace } from "./core/base/checks.js";

const calendars = new Map();

/** Throws if one of the core's checks of places and dates found a fault. */
export function refuseFault(fault) {
  if (fault !== 0) throw new RangeError(checkMessage(fault));
}

export function checkType(name, value, type) {
  if (typeof value !== type) throw new TypeError(`${name} must be a ${type}, not ${value}`);
}

/** Refuses what the core could take for another whole number. */
export function checkWhole(name, value) {
  if (value !== (value | 0)) throw new TypeError(`${name} must be a whole number, not ${value}`);
}

export function checkFields(date) {
  checkWhole("year", date?.year);
  checkWhole("month", date.month);
  checkWhole("day", date.day);
}

export function checkChoice(name, value, choices) {
  if (!choices.includes(value)) {
    throw new RangeError(`the ${name} must be one of ${choices.join(", ")}, not ${value}`);
  }
}

export function checkMethod(method) {
  if (!method?._timesOf) {
    throw new TypeError('a method comes from getMethod(name) or "ufuq/methods"');
  }
}

/** A lone preset has no calendar. */
export function checkWholeMethod(method) {
  if (!method.calendar) throw new TypeError("this needs a method from getMethod(name)");
}

/** A copy, since the caller may change its own object before a part of the result is read. */
export function placeFrom({ latitude, longitude, tz, elevationM }) {
  const heightM = elevationM ?? NaN;
  if (
    typeof latitude !== "number" ||
    typeof longitude !== "number" ||
    typeof heightM !== "number"
  ) {
    throw new TypeError("latitude, longitude and elevationM must be numbers");
  }
  refuseFault(checkPlace(latitude, longitude, heightM));
  return { latitude, longitude, tz, elevationM };
}

export function isCalendar(value) {
  return value?.[RECORD]?.announced !== undefined;
}

/** A calendar, or the one that `named` gives for a name. */
export function calendarFrom(calendar, named) {
  calendar ??= "umm_al_qura";
  if (isCalendar(calendar)) return calendar;
  if (typeof calendar !== "string") throw new TypeError("a calendar is a name or a Calendar");
  if (!calendars.has(calendar)) calendars.set(calendar, named(calendar));
  return calendars.get(calendar);
}

export function snakeCase(name) {
  return String(name).replace(/[A-Z]/g, (capital) => `_${capital.toLowerCase()}`);
}

export function camelCase(name) {
  return name.replace(/_(.)/g, (_, first) => first.toUpperCase());
}
