"""Swift: the core, the API and the package for SwiftPM."""

from .package import core_files, package_files, root_files

__all__ = ["core_files", "package_files", "root_files"]
