"""Reads a library's manifests with PlatformIO's and Espressif's own code, and prints the result."""

import json
import sys
import tarfile

from idf_component_tools.manager import ManifestManager, UploadMode
from platformio.package.manifest.parser import ManifestParserFactory
from platformio.package.manifest.schema import ManifestSchema
from platformio.package.pack import PackagePacker

# PlatformIO would download the list.
ManifestSchema.load_spdx_licenses = staticmethod(lambda: {"licenses": [{"licenseId": "MIT"}]})

library = sys.argv[1]
found = {}
for name in "library.json", "library.properties":
    parsed = ManifestParserFactory.new_from_file(f"{library}/{name}").as_dict()
    found[name] = ManifestSchema().load_manifest(parsed)["version"]
with tarfile.open(PackagePacker(library).pack(".")) as archive:
    found["packed"] = archive.getnames()
component = ManifestManager(library, "ufuq", upload_mode=UploadMode.component)
found["idf_component.yml"] = str(component.load().version)
print(json.dumps(found))
