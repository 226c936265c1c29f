"""The kinds of setting, and what a declaration says about one."""

from collections.abc import Mapping
from dataclasses import KW_ONLY, dataclass, field
from typing import ClassVar

from ufuq.core import events

SIX_TIMES = events.EVENT_NAMES[: events.IMSAK]
PRAYERS = tuple(name for name in SIX_TIMES if name != "sunrise")
TWILIGHTS = ("fajr", "isha")
IQAMAHS = events.EVENT_NAMES[events.FAJR_IQAMAH : events.JUMUAH]
JUMUAHS = events.EVENT_NAMES[events.JUMUAH : events.TARAWEEH]
COLUMNS = events.EVENT_NAMES[: events.COLUMNS]

AMPLITUDES = 24  # of one time: a sine's and a cosine's for each of 12 harmonics
NEVER_DEG = 91.0  # a latitude that no place reaches

Stored = bool | int | float | str


@dataclass(frozen=True)
class Setting:
    """One setting of a method."""

    KIND: ClassVar[str]
    """The core's constant for its kind."""
    TYPE: ClassVar[str]
    """Python's type for one of its values."""

    key: str
    _: KW_ONLY
    doc: str
    """One plain sentence, without its full stop."""
    see: str = ""
    """The page of docs/reference that says more."""
    default: Stored | None = None
    """As JSON has it, and for each part if it has parts. None if it is unset."""
    parts: tuple[str, ...] = ()
    """The keys that have a value each."""
    shared: bool = False
    """Whether one value may stand for all of its parts."""
    defining: bool = False
    """Whether a method with another value is no longer its authority's."""
    drops: tuple[str, ...] = ()
    """The settings that belonged to its old value, which a new one puts back to their defaults."""
    moves: tuple[str, ...] = ()
    """The columns of a mosque's table that would hide a change to it."""
    applies: str = ""
    """When it has an effect, as a test of `method` in the core's subset; empty for always."""
    of_mosque: bool = False
    in_files_only: bool = False
    """Whether it is no keyword, since the core works it out."""
    since_version: int = 2
    """The first format version whose readers know it."""
    stored_in: str = ""
    """Its field in the core's record, if that is not its key."""

    @property
    def optional(self) -> bool:
        """Whether it is null when it is not given."""
        return self.default is None and not self.parts

    @property
    def limits(self) -> tuple[float, float]:
        return 0, 0

    @property
    def takes(self) -> str:
        """Its values, in words."""
        raise NotImplementedError

    @property
    def demand(self) -> str:
        """What follows its name when it is given anything else."""
        return f"must be {self.takes}"

    @property
    def initial(self) -> Stored:
        """Its default as the core's record has it."""
        raise NotImplementedError

    @property
    def fields(self) -> tuple[str, ...]:
        """Its field, or one for each part. A single field for several parts is a list."""
        name = self.stored_in or self.key
        return (f"dawn.{name}", f"dusk.{name}") if self.parts == TWILIGHTS else (name,)

    @property
    def slots(self) -> int:
        """How many values it has room for."""
        return len(self.parts) or 1


@dataclass(frozen=True, kw_only=True)
class Number(Setting):
    KIND, TYPE = "NUMBER", "float"

    least: float
    most: float

    @property
    def limits(self) -> tuple[float, float]:
        return self.least, self.most

    @property
    def takes(self) -> str:
        return f"from {self.least:g} to {self.most:g}"

    @property
    def initial(self) -> Stored:
        return float(self.default or 0)


@dataclass(frozen=True, kw_only=True)
class WholeNumber(Number):
    KIND, TYPE = "WHOLE_NUMBER", "int"

    words: Mapping[str, int] = field(default_factory=dict)
    """A name for each value, for languages that make an enum of them."""
    wording: str = ""

    @property
    def takes(self) -> str:
        return self.wording or f"a whole number {super().takes}"


@dataclass(frozen=True, kw_only=True)
class FlagOrNumber(Number):
    """A latitude, or true for every latitude and false for none."""

    KIND, TYPE = "FLAG_OR_NUMBER", "bool | float"

    @property
    def takes(self) -> str:
        return f"true, false or a latitude {super().takes}"

    @property
    def initial(self) -> Stored:
        return 0.0 if self.default else NEVER_DEG


@dataclass(frozen=True, kw_only=True)
class Numbers(Number):
    """The amplitudes of harmonics, in a list for each part."""

    KIND, TYPE = "NUMBERS", "tuple[float, ...]"

    @property
    def demand(self) -> str:
        return f"must list a sine and a cosine, {self.takes}, for up to {AMPLITUDES // 2} harmonics"

    @property
    def slots(self) -> int:
        return len(self.parts) * AMPLITUDES


@dataclass(frozen=True, kw_only=True)
class Pair(Number):
    """A date or a latitude, and then the angle that goes with it. `stored_in` names two fields."""

    @property
    def optional(self) -> bool:
        return True

    @property
    def takes(self) -> str:
        return f"a {self.parts[0]} and an angle {super().takes}"

    @property
    def fields(self) -> tuple[str, ...]:
        return tuple(self.stored_in.split(", "))


@dataclass(frozen=True, kw_only=True)
class Flag(Setting):
    KIND, TYPE = "FLAG", "bool"

    default: bool = False

    @property
    def limits(self) -> tuple[float, float]:
        return 0, 1

    @property
    def takes(self) -> str:
        return "true or false"

    @property
    def initial(self) -> Stored:
        return self.default


@dataclass(frozen=True, kw_only=True)
class Text(Setting):
    KIND, TYPE = "TEXT", "str"

    longest: int = 2000

    @property
    def limits(self) -> tuple[float, float]:
        return 0, self.longest

    @property
    def takes(self) -> str:
        return "a text" if self.of_mosque else f"one line of at most {self.longest} characters"

    @property
    def initial(self) -> Stored:
        return self.default or ""


@dataclass(frozen=True, kw_only=True)
class Word(Setting):
    KIND, TYPE = "WORD", "str"

    choices: Mapping[str, int]
    """Each word, and the code that the core's record has for it."""
    enum: str
    """The name of its type, in languages that have one."""
    unset_code: int = 0
    names_codes: bool = False
    """Whether the record's module has a constant for each code."""

    @property
    def takes(self) -> str:
        return "the name of one of its choices"

    @property
    def initial(self) -> Stored:
        return self.unset_code if self.default is None else self.choices[str(self.default)]
