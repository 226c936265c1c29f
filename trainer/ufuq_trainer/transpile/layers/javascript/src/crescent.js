// The crescent on one evening, and the Moon's phase.

import { evening, nearestConjunction, REASON_NAMES } from "./core/crescent.js";
import { sightingChance } from "./core/crescent_chance.js";
import { NAMES, UNITS, verdict, ZONE_NAMES } from "./core/criteria.js";
import { view } from "./core/sky/geometry.js";
import { ageHours } from "./core/sky/moon.js";
import { moonPhaseAt, PHASE_NAMES } from "./core/sky/moon_phase.js";
import { nextEveningToLook, viewingGuide } from "./core/sighting/observing.js";
import { civilDayOf, meanNoonS } from "./core/solar_day.js";
import { checkWeather, cloudNamed, hazeNamed, WEATHER_FAULTS } from "./core/sighting/weather.js";
import { dateOf, dayOf, finiteOrNull, instant, momentOf } from "./dates.js";
import { checkPoint, copyOf, solarDayAt } from "./place.js";
import { hostZone } from "./zone.js";

/** Each part is worked out when it is read. */
class Crescent {
  #day;
  #evening;
  #cloud;
  #haze;

  constructor(place, { year, month, day: dayOfMonth }, day, { sky = "clear", atmosphere } = {}) {
    this.#cloud = cloudNamed(sky);
    this.#haze = hazeNamed(atmosphere ?? "");
    const fault = checkWeather(this.#cloud, this.#haze);
    if (fault !== 0) throw new RangeError(WEATHER_FAULTS[fault]);
    this.place = copyOf(place);
    this.date = { year, month, day: dayOfMonth };
    this.#day = day;
    this.#evening = evening(place.latitude, place.longitude, day);
  }

  get reason() {
    return REASON_NAMES[this.#evening.reason] || null;
  }

  get probability() {
    return this.#chance(false);
  }

  get probabilityWithOptics() {
    return this.#chance(true);
  }

  get sunset() {
    return instant(this.#day, this.#evening.sunsetS);
  }

  get moonset() {
    return instant(this.#day, this.#evening.moonsetS);
  }

  get bestTime() {
    return instant(this.#day, this.#evening.bestS);
  }

  get conjunction() {
    const { day, seconds } = nearestConjunction(this.place.longitude, this.#day, this.#evening);
    return instant(day, seconds);
  }

  get ageHours() {
    const { sunsetS } = this.#evening;
    return Number.isNaN(sunsetS) ? null : ageHours(this.#day, sunsetS);
  }

  get lagMinutes() {
    return finiteOrNull(this.#evening.lagMinutes);
  }

  get yallopQ() {
    return finiteOrNull(this.#evening.yallopQ);
  }

  get odehV() {
    return finiteOrNull(this.#evening.odehV);
  }

  get atSunset() {
    return this.#geometry(this.#evening.sunsetS);
  }

  get atBestTime() {
    return this.#geometry(this.#evening.bestS);
  }

  get viewing() {
    const { latitude, longitude } = this.place;
    const { startS, endS, ...angles } = viewingGuide(latitude, longitude, this.#day, this.#evening);
    if (Number.isNaN(startS)) return null;
    return { start: instant(this.#day, startS), end: instant(this.#day, endS), ...angles };
  }

  get criteria() {
    const { latitude, longitude } = this.place;
    const verdicts = NAMES.map((name, criterion) => {
      const found = verdict(criterion, latitude, longitude, this.#day, this.#evening);
      const named = {
        visible: found.judged ? found.visible : null,
        margin: finiteOrNull(found.margin),
        unit: UNITS[criterion],
        zone: ZONE_NAMES[found.zone] ?? null,
        reason: REASON_NAMES[found.reason] || null,
      };
      return [name, named];
    });
    return Object.fromEntries(verdicts);
  }

  #chance(opticalAid) {
    const { latitude, longitude, elevationM } = this.place;
    return sightingChance(
      this.#evening,
      latitude,
      longitude,
      this.#day,
      this.#cloud,
      this.#haze,
      elevationM ?? NaN,
      opticalAid,
    );
  }

  #geometry(seconds) {
    const { latitude, longitude } = this.place;
    return Number.isNaN(seconds) ? null : view(latitude, longitude, this.#day, seconds);
  }
}

function solarDayOf(place, date) {
  checkPoint(place);
  return solarDayAt(place.longitude, hostZone(place.tz), dayOf(date));
}

export function crescent(place, date, weather) {
  return new Crescent(place, date, solarDayOf(place, date), weather);
}

export function nextCrescent(place, date, weather) {
  const first = solarDayOf(place, date);
  const { latitude, longitude, tz } = place;
  const day = nextEveningToLook(latitude, longitude, first);
  const civilDay = civilDayOf(longitude, day, hostZone(tz).offsetS(day, meanNoonS(longitude)));
  return crescent(place, dateOf(civilDay), weather);
}

export function moonPhase(now) {
  const { day, seconds } = momentOf(now);
  const { phase, ...numbers } = moonPhaseAt(day, seconds);
  return { name: PHASE_NAMES[phase], ...numbers };
}
