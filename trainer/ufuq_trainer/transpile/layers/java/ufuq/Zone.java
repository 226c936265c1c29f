package ufuq;

import java.time.DateTimeException;
import java.time.Instant;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.ZonedDateTime;
import java.time.zone.ZoneRules;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import ufuq.core.BaseChecks;
import ufuq.core.BaseClockChecks;
import ufuq.core.BaseZoneNames;
import ufuq.core.BaseZoneTable;
import ufuq.core.BaseZones;
import ufuq.core.ZoneText;
import ufuq.core.ZonesModel;

/** The host's rules for a zone, or the core's where the host has missed a change or the zone. */
class Zone {

    private static final long EPOCH_S = Days.instant(0, 0.0).getEpochSecond();
    private static final Map<String, Integer> CORRECTIONS = new ConcurrentHashMap<>();

    final ZoneId id;
    /** Empty for a fixed offset. */
    final String name;
    private final ZoneRules rules;
    private final int correction;

    private Zone(ZoneId id, String name) {
        this.id = id;
        this.name = name;
        rules = id.getRules();
        if (!CORRECTIONS.containsKey(name)) {
            CORRECTIONS.put(name, correctionOf(name));
        }
        correction = CORRECTIONS.get(name);
    }

    static Zone of(ZoneId id) {
        boolean isFixed = id instanceof ZoneOffset || BaseClockChecks.readZone(id.getId()).isFixed;
        return new Zone(id, isFixed ? "" : id.getId());
    }

    static Zone named(String name) {
        if (name.equals(Place.DEVICE)) {
            ZoneId id = ZoneId.systemDefault();
            return new Zone(id, id.getId());
        }
        ZoneText text = BaseClockChecks.readZone(name);
        refuse(text.fault, name);
        if (text.isFixed) {
            return of(ZoneOffset.ofTotalSeconds(text.offsetS));
        }
        try {
            return of(ZoneId.of(name));
        } catch (DateTimeException unknownToHost) {
            return fromTable(name);
        }
    }

    private static Zone fromTable(String name) {
        int zone = BaseZoneNames.findZone(name);
        if (zone == BaseZoneTable.NO_ZONE) {
            throw new IllegalArgumentException("unknown time zone " + name);
        }
        String present = BaseZoneNames.zoneName(zone);
        if (ZoneId.getAvailableZoneIds().contains(present)) {
            return of(ZoneId.of(present));
        }
        int standardS = BaseZoneTable.zoneClock(zone).standardOffsetS;
        return new Zone(ZoneOffset.ofTotalSeconds(standardS), present) {
            @Override
            ZoneOffset ownOffset(Instant instant) {
                int seconds = (int) Math.floorMod(instant.getEpochSecond(), 86400L);
                int day = (int) ((instant.getEpochSecond() - seconds - EPOCH_S) / 86400);
                return ZoneOffset.ofTotalSeconds(BaseZoneNames.namedOffsetS(zone, day, seconds));
            }
        };
    }

    /** Refuses a fixed offset that is plainly a slip for a place. */
    void checkAt(double latitude, double longitude) {
        if (name.isEmpty()) {
            int offsetS = offsetS(0, 0.0);
            Days.check(BaseChecks.checkUtcOffset(offsetS));
            refuse(BaseClockChecks.checkFixedClock(latitude, longitude, offsetS), id.getId());
        }
    }

    private static void refuse(int fault, String tz) {
        if (fault != 0) {
            String cause = BaseClockChecks.CLOCK_REFUSALS[fault];
            throw new IllegalArgumentException("tz " + tz + ": " + cause);
        }
    }

    /** How far the clock is ahead of UTC at an instant. */
    int offsetS(int day, double seconds) {
        Instant instant = Days.instant(day, seconds);
        ZoneOffset own = ownOffset(instant);
        return (own == null ? rules.getOffset(instant) : own).getTotalSeconds();
    }

    /** The time on the clock, or null for an absent one. */
    ZonedDateTime time(int day, double seconds) {
        return Double.isNaN(seconds) ? null : clockAt(Days.instant(day, seconds));
    }

    /** A start and an end, or null if either is absent. */
    List<ZonedDateTime> span(int day, double startS, double endS) {
        boolean isAbsent = Double.isNaN(startS + endS);
        return isAbsent ? null : Arrays.asList(time(day, startS), time(day, endS));
    }

    ZonedDateTime clockAt(Instant instant) {
        ZoneOffset own = ownOffset(instant);
        return instant.atZone(own == null ? id : own);
    }

    /** The core's offset, or null where the host's stands. */
    ZoneOffset ownOffset(Instant instant) {
        if (correction == BaseZones.NO_ZONE) {
            return null;
        }
        int minute = (int) Math.floorDiv(instant.getEpochSecond() - EPOCH_S, 60L);
        if (minute < ZonesModel.KNOWN_FROM_MINUTE) {
            return null;
        }
        return ZoneOffset.ofTotalSeconds(BaseZones.zoneOffsetS(correction, minute));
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
