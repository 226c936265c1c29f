"""The options that commands share: the date, the language, and where the answer goes."""

import io
import os
import sys
from argparse import ArgumentParser, Namespace
from datetime import date, datetime, tzinfo

from .._errors import UfuqError

TYPE_CHECKING = False

if TYPE_CHECKING:
    from argparse import _ArgumentGroup
    from collections.abc import Iterable, Sequence

    from .._language import Language

# Replacing /dev/stdout would destroy the file that the shell is appending to.
_STANDARD_OUTPUT = (None, "-", "/dev/stdout")
_FORMAT_OF_SUFFIX = {"txt": "text", "htm": "html", "ical": "ics", "h": "header"}


def note(text: str) -> None:
    """Tell the user something, without putting it in the answer."""
    print(text, file=sys.stderr)


def add_date_option(parser: ArgumentParser, meaning: str = "the date") -> None:
    parser.add_argument("--date", metavar="YYYY-MM-DD", help=f"{meaning} (default: today)")


def date_from(options: Namespace, tz: tzinfo | None = None) -> date:
    """`--date`, or else today in `tz`, or else today on this computer."""
    return datetime.now(tz).date() if options.date is None else parse_date(options.date)


def parse_date(text: str) -> date:
    year, month, day = parse_numbers(text, "YYYY-MM-DD")
    try:
        return date(year, month, day)
    except ValueError as error:
        raise UfuqError(f"{text} is not a date: {error}") from None


def parse_numbers(text: str, layout: str) -> list[int]:
    """The numbers of a text laid out like `YYYY-MM`. The year has to be in full."""
    parts = text.strip().split("-")
    if (
        len(parts) != layout.count("-") + 1
        or len(parts[0]) != 4
        or not all(part.isdecimal() and len(part) <= 4 for part in parts)
    ):
        raise UfuqError(f"expected {layout}, not {text!r:.80}")
    return [int(part) for part in parts]


def add_language_option(parser: "ArgumentParser | _ArgumentGroup") -> None:
    parser.add_argument(
        "--language",
        "--lang",
        default="en",
        metavar="TAG|FILE",
        help="such as ar or en-US (see `ufuq languages`), or a language file",
    )


def language_from(options: Namespace) -> "Language":
    from .._language import get_language, load_language

    return (load_language if names_a_file(options.language) else get_language)(options.language)


def names_a_file(text: str) -> bool:
    """Whether an option that takes a name or a file was given a file."""
    return text.lower().endswith(".json") or "/" in text or os.sep in text


def add_output_options(parser: ArgumentParser, formats: "Sequence[str]" = ("text", "json")) -> None:
    """`--format` and `--out`. The first of `formats` is the default."""
    group = parser.add_argument_group("output")
    group.add_argument(
        "--format",
        choices=formats,
        type=_format_named,
        help=f"default: by the ending of --out, or else {formats[0]}",
    )
    group.add_argument("--out", metavar="FILE", help="write to this file instead of printing")
    parser.set_defaults(formats=formats)


def _format_named(name: str) -> str:
    return _FORMAT_OF_SUFFIX.get(name.lower(), name.lower())


def format_from(options: Namespace) -> str:
    """`--format`, or else the format that the name in `--out` implies, or else the default."""
    suffix = os.path.splitext(options.out or "")[1][1:]
    chosen: str = options.format or _format_named(suffix) or options.formats[0]
    if chosen not in options.formats:
        raise UfuqError(
            f"cannot tell the format from the name {options.out}; "
            f"add --format with one of {', '.join(options.formats)}"
        )
    return chosen


def emit(options: Namespace, text: "str | Iterable[str]") -> None:
    """Print text, whole or in pieces, or write it to `--out`. It ends its own lines."""
    if options.out not in _STANDARD_OUTPUT:
        from .._files import write_atomically

        write_atomically(options.out, text)
        return
    if isinstance(sys.stdout, io.TextIOWrapper):
        # The formats fix their own encoding and line ends, whatever the system's are.
        sys.stdout.reconfigure(encoding="utf-8", errors="replace", newline="")
    sys.stdout.writelines([text] if isinstance(text, str) else text)
