// Methods: the presets, changes to them, a country's, and their form in JSON.

import { calendarFromJSON, getCalendar } from "./calendar.js";
import { isRamadanEvening } from "./core/calendar_dates.js";
import { countryMethod, isCountry } from "./core/countries.js";
import { describePreset } from "./core/models/preset_texts.js";
import { preset, PRESET_NAMES } from "./core/models/presets.js";
import { MOSQUE_SETTINGS } from "./core/mosque/record.js";
import { heightUsedM } from "./core/place_height.js";
import { finishChanges } from "./core/setting_changes.js";
import { faultMessage } from "./core/method/checks.js";
import { Draft, FILE_VERSION, finish, startFile } from "./core/settings.js";
import { INNER, Reckoner } from "./day.js";
import { linkEverything } from "./linking.js";
import { mosqueOf } from "./mosque.js";
import { give, isObject, settingsOf } from "./settings.js";
import { dayOfNextMaghrib } from "./timeline.js";
import { PrayerTimes } from "./whole_day.js";

const FILE_FORMAT = "ufuq-method";
const presets = new Map();

class Method {
  constructor(record, calendar = getCalendar(record.calendar), mosque = undefined) {
    linkEverything();
    this.name = record.name;
    this.title = record.title;
    this.calendar = calendar;
    this[INNER] = new Reckoner(record, {
      Day: PrayerTimes,
      heightUsedM,
      isRamadanEvening: (day) => isRamadanEvening(calendar.record, day),
      mosque,
    });
    Object.freeze(this);
  }

  toJSON() {
    const { record, mosque } = this[INNER];
    const settings = { ...settingsOf(record), ...mosque?.toJSON() };
    const calendar = this.calendar.toJSON();
    if (isObject(calendar)) settings.calendar = calendar;
    return { format: FILE_FORMAT, version: FILE_VERSION, ...settings };
  }
}

function check(fault) {
  if (fault !== 0) throw new RangeError(faultMessage(fault));
}

function built(settings, version, base) {
  const draft = new Draft();
  const ofMosque = new Map();
  let calendar = base?.calendar;
  check(startFile(draft, version));
  for (const [name, value] of Object.entries(settings)) {
    const key = name.replace(/[A-Z]/g, (capital) => `_${capital.toLowerCase()}`);
    if (value === undefined) continue;
    if (MOSQUE_SETTINGS.includes(key)) ofMosque.set(key, value);
    else if (key === "calendar") give(draft, key, (calendar = calendarFromJSON(value)).name);
    else give(draft, key, value);
  }
  const old = base?.[INNER];
  check(old ? finishChanges(draft, old.record) : finish(draft));
  return new Method(draft.method, calendar, mosqueOf(ofMosque, draft.method, old));
}

function described(record) {
  describePreset(record);
  return new Method(record);
}

export function methodNames() {
  return [...PRESET_NAMES];
}

export function getMethod(method, changes) {
  if (!(method instanceof Method)) {
    const name = method?.[INNER] ? method.name : method;
    if (!PRESET_NAMES.includes(name)) {
      throw new RangeError(`unknown method ${name}; there are ${PRESET_NAMES.join(", ")}`);
    }
    if (!presets.has(name)) presets.set(name, described(preset(name)));
    return getMethod(presets.get(name), changes);
  }
  if (changes === undefined) return method;
  if (!isObject(changes)) throw new TypeError("changes must be an object of settings");
  return built(changes, FILE_VERSION, method);
}

export function customMethod(settings) {
  if (!isObject(settings)) throw new TypeError("a method needs an object of settings");
  return built(settings, FILE_VERSION);
}

export function methodForCountry(country) {
  if (typeof country !== "string" || !isCountry(country)) {
    throw new RangeError(`unknown country ${country}; give its two-letter code, such as ID or GB`);
  }
  return described(countryMethod(country));
}

export function methodFromJSON(json) {
  // `trim` also takes the mark with which Windows editors begin a file.
  const values = typeof json === "string" ? JSON.parse(json.trim()) : json;
  const { format, version, ...settings } = values ?? {};
  if (format !== FILE_FORMAT) throw new RangeError(`this lacks "format": "${FILE_FORMAT}"`);
  return built(settings, Number.isInteger(version) ? version : 0);
}

export function hijriAt(place, now, method) {
  return dayOfNextMaghrib(place, now, getMethod(method)).hijri;
}
