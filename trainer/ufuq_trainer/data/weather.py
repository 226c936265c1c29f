"""Whether a log's words say that the sky was clear, by a fixed vocabulary."""

import re


def _vocabulary(phrases: str) -> frozenset[str]:
    return frozenset(phrases.split(", "))


_CLEAR = _vocabulary(
    "clear, cloudless, cloud free, not cloudy, no cloud, no clouds, no cloud or haze, no haze, "
    "no fog, no mist, no dust, no rain, without cloud, without clouds, fine, fair, good, "
    "excellent, perfect, superb, starry, sunny, none, nil, no, 0, 0%, 0/8, 0/10, 0 oktas, cerah, "
    "jernih, tidak berawan, açık, clair, dégagé, klar, despejado, صاف, صافي, صافية, صحو"
)
_HARMLESS = _vocabulary(
    "very, and, with, mostly, completely, crystal, sky, skies, horizon, night, weather, dark, "
    "moonless, no moon, no wind, no moonlight, new moon, cold, cool, warm, hot, dry, calm, still, "
    "wind, windy, breezy, frost, frosty, sangat, langit, ciel, السماء, سماء, الجو"
)
_OBSCURING = _vocabulary(
    "not clear, not very clear, cloud, clouds, cloudy, clouded, overcast, fog, foggy, mist, "
    "misty, haze, hazy, smog, smoke, smoky, dust, dusty, sandstorm, rain, rainy, raining, "
    "drizzle, showers, snowing, storm, stormy, cirrus, unclear, tidak cerah, mendung, berawan, "
    "hujan, kabut, berkabut, bulutlu, sisli, yağmurlu, nuageux, couvert, brouillard, غائم, غائمة, "
    "غيوم, سحب, ضباب, مطر, ممطر, غبار"
)
_TEMPERATURE = re.compile(r"-?\d+([.,]\d)? ?(°[cf]?|[cf]\b)")
# The longest known phrase, or else any one word or number.
_KNOWN = "|".join(sorted(_CLEAR | _HARMLESS | _OBSCURING, key=len, reverse=True))
_PHRASE = re.compile(rf"(?:{_KNOWN})(?![\w%/]|\.\d)|\w[\w%/]*(?:\.\d+)?")


def _phrases(text: str) -> set[str]:
    spaced = " ".join(_TEMPERATURE.sub(" ", text.lower()).replace("-", " ").split())
    return set(_PHRASE.findall(spaced))


def mentions_bad_sky(remark: str) -> bool:
    """For free text, in which most words are about something else."""
    return bool(_phrases(remark) & _OBSCURING)


def is_clear(weather: str) -> bool:
    """For a column about the sky: it is empty, or has no word that may mean anything else."""
    if weather.strip(" -–—").lower() in ("", "n/a", "na"):
        return True
    said = _phrases(weather)
    denies = "no" in said and len(said) > 1
    return bool(said & _CLEAR) and said <= _CLEAR | _HARMLESS and not denies
