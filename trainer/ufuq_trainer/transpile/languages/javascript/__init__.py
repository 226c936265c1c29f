"""JavaScript: the core, the API and the npm package."""

from .package import core_files, package_files, root_files

__all__ = ["core_files", "package_files", "root_files"]
