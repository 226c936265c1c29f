// The prayer before or after a moment.

import { NO_EVENT } from "./core/events.js";
import { TIME_NAMES, TIMES } from "./core/layout.js";
import { civilDayOf, meanNoonS } from "./core/solar_day.js";
import {
  BACKWARD,
  eventAfter,
  firstDayToSearch,
  FORWARD,
  prayerBefore,
} from "./core/timeline.js";
import { DAY_S, dateOf, momentOf } from "./dates.js";
import { INNER, timesOf } from "./day.js";
import { endsOf, extrasOf, timeOf } from "./extras.js";
import { checkPoint, isPlainNoon } from "./place.js";
import { hostZone } from "./zone.js";

const OTHER_EVENTS = ["sunrise", "imsak", "iqamah"];

class Prayer {
  constructor(name, time, day) {
    this.name = name;
    this.time = time;
    this.day = day;
  }

  get estimated() {
    return this.day.estimated[this.name.replace(/_\d$/, "")] ?? null;
  }

  get end() {
    return endsOf(this.day)[this.name] ?? null;
  }

  isDue(now) {
    const { end } = this;
    return end !== null && this.time <= now && now < end;
  }
}

/** Asks `find` about day after day, with the moment as that day counts seconds. */
function search(place, now, method, direction, find) {
  checkPoint(place);
  const { longitude } = place;
  const zone = hostZone(place.tz);
  const { day: today, seconds } = momentOf(now);
  for (let day = firstDayToSearch(longitude, today, seconds, direction); ; day += direction) {
    const civilDay = isPlainNoon(longitude, zone.roughOffsetS(day))
      ? day
      : civilDayOf(longitude, day, zone.offsetS(day, meanNoonS(longitude)));
    const times = timesOf(place, zone, day, civilDay, dateOf(civilDay), method);
    const found = find(times, seconds + DAY_S * (today - day) + times[INNER].oddS);
    if (found) return found;
  }
}

function prayerOf(times, time) {
  return time === NO_EVENT ? null : new Prayer(TIME_NAMES[time], times[TIME_NAMES[time]], times);
}

export function nextPrayer(place, now, method, { include = [] } = {}) {
  for (const event of include) {
    if (!OTHER_EVENTS.includes(event)) {
      throw new RangeError(`include lists any of ${OTHER_EVENTS.join(", ")}, not ${event}`);
    }
  }
  return search(place, now, method, FORWARD, (times, nowS) => {
    const others = include.includes("imsak") ? { imsak: extrasOf(times).imsak } : {};
    if (include.includes("iqamah")) {
      Object.assign(others, method[INNER].mosque?.congregations(times).seconds);
    }
    const withSunrise = include.includes("sunrise");
    const event = eventAfter(times[INNER].seconds, nowS, withSunrise, Object.values(others));
    if (event < TIMES) return prayerOf(times, event);
    const [name, seconds] = Object.entries(others)[event - TIMES];
    return new Prayer(name, timeOf(times, seconds), times);
  });
}

export function currentPrayer(place, now, method) {
  return search(place, now, method, BACKWARD, (times, nowS) =>
    prayerOf(times, prayerBefore(times[INNER].seconds, nowS)),
  );
}

/** The day of the next Maghrib. In the far north, yesterday's may yet be to come. */
export function dayOfNextMaghrib(place, now, method) {
  return search(place, now, method, FORWARD, (times) => {
    if (!times.maghrib) throw new RangeError("no Maghrib here: the method needs a polar rule");
    return times.maghrib > now ? times : null;
  });
}
