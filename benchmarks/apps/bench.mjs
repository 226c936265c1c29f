import { readFileSync } from "node:fs";

const BATCH = 500;
const PASSES = 8;

let sink = 0;
for (const [path, job] of [
  ["./bundled.mjs", "bundled"],
  ["ufuq", "unbundled"],
]) {
  const start = performance.now();
  const { getMethod, prayerTimes } = await import(path);
  const cairo = { latitude: 30.04, longitude: 31.24, tz: 120 };
  sink += prayerTimes(cairo, { year: 2027, month: 2, day: 8 }, getMethod("mwl")).fajr.getTime();
  console.log(`Loading and a first day, ${job}\t${1000 * (performance.now() - start)}`);
}
const ufuq = await import("ufuq");
const adhan = await import("adhan");
const { PrayTime } = await import("praytime");

const dateIn = (text) => {
  const [year, month, day] = text.split("-").map(Number);
  return { year, month, day };
};
const inputs = readFileSync("inputs.txt", "utf8")
  .trim()
  .split("\n")
  .map((line) => {
    const [north, east, offset, zone, on, evening] = line.split(" ");
    const [latitude, longitude, date] = [+north, +east, dateIn(on)];
    return {
      fixed: { latitude, longitude, tz: +offset },
      named: { latitude, longitude, tz: zone },
      device: { latitude, longitude, tz: "device" },
      date,
      evening: dateIn(evening),
      now: new Date(`${on}T15:00Z`),
      coordinates: new adhan.Coordinates(latitude, longitude),
      pair: [latitude, longitude],
      triple: [date.year, date.month, date.day],
    };
  });

const mwl = ufuq.getMethod("mwl");
const parameters = adhan.CalculationMethod.MuslimWorldLeague();
const praytime = new PrayTime("MWL").format("x");
const sum = (a, b, c, d, e, f) =>
  a.getTime() + b.getTime() + c.getTime() + d.getTime() + e.getTime() + f.getTime();
const six = (t) => sum(t.fajr, t.sunrise, t.dhuhr, t.asr, t.maghrib, t.isha);
const jobs = {
  "A day, fixed offset": (each) => six(ufuq.prayerTimes(each.fixed, each.date, mwl)),
  "A day, named zone": (each) => six(ufuq.prayerTimes(each.named, each.date, mwl)),
  "The next prayer": (each) => ufuq.nextPrayer(each.named, each.now, mwl).time.getTime(),
  "The next five prayers": (each) => ufuq.upcoming(each.named, each.now, mwl).take(5).length,
  "A country and zone": (each) => ufuq.locate(...each.pair).others.length,
  "A place's method": (each) => ufuq.methodForPlace(each.named).name.length,
  "A place's method, on the device's clock": (each) => ufuq.methodForPlace(each.device).name.length,
  "A Hijri date": (each) => ufuq.toHijri(each.date).day,
  "A crescent's probability": (each) => ufuq.crescent(each.fixed, each.evening).probability,
  adhan: (each) => six(new adhan.PrayerTimes(each.coordinates, each.now, parameters)),
  praytime: (each) => {
    const { fajr, sunrise, dhuhr, asr, maghrib, isha } = praytime
      .location(each.pair)
      .times(each.triple);
    const at = (ms) => new Date(ms);
    return sum(at(fajr), at(sunrise), at(dhuhr), at(asr), at(maghrib), at(isha));
  },
};

const best = {};
for (let first = 0; first < PASSES * inputs.length; first += BATCH) {
  const batch = inputs.slice(first % inputs.length, (first % inputs.length) + BATCH);
  for (const [name, job] of Object.entries(jobs)) {
    const before = performance.now();
    for (let at = 0; at < batch.length; at++) sink += job(batch[at]);
    best[name] = Math.min(best[name] ?? Infinity, (1000 * (performance.now() - before)) / BATCH);
  }
}
if (Number.isNaN(sink)) throw new Error("a job gave no answer");
for (const [name, timeUs] of Object.entries(best)) console.log(`${name}\t${timeUs}`);
