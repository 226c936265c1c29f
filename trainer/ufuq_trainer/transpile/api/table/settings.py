"""A typed getter and `with_` call for each setting, and their types, from its declaration.

JavaScript has none of these: its settings are plain objects, which its declarations type.
"""

from collections.abc import Iterator
from dataclasses import dataclass

from ....settings import kinds
from ....settings.rows import SETTINGS
from ...layout import spelled
from ..rows import Call, Enum, Field, Getter, Member, Row, Value

_TYPED = "java kotlin swift dart"
# These have members of their own.
_ELSEWHERE = ("name", "title", "basis", "calendar")


@dataclass(frozen=True)
class _Typed:
    """One setting as one value of `kind`, which `read` gives and `give` puts into a draft."""

    name: str
    kind: str
    doc: str
    read: str
    give: str


def enum_name(setting: kinds.Setting) -> str:
    """Empty for a setting that is not chosen from a list."""
    if isinstance(setting, kinds.WholeNumber) and setting.words:
        return spelled(setting.key.removesuffix("_factor"), "pascal")
    return spelled(setting.enum, "pascal") if isinstance(setting, kinds.Word) else ""


def _choices(setting: kinds.Setting) -> dict[str, int]:
    return dict(getattr(setting, "choices", None) or getattr(setting, "words", {}))


def _enum_rows(setting: kinds.Setting) -> Iterator[Row]:
    """The enum, and the call that gives the case for what a method stores."""
    name, choices = enum_name(setting), _choices(setting)
    only = "" if setting.key == "basis" else _TYPED
    yield Enum(name, f"{setting.doc}.", tuple(choices), only=only)
    cases = [f"if code == {code}: return {word!r}" for word, code in choices.items()]
    last = "return None" if setting.optional else cases.pop().partition(": ")[2]
    result = f"{name} | None" if setting.optional else name
    signature = f"_{spelled(name, 'snake')}_of(code: int) -> {result}"
    yield Call(signature, "\n".join((*cases, last)), only=only)


def _kind(setting: kinds.Setting) -> str:
    """Of one value."""
    if isinstance(setting, kinds.FlagOrNumber):
        return "float | None"
    kind = enum_name(setting) or setting.TYPE
    return f"{kind} | None" if setting.default is None else kind


def _read(setting: kinds.Setting, slot: int) -> str:
    where = f"(record, {SETTINGS.index(setting)}, {slot})"
    number = f"core.stored_number{where}"
    if enum := enum_name(setting):
        return f"_{spelled(enum, 'snake')}_of(int({number}))"
    if isinstance(setting, kinds.Text):
        return f"core.stored_text{where}"
    if isinstance(setting, kinds.Flag):
        return f"{number} != 0.0"
    is_unset = setting.default is None or isinstance(setting, kinds.FlagOrNumber)
    return f"None if core.is_default{where} else {number}" if is_unset else number


def _checked(call: str, key: str, part: str, *value: str) -> str:
    arguments = ", ".join(("draft", repr(key), repr(part), *value))
    return f"_check_setting(core.settings.{call}({arguments}), {key!r}, {part!r})"


def _give(setting: kinds.Setting, part: str, value: str) -> str:
    """The statement for a value that is present."""
    key = setting.key
    if isinstance(setting, kinds.FlagOrNumber):
        return (
            f"if {value} is None: {_checked('set_flag', key, part, 'False')}\n"
            f"elif float({value}) == 0.0: {_checked('set_flag', key, part, 'True')}\n"
            f"else: {_checked('set_number', key, part, value)}"
        )
    if isinstance(setting, kinds.WholeNumber) and setting.words:
        value = f"{value} + {min(setting.words.values())}"
    call = {"str": "set_text", "bool": "set_flag"}.get(setting.TYPE, "set_number")
    line = _checked(call, key, part, value)
    if setting.default is not None:
        return line
    otherwise = "" if part else f"\nelse: {_checked('clear_part', key, part)}"
    return f"if {value} is not None: {line}{otherwise}"


def _by_part(setting: kinds.Setting, name: str, doc: str) -> tuple[Value, _Typed]:
    kind, made = _kind(setting), spelled(name, "pascal")
    default = None if kind.endswith("None") else setting.default
    fields = [Field(f"{part}: {kind} = {default!r}") for part in setting.parts]
    sources = ", ".join(f"{part}: {kind}" for part in setting.parts)
    reads = ", ".join(_read(setting, slot) for slot in range(len(setting.parts)))
    gives = [_checked("start_object", setting.key, "")]
    gives += [_give(setting, part, f"value.{part}") for part in setting.parts]
    typed = _Typed(name, made, doc, f"{made}({reads})", "\n".join(gives))
    return Value(made, doc, sources, fields, only=_TYPED), typed


