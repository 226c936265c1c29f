"""The core's record of a method: a field for each setting, and the fields that are no settings."""

import json
import textwrap
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from .kinds import AMPLITUDES, NEVER_DEG, Setting, Stored, Word


class Field(NamedTuple):
    name: str
    type: str
    initial: str
    doc: str
    is_prepared: bool = True
    """Whether it is worked out from the others, and so is not written into a preset's source."""
    type_import: str = ""


_NO_ANGLES = "(0.0, 0.0, 0.0)"
# fmt: off
OTHER_TWILIGHT_FIELDS = (
    Field("summer_from_s", "float", "0.0",
          "how far from the transit a rule that follows the summer takes over"),
)
OTHER_FIELDS = (
    Field("dawn", "Twilight", "Twilight()", "Fajr's settings", is_prepared=False),
    Field("dusk", "Twilight", "Twilight()", "Isha's settings", is_prepared=False),
    Field("follows_school", "bool", "False",
          "whether a country's Asr school may replace `asr_factor`", is_prepared=False),
    Field("follows_calendar", "bool", "True",
          "whether a country's calendar may replace `calendar`", is_prepared=False),
    Field("is_checked_here", "bool", "True",
          "false in a country that borrows a preset: `describe_preset` then names no table",
          is_prepared=False),
    Field("has_mosque", "bool", "False",
          "whether it has any of a mosque's settings", is_prepared=False),
    Field("mosque", "tuple[Mosque, ...]", "()", "none, or those settings, read by `finish_mosque`",
          type_import="from .parsed_mosque import Mosque"),
    Field("own_calendar", "tuple[HijriCalendar, ...]", "()",
          "none, or the calendar to use in place of the one named in `calendar`",
          type_import="from ..calendars import HijriCalendar"),
    Field("angles_deg", "Angles", _NO_ANGLES,
          "the depressions, before a day or a place changes them"),
    Field("sines", "Angles", _NO_ANGLES, "the sines of the altitudes at those depressions"),
    Field("varies", "bool", "False",
          "whether the depressions or the Sun's track depend on the day or the place"),
    Field("plain_within_s", "float", "0.0",
          "no rule applies to a day whose events all occur this near to the transit"),
    Field("polar_rule", "int", "0", "the polar rule in force"),
    Field("rounds", "bool", "True", "whether times are whole minutes"),
    Field("harmonics", "int", "0", "how many of `seasonal_minutes` are in use"),
    Field("has_summer", "bool", "False", "whether any of `summer_adjustments` is in use"),
    Field("has_seasons", "bool", "False", "whether the offsets change through the year"),
    Field("offsets_s", "list[float]", "[0.0] * 6",
          "the adjustments and offsets of the six times, summed"),
    Field("shifts_s", "Shifts", "(0.0, 0.0, 0.0, 0.0, 0.0, 0.0)",
          "those, plus what makes rounding down round as the method wants"),
    Field("ramadan_isha_s", "float", "0.0", "`ramadan_isha_minutes` in seconds"),
)
# fmt: on

_HEAD = '''\
"""A prayer method: its settings, and the numbers that each day takes from them.

`settings` fills one in by name and checks it. `models.presets` has the named ones.
"""

TYPE_CHECKING = False

if TYPE_CHECKING:
    from typing import Final
{imports}
    Angles = tuple[float, float, float]
    """The Sun's depressions in degrees, or the sines of its altitudes at them.

    fajr: at Fajr
    isha: at Isha
    horizon: at sunrise and sunset
    """

    Shifts = tuple[float, float, float, float, float, float]
    """Seconds to add to each time.

    fajr: to Fajr
    sunrise: to sunrise
    dhuhr: to Dhuhr
    asr: to Asr
    maghrib: to Maghrib
    isha: to Isha
    """

# Where Imsak and midnight follow the six times in `offsets` and `rounding`.
IMSAK_PART: "Final" = 6
MIDNIGHT_PART: "Final" = 7

AMPLITUDES: "Final" = {amplitudes}  # of one time: a sine's and a cosine's for each harmonic
NEVER_DEG: "Final" = {never_deg}  # a latitude that no place reaches
UNSET: "Final" = -1  # the `polar` of a method that names none
'''
_METHOD_DOC = """How an authority turns the Sun's path into clock times.

    Zero means that a setting is not used, a word is stored as its code, and a list follows the
    order of the setting's parts. After changing a field, call `prepare`."""


def record_module(settings: Sequence[Setting]) -> str:
    imports = sorted({f"    {each.type_import}\n" for each in OTHER_FIELDS if each.type_import})
    head = _HEAD.format(
        imports="\n" * bool(imports) + "".join(imports), amplitudes=AMPLITUDES, never_deg=NEVER_DEG
    )
    fields = [field for setting in settings for field in _fields_of(setting)]
    own = [field for field in fields if "." not in field.name]
    of_dawn = [
        field._replace(name=field.name.removeprefix("dawn."), doc=field.doc.replace("fajr", "*"))
        for field in fields
        if field.name.startswith("dawn.")
    ]
    return "".join(
        (
            head,
            *(_codes(each) for each in settings if isinstance(each, Word) and each.names_codes),
            _class(
                "Twilight",
                "The settings that Fajr and Isha each have. Zero means that one is not used.",
                (*of_dawn, *OTHER_TWILIGHT_FIELDS),
            ),
            _class(
                "Method",
                _METHOD_DOC,
                (*own, *OTHER_FIELDS),
            ),
        )
    )


def literal(value: object) -> str:
    return json.dumps(value, ensure_ascii=False) if isinstance(value, str) else repr(value)


def initial_of(setting: Setting, part: int) -> Stored:
    """What a new record has for a part. Its type is the field's."""
    is_counted = setting.in_files_only or setting.parts[part : part + 1] == ("date",)
    return 0 if is_counted else setting.initial


def _fields_of(setting: Setting) -> Iterator[Field]:
    for part, name in enumerate(setting.fields):
        value = initial_of(setting, part)
        kind, initial = type(value).__name__, literal(value)
        if setting.slots > len(setting.fields):
            kind, initial = f"list[{kind}]", f"[{initial}] * {setting.slots}"
        doc = setting.doc[0].lower() + setting.doc[1:]
        if name != setting.key and setting.parts[-1:] == ("angle",):
            doc = f"the {setting.parts[part]} of `{setting.key}`"
        elif name != setting.key:
            doc = f"the setting `{setting.key}`"
        yield Field(name, kind, initial, doc, is_prepared=False)


def _codes(setting: Word) -> str:
    lines = (
        f'{(f"no_{setting.key}" if word == "none" else word).upper()}: "Final" = {code}\n'
        for word, code in setting.choices.items()
    )
    return f"\n# The choices of `{setting.key}`.\n{''.join(lines)}"


def _class(name: str, doc: str, fields: Iterable[Field]) -> str:
    meanings, slots, initials = "", [], ""
    for field in fields:
        meaning = f"{field.name}: {'prepared: ' * field.is_prepared}{field.doc}"
        meanings += textwrap.fill(meaning, 100, initial_indent=" " * 4, subsequent_indent=" " * 8)
        meanings += "\n"
        slots.append(f'        "{field.name}",\n')
        initials += f"        self.{field.name}: {field.type} = {field.initial}\n"
    return (
        f'\n\nclass {name}:\n    """{doc}\n\n{meanings}    """\n\n'
        f"    __slots__ = (\n{''.join(sorted(slots))}    )\n\n"
        f"    def __init__(self) -> None:\n{initials}"
    )
