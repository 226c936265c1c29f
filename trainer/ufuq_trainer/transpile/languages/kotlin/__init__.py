"""Kotlin Multiplatform: the core and the API are common code."""

from .package import archives, core_files, package_files

__all__ = ["archives", "core_files", "package_files"]
