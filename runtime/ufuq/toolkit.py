"""What the trainer may use of the runtime, besides its public names and `ufuq.core`.

The two ship together, so these names can change in any release.
"""

from ._anchor import transit_day
from ._cli.dispatch import dispatch
from ._cli.options import parse_date
from ._cli.place_options import add_place_options, location_from, names_a_place
from ._countries import ALPHA_3_CODES, COUNTRY_CODES
from ._crescent.features import FEATURES, OPTICAL_AID_FEATURES, PAPER_FEATURES, describe_evening
from ._dates import FIRST_DATE, LAST_DATE, date_of, day_and_seconds, day_number, instant
from ._errors import checked_choice, unknown_name
from ._files import read_limited, write_atomically, write_stored
from ._place import zone_named as parse_zone
from ._prayer.settings import choices, for_time
from ._prayer.source import TEXT_FIELDS, assignments
from ._prayer.summer_time import is_summer_time
from .models.land import AMERICAN_MAINLAND, COASTLINES

__all__ = [
    "ALPHA_3_CODES",
    "AMERICAN_MAINLAND",
    "COASTLINES",
    "COUNTRY_CODES",
    "FEATURES",
    "FIRST_DATE",
    "LAST_DATE",
    "OPTICAL_AID_FEATURES",
    "PAPER_FEATURES",
    "TEXT_FIELDS",
    "add_place_options",
    "assignments",
    "checked_choice",
    "choices",
    "date_of",
    "day_and_seconds",
    "day_number",
    "describe_evening",
    "dispatch",
    "for_time",
    "instant",
    "is_summer_time",
    "location_from",
    "names_a_place",
    "parse_date",
    "parse_zone",
    "read_limited",
    "transit_day",
    "unknown_name",
    "write_atomically",
    "write_stored",
]
