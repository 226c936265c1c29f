// A mosque's part of a method: its congregations and its own table.

import { utcOffsetS } from "./clock.js";
import { dayOfDate } from "./core/civil.js";
import {
  columnRule,
  Congregations,
  findCongregations,
  needsRamadan,
  needsSummerTime,
} from "./core/congregation.js";
import { FAJR_IQAMAH, IMSAK } from "./core/events.js";
import { Mosque } from "./core/method/parsed_mosque.js";
import { NONE, RULE_NAMES, TIME_NAMES } from "./core/layout.js";
import { checkMosquePlace, setMosque } from "./core/mosque/record.js";
import { changedColumns, contradictedColumns, isKept } from "./core/mosque/changes.js";
import { COLUMN_NAMES, MOSQUE_FAULTS } from "./core/mosque/columns.js";
import { mosqueImsakS, mosqueSeconds } from "./core/mosque_times.js";
import { INNER } from "./day.js";
import { isObject } from "./settings.js";

class MosquePart {
  /** Each text is `{ key, part, text }`, where `part` is its key in a nested object, or empty. */
  constructor(texts) {
    this.texts = texts;
    this.record = new Mosque();
    for (const { key, part, text } of texts) {
      const setting = key + (part && `.${part}`);
      if (typeof text !== "string") throw new TypeError(`${setting} must be a text`);
      const fault = setMosque(this.record, key, part, text);
      if (fault !== 0) {
        const rest = text.slice(this.record.faultAt).trim() || text;
        throw new RangeError(`${setting} at "${rest.slice(0, 60)}": ${MOSQUE_FAULTS[fault]}`);
      }
    }
  }

  seconds(method, latitude, longitude, day, heightM, ramadan, oddS) {
    const fault = checkMosquePlace(this.record, latitude, longitude);
    if (fault !== 0) throw new RangeError(MOSQUE_FAULTS[fault]);
    return mosqueSeconds(this.record, method, latitude, longitude, day, heightM, ramadan, oddS);
  }

  imsakS({ place, method, [INNER]: { day, oddS, seconds } }, ruleImsakS) {
    return mosqueImsakS(
      this.record,
      method[INNER].record,
      place.latitude,
      place.longitude,
      day,
      ruleImsakS,
      seconds.fajr,
      oddS,
    );
  }

  /** By column: the seconds of each that is held, and the rule of each that is estimated. */
  congregations(times) {
    return (times[INNER].congregations ??= findFor(this.record, times));
  }

  toJSON() {
    const settings = {};
    for (const { key, part, text } of this.texts) {
      (part ? (settings[key] ??= {}) : settings)[part || key] = text;
    }
    return settings;
  }
}

function findFor(mosque, { place, date, method, [INNER]: reckoning }) {
  const { day, civilDay, oddS, heightM, ramadan, seconds } = reckoning;
  const reckoner = method[INNER];
  const offsetS = utcOffsetS(place.tz, day, seconds.dhuhr - oddS);
  const offsetInS = (month) => utcOffsetS(place.tz, dayOfDate(date.year, month, 1), -offsetS);
  const followsRamadan = needsRamadan(mosque);
  const today = {
    day,
    civilDay,
    utcOffsetS: offsetS,
    winterOffsetS: needsSummerTime(mosque) ? Math.min(offsetInS(1), offsetInS(7)) : offsetS,
    ramadanDay: followsRamadan && reckoner.isRamadanEvening(civilDay - 1),
    ramadanNight: followsRamadan ? reckoner.isRamadanEvening(civilDay) : ramadan,
  };
  const fromUtc = { ...seconds };
  for (const name of TIME_NAMES) fromUtc[name] -= oddS;
  const held = new Congregations(place.latitude, place.longitude, heightM);
  findCongregations(held, mosque, reckoner.record, today, fromUtc);
  const found = { seconds: {}, estimated: {} };
  for (let column = IMSAK; column < COLUMN_NAMES.length; column++) {
    const rule = columnRule(held, column);
    if (rule !== NONE) found.estimated[COLUMN_NAMES[column]] = RULE_NAMES[rule];
    if (column >= FAJR_IQAMAH && !Number.isNaN(held.seconds[column])) {
      found.seconds[COLUMN_NAMES[column]] = held.seconds[column] + oddS;
    }
  }
  return found;
}

/** The mosque of a new method: the `given` settings, and what they leave of the `old` method's. */
export function mosqueOf(given, record, old) {
  const fresh = [...given]
    .flatMap(([key, value]) =>
      (isObject(value) ? Object.entries(value) : [["", value]]).map(([part, text]) => ({
        key,
        part,
        text,
      })),
    )
    .filter(({ text }) => (text ?? "") !== "");
  const before = old?.mosque?.texts ?? [];
  const replaced = before.filter(({ key }) => given.has(key));
  let columns = before.length > 0 ? changedColumns(old.record, record) : 0;
  for (const [texts, others] of [
    [fresh, replaced],
    [replaced, fresh],
  ]) {
    for (const { key, part, text } of texts) {
      const stays = others.some(
        (each) => each.key === key && each.part === part && each.text === text,
      );
      if (!stays) columns |= contradictedColumns(key, part);
    }
  }
  const kept = before.filter(({ key, part }) => !given.has(key) && isKept(columns, key, part));
  return kept.length + fresh.length > 0 ? new MosquePart([...kept, ...fresh]) : undefined;
}
