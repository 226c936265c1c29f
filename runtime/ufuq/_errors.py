"""The one error type, and the checks that raise it."""

TYPE_CHECKING = False

if TYPE_CHECKING:
    from collections.abc import Collection, Iterable


class UfuqError(ValueError):
    """Input that ufuq cannot answer for. The message names the cause."""


def unknown_name(
    kind: str, name: object, known: "Iterable[str]", most_listed: int = 40
) -> UfuqError:
    """The error for a name that is not among `known`: the nearest ones, or else all if few."""
    from difflib import get_close_matches

    by_lower_case = {candidate.lower(): candidate for candidate in known}
    wanted = str(name)[:80].lower()
    nearest = [each for each in by_lower_case if each.endswith("/" + wanted)]
    nearest = nearest or get_close_matches(wanted, by_lower_case)
    hint = ""
    if nearest:
        hint = "; did you mean " + " or ".join(by_lower_case[each] for each in nearest) + "?"
    elif 0 < len(by_lower_case) <= most_listed:
        hint = "; choose from " + ", ".join(by_lower_case.values())
    return UfuqError(f"unknown {kind} {name!r:.80}{hint}")


def checked_choice(kind: str, name: object, known: "Collection[str]") -> str:
    """`name`, if it is one of `known`."""
    if isinstance(name, str) and name in known:
        return name
    raise unknown_name(kind, name, known)


def checked_number(name: str, value: object, low: float, high: float) -> float:
    """`value` as a float, if it is a number from `low` to `high`."""
    if type(value) is float and low <= value <= high:
        return value
    if isinstance(value, bool) or not hasattr(value, "__float__"):
        raise UfuqError(f"{name} must be a number, not {value!r:.80}")
    try:
        number = float(value)
    except (OverflowError, TypeError, ValueError):
        number = float("nan")
    if not low <= number <= high:
        raise UfuqError(f"{name} must be from {low:g} to {high:g}, not {number:g}")
    return number
