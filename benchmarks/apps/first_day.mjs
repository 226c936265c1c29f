// Loading a bundle and a first day with no JIT, each in a new process.
import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";

const RUNS = 10;
const PLACE = "{ latitude: 30.04, longitude: 31.24, tz: 120 }";
const CAIRO = `${PLACE}, { year: 2027, month: 2, day: 8 }`;
const APPS = {
  "Loading and a first day with no JIT, one preset": `
    import { egypt, prayerTimes } from "ufuq/methods/egypt";
    prayerTimes(${CAIRO}, egypt);`,
  "Loading and a first day with no JIT, getMethod": `
    import { getMethod, prayerTimes } from "ufuq";
    prayerTimes(${CAIRO}, getMethod("egypt"));`,
  "Loading and a first day with no JIT, methodForPlace": `
    import { methodForPlace, prayerTimes } from "ufuq";
    prayerTimes(${CAIRO}, methodForPlace(${PLACE}));`,
  "adhan with no JIT": `
    import { CalculationMethod, Coordinates, PrayerTimes } from "adhan";
    const cairo = new Coordinates(30.04, 31.24);
    globalThis.day = new PrayerTimes(cairo, new Date(2027, 1, 8), CalculationMethod.Egyptian());`,
};
const TIMED = `
  const source = fs.readFileSync("first.js", "utf8");
  const start = process.hrtime.bigint();
  vm.runInThisContext(source);
  console.log(Number(process.hrtime.bigint() - start) / 1000);`;

for (const [job, input] of Object.entries(APPS)) {
  writeFileSync("first.js", execFileSync("esbuild", ["--bundle", "--minify"], { input }));
  const run = () => +execFileSync("node", ["--jitless", "--no-expose-wasm", "-e", TIMED]);
  console.log(`${job}\t${Math.min(...Array.from({ length: RUNS }, run))}`);
}
