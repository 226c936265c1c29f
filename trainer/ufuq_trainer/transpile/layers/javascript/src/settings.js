// Passes JSON's values to the core's settings by name, and reads them back.

import { checkSetting, finished, giveCalendar } from "./api/records.js";
import { calendarJson, calendarOfJson, isObject } from "./calendar_json.js";
import { faultMessage } from "./core/method/checks.js";
import { DATE, FLAG, NUMBERS, TEXT } from "./core/method/table.js";
import { Entries, nextEntry } from "./core/method/values.js";
import { finishChanges } from "./core/setting_changes.js";
import {
  clearPart,
  Draft,
  finish,
  openFile,
  setFlag,
  setNumber,
  setText,
  startList,
  startObject,
} from "./core/settings.js";
import { isoDate } from "./dates.js";
import { camelCase, snakeCase } from "./given.js";

export function changedRecord(base, changes, keepsParts = false) {
  const draft = new Draft();
  giveAll(draft, changes, keepsParts);
  return finished(draft, finishChanges(draft, base));
}

export function partlyChangedRecord(base, changes) {
  return changedRecord(base, changes, true);
}

export function customRecord(settings) {
  const draft = new Draft();
  giveAll(draft, settings, false);
  return finished(draft, finish(draft));
}

export function recordOfJson(json) {
  const { format, version, ...settings } = json ?? {};
  const draft = new Draft();
  const fault = openFile(draft, format, typeof version === "number" ? version : NaN);
  if (fault !== 0) throw new RangeError(faultMessage(fault));
  giveAll(draft, settings, false);
  return finished(draft, finish(draft));
}

function giveAll(draft, settings, keepsParts) {
  if (!isObject(settings)) throw new TypeError("settings are given as an object, by name");
  for (const [name, value] of Object.entries(settings)) {
    const key = draft.version === 0 ? snakeCase(name) : name;
    if (key === "calendar" && value !== undefined) giveCalendar(draft, calendarOfJson(value));
    else give(draft, key, "", value, keepsParts);
  }
}

function give(draft, key, part, value, keepsParts) {
  if (value === undefined) return;
  if (isObject(value)) {
    const parts = Object.entries(value);
    if (!keepsParts) checkSetting(startObject(draft, key, part), key, part);
    // A part with no name would pass for the whole setting.
    for (const [name, each] of parts) give(draft, key, name || '""', each, false);
  } else if (Array.isArray(value)) {
    checkSetting(startList(draft, key, part), key, part);
    for (const each of value) checkSetting(set(draft, key, part, each), key, part);
  } else {
    const fault = value === null ? clearPart(draft, key, part) : set(draft, key, part, value);
    checkSetting(fault, key, part);
  }
}

function set(draft, key, part, value) {
  if (typeof value === "boolean") return setFlag(draft, key, part, value);
  if (typeof value === "string") return setText(draft, key, part, value);
  return setNumber(draft, key, part, typeof value === "number" ? value : NaN);
}

function valuesOf(record, isWhole, spelled) {
  const values = {};
  for (const entries = new Entries(isWhole); nextEntry(entries, record);) {
    const { part, kind, number, text } = entries;
    const key = spelled(entries.key);
    const holder = part ? (values[key] ??= {}) : values;
    if (kind === NUMBERS) (holder[part] ??= []).push(number);
    else if (kind === DATE) holder[part] = isoDate(number);
    else if (kind === FLAG) holder[part || key] = number !== 0;
    else holder[part || key] = kind === TEXT ? text : number;
  }
  for (const calendar of record.ownCalendar) values.calendar = calendarJson(calendar);
  return values;
}

export function methodJson(record) {
  return valuesOf(record, false, (key) => key);
}

export function settingsJson(record) {
  return valuesOf(record, true, camelCase);
}
