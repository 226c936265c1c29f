// The calls that take a name, a value or JSON alike, as only JavaScript can.

import { calendarNamed, newCalendar } from "./api/hijri.js";
import { Method, methodNamed, newMethod } from "./api/methods.js";
import { calendarOfJson, parsedFile } from "./calendar_json.js";
import { calendarFrom } from "./given.js";
import { recordOfJson } from "./settings.js";

const presets = new Map();

export function getCalendar(calendar) {
  return calendarFrom(calendar, calendarNamed);
}

export function calendarFromJSON(json) {
  const isText = typeof json === "string" && /^\s*["{]/.test(json);
  return newCalendar(calendarOfJson(isText ? parsedFile(json) : json));
}

export function getMethod(method, changes) {
  if (method instanceof Method) return changes === undefined ? method : method._replace(changes);
  const name = method?._timesOf ? method.name : method;
  if (!presets.has(name)) presets.set(name, methodNamed(name));
  return getMethod(presets.get(name), changes);
}

export function methodFromJSON(json) {
  return newMethod(recordOfJson(typeof json === "string" ? parsedFile(json) : json));
}
