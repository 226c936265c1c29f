"""The library `UfuqSmall`: a day and its events, by the presets that need no table.

A linker keeps all that is public in a Swift module. So `Ufuq` cannot shrink to what an app calls,
and a small app needs a module of its own.
"""

import re
from dataclasses import replace

import ufuq
from ufuq.core.base.zone_table import NO_ZONE
from ufuq.core.models.presets import PRESET_NAMES

from ....settings.kinds import Number, WholeNumber
from ....settings.rows import SETTINGS
from ... import ir
from ...api import model, rows
from ...api.compiler import compiled
from ...api.table import TABLE
from ...by_module import spaced
from ...linking import Linking
from ...reader import read_core, with_names
from .api import SwiftApi

# The core's folders, modules and functions that it lacks. None of its settings can lead to them.
_LEFT_OUT = (
    *("base.kept_summer", "base.zone_names", "base.zone_table", "calendar_dates", "calendars"),
    *("congregation", "district_times", "mosque", "mosque_times", "sky.heights"),
    *("day._admit_mosque", "day.work_out_congregations", "day._learn_seasons"),
    *("method.lookup.setting_demand", "twilight"),
)
# Its functions, by their owners. It has whatever they call.
_OFFERED = {
    "": "prayer_times upcoming",
    "PrayerMethod": "asr with_asr offsets with_offsets times",
    "PrayerTimes": "fajr sunrise dhuhr asr maghrib isha imsak midnight last_third time",
    "Prayer": "is_friday end",
    "Upcoming": "_start _step",
}
LAYER_FILES = (
    *("CivilDate", "Conversions", "Place", "PlaceClock", "PrayerMethod+Changes", "Shorthands"),
    "UfuqError",
)
_PUT = [
    "/// A plain store into an array is much code, and the presets have hundreds.",
    "private static func put<Item>(_ items: inout [Item], _ index: Int, _ item: Item) {",
    "    items[index] = item",
    "}",
]


class SmallApi(SwiftApi):
    package_prefix = "UfuqSmall."
    enum_protocols = "String, CaseIterable, Sendable"

    def __init__(self) -> None:
        # Its own copy, since functions are emptied.
        program = with_names(read_core())
        missing = {each for each in program.definitions if _is_left_out(each)}
        reached = Linking(program).reached
        self._presets = [name for name in PRESET_NAMES if not reached[name] & missing]
        for each in missing:
            if isinstance(each, ir.Function):
                # A zone that the host does not know is refused.
                unknown = ir.Return(ir.Literal(ir.INT, NO_ZONE))
                each.body = [unknown if each.name == "find_zone" else ir.Raise("not in UfuqSmall")]
        super().__init__(program)
        table = {**TABLE, "methods": list(map(_with_direct_changes, TABLE["methods"]))}
        self.api = _offered(compiled(table, program, self.language))

    def presets(self) -> list[str]:
        """One function fills them all in, since each copy of the record is much code."""
        getters, cases = [], []
        for name in self._presets:
            title = ufuq.get_method(name).title
            getter = f'public static var {self.case_name(name)}: Self {{ preset("{name}") }}'
            getters += [*self.doc_comment(f"{title}."), getter]
            cases += [f'case "{name}":', *self.indented(self._settings(name))]
        body = ["var method = Core.Method()", "switch name {", *cases, "default: break", "}"]
        body += ["Core.prepare(&method)", "return _newMethod(record: method)"]
        maker = self.braced("private static func preset(_ name: String) -> Self", body)
        members = spaced([getters, maker, _PUT])
        return self.braced("extension PrayerMethod", members)

    def assign_statement(self, statement: ir.Assign) -> list[str]:
        if not isinstance(target := statement.target, ir.Index):
            return super().assign_statement(statement)
        parts = map(self.expression, (target.sequence, target.index, statement.value))
        return [f"put(&{', '.join(parts)})"]

    def _settings(self, name: str) -> list[str]:
        """What a preset does between making its record and preparing it."""
        function = self.program.function(f"models.presets.{name}")
        self.enter(function)
        made, *settings, prepared, _ = self.statements(function.body)
        assert (made, prepared) == ("var method = Core.Method()", "Core.prepare(&method)"), name
        return settings


def optimized_for_size(source: str) -> str:
    """A package that others depend on may not ask for `-Osize`, but each function may."""
    start = r"(?m)^( *)((?:\w+ )*func |init\()"
    return re.sub(start, r"\1@_optimize(size) @inline(never)\n\1\2", source)


def _is_left_out(definition: ir.Definition) -> bool:
    path = f"{definition.module}.{definition.name}."
    return any(path.startswith(f"ufuq.core.{each}.") for each in _LEFT_OUT)


def _with_direct_changes(row: rows.Row) -> rows.Row:
    """Its two settings displace no other, so they do without the core's merging and its tables."""
    if not (isinstance(row, rows.View) and row.name == "Method"):
        return row
    asr, offsets = (next(s for s in SETTINGS if s.key == key) for key in ("asr_factor", "offsets"))
    assert isinstance(asr, WholeNumber)
    assert isinstance(offsets, Number)
    least, most = offsets.limits
    stores = {
        "with_asr": [f"changed.asr_factor = value + {min(asr.words.values())}"],
        "with_offsets": [
            f"if not (value.{part} >= {least:.1f} and value.{part} <= {most:.1f}):"
            f" raise ValueError('offsets.{part} must be from {least} to {most}')\n"
            f"core.store_number(changed, {SETTINGS.index(offsets)}, {slot}, value.{part})"
            for slot, part in enumerate(offsets.parts)
        ],
    }
    members = []
    for each in row.members:
        if lines := stores.get(each.signature.partition("(")[0]):
            checked = "core.prepare(changed)\ncheck(core.check_method(changed), core.fault_message)"
            body = ("changed = record", *lines, checked, "return changed")
            members.append(replace(each, body="\n".join(body)))
        elif not each.signature.startswith("title:"):  # the presets' titles are left out
            members.append(each)
    return replace(row, members=members)


def _offered(api: model.Api) -> model.Api:
    """Only what `_OFFERED` needs, and nothing that is compared or stored."""
    pending = [
        each
        for each in api.functions
        if each.name in _OFFERED.get(each.owner.name if each.owner else "", "").split()
    ]
    kept: set[model.Function] = set()
    kinds: set[ir.Type] = set()
    while pending:
        kept.add(function := pending.pop())
        nodes = [each for each in ir.walk(*function.body) if isinstance(each, ir.Expression)]
        kinds |= {function.result, *(each.type for each in nodes)}
        pending += {each.function for each in nodes if isinstance(each, model.Invoke)} - kept
    enums = [each for each in api.enums if each in kinds]
    structs = [each for each in api.structs if each in kinds]
    owners: list[model.Enum | model.Struct] = [*enums, *structs]
    for owner in owners:
        owner.members = [each for each in owner.members if each in kept]
    for struct in structs:
        struct.same, struct.remade_by = [], None
    return model.Api(enums, structs, [each for each in api.calls if each in kept])
