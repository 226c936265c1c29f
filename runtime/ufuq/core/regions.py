"""The method to start from at a place: its region's, where one has its own, or else its country's.

A place must have passed `check_place`, and a `code` must be one that `is_country` knows.
"""

from .base.country_codes import country_row
from .base.zone_table import NO_ZONE, zone_country
from .countries import adopt_country, country_method
from .method.record import CUSTOMARY, Method
from .models.presets import preset
from .models.regions import REGION_MAP, REGIONS
from .sky.label_map import label_at

AT_SEA_PRESET = "mwl"


def place_method(latitude_deg: float, longitude_deg: float, named_zone: int) -> Method:
    """The local method. `named_zone`, which may be `NO_ZONE`, is as for `place_country`."""
    code = place_country(latitude_deg, longitude_deg, named_zone)
    if code != "":
        return region_method(code, latitude_deg, longitude_deg)
    method = preset(AT_SEA_PRESET)
    method.basis = CUSTOMARY
    return method


def place_country(latitude_deg: float, longitude_deg: float, named_zone: int) -> str:
    """The country whose method a place takes: the likeliest that the named zone allows.

    At sea it is that zone's country, or empty if there is none.
    """
    from .locate import locate, settle

    zone = settle(locate(latitude_deg, longitude_deg), named_zone)[0]
    if zone == NO_ZONE:
        zone = named_zone
    return "" if zone == NO_ZONE else zone_country(zone)


def region_method(code: str, latitude_deg: float, longitude_deg: float) -> Method:
    """The method at a place that is known to be in the country."""
    name = region_preset(code, latitude_deg, longitude_deg)
    if name == "":
        return country_method(code)
    method = preset(name)
    method.basis = CUSTOMARY  # its country has more than one
    adopt_country(method, code)
    return method


def region_preset(code: str, latitude_deg: float, longitude_deg: float) -> str:
    """The preset of the country's region at a place. Empty where it has none of its own."""
    label = label_at(REGION_MAP, latitude_deg, longitude_deg)
    for region_label, country, name in REGIONS:
        if region_label == label and (country == code or country_row(country) == country_row(code)):
            return name
    return ""
