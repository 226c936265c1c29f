"""Java 8, for the JVM and Android."""

from .package import archives, core_files, package_files
from .printer import Java

__all__ = ["Java", "archives", "core_files", "package_files"]
