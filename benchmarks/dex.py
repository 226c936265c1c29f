"""Prints a program's bytes of dex after ProGuard: python dex.py MAIN_CLASS CLASSES_OR_JAR...

It needs .ci/install-android, and leaves `shrunk.jar` in the current folder.
"""

import shutil
import subprocess
import sys
import zipfile
from pathlib import Path

_JAVA_8 = (52).to_bytes(2, "big")
# As Android's own rules for ProGuard have them.
_RULES = """
-optimizations !code/simplification/arithmetic,!code/simplification/cast,!field/*,!class/merging/*
-optimizationpasses 5
-allowaccessmodification
-keepclassmembers enum * { public static **[] values(); public static ** valueOf(...); }
-dontnote
-dontwarn org.jetbrains.annotations.**,kotlin.**
"""


def _java_8_library() -> Path:
    """Debian's ProGuard cannot read a newer JDK's classes, but a JDK keeps Java 8's signatures."""
    home = Path(shutil.which("javac") or "javac").resolve().parent.parent
    path = Path("java-8.jar")
    with zipfile.ZipFile(home / "lib" / "ct.sym") as known, zipfile.ZipFile(path, "w") as jar:
        for name in known.namelist():
            releases, _, inner = name.partition("/java.base/")
            if "8" in releases and inner.endswith(".sig"):
                data = known.read(name)
                jar.writestr(inner.removesuffix("sig") + "class", data[:6] + _JAVA_8 + data[8:])
    return path


main, *inputs = sys.argv[1:]
rules = [f"-injars {each}(!META-INF/**)" for each in inputs]
rules += [f"-libraryjars {_java_8_library()}", "-outjars shrunk.jar", "-forceprocessing", _RULES]
rules.append(f"-keep class {main} {{ public static void main(java.lang.String[]); }}")
Path("rules.pro").write_text("\n".join(rules))
for command in "proguard @rules.pro", "dx --dex --min-sdk-version=26 --output=a.dex shrunk.jar":
    subprocess.run(command.split(), check=True, stdout=subprocess.DEVNULL)
print(Path("a.dex").stat().st_size)
