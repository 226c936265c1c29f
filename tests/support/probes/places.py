"""Answers questions about a place and a zone's text from the core alone."""

from ufuq.core.base.clock_checks import check_fixed_clock, read_zone
from ufuq.core.base.zone_names import find_zone, named_offset_s, utc_of_named_reading
from ufuq.core.base.zone_table import NO_ZONE
from ufuq.core.compass import compass_qibla_deg
from ufuq.core.locate import locate, settle

TEXT = 0
LATITUDE, LONGITUDE, DAY = range(3)


def answer(texts: tuple[str, ...], numbers: tuple[float, ...], results: list[float]) -> int:
    latitude, longitude, day = numbers[LATITUDE], numbers[LONGITUDE], int(numbers[DAY])
    fault, is_fixed, offset_s = read_zone(texts[TEXT])
    named = find_zone(texts[TEXT])
    seconds = 0
    if is_fixed:
        fault = check_fixed_clock(latitude, longitude, float(offset_s))
    elif named != NO_ZONE:
        offset_s = named_offset_s(named, day, 0)
        day, seconds, _ = utc_of_named_reading(named, day, 9000, True)
    zone, second, third, fourth = settle(locate(latitude, longitude), named)
    count = 0
    for value in (fault, offset_s, day, seconds, zone, second, third, fourth):
        results[count] = float(value)
        count += 1
    results[count] = compass_qibla_deg(latitude, longitude, day)
    return count + 1
