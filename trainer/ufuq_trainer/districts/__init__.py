"""Build step: the zones and towns of the authorities that print a timetable for each."""

from .source import generate

__all__ = ["generate"]
