// Hijri calendars, and their form in JSON.

import { BASIS_NAMES } from "./core/months/codes.js";
import { checkAnnouncements, checkMonth, firstDay, monthLength } from "./core/calendar_dates.js";
import * as core from "./core/calendars.js";
import { yearAndMonth } from "./core/hijri.js";
import { NAMED_PRACTICES } from "./core/models/practices.js";
import { dateOf, dayOf, isoDate, whole } from "./dates.js";
import { isObject } from "./settings.js";

const FILE_FORMAT = "ufuq-announcements";
const OWN_PLACES =
  "a calendar by sighting at one's own places needs Python: store its months as announcements";
const named = new Map();

/** Throws if one of the calendars' checks found a fault. */
export function check(fault, about) {
  if (fault !== 0) throw new RangeError(`${core.CALENDAR_FAULTS[fault]}: ${about}`);
}

export function checkedMonth(calendar, year, month) {
  check(
    checkMonth(calendar.record, whole("year", year), whole("month", month)),
    `${year}-${month}`,
  );
}

export class Calendar {
  constructor(stem, record) {
    const { shiftDays } = record;
    Object.defineProperties(this, { stem: { value: stem }, record: { value: record } });
    this.name = stem + (shiftDays > 0 ? "+" : "") + (shiftDays || "");
    this.basis = BASIS_NAMES[core.calendarBasis(record)];
    this.follows = core.leaderOf(record) || null;
    this.predicted = core.isPredicted(record);
    Object.freeze(this);
  }

  firstDay(year, month) {
    checkedMonth(this, year, month);
    return dateOf(firstDay(this.record, year, month));
  }

  monthLength(year, month) {
    checkedMonth(this, year, month);
    return monthLength(this.record, year, month);
  }

  shifted(days) {
    check(core.checkShift(this.record, whole("days", days)), days);
    return new Calendar(this.stem, core.shifted(this.record, days));
  }

  withAnnouncement(year, month, date) {
    return announcing(this, [[year, month, date]]);
  }

  toJSON() {
    const firstDays = this.record.announced.map(({ index, day }) => {
      const { year, month } = yearAndMonth(index);
      return [`${year}-${String(month).padStart(2, "0")}`, isoDate(day - this.record.shiftDays)];
    });
    if (firstDays.length === 0) return this.name;
    return { calendar: this.name, first_days: Object.fromEntries(firstDays) };
  }
}

function announcing(calendar, months) {
  const byMonth = new Map(calendar.record.announced.map((each) => [each.index, each]));
  for (const [year, month, date] of months) {
    checkedMonth(calendar, year, month);
    const announcement = core.announcement(calendar.record, year, month, dayOf(date));
    byMonth.set(announcement.index, announcement);
  }
  const announced = [...byMonth.values()].sort((a, b) => a.index - b.index);
  check(checkAnnouncements(calendar.record, announced), calendar.name);
  return new Calendar(calendar.stem, core.withAnnouncements(calendar.record, announced));
}

export function getCalendar(calendar = "umm_al_qura") {
  if (calendar instanceof Calendar) return calendar;
  if (!named.has(calendar)) {
    if (typeof calendar !== "string") throw new TypeError("a calendar is a name or a Calendar");
    check(core.checkCalendarName(calendar), calendar);
    const stem = core.shiftInName(calendar) === 0 ? calendar : calendar.slice(0, -2);
    named.set(calendar, new Calendar(stem, core.calendarNamed(calendar)));
  }
  return named.get(calendar);
}

export function calendarNames() {
  return Array.from({ length: NAMED_PRACTICES }, (_, row) => core.calendarNameAt(row));
}

export function calendarForCountry(country) {
  check(core.checkCountry(String(country)), country);
  return getCalendar(core.COUNTRY_PREFIX + country.toLowerCase());
}

export function calendarFromJSON(json) {
  if (typeof json === "string" || json instanceof Calendar) return getCalendar(json);
  const {
    format = FILE_FORMAT,
    version = 1,
    calendar,
    first_days: firstDays,
    ...rest
  } = json ?? {};
  if (rest.places ?? calendar?.places) throw new RangeError(OWN_PLACES);
  if (format !== FILE_FORMAT || version !== 1) {
    throw new RangeError(`expected version 1 of ${FILE_FORMAT}, not ${version} of ${format}`);
  }
  const isWellFormed = typeof calendar === "string" && isObject(firstDays);
  if (!isWellFormed || Object.keys(rest).length > 0) {
    throw new RangeError('a calendar is a name, or has a name in "calendar" and "first_days"');
  }
  const months = Object.entries(firstDays).map(([month, first]) => {
    const found = /^(\d{1,4})-(\d\d?) (\d{4})-(\d\d)-(\d\d)$/
      .exec(`${month} ${first}`)
      ?.map(Number);
    if (!found)
      throw new RangeError(`first_days pairs 1448-09 with 2027-02-08, not ${month}: ${first}`);
    return [found[1], found[2], { year: found[3], month: found[4], day: found[5] }];
  });
  return announcing(getCalendar(calendar), months);
}
