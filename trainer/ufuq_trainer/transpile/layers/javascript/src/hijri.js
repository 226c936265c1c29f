// Hijri dates, month forecasts and the year's main days.

import { check, checkedMonth, getCalendar } from "./calendar.js";
import { checkCalendarDay, checkHijriDate, civilDay, hijriDate } from "./core/calendar_dates.js";
import { monthChances, MOST_DAYS_OFF } from "./core/calendar_forecast.js";
import { checkMainDays, occasionDays, OCCASIONS } from "./core/months/main_days.js";
import { dateOf, dayOf, whole } from "./dates.js";

export function toHijri(date, calendar) {
  const { record } = getCalendar(calendar);
  const civil = dayOf(date);
  const fault = checkCalendarDay(record, civil);
  if (fault !== 0) check(fault, `${date.year}-${date.month}-${date.day}`);
  return hijriDate(record, civil);
}

export function toGregorian({ year, month, day }, calendar, { lenient = false } = {}) {
  const { record } = getCalendar(calendar);
  const fault = checkHijriDate(
    record,
    whole("year", year),
    whole("month", month),
    whole("day", day),
    lenient,
  );
  if (fault !== 0) check(fault, `${year}-${month}-${day}`);
  return dateOf(civilDay(record, year, month, day));
}

export function monthForecast(year, month, calendar) {
  const chosen = getCalendar(calendar);
  checkedMonth(chosen, year, month);
  const { firstDay, probability, chances, predicted } = monthChances(chosen.record, year, month);
  const candidates = chances
    .map((chance, at) => ({ date: dateOf(firstDay + at - MOST_DAYS_OFF), probability: chance }))
    .filter((each) => each.probability > 0);
  return { year, month, firstDay: dateOf(firstDay), probability, candidates, predicted };
}

export function mainDays(year, calendar) {
  const { record } = getCalendar(calendar);
  check(checkMainDays(record, whole("year", year)), year);
  return OCCASIONS.map((occasion) => {
    const { day, days } = occasionDays(record, year, occasion);
    const hijri = { year, month: occasion.month, day: occasion.dayOfMonth };
    return { name: occasion.name, date: dateOf(day), days, hijri, optional: occasion.optional };
  });
}
