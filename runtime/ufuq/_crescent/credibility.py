"""How far to believe a naked-eye claim, given what optics showed at the same place."""

from datetime import date

from .._anchor import transit_day
from .._errors import UfuqError
from .._place import Place
from ..core.crescent import evening
from ..core.crescent_chance import evening_gate, sighting_chance
from .custom import checked_model
from .features import describe_evening
from .forecast import height_of
from .weather import weather_levels


def claim_credibility(
    place: Place,
    date: date,
    *,
    binoculars: bool = False,
    telescope: bool = False,
    camera: bool = False,
    sky: str = "clear",
    atmosphere: str | None = None,
    model: object = None,
) -> float:
    """The chance, from 0 to 1, that the eye alone could see the crescent on the evening of `date`.

    Pass True for each instrument that showed the crescent. False stands both for one that
    showed nothing and for one that was not used, as most of the reports do not tell them apart.
    The default model is the crescent paper's Extra Trees, loaded on first use.
    """
    shown = {"binoculars": binoculars, "telescope": telescope, "camera": camera}
    for name, value in shown.items():
        if value not in (True, False):
            raise UfuqError(f"{name} must be True or False, not {value!r:.80}")
    judge = checked_model(_shipped_judge() if model is None else model)
    day, height = transit_day(place, date), height_of(place)
    tonight = evening(place.latitude, place.longitude, day)
    question = tonight, place.latitude, place.longitude, day
    cloud, haze = weather_levels(sky, atmosphere)
    features = describe_evening(*question, cloud, haze, height)
    if not features:
        return sighting_chance(*question, cloud, haze, height)
    # The shipped trees know nothing of evenings unlike their reports. Whatever they say, the eye
    # does no better than optics would in a cloudless, superb sky.
    most = (
        sighting_chance(*question, 0.0, 0.0, height, True)
        if model is None
        else evening_gate(tonight, day)
    )
    if not most:
        return 0.0
    return min(judge(features | {name: float(value) for name, value in shown.items()}), most)


def _shipped_judge() -> object:
    from ..models.credibility import naked_eye_credibility

    return naked_eye_credibility
