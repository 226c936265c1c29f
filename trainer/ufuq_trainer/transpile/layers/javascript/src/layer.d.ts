// Bad input throws a RangeError, or a TypeError if it is of the wrong type. Dates run from 1800 to
// 2200. Nothing here reads the clock, and only `tz: "device"` reads the host's own zone.

/** A point on the Earth. */
export interface Point {
  /** Degrees north. */
  readonly latitude: number;
  /** Degrees east. */
  readonly longitude: number;
}

/** A point and its clock. */
export interface Place extends Point {
  /** A zone such as "Africa/Cairo" or "UTC+05:45", minutes east of UTC, or "device". */
  readonly tz: string | number;
  /** Metres above sea level. If it is left out, a method that needs a height looks one up. */
  readonly elevationM?: number | null;
}

/** A Gregorian date. */
export interface CivilDate {
  readonly year: number;
  /** From 1, January, unlike a `Date`'s. */
  readonly month: number;
  readonly day: number;
}

/** What a clock shows. */
export interface ClockTime extends CivilDate {
  readonly hour: number;
  readonly minute: number;
  readonly second: number;
  /** East of UTC. */
  readonly offsetMinutes: number;
}

/**
 * The date and time on a place's clock. Use it to show times: unlike `Intl`, it is right on a
 * device whose rules for the zone are out of date.
 */
export function clockAt(place: Pick<Place, "tz">, now: Date): ClockTime;

declare const made: unique symbol;

export type PrayerName = "fajr" | "dhuhr" | "asr" | "maghrib" | "isha";
export type Interval = readonly [start: Date, end: Date];
export type TimesBy<M extends LonePreset> = M extends Method ? PrayerTimes : SixTimes;

/** Events in order, each worked out when it is asked for. It can be gone through once. */
export interface Upcoming<Day = PrayerTimes> extends IterableIterator<Prayer<Day>> {
  /** The next so many. */
  take(count: number): Prayer<Day>[];
}

export interface Weather {
  sky?: Sky;
  atmosphere?: Atmosphere | null;
}

/** A preset by name, or the given method, with any settings replaced whole. */
export function getMethod(method: MethodName | LonePreset, changes?: MethodSettings): Method;
/** The method in a saved file of any version, given as text or as parsed JSON. */
export function methodFromJSON(json: string | object): Method;
/** One of `calendarNames()`, or a country's, such as "country_ma". By default, "umm_al_qura". */
export function getCalendar(calendar?: string | Calendar): Calendar;
/** A stored calendar, or that of a file of announcements, given as text or as parsed JSON. */
export function calendarFromJSON(json: string | object): Calendar;
