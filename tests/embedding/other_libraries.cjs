// Prints a place's times by every method of Adhan, and by PrayTimes as AlAdhan sets it up for each.
const path = require("node:path");
const adhan = require("adhan");
const { PrayTime } = require("praytime");
const Astronomical = require(path.join(require.resolve("adhan"), "../Astronomical.js")).default;

const [latitude, longitude, year, daysApart] = process.argv.slice(2).map(Number);
const SIX = ["fajr", "sunrise", "dhuhr", "asr", "maghrib", "isha"];
const MOONSIGHTING = 15;

// AlAdhan's Fajr, Isha and Maghrib for each method, and the minutes that its service adds.
const ALADHAN = {
  0: [16, 14, 4],
  1: [18, 18],
  2: [15, 15],
  3: [18, 17],
  4: [18.5, "90 min"],
  5: [19.5, 17.5],
  7: [17.7, 14, 4.5],
  8: [19.5, "90 min"],
  9: [18, 17.5],
  10: [18, "90 min"],
  11: [20, 18],
  12: [12, 12],
  13: [18, 17],
  14: [16, 15],
  [MOONSIGHTING]: [18, 18],
  16: [18.2, 18.2],
  17: [20, 18],
  18: [18, 18],
  19: [18, 17],
  20: [20, 18],
  21: [19, 17],
  22: [18, "77 min", "3 min"],
  23: [18, 18, "5 min"],
};
const TUNED = {
  13: { sunrise: -7, dhuhr: 5, asr: 4, maghrib: 7 },
  16: { dhuhr: 3, maghrib: 3 },
  21: { dhuhr: 5, maghrib: 5 },
  22: { dhuhr: 5 },
};

// AlAdhan's PHP is a port of PrayTimes. It departs from it in Asr, whose declination it takes from
// a Julian day that starts at noon.
class AlAdhan extends PrayTime {
  asrAngle(school, hour) {
    return super.asrAngle(school, hour + 12);
  }
}

function byAlAdhan(method) {
  const [fajr, isha, maghrib = "0 min"] = ALADHAN[method];
  const library = new AlAdhan("MWL")
    .location([latitude, longitude])
    .adjust({ highLats: "AngleBased", fajr, isha, maghrib })
    .tune(TUNED[method] ?? {})
    .format("x");
  return (day) => {
    const times = library.times([year, 1, day]);
    if (method != MOONSIGHTING) return times;
    // The Committee's curves alone, which Adhan has too.
    const season = [latitude, day, year];
    return {
      ...times,
      fajr: Astronomical.seasonAdjustedMorningTwilight(...season, new Date(times.sunrise)),
      isha: Astronomical.seasonAdjustedEveningTwilight(...season, new Date(times.maghrib), "general"),
    };
  };
}

function byAdhan(method, rule) {
  const parameters = adhan.CalculationMethod[method]();
  parameters.highLatitudeRule = rule;
  const place = new adhan.Coordinates(latitude, longitude);
  return (day) => new adhan.PrayerTimes(place, new Date(year, 0, day, 12), parameters);
}

function yearsOf(methods, timesBy) {
  const days = Array.from({ length: Math.ceil(365 / daysApart) }, (_, n) => 1 + n * daysApart);
  const seconds = (times) => SIX.map((name) => Math.floor(times[name] / 1000));
  return Object.fromEntries(methods.map((each) => [each, days.map(timesBy(each)).map(seconds)]));
}

const named = Object.keys(adhan.CalculationMethod).filter((name) => name !== "Other");
const byRule = (rule) => yearsOf(named, (name) => byAdhan(name, adhan.HighLatitudeRule[rule]));
console.log(
  JSON.stringify({
    aladhan: yearsOf(Object.keys(ALADHAN), byAlAdhan),
    middle_of_night: byRule("MiddleOfTheNight"),
    seventh_of_night: byRule("SeventhOfTheNight"),
    twilight_angle: byRule("TwilightAngle"),
  }),
);
