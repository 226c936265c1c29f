"""A package's POM, and its archives as a Maven repository."""

import hashlib
import zipfile
from collections.abc import Mapping
from pathlib import Path
from xml.etree import ElementTree

import ufuq

from ..layers import NOTICE

GROUP = "ufuq"
_LICENCES = ("LICENSE", "NOTICE")
_MANIFEST = b"Manifest-Version: 1.0\r\nAutomatic-Module-Name: ufuq\r\n\r\n"


def pom(artifact: str, rest: str) -> str:
    """`rest` is the lines of its dependencies or its build."""
    return f"""<?xml version="1.0" encoding="UTF-8"?>
<!-- {NOTICE} -->
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <groupId>{GROUP}</groupId>
  <artifactId>{artifact}</artifactId>
  <version>{ufuq.__version__}</version>
  <name>{artifact}</name>
  <description>Offline prayer times, crescent visibility and Hijri dates</description>
  <licenses>
    <license>
      <name>MIT</name>
      <comments>META-INF/NOTICE names the sources of its data.</comments>
    </license>
  </licenses>
{rest}</project>
"""


def files_under(folder: Path, pattern: str = "**/*") -> dict[str, bytes]:
    found = sorted(each for each in folder.glob(pattern) if each.is_file())
    return {each.relative_to(folder).as_posix(): each.read_bytes() for each in found}


def publish(
    package_dir: Path, out_dir: Path, jars: Mapping[str, Mapping[str, bytes]]
) -> list[Path]:
    """Writes the POM and a jar for each classifier; the main jar's is empty. Gives their paths."""
    text = (package_dir / "pom.xml").read_bytes()
    project = ElementTree.fromstring(text)
    artifact, version = (project.findtext(f"{{*}}{tag}", "") for tag in ("artifactId", "version"))
    folder = out_dir / GROUP / artifact / version
    folder.mkdir(parents=True, exist_ok=True)
    # Android leaves those at the top of META-INF out of an app, and scanners look only there.
    notices = {
        f"{where}/{name}": (package_dir / name).read_bytes()
        for where in ("META-INF", "META-INF/ufuq")
        for name in _LICENCES
    }
    paths = [folder / f"{artifact}-{version}.pom"]
    paths[0].write_bytes(text)
    for classifier, files in jars.items():
        paths.append(folder / f"{'-'.join(filter(None, (artifact, version, classifier)))}.jar")
        with zipfile.ZipFile(paths[-1], "w") as jar:
            for name, content in {"META-INF/MANIFEST.MF": _MANIFEST, **notices, **files}.items():
                # A ZipInfo has a fixed date, so the same sources give the same jar.
                jar.writestr(zipfile.ZipInfo(name), content, zipfile.ZIP_DEFLATED)
    for path in paths:
        Path(f"{path}.sha1").write_text(hashlib.sha1(path.read_bytes()).hexdigest())
    return paths
