// What a user of TypeScript writes. Each mistake must be caught, or its mark is itself an error.
import * as ufuq from "ufuq";
import { egypt, ummAlQura } from "ufuq/methods";

const cairo = { latitude: 30.04, longitude: 31.24, tz: "Africa/Cairo" };
const date = { year: 2027, month: 2, day: 8 };
const hanafi = ufuq.getMethod("egypt", {
  asrFactor: 2,
  offsets: { isha: -10 },
  highLatitude: { fajr: "seventh_of_night" },
  calendar: ufuq.getCalendar("umm_al_qura").shifted(1),
  iqamah: { isha: "10 min after" },
  polar: null,
});
export const times: Date[] = [
  ufuq.prayerTimes(cairo, date, egypt).fajr,
  ufuq.prayerTimes(cairo, date, hanafi).lastThird,
  ufuq.nextPrayer(cairo, new Date(), ummAlQura, { include: ["sunrise"] }).day.isha,
];
const here = { latitude: 30.04, longitude: 31.24, tz: "device" };
const changed = ufuq.methodForPlace(here).with({ asrFactor: 2, offsets: { isha: 5 } });
for (const { name, time } of ufuq.upcoming(here, new Date(), changed, ["fajr", "lastThird"])) {
  if (name === "lastThird") times.push(time);
}
export const words: string[] = [changed.basis, changed.titleIn("ar"), ufuq.locate(1, 2).zone ?? ""];
export const numbers: number[] = [
  changed.settings.fajrAngle ?? changed.settings.offsets.isha,
  ufuq.upcoming(here, new Date(), changed).take(64)[0].day.hijri.day,
  ufuq.monthGrid(1448, 9, "tabular", { firstWeekday: "saturday" })[0][0]?.hijri.day ?? 0,
  ufuq.toHijri(ufuq.clockAt(cairo, new Date()), "country_ma").day,
  ufuq.crescent(cairo, date, { sky: "overcast" }).probability,
  ufuq.qibla(cairo).distanceKm,
];

// @ts-expect-error: no such setting
ufuq.getMethod("mwl", { asrFactr: 2 });
// @ts-expect-error: not a number
ufuq.getMethod("mwl", { asrFactor: "two" });
// @ts-expect-error: no such preset
ufuq.getMethod("cairo");
// @ts-expect-error: a method is not its name
ufuq.prayerTimes(cairo, date, "egypt");
// @ts-expect-error: a Date is a moment
ufuq.prayerTimes(cairo, new Date(), egypt);
// @ts-expect-error: a lone preset gives the six times alone
ufuq.prayerTimes(cairo, date, egypt).imsak;
// @ts-expect-error: no such event
ufuq.upcoming(here, new Date(), changed, ["tea"]);
// @ts-expect-error: only a night of Ramadan has one
ufuq.prayerTimes(cairo, date, hanafi).taraweeh.getTime();
