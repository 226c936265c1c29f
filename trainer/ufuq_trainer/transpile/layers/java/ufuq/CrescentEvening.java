package ufuq;

import java.time.LocalDate;
import java.time.ZonedDateTime;
import java.util.LinkedHashMap;
import java.util.Map;
import ufuq.core.Conjunction;
import ufuq.core.CrescentChance;
import ufuq.core.Criteria;
import ufuq.core.Evening;
import ufuq.core.SightingObserving;
import ufuq.core.SightingWeather;
import ufuq.core.SkyGeometry;
import ufuq.core.SkyMoon;
import ufuq.core.View;
import ufuq.core.ViewingGuide;

/** The crescent on one evening. Each part is worked out when it is read; an absent one is null. */
public final class CrescentEvening {

    private final Place place;
    private final int day;
    private final double cloud;
    private final double haze;
    private final Evening evening;

    CrescentEvening(Place place, int day, String sky, String atmosphere) {
        cloud = SightingWeather.cloudNamed(sky);
        haze = SightingWeather.hazeNamed(atmosphere == null ? "" : atmosphere);
        int fault = SightingWeather.checkWeather(cloud, haze);
        if (fault != 0) {
            throw new IllegalArgumentException(SightingWeather.WEATHER_FAULTS[fault]);
        }
        this.place = place;
        this.day = day;
        evening = ufuq.core.Crescent.evening(place.latitude, place.longitude, day);
    }

    /**
     * The same evening in other weather than a clear sky and a typical atmosphere.
     *
     * @param sky "clear", "partly_cloudy" or "overcast"
     * @param atmosphere "superb", "clear", "hazy", "very_hazy", or null for a typical one
     */
    public CrescentEvening inWeather(String sky, String atmosphere) {
        return new CrescentEvening(place, day, sky, atmosphere);
    }

    /** The date on the place's clock. */
    public LocalDate getDate() {
        return place.civilDate(day);
    }

    /** The chance, from 0 to 1, that one observer sees it with the eye alone. */
    public double getProbability() {
        return chance(false);
    }

    /** The same chance with binoculars or a telescope at hand. */
    public double getProbabilityWithOptics() {
        return chance(true);
    }

    /** Why this is no ordinary crescent evening, such as "moonset_before_sunset". */
    public String getReason() {
        return Days.textOrNull(ufuq.core.Crescent.REASON_NAMES[evening.reason]);
    }

    /** The Sun's upper limb at the horizon. */
    public ZonedDateTime getSunset() {
        return place.zone.time(day, evening.sunsetS);
    }

    /** The next setting if the Moon is up at sunset, and otherwise the last. */
    public ZonedDateTime getMoonset() {
        return place.zone.time(day, evening.moonsetS);
    }

    /** The best time to look. */
    public ZonedDateTime getBestTime() {
        return place.zone.time(day, evening.bestS);
    }

    /** The nearest new Moon, which may be yet to come. */
    public ZonedDateTime getConjunction() {
        Conjunction found = ufuq.core.Crescent.nearestConjunction(place.longitude, day, evening);
        return place.zone.time(found.day, found.seconds);
    }

    /** From the conjunction to sunset. */
    public Double getAgeHours() {
        return Double.isNaN(evening.sunsetS) ? null : SkyMoon.ageHours(day, evening.sunsetS);
    }

    /** From sunset to moonset. */
    public Double getLagMinutes() {
        return Days.finiteOrNull(evening.lagMinutes);
    }

    /** Yallop's test value. */
    public Double getYallopQ() {
        return Days.finiteOrNull(evening.yallopQ);
    }

    /** Odeh's test value. */
    public Double getOdehV() {
        return Days.finiteOrNull(evening.odehV);
    }

    /** Where the Moon and the Sun stand at sunset. */
    public View getAtSunset() {
        return viewAt(evening.sunsetS);
    }

    /** Where they stand at the best time. */
    public View getAtBestTime() {
        return viewAt(evening.bestS);
    }

    /** How to look, if there is a young Moon above the horizon at sunset. */
    public Viewing getViewing() {
        ViewingGuide guide = SightingObserving.viewingGuide(place.latitude, place.longitude, day, evening);
        return Double.isNaN(guide.startS) ? null : new Viewing(place.zone, day, guide);
    }

    /** Each published criterion's verdict, by name. */
    public Map<String, Verdict> getCriteria() {
        Map<String, Verdict> verdicts = new LinkedHashMap<>();
        for (int each = 0; each < Criteria.NAMES.length; each++) {
            ufuq.core.Verdict found = Criteria.verdict(
                each,
                place.latitude,
                place.longitude,
                day,
                evening
            );
            verdicts.put(Criteria.NAMES[each], new Verdict(each, found));
        }
        return verdicts;
    }

    private double chance(boolean opticalAid) {
        return CrescentChance.sightingChance(
            evening,
            place.latitude,
            place.longitude,
            day,
            cloud,
            haze,
            place.elevationM,
            opticalAid
        );
    }

    private View viewAt(double seconds) {
        return Double.isNaN(seconds)
            ? null
            : SkyGeometry.view(place.latitude, place.longitude, day, seconds);
    }
}
