package ufuq;

import java.time.Instant;
import ufuq.core.SkyMoonPhase;

/** The Moon's phase at a moment. */
public final class MoonPhase {

    /** Such as "waxing_crescent" or "full_moon". */
    public final String name;
    /** The lit share of the disc, from 0 to 1. */
    public final double illumination;
    /** The Moon's longitude less the Sun's: 0 when new, and 180 when full. */
    public final double angleDeg;
    /** Since the last new Moon. */
    public final double ageDays;

    MoonPhase(Instant now) {
        ufuq.core.MoonPhase found = SkyMoonPhase.moonPhaseAt(
            Days.dayOf(now),
            Days.secondsOf(now)
        );
        name = SkyMoonPhase.PHASE_NAMES[found.phase];
        illumination = found.illumination;
        angleDeg = found.angleDeg;
        ageDays = found.ageDays;
    }
}
