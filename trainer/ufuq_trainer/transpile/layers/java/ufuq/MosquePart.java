package ufuq;

import ufuq.core.Civil;
import ufuq.core.Congregation;
import ufuq.core.Congregations;
import ufuq.core.DayTimes;
import ufuq.core.Draft;
import ufuq.core.Mosque;
import ufuq.core.MosqueChanges;
import ufuq.core.MosqueColumns;
import ufuq.core.MosqueDay;
import ufuq.core.MosqueFault;
import ufuq.core.MosqueRecord;

/** A mosque's part of a method: its congregations and its own table. */
final class MosquePart {

    private static final int LONGEST_QUOTE = 60;

    final Mosque record = new Mosque();

    private MosquePart(Draft draft) {
        MosqueFault found = MosqueChanges.finishMosque(draft, record);
        if (found.fault != 0) {
            String text = found.text;
            String rest = record.faultAt < text.length() ? text.substring(record.faultAt) : text;
            throw new IllegalArgumentException(
                (found.part.isEmpty() ? found.key : found.key + "." + found.part) +
                    " at \"" +
                    rest.substring(0, Math.min(rest.length(), LONGEST_QUOTE)).trim() +
                    "\": " +
                    MosqueColumns.MOSQUE_FAULTS[found.fault]
            );
        }
    }

    /** The mosque of a finished draft; null if it has none. */
    static MosquePart of(Draft draft) {
        return draft.method.hasMosque ? new MosquePart(draft) : null;
    }

    void checkPlace(Place place) {
        int fault = MosqueRecord.checkMosquePlace(record, place.latitude, place.longitude);
        if (fault != 0) {
            throw new IllegalArgumentException(MosqueColumns.MOSQUE_FAULTS[fault]);
        }
    }

    Congregations congregations(PrayerTimes times) {
        Place place = times.getPlace();
        Method method = times.getMethod();
        int civilDay = Days.dayOf(times.getDate());
        int offsetS = times.getDhuhr().getOffset().getTotalSeconds();
        int winterOffsetS = offsetS;
        if (Congregation.needsSummerTime(record)) {
            int year = times.getDate().getYear();
            winterOffsetS = Math.min(
                place.zone.offsetS(Civil.dayOfDate(year, 1, 1), -offsetS),
                place.zone.offsetS(Civil.dayOfDate(year, 7, 1), -offsetS)
            );
        }
        boolean followsRamadan = Congregation.needsRamadan(record);
        MosqueDay today = new MosqueDay(
            times.day,
            civilDay,
            offsetS,
            winterOffsetS,
            followsRamadan && method.isRamadanEvening(civilDay - 1),
            followsRamadan ? method.isRamadanEvening(civilDay) : times.isRamadanIsha()
        );
        DayTimes six = times.seconds;
        double oddS = times.oddS;
        DayTimes fromUtc = new DayTimes(
            six.fajr - oddS,
            six.sunrise - oddS,
            six.dhuhr - oddS,
            six.asr - oddS,
            six.maghrib - oddS,
            six.isha - oddS,
            six.rules
        );
        Congregations held = new Congregations(
            place.latitude,
            place.longitude,
            times.getElevationM()
        );
        Congregation.findCongregations(held, record, method.record, today, fromUtc);
        return held;
    }
}
