// Each screen is a function from the app's state to its elements.

import * as ufuq from "ufuq";
import { WORDS } from "./words.js";

const TIMES = ["fajr", "sunrise", "dhuhr", "asr", "maghrib", "isha"];
const EVENTS = [...TIMES, "duha", "midnight", "lastThird"];

export function element(tag, properties, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children.flat().filter(Boolean));
  return made;
}

const text = (tag, ...children) => element(tag, {}, ...children);
const twoDigits = (number) => String(Math.floor(number)).padStart(2, "0");
const row = (name, value, isCurrent) =>
  element("tr", { ariaCurrent: isCurrent ? "time" : null }, text("th", name), text("td", value));
const rows = (...all) => element("table", { className: "times" }, ...all);

function clock({ place }, time) {
  const { hour, minute } = ufuq.clockAt(place, time);
  return `${twoDigits(hour)}:${twoDigits(minute)}`;
}

function written({ language }, { year, month, day }, style) {
  const options = { ...style, timeZone: "UTC", numberingSystem: "latn" };
  const locale = language === "en" ? "en-GB" : language;
  return new Date(Date.UTC(year, month - 1, day)).toLocaleDateString(locale, options);
}

function choice(label, options, value, chosen) {
  const select = element(
    "select",
    { onchange: () => chosen(select.value) },
    options.map(([key, name]) => new Option(name, key, false, key === value)),
  );
  return text("label", label, select);
}

function languages({ words, language, store }) {
  const options = Object.entries(WORDS).map(([tag, { name }]) => [tag, name]);
  return choice(words.language, options, language, (tag) => store({ language: tag }));
}

export function welcome(app) {
  const { words, store, show } = app;
  const locate = () =>
    navigator.geolocation.getCurrentPosition(
      ({ coords: { latitude, longitude } }) => store({ position: { latitude, longitude, tz: "device" } }),
      () => show({ fault: words.unlocated }),
    );
  const [north, east] = [90, 180].map((max) =>
    element("input", { type: "number", step: "any", min: -max, max, required: true, dir: "ltr" }),
  );
  const typed = (event) => {
    event.preventDefault();
    const [latitude, longitude] = [north.valueAsNumber, east.valueAsNumber];
    const tz = ufuq.locate(latitude, longitude).zone ?? "device";
    store({ position: { latitude, longitude, tz } });
  };
  return [
    text("h1", words.welcome),
    languages(app),
    element("button", { onclick: locate }, words.locate),
    text("small", words.privacy),
    element(
      "form",
      { onsubmit: typed },
      text("label", words.latitude, north),
      text("label", words.longitude, east),
      text("button", words.start),
    ),
  ];
}

function today(app) {
  const { place, method, now, language, words } = app;
  const day = ufuq.prayerTimes(place, app.today, method);
  const hijri = ufuq.hijriAt(place, now, method);
  const isRamadan = (date) => date.month === 9;
  const next = ufuq.nextPrayer(place, now, method);
  const left = Math.ceil((next.time - now) / 1000);
  const named = ({ name, isFriday }) =>
    ufuq.prayerName(name === "dhuhr" && isFriday ? "jumuah" : name, language);
  const time = (name) =>
    row(
      ufuq.prayerName(name, language),
      (day.estimated[name] ? "≈ " : "") + clock(app, day[name]),
      +day[name] === +next.time,
    );
  const later = ufuq.upcoming(place, now, method, isRamadan(hijri) ? [...EVENTS, "imsak"] : EVENTS);
  return [
    text("h1", `${hijri.day} ${ufuq.hijriMonthName(hijri.month, language)} ${hijri.year}`),
    text("p", written(app, app.today, { dateStyle: "full" })),
    text(
      "section",
      text("p", `${named(next)} ${clock(app, next.time)}`),
      element(
        "p",
        { role: "timer" },
        [left / 3600, (left / 60) % 60, left % 60].map(twoDigits).join(":"),
      ),
    ),
    rows(isRamadan(day.hijri) && time("imsak"), TIMES.map(time)),
    text("small", method.titleIn(language)),
    text("small", Object.keys(day.estimated).length > 0 && words.estimated),
    text("h2", words.later),
    rows(later.take(5).map((event) => row(named(event), clock(app, event.time)))),
  ];
}