def _pair(setting: kinds.Pair, doc: str) -> tuple[Value, _Typed]:
    key, first, made = setting.key, setting.parts[0], spelled(setting.key, "pascal")
    start, angle = (f"core.stored_number(record, {SETTINGS.index(setting)}, {at})" for at in (0, 1))
    fields = [f"{first}: {'Date' if first == 'date' else 'float'}", "angle: float"]
    given = _checked("set_number", key, first, f"value.{first}")
    if first == "date":
        start, given = f"int({start})", _checked("set_text", key, first, "_iso_date(value.date)")
    give = (
        f"if value is None: {_checked('clear_part', key, '')}\n"
        f"else:\n  {given}\n  {_checked('set_number', key, 'angle', 'value.angle')}"
    )
    read = f"None if {angle} == 0.0 else {made}({start}, {angle})"
    value = Value(made, doc, ", ".join(fields), [Field(each) for each in fields], only=_TYPED)
    return value, _Typed(key, f"{made} | None", doc, read, give)


def _shared(setting: kinds.Setting, doc: str) -> _Typed:
    """One choice for all of its parts."""
    row, parts = SETTINGS.index(setting), range(1, len(setting.parts))
    numbers = [f"core.stored_number(record, {row}, {slot})" for slot in (0, *parts)]
    differ = " or ".join(f"{numbers[0]} != {each}" for each in numbers[1:])
    return _Typed(
        setting.key,
        f"{_kind(setting)} | None",
        f"{doc} It is absent if the times differ in this.",
        f"None if {differ} else {_read(setting, 0)}",
        f"if value is not None: {_give(setting, '', 'value')}",
    )


def _declared() -> Iterator[Row | _Typed]:
    for each in SETTINGS:
        if enum_name(each):
            yield from _enum_rows(each)
        # What a fit writes is read and changed as JSON.
        if each.key in _ELSEWHERE or each.parts == kinds.COLUMNS or isinstance(each, kinds.Numbers):
            continue
        doc = f"{each.doc}."
        if isinstance(each, kinds.FlagOrNumber):
            doc += " 0 is every latitude."
        if isinstance(each, kinds.Pair):
            yield from _pair(each, doc)
        elif each.shared and isinstance(each, kinds.Word):
            yield _shared(each, doc)
            yield from _by_part(each, f"{each.key}_by_time", doc)
        elif each.parts:
            yield from _by_part(each, each.key, doc)
        else:
            name = each.key.removesuffix("_factor")
            yield _Typed(name, _kind(each), doc, _read(each, 0), _give(each, "", "value"))


def _changed(lines: list[str]) -> str:
    finish = "fault = core.finish_changes(draft, record)\nreturn _finished(draft, fault)"
    return "\n".join(("draft = core.Draft()", *lines, finish))


_ALL = [
    *_declared(),
    _Typed("calendar", "Calendar", "", "", "_give_calendar(draft, value.record)"),
]
_SETTINGS = [each for each in _ALL if isinstance(each, _Typed)]
_GIVERS = {each.name: f"_give_{each.name}_setting" for each in _SETTINGS}

ROWS = (
    *(each for each in _ALL if isinstance(each, Row)),
    Call(
        "_iso_date(day: int) -> str",
        'date = core.civil_date(day)\nreturn f"{date.year:4}-{date.month:2}-{date.day:2}"',
        only=_TYPED,
    ),
    *(
        Call(f"{_GIVERS[each.name]}(draft: core.Draft, value: {each.kind})", each.give, only=_TYPED)
        for each in _SETTINGS
    ),
)
# Of `Method`.
MEMBERS: tuple[Member, ...] = (
    *(Getter(f"{s.name}: {s.kind}", s.read, s.doc, only=_TYPED) for s in _SETTINGS if s.read),
    *(
        Call(
            f"with_{each.name}(value: {each.kind}) -> Method",
            _changed([f"{_GIVERS[each.name]}(draft, value)"]),
            f"The method with another `{each.name}`.",
            labels="_",
            only=_TYPED,
        )
        for each in _SETTINGS
    ),
    Call(
        "copy(*, {}) -> Method".format(
            ", ".join(
                f"{s.name}: {s.kind.removesuffix(' | None')} | None = None" for s in _SETTINGS
            )
        ),
        _changed(
            [f"if {name} is not None: {give}(draft, {name})" for name, give in _GIVERS.items()]
        ),
        "The method with the given settings changed. To drop one, use its `with` call.",
        only="kotlin dart",
        named={"dart": "copy_with"},
    ),
)
