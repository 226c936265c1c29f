"""Python's keywords and attributes for the settings, and their page in the docs."""

import textwrap
from collections.abc import Sequence

from .kinds import COLUMNS, SIX_TIMES, Flag, Pair, Setting, Text, Word
from .record import OTHER_FIELDS, OTHER_TWILIGHT_FIELDS, literal

_STUB = '''\
"""The keywords of `Method`, for type checkers."""

from collections.abc import Mapping, Sequence
from datetime import date
from typing import TypedDict

from typing_extensions import Unpack as Unpack  # in `typing` from Python 3.11

from .._hijri.calendar import Calendar

class MethodSettings(TypedDict, total=False):
    """Each is the attribute of `Method` that has the same name."""

{keywords}'''

_ATTRIBUTES = '''\
"""The settings as attributes of `Method`, and their defaults."""

TYPE_CHECKING = False

if TYPE_CHECKING:
    from collections.abc import Mapping
    from datetime import date

    from .._hijri.calendar import Calendar


class SettingAttributes:
{attributes}

DEFAULTS: "dict[str, object]" = {{
{defaults}}}
# The fields of the core's records that are worked out from the others.
PREPARED_FIELDS = (
{prepared})
'''

_PAGE = """\
# Settings

These are the keywords of `Method`, `get_method` and `Method.replace`, a method's attributes, and
the keys of its file. "By time" means a mapping from {six_times}. A preset whose setting marked † is
[changed](methods.md#changing-a-method) is no longer its authority's.

| Setting | Default | Takes | Meaning |
|---|---|---|---|
{rows}"""


def keywords_stub(settings: Sequence[Setting]) -> str:
    lines = "".join(f"    {each.key}: {_annotation(each)}\n" for each in _keywords(settings))
    # A keyword takes more than the attribute gives back.
    lines = lines.replace("tuple[float, ...]", "Sequence[float]").replace("[date,", "[date | str,")
    return _STUB.format(keywords=lines)


def attributes_module(settings: Sequence[Setting]) -> str:
    fields = (*OTHER_FIELDS, *OTHER_TWILIGHT_FIELDS)
    return _ATTRIBUTES.format(
        attributes="".join(
            f'    {each.key}: "{_annotation(each)}"\n    """{each.doc}."""\n'
            for each in _keywords(settings)
        ),
        defaults="".join(
            f'    "{each.key}": {literal(_default(each))},\n' for each in _keywords(settings)
        ),
        prepared="".join(f'    "{each.name}",\n' for each in fields if each.is_prepared),
    )


def settings_page(settings: Sequence[Setting]) -> str:
    rows = "".join(
        f"| `{each.key}`{' †' * each.defining} | {_shown(each.default)} | {_takes(each)} | "
        f"{each.doc}{each.see and f' ([more]({each.see}))'} |\n"
        for each in _keywords(settings)
    )
    title, text, table = _PAGE.format(six_times=_listed(SIX_TIMES), rows=rows).split("\n\n")
    return "\n\n".join((title, textwrap.fill(text, 100, break_on_hyphens=False), table))


def _keywords(settings: Sequence[Setting]) -> list[Setting]:
    return [each for each in settings if not each.in_files_only]


def _annotation(setting: Setting) -> str:
    if setting.key == "calendar":
        return "str | Calendar"
    if isinstance(setting, Pair):
        return f"tuple[{'date' if 'date' in setting.parts else 'float'}, float] | None"
    if setting.parts:
        return f"{setting.TYPE} | " * setting.shared + f"Mapping[str, {setting.TYPE}]"
    return setting.TYPE + " | None" * setting.optional


def _default(setting: Setting) -> object:
    if setting.optional:
        return None
    if setting.parts and not setting.shared:
        return {}
    return setting.initial if setting.TYPE == "float" else setting.default


def _shown(default: object) -> str:
    if default in (None, ""):
        return ""
    return f"`{default}`" if isinstance(default, str | bool) else f"{default:.4g}"


def _listed(words: Sequence[str]) -> str:
    *others, last = (f"`{word}`" for word in words)
    return f"{', '.join(others)} or {last}" if others else last


def _takes(setting: Setting) -> str:
    values = setting.takes.removeprefix("from ")
    if isinstance(setting, Word):
        values = _listed(list(setting.choices))
    elif isinstance(setting, Text | Flag):
        values = "text" if isinstance(setting, Text) else ""
    if setting.parts and not isinstance(setting, Pair):
        by = f"by {_listed(setting.parts)}"
        if setting.parts == COLUMNS:
            by = "by column"
        elif setting.parts[:6] == SIX_TIMES:
            by = "by time" + (f", or for {_listed(setting.parts[6:])}" if setting.parts[6:] else "")
        values += f"; {'one for all, or ' * setting.shared}{by}"
    return values[:1].upper() + values[1:]
