// Answers the questions of support/app_answers.py through the installed package.
import { createInterface } from "node:readline";
import * as ufuq from "ufuq";

const WEEKDAYS = ["monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday"];
const SETTINGS = ufuq.settingNames().map(snake);

function snake(name) {
  return name.replace(/[A-Z]/g, (capital) => `_${capital.toLowerCase()}`);
}

const pad = (number, size) => String(number).padStart(size, "0");
const iso = ({ year, month, day }) => `${pad(year, 4)}-${pad(month, 2)}-${pad(day, 2)}`;
const sorted = (object) => Object.entries(object).sort(([a], [b]) => (a < b ? -1 : 1));
const span = (pair) => (pair?.every(Boolean) ? pair : null);
const word = (value) => (value instanceof Date ? value.getTime() / 1000 : (value ?? "-"));

function answer([
  verb,
  latitude,
  longitude,
  height,
  zone,
  ,
  offsetS,
  when,
  source,
  changes,
  ...more
]) {
  const place = { latitude: +latitude, longitude: +longitude, tz: zone || offsetS / 60 };
  if (height) place.elevationM = +height;
  const [year, month, day] = when.split("-").map(Number);
  const date = { year, month, day };
  const method = () => {
    const byName = source === source.toUpperCase() ? ufuq.methodForCountry : ufuq.getMethod;
    const byText = source.includes("{") ? ufuq.methodFromJSON : byName;
    const isLocal = source.startsWith("place");
    const base = isLocal ? ufuq.methodForPlace(place, source.split(":")[1]) : byText(source);
    return changes ? ufuq.getMethod(base, JSON.parse(changes)) : base;
  };
  if (verb === "day") {
    const t = ufuq.prayerTimes(place, date, method());
    return [
      [t.fajr, t.sunrise, t.dhuhr, t.asr, t.maghrib, t.isha],
      [t.imsak, t.ishraq, t.duha, t.sunset, t.firstThird, t.midnight, t.lastThird],
      [t.disliked.sunrise, t.disliked.noon, t.disliked.sunset, t.fajrInterval, t.ishaInterval].map(
        span,
      ),
      [sorted(t.ends), sorted(t.estimated), t.ramadanIsha, t.elevationM, iso(t.hijri)],
      [sorted(t.iqamah), t.jumuah, t.taraweeh],
    ];
  }
  if (verb === "moment") {
    const [now, chosen] = [new Date(1000 * when), method()];
    const next = ufuq.nextPrayer(place, now, chosen, { include: more });
    const prayers = [next, ufuq.currentPrayer(place, now, chosen)];
    const [clock, moon, qibla] = [ufuq.clockAt(place, now), ufuq.moonPhase(now), ufuq.qibla(place)];
    return [
      prayers.map((p) => [p.name, p.time, iso(p.day.date), p.estimated, p.end, p.isDue(now)]),
      [iso(ufuq.hijriAt(place, now, chosen)), iso(clock), Math.round(60 * clock.offsetMinutes)],
      [moon.name, moon.illumination, moon.angleDeg, moon.ageDays, qibla.bearing, qibla.distanceKm],
    ];
  }
  if (verb === "upcoming") {
    const kinds = more.length > 0 ? more : undefined;
    const events = ufuq.upcoming(place, new Date(1000 * when), method(), kinds).take(12);
    return events.map((each) => [snake(each.name), each.time, iso(each.day.date), each.isFriday]);
  }
  if (verb === "about") {
    const chosen = method();
    const keys = SETTINGS.filter((key) => chosen.applies(key)).sort();
    return [chosen.name, chosen.titleIn(more[0]), chosen.basis, keys];
  }
  if (verb === "grid") {
    const hijri = ufuq.toHijri(date, source);
    const options = { firstWeekday: WEEKDAYS[changes], optionalDays: more.length > 2 };
    const grid = ufuq.monthGrid(hijri.year, hijri.month, source, options);
    const fast = (found) => found && [found.ruling, found.reason];
    return [
      [iso(ufuq.addDays(hijri, +more[0], source)), iso(ufuq.addMonths(hijri, +more[1], source))],
      [WEEKDAYS.indexOf(ufuq.weekday(hijri, source)), fast(ufuq.fasting(date, source))],
      grid.length,
      grid
        .flat()
        .map((cell) => cell && [iso(cell.date), iso(cell.hijri), cell.mainDay, fast(cell.fasting)]),
    ];
  }
  if (verb === "position") {
    const found = ufuq.locate(place.latitude, place.longitude, source);
    return [
      [found, ...found.others].map((each) => [each.country, each.zone]),
      ufuq.countryOfZone(source),
      ufuq.magneticDeclination(place.latitude, place.longitude, date),
      ufuq.compassQibla(place, date),
    ];
  }
  if (verb === "stored") return [JSON.stringify(method())];
  if (verb === "calendar") {
    let calendar = ufuq.calendarFromJSON(source).shifted(+changes);
    const { year, month } = ufuq.toHijri(date, calendar);
    if (more.length > 0) calendar = calendar.withAnnouncement(year, month, date);
    const hijri = ufuq.toHijri(date, ufuq.calendarFromJSON(calendar.toJSON()));
    const forecast = ufuq.monthForecast(year, month, calendar);
    return [
      [calendar.basis, calendar.follows, calendar.predicted, iso(hijri)],
      [iso(ufuq.toGregorian(hijri, calendar)), iso(calendar.firstDay(year, month))],
      [calendar.monthLength(year, month), iso(forecast.firstDay), forecast.probability],
      [forecast.predicted, forecast.candidates.map((each) => [iso(each.date), each.probability])],
    ];
  }
  if (verb === "main_days") {
    const days = ufuq.mainDays(year, source);
    return days.map((d) => [ufuq.mainDayName(d.name, changes), iso(d.date), iso(d.hijri), d.days]);
  }
  if (verb === "names")
    return [ufuq.prayerName(source, changes), ufuq.hijriMonthName(month, changes)];
  const find = verb === "crescent" ? ufuq.crescent : ufuq.nextCrescent;
  const c = find(place, date, { sky: source, atmosphere: changes || null });
  return [
    [iso(c.date), c.probability, c.probabilityWithOptics, c.reason],
    [c.sunset, c.moonset, c.bestTime, c.conjunction, c.ageHours, c.lagMinutes, c.yallopQ, c.odehV],
    [c.atSunset, c.atBestTime, c.viewing].map((each) => each && Object.values(each)),
    sorted(c.criteria).map(([name, verdict]) => [name, Object.values(verdict)]),
  ];
}

for await (const line of createInterface({ input: process.stdin })) {
  try {
    console.log(answer(line.split("\t")).flat(Infinity).map(word).join("\t"));
  } catch (error) {
    // Those that the engine throws for a mistake in the package say "is not" or "Cannot".
    if (/ is not (a function|defined|iterable)|^Cannot /.test(error.message)) throw error;
    console.log(`refused\t${JSON.stringify(error.message)}`);
  }
}
