"""Compares codes and names in either letter case."""


def capital_at(text: str, at: int) -> int:
    """A character's code, or that of its capital if it is a small letter."""
    code = ord(text[at])
    return code - ord("a") + ord("A") if ord("a") <= code <= ord("z") else code
