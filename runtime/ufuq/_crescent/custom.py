"""A caller's own model: a function whose parameters are named after features."""

import inspect
import os
from collections.abc import Callable, Collection, Mapping
from functools import lru_cache
from types import ModuleType

from .._errors import UfuqError, checked_choice, checked_number
from .._files import read_limited
from ..core.crescent_chance import evening_gate, sighting_chance
from ..core.sighting.contrast import season_of
from ..core.visibility import with_optics
from .features import FEATURES, OPTICAL_AID_FEATURES, describe_evening

TYPE_CHECKING = False

if TYPE_CHECKING:
    from ..core.crescent import Evening

    # As `sighting_chance`: at a latitude, longitude and day, with cloud, haze, height and optics.
    Chance = Callable[[Evening, float, float, int, float, float, float, bool], float]

MAX_MODEL_BYTES = 50_000_000
# What a module's functions may be called, the one that knows most first.
_EYE_FUNCTIONS = ("seasonal_eye_probability", "naked_eye_probability")
_OPTICS_FUNCTIONS = ("seasonal_optics_probability", "optical_aid_probability")

Model = Callable[[Mapping[str, float]], float]


def load_crescent_model(path: str | os.PathLike[str]) -> ModuleType:
    """An exported Python file, for `model=`. This runs the file, so load only one you trust."""
    module = ModuleType("crescent_model")
    source = read_limited(path, MAX_MODEL_BYTES)
    try:
        exec(compile(source, path, "exec"), vars(module))
    except Exception as error:
        raise UfuqError(f"{path} is not a model exported as Python: {error!r:.200}") from error
    return module


def checked_model(model: object, *, refused: Collection[str] = ()) -> Model:
    """`model` as a function of the features by name. It may take none of those in `refused`."""
    function = _function_of(model) if isinstance(model, ModuleType) else model
    if not callable(function):
        raise UfuqError(
            f"model must be an exported function or its module, not {model!r:.80}; "
            "ufuq.load_crescent_model reads one from a file"
        )
    names = _feature_names(function) if inspect.isfunction(function) else _parameters(function)
    for name in names:
        if name in refused:
            raise UfuqError(
                f"the model takes {name!r}, which is not known in advance; "
                "it can judge a claim in claim_credibility, but cannot forecast"
            )

    def evaluate(features: Mapping[str, float]) -> float:
        answer = function(**{name: features[name] for name in names})
        # An average of probabilities can pass 1 in its last digit.
        return min(checked_number("the model's probability", answer, 0.0, 1.0 + 1e-9), 1.0)

    return evaluate


def custom_chance(model: object) -> "Chance":
    """Like `sighting_chance`, which still answers for the evenings that have no features."""
    by_eye = checked_model(model, refused=OPTICAL_AID_FEATURES)
    own_optics = _first_defined(model, _OPTICS_FUNCTIONS)

    def chance(
        evening: "Evening",
        latitude: float,
        longitude: float,
        day: int,
        cloud: float,
        haze: float,
        elevation_m: float,
        optical_aid: bool,
    ) -> float:
        question = evening, latitude, longitude, day, cloud, haze, elevation_m
        features = describe_evening(*question)
        if not features:
            return sighting_chance(*question, optical_aid)
        # An exported model has the gate built in, so it is a ceiling here and not a factor.
        opening = evening_gate(evening, day)
        if not opening:
            return 0.0
        eye = min(by_eye(features), opening)
        if not optical_aid:
            return eye
        if own_optics:
            aided = checked_model(own_optics, refused=OPTICAL_AID_FEATURES)(features)
            return max(eye, min(aided, opening))
        v, season = features["odeh_v"], season_of(features["day_of_year"])
        return opening * with_optics(eye / opening, v, cloud, haze, latitude, season)

    return chance


def _first_defined(model: object, names: tuple[str, ...]) -> object:
    return next((getattr(model, name) for name in names if hasattr(model, name)), None)


def _function_of(module: ModuleType) -> object:
    if named := _first_defined(module, _EYE_FUNCTIONS):
        return named
    own = [
        value
        for name, value in vars(module).items()
        if inspect.isfunction(value) and value.__module__ == module.__name__ and name[0] != "_"
    ]
    if len(own) != 1:
        raise UfuqError(
            "a model's module must define naked_eye_probability or just one public function"
        )
    return own[0]


def _parameters(function: Callable[..., object]) -> tuple[str, ...]:
    try:
        names = tuple(inspect.signature(function).parameters)
    except ValueError as error:
        raise UfuqError(f"cannot tell which features {function!r:.80} takes") from error
    return tuple(checked_choice("model feature", name, FEATURES) for name in names)


# Reading a signature takes longer than a whole forecast.
_feature_names = lru_cache(maxsize=16)(_parameters)
