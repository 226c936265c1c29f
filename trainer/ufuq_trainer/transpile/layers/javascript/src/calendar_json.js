// A calendar's form in JSON: its name, or that and the first days that were announced.

import { RECORD } from "./api/hidden.js";
import {
  announcementOf,
  announcing,
  calendarName,
  calendarRecord,
  checkJson,
} from "./api/records.js";
import { yearAndMonth } from "./core/hijri.js";
import { dateFrom, dayOf, isoDate } from "./dates.js";
import { isCalendar } from "./given.js";

const FILE_FORMAT = "ufuq-announcements";
const OWN_PLACES =
  "a calendar by sighting at one's own places needs Python: store its months as announcements";

/** Not a Map or a Date, which would pass for an empty object. */
export function isObject(value) {
  return Object.prototype.toString.call(value) === "[object Object]";
}

export function parsedFile(text) {
  checkJson(text);
  // `trim` also takes the mark with which Windows editors begin a file.
  return JSON.parse(text.trim());
}

export function calendarJson(record) {
  const firstDays = record.announced.map(({ index, day }) => {
    const { year, month } = yearAndMonth(index);
    return [`${year}-${String(month).padStart(2, "0")}`, isoDate(day - record.shiftDays)];
  });
  if (firstDays.length === 0) return calendarName(record);
  return { calendar: calendarName(record), first_days: Object.fromEntries(firstDays) };
}

/** The core's record for a calendar, a name, or an object of announcements. */
export function calendarOfJson(json) {
  if (isCalendar(json)) return json[RECORD];
  if (typeof json === "string") return calendarRecord(json);
  const { format = FILE_FORMAT, version = 1, calendar, first_days: days, ...rest } = json ?? {};
  if (rest.places ?? calendar?.places) throw new RangeError(OWN_PLACES);
  if (format !== FILE_FORMAT || version !== 1) {
    throw new RangeError(`expected version 1 of ${FILE_FORMAT}, not ${version} of ${format}`);
  }
  if (typeof calendar !== "string" || !isObject(days) || Object.keys(rest).length > 0) {
    throw new RangeError('a calendar is a name, or has a name in "calendar" and "first_days"');
  }
  const record = calendarRecord(calendar);
  const months = Object.entries(days).map(([key, first]) => {
    const found = /^(\d{1,4})-(\d\d?) (\d{4})-(\d\d)-(\d\d)$/.exec(`${key} ${first}`);
    if (!found) {
      throw new RangeError(`first_days pairs 1448-09 with 2027-02-08, not ${key}: ${first}`);
    }
    const [, hijriYear, hijriMonth, year, month, day] = found.map(Number);
    return announcementOf(record, hijriYear, hijriMonth, dayOf(dateFrom({ year, month, day })));
  });
  months.sort((a, b) => a.index - b.index);
  return announcing(record, months);
}
