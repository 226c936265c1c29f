"""One row in the declarations adds a setting to Python, C and JavaScript."""

import os
import shutil
import subprocess
import sys

from support.tools import ROOT, program

ROW = '    Number("tahajjud_minutes", default=40, least=5, most=90, doc="Its lead on Fajr"),\n'
BUILD = """
from pathlib import Path
from ufuq_trainer.transpile import packages
packages.LANGUAGES = ("c", "javascript")
for path, text in packages.generate(None).files.items():
    Path(path).parent.mkdir(parents=True, exist_ok=True)
    Path(path).write_text(text, "utf-8")
"""
IN_PYTHON = """
import ufuq
method = ufuq.Method.from_dict(ufuq.get_method("mwl", tahajjud_minutes=55).to_dict())
print(ufuq.get_method("mwl").tahajjud_minutes, method.replace(asr_factor=2).tahajjud_minutes)
try:
    method.replace(tahajjud_minutes=91)
except ufuq.UfuqError as error:
    print(error)
"""
IN_JAVASCRIPT = """
import { getMethod, methodFromJSON } from "ufuq";
const method = methodFromJSON(JSON.stringify(getMethod("mwl", { tahajjudMinutes: 55 })));
console.log(getMethod(method, { asrFactor: 2 }).toJSON().tahajjud_minutes);
try { getMethod(method, { tahajjudMinutes: 91 }); } catch (error) { console.log(error.message); }
"""
IN_C = r"""
#include <stdio.h>
#include "ufuq.h"
int main(void) {
    static ufuq_method method;
    char cause[200];
    ufuq_setting change = {.key = "tahajjud_minutes", .number = 55};
    ufuq_get_method("mwl", &method);
    printf("%g ", method.settings.tahajjud_minutes);
    ufuq_change_method(&method, &change, 1, NULL);
    change.number = 91;
    ufuq_explain(ufuq_change_method(&method, &change, 1, NULL), cause, sizeof cause);
    printf("%g\n%s\n", method.settings.tahajjud_minutes, cause);
}
"""
REFUSAL = "tahajjud_minutes must be from 5 to 90"


def test_one_row_adds_a_setting_everywhere(tmp_path):
    gcc, node = program("gcc", "install it"), program("node", "install it")
    for folder in ("runtime", "trainer"):
        shutil.copytree(ROOT / folder, tmp_path / folder)
    path = os.pathsep.join(str(tmp_path / folder) for folder in ("runtime", "trainer"))

    def output(*command):
        environment = os.environ | {"PYTHONPATH": path}
        return subprocess.check_output(command, cwd=tmp_path, env=environment, text=True)

    rows = tmp_path / "trainer/ufuq_trainer/settings/rows.py"
    before = '    Number("ishraq_angle"'
    rows.write_text(rows.read_text("utf-8").replace(before, ROW + before), "utf-8")
    output(sys.executable, "-m", "ufuq_trainer", "build", "--only", "settings")
    output(sys.executable, "-c", BUILD)

    assert output(sys.executable, "-c", IN_PYTHON) == f"40.0 55.0\n{REFUSAL}, not 91\n"
    assert "tahajjud_minutes: float" in (tmp_path / "runtime/ufuq/_prayer/keywords.pyi").read_text()
    page = (tmp_path / "docs/reference/settings.md").read_text("utf-8")
    assert "| `tahajjud_minutes` | 40 | 5 to 90 | Its lead on Fajr |" in page

    (source,) = (tmp_path / "generated/c").rglob("ufuq.c")
    (tmp_path / "main.c").write_text(IN_C)
    output(gcc, "main.c", source, f"-I{source.parent}", "-lm", "-o", "main")
    assert output(tmp_path / "main") == f"40 55\n{REFUSAL}\n"

    package = shutil.copytree(tmp_path / "generated/javascript", tmp_path / "node_modules/ufuq")
    assert output(node, "--input-type=module", "-e", IN_JAVASCRIPT) == f"55\n{REFUSAL}\n"
    assert any("tahajjudMinutes" in each.read_text("utf-8") for each in package.rglob("*.d.ts"))
