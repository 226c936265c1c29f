// Passes JSON's values to the core's settings by name, and reads them back.

import { Method } from "./core/method/record.js";
import { faultMessage } from "./core/method/checks.js";
import { CHOICES, DATE, FLAG, NUMBERS, SETTINGS, TEXT } from "./core/method/table.js";
import { entryAt, entryCount, NO_VALUE } from "./core/method/values.js";
import { setEmpty, setFlag, setNull, setNumber, setText } from "./core/settings.js";
import { isoDate } from "./dates.js";

/** Not a Map or a Date, which would pass for an empty object. */
export function isObject(value) {
  return Object.prototype.toString.call(value) === "[object Object]";
}

export function give(draft, key, value) {
  const check = (fault, part = "") => {
    if (fault === 0) return;
    const words = CHOICES.filter((each) => each.key === key).map((each) => each.word);
    const choices = words.length > 0 ? `: ${words.join(", ")}` : "";
    throw new RangeError(`${key}${part && `.${part}`} ${faultMessage(fault)}${choices}`);
  };
  if (value === null) return check(setNull(draft, key));
  if ((isObject(value) || Array.isArray(value)) && Object.keys(value).length === 0) {
    return check(setEmpty(draft, key));
  }
  for (const [part, items] of isObject(value) ? Object.entries(value) : [["", value]]) {
    for (const item of Array.isArray(items) ? items : [items]) {
      if (item !== undefined) check(set(draft, key, part, item), part);
    }
  }
}

function set(draft, key, part, value) {
  if (typeof value === "boolean") return setFlag(draft, key, part, value);
  if (typeof value === "string") return setText(draft, key, part, value);
  return setNumber(draft, key, part, typeof value === "number" ? value : NaN);
}

/** Each setting that differs from its default. */
export function settingsOf(record) {
  const defaults = new Method();
  const settings = {};
  for (let row = 0; row < SETTINGS.length; row++) {
    for (let place = 0; place < entryCount(record, row); place++) {
      const { key, part, kind, number, text } = entryAt(record, defaults, row, place);
      if (kind === NO_VALUE) continue;
      const holder = part ? (settings[key] ??= {}) : settings;
      if (kind === NUMBERS) (holder[part] ??= []).push(number);
      else if (kind === DATE) holder[part] = isoDate(number);
      else if (kind === FLAG) holder[part || key] = number !== 0;
      else holder[part || key] = kind === TEXT ? text : number;
    }
  }
  return settings;
}
