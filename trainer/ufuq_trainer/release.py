"""Every archive of a release, each as its ecosystem's own tool makes it."""

import shutil
import subprocess
import sys
import tempfile
from collections.abc import Collection, Iterator
from importlib import import_module
from pathlib import Path

import ufuq

from .transpile.packages import LANGUAGES

PACKAGES = ("python", *LANGUAGES)
# Arduino's editor takes only a zip, and .NET's users expect one.
_ZIPPED = ("c", "csharp")
_IN_MAVEN = ("java", "kotlin")


def build_archives(root: Path, out_dir: Path, only: Collection[str] = ()) -> Iterator[str]:
    """Writes the archives of the clone at `root`, and yields each package's name before it."""
    if not (root / "generated").is_dir():
        raise ufuq.UfuqError(f"{root} is not a clone of ufuq: run this in one, or pass --root")
    for name in only or PACKAGES:
        yield name
        with tempfile.TemporaryDirectory() as scratch:
            made = Path(scratch) / "made"
            made.mkdir()
            try:
                _archive(name, root.resolve(), made)
            except FileNotFoundError as error:
                raise ufuq.UfuqError(f"{name} needs {error.filename}, which is missing") from None
            except subprocess.CalledProcessError as error:
                raise ufuq.UfuqError(f"{error.cmd[0]} could not make the {name} package") from None
            shutil.copytree(made, out_dir, dirs_exist_ok=True)


def _archive(name: str, root: Path, made: Path) -> None:
    package_dir = root / "generated" / name
    if name == "python":
        _run(root, sys.executable, "-m", "hatchling", "build", "--directory", made)
    elif name == "javascript":
        _run(package_dir, "npm", "pack", "--silent", "--pack-destination", made)
    elif name == "rust":
        # In a copy, since cargo leaves a lock file beside the manifest.
        crate = shutil.copytree(package_dir, made.parent / "crate")
        _run(crate, "cargo", "package", "--quiet", "--offline", "--no-verify", "--target-dir", "t")
        shutil.copy(crate / "t" / "package" / f"ufuq-{ufuq.__version__}.crate", made)
    elif name in _IN_MAVEN:
        language = import_module(f"{__package__}.transpile.languages.{name}")
        language.archives(package_dir, made / "maven")
    else:
        shutil.copytree(package_dir, made.parent / "ufuq")
        stem = made / f"ufuq-{name}-{ufuq.__version__}"
        shutil.make_archive(str(stem), "zip" if name in _ZIPPED else "gztar", made.parent, "ufuq")


def _run(folder: Path, *command: str | Path) -> None:
    subprocess.run(command, cwd=folder, check=True, stdout=subprocess.DEVNULL)
