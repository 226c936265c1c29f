package ufuq;

import java.time.DateTimeException;
import java.time.Instant;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.ZonedDateTime;
import java.time.zone.ZoneRules;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import ufuq.core.BaseChecks;
import ufuq.core.BaseZones;
import ufuq.core.ZonesModel;

/** The host's rules for a zone, or the core's where the host has missed a change. */
final class Zone {

    private static final long EPOCH_S = Days.instant(0, 0.0).getEpochSecond();
    private static final Map<String, Integer> CORRECTIONS = new ConcurrentHashMap<>();

    final ZoneId id;
    private final ZoneRules rules;
    private final int correction;

    Zone(ZoneId id) {
        this.id = id;
        rules = id.getRules();
        if (rules.isFixedOffset()) {
            Days.check(BaseChecks.checkUtcOffset(rules.getOffset(Instant.EPOCH).getTotalSeconds()));
            correction = BaseZones.NO_ZONE;
        } else {
            correction = CORRECTIONS.computeIfAbsent(id.getId(), this::correctionOf);
        }
    }

    static ZoneId named(String name) {
        try {
            return ZoneId.of(name);
        } catch (DateTimeException error) {
            throw new IllegalArgumentException("unknown time zone " + name, error);
        }
    }

    /** How far the clock is ahead of UTC at an instant. */
    int offsetS(int day, double seconds) {
        return offsetAt(Days.instant(day, seconds)).getTotalSeconds();
    }

    /** The time on the clock, or null for an absent one. */
    ZonedDateTime time(int day, double seconds) {
        return Double.isNaN(seconds) ? null : clockAt(Days.instant(day, seconds));
    }

    ZonedDateTime clockAt(Instant instant) {
        return instant.atZone(correction == BaseZones.NO_ZONE ? id : offsetAt(instant));
    }

    private ZoneOffset offsetAt(Instant instant) {
        if (correction != BaseZones.NO_ZONE) {
            int minute = (int) Math.floorDiv(instant.getEpochSecond() - EPOCH_S, 60L);
            if (minute >= ZonesModel.KNOWN_FROM_MINUTE) {
                return ZoneOffset.ofTotalSeconds(BaseZones.zoneOffsetS(correction, minute));
            }
        }
        return rules.getOffset(instant);
    }

    private int correctionOf(String name) {
        int recent = BaseZones.recentZone(name);
        if (recent == BaseZones.NO_ZONE) {
            return recent;
        }
        int[] offsetsS = new int[BaseZones.zoneCheckCount(recent)];
        for (int check = 0; check < offsetsS.length; check++) {
            int minute = BaseZones.zoneCheckMinute(recent, check);
            offsetsS[check] = rules.getOffset(Days.instant(0, 60.0 * minute)).getTotalSeconds();
        }
        return BaseZones.isOlderHost(recent, offsetsS) ? recent : BaseZones.NO_ZONE;
    }
}
