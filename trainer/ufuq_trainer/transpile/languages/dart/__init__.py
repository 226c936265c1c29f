"""Dart: the core, the API and the package for pub."""

from .package import core_files, package_files
from .printer import Dart

__all__ = ["Dart", "core_files", "package_files"]