function month(app) {
  const { place, method, language, words, months, show } = app;
  const now = ufuq.toHijri(app.today, method.calendar);
  const { year, month } = ufuq.addMonths(now, months, method.calendar);
  const firstWeekday = language === "ar" ? "saturday" : "monday";
  const weeks = ufuq.monthGrid(year, month, method.calendar, { firstWeekday });
  const cell = (day) => {
    if (!day) return text("td");
    const td = text("td", text("span", `${day.hijri.day}`), text("small", `${day.date.day}`));
    td.classList.toggle("main", ![null, "ramadan", "white_days"].includes(day.mainDay));
    td.firstChild.classList.toggle(
      "fast",
      day.fasting !== null && day.fasting.ruling !== "forbidden",
    );
    td.ariaCurrent = months === 0 && day.hijri.day === now.day ? "date" : null;
    return td;
  };
  const turn = (step, ariaLabel, sign) =>
    element("button", { ariaLabel, onclick: () => show({ months: months + step }) }, sign);
  const short = { day: "numeric", month: "long" };
  const { date, probability, viewing } = ufuq.nextCrescent(place, app.today);
  const hours = viewing ? ` ${clock(app, viewing.start)}–${clock(app, viewing.end)}` : "";
  return [
    text(
      "header",
      turn(-1, words.earlierMonth, "‹"),
      text("h1", `${ufuq.hijriMonthName(month, language)} ${year}`),
      turn(1, words.laterMonth, "›"),
    ),
    element(
      "table",
      { className: "month" },
      text(
        "tr",
        weeks[1].map((day) => text("th", written(app, day.date, { weekday: "short" }))),
      ),
      weeks.map((week) => text("tr", week.map(cell))),
    ),
    rows(
      ufuq
        .mainDays(year, method.calendar)
        .filter((day) => day.hijri.month === month && !day.optional)
        .map((day) => row(ufuq.mainDayName(day.name, language), written(app, day.date, short))),
    ),
    text("small", words.fasts),
    text("h2", words.crescent),
    text("p", written(app, date, { dateStyle: "full" }), hours),
    text("p", `${Math.round(100 * probability)}% ${words.chance}`),
    text("small", words.forecast),
  ];
}

function qibla({ place, today, words }) {
  const { bearing, distanceKm } = ufuq.qibla(place);
  const degrees = (angle) => (angle === null ? "–" : `${Math.round(angle)}°`);
  const needle = bearing !== null && element("div", { style: `rotate: ${bearing}deg` });
  return [
    text("h1", words.qibla),
    element("div", { className: "dial" }, words.north, needle),
    rows(
      row(words.fromNorth, degrees(bearing)),
      row(words.byCompass, degrees(ufuq.compassQibla(place, today))),
      row(words.distance, text("bdi", `${Math.round(distanceKm)} km`)),
    ),
  ];
}

function settings(app) {
  const { place, method, language, words, preset, changes, store } = app;
  const { asrFactor, offsets } = method.settings;
  const change = (more) => store({ changes: { ...changes, ...more } });
  const presets = ufuq
    .methodNames()
    .map((name) => [name, ufuq.getMethod(name).titleIn(language)])
    .sort(([, a], [, b]) => a.localeCompare(b, language));
  const local = ["", `${words.local}: ${ufuq.methodForPlace(place).titleIn(language)}`];
  const schools = words.schools.map((name, at) => [`${at + 1}`, name]);
  const offset = (name) => {
    const onchange = ({ target }) =>
      change({ offsets: { ...changes.offsets, [name]: +target.value } });
    const input = element("input", { type: "number", value: offsets[name], dir: "ltr", onchange });
    return text("label", ufuq.prayerName(name, language), input);
  };
  return [
    text("h1", words.settings),
    languages(app),
    choice(words.method, [local, ...presets], preset, (name) => store({ preset: name })),
    choice(words.asr, schools, `${asrFactor}`, (factor) => change({ asrFactor: +factor })),
    text("h2", words.offsets),
    element("div", { className: "offsets" }, TIMES.map(offset)),
    element("button", { onclick: () => store({ position: null }) }, words.move),
  ];
}

export const SCREENS = { today, month, qibla, settings };
