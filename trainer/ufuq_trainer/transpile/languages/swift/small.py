"""The library `UfuqSmall`: a day and its events, by the presets that need no table.

A linker keeps every conformance of a Swift module, and decoding a method can need any rule or
table. So `Ufuq` cannot shrink to what an app calls, and a small app needs a module of its own.
On Linux the linker keeps or drops a whole file, and keeps any that declares a type. So types,
presets and what few apps call each have files apart.
"""

from collections.abc import Mapping, Sequence

import ufuq
from ufuq.core.base.zone_table import NO_ZONE
from ufuq.core.models.presets import PRESET_NAMES

from ... import ir
from ...api import model
from ...app_package import with_names
from ...by_module import spaced
from ...layout import spelled
from ...linking import Linking
from ...reader import read_core
from .api import SwiftApi
from .printer import Swift

# The core's modules and folders that it lacks. No setting that it offers can lead to them.
_LEFT_OUT = (
    *("base.zone_names", "base.zone_table", "calendar_dates", "calendars", "congregation"),
    *("district_times", "method.table_checks", "mosque", "mosque_times", "sky.heights"),
)
# Its public functions, by their file and then their owner. It has whatever they need.
_OFFERED = {
    "": {
        "": "prayer_times upcoming _new_method",
        "PrayerMethod": "times",
        "PrayerTimes": "fajr sunrise dhuhr asr maghrib isha imsak midnight last_third time",
        "Prayer": "name is_friday end",
        "Upcoming": "_start _step",
    },
    "Changes": {"PrayerMethod": "asr with_asr offsets with_offsets"},
    "NextPrayer": {"": "next_prayer current_prayer"},
    "Qibla": {"": "qibla"},
}
LAYER_FILES = (
    *("CivilDate", "Conversions", "Place", "PlaceClock", "PrayerMethod+Changes", "Shorthands"),
    "UfuqError",
)


class SmallCore(Swift):
    def is_visible(self, definition: ir.Definition) -> bool:
        return True

    def module_files(self, module: ir.Module) -> dict[str, str]:
        types = [each for each in module.definitions if isinstance(each, ir.Shape | ir.Record)]
        others = [each for each in module.definitions if each not in types]
        files: dict[str, str] = {}
        for name, definitions in (module.name, others), (f"{module.name}_types", types):
            if definitions:
                files |= super().module_files(ir.Module(name, module.doc, list(definitions)))
        return files


class SmallApi(SwiftApi):
    package_prefix = "UfuqSmall."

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

    def api_files(self) -> dict[str, str]:
        needs = {file: _needed(self.api, names) for file, names in _OFFERED.items()}
        common = needs.pop("")
        files = {
            f"API/{file}Calls.swift": self._extensions([f for f in functions if f not in common])
            for file, functions in needs.items()
        }
        files |= {f"Presets/{spelled(n, 'pascal')}.swift": self._preset(n) for n in self._presets}
        self.api = _narrowed(self.api, common, [f for each in needs.values() for f in each])
        return files | super().api_files()

    def presets(self) -> list[str]:
        return []

    def _extensions(self, functions: Sequence[model.Function]) -> str:
        blocks = [self.api_function(each) for each in functions if not each.owner]
        for owner in dict.fromkeys(each.owner for each in functions if each.owner):
            members = spaced(self.api_function(each) for each in functions if each.owner is owner)
            blocks.insert(0, self.braced(f"extension {owner.name}", members))
        return self.file(["import Foundation"], *blocks)

    def _preset(self, name: str) -> str:
        function, title = self.program.find(f"models.presets.{name}"), ufuq.get_method(name).title
        assert isinstance(function, ir.Function)
        self.enter(function)
        record = self.braced(
            "private func numbers() -> Core.Method", self.statements(function.body)
        )
        making = ["var record = numbers()", f"record.title = {self.string(title)}"]
        making.append("return _newMethod(record: record)")
        start = f"public static let {self.case_name(name)}: PrayerMethod ="
        constant = [*self.doc_comment(f"{title}."), *self.braced(start, making, "}()")]
        return self.file(self.braced("extension PrayerMethod", constant), record)


def _is_left_out(definition: ir.Definition) -> bool:
    return any(f"{definition.module}.".startswith(f"ufuq.core.{each}.") for each in _LEFT_OUT)


def _needed(api: model.Api, names: Mapping[str, str]) -> list[model.Function]:
    """The functions so named, by their owners, and all that they call."""
    pending = [
        each
        for each in api.functions
        if each.name in names.get(each.owner.name if each.owner else "", "").split()
    ]
    found: set[model.Function] = set()
    while pending:
        found.add(function := pending.pop())
        calls = (each for each in ir.walk(*function.body) if isinstance(each, model.Invoke))
        pending += {each.function for each in calls} - found
    return [each for each in api.functions if each in found]


def _narrowed(
    api: model.Api, kept: Sequence[model.Function], apart: Sequence[model.Function]
) -> model.Api:
    """Only the `kept` functions, the types that they and the others use, and nothing stored."""
    kinds: set[ir.Type] = set()
    for function in (*kept, *apart):
        nodes = [each for each in ir.walk(*function.body) if isinstance(each, ir.Expression)]
        kinds |= {function.result, *(each.type for each in function.parameters)}
        kinds |= {each.type for each in nodes}
    enums = [each for each in api.enums if each in kinds]
    structs = [each for each in api.structs if each in kinds]
    owners: list[model.Enum | model.Struct] = [*enums, *structs]
    for owner in owners:
        owner.members = [each for each in owner.members if each in kept]
    for struct in structs:
        struct.same, struct.remade_by = struct.same * struct.is_value, None
    return model.Api(enums, structs, [each for each in api.calls if each in kept])
