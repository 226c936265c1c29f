"""Files that users keep: written whole or not at all, and read by format version."""

import json
import os
from collections.abc import Iterable
from contextlib import suppress

from ._errors import UfuqError
from ._inputs import refuse_input

_WIDEST_CHARACTER_BYTES = 4
_PIECE_BYTES = 1 << 16


def write_atomically(path: str | os.PathLike[str], content: bytes | Iterable[str]) -> None:
    """Write bytes, or text as UTF-8, whole or in pieces. On failure the old file is untouched."""
    path = _checked_path(path)
    refuse_input(path)
    if os.path.exists(path) and not os.path.isfile(path):
        raise UfuqError(f"cannot write {path}: it is not a regular file")
    target = os.path.realpath(path)
    partial = f"{target}.{os.urandom(4).hex()}.partial"
    try:
        with open(partial, "xb") as file:
            pieces = [content] if isinstance(content, str | bytes) else content
            file.writelines(each if isinstance(each, bytes) else each.encode() for each in pieces)
        if os.path.exists(target):
            os.chmod(partial, os.stat(target).st_mode)
        os.replace(partial, target)
    except OSError as error:
        raise UfuqError(f"cannot write {path}: {error.strerror}") from error
    finally:
        if os.path.exists(partial):
            os.remove(partial)


def read_limited(path: str | os.PathLike[str], most_bytes: int) -> bytes:
    """The bytes of a file, refusing a larger one without reading it all."""
    content = bytearray()
    try:
        with open(_checked_path(path), "rb") as file:
            while len(content) <= most_bytes and (piece := file.read(_PIECE_BYTES)):
                content += piece
    except OSError as error:
        raise UfuqError(f"cannot read {path}: {error.strerror}") from error
    if len(content) > most_bytes:
        raise UfuqError(f"{path} is larger than the limit of {most_bytes:,} bytes")
    return bytes(content)


def write_stored(
    path: str | os.PathLike[str], kind: str, version: int, fields: dict[str, object]
) -> None:
    """Write `fields` as JSON under the keys `format` and `version`."""
    document = {"format": kind, "version": version, **fields}
    write_atomically(path, json.dumps(document, indent=2, ensure_ascii=False) + "\n")


def read_json(path: str | os.PathLike[str]) -> object:
    """The JSON in a stored file. The core decides what is JSON, as it does in every language."""
    from .core.method.checks import fault_message
    from .core.method.json_text import MOST_FILE_CHARACTERS, MOST_SEARCHES, check_json

    content = read_limited(path, _WIDEST_CHARACTER_BYTES * MOST_FILE_CHARACTERS)
    try:
        text = content.decode(json.detect_encoding(content))
        # The core's check is slow in Python. Within its limits, a strict parser agrees with it.
        is_small = len(text) <= MOST_FILE_CHARACTERS and text.count('"') <= 2 * MOST_SEARCHES
        if is_small and "\\u0000" not in text:
            with suppress(ValueError, RecursionError):
                return _STRICT.decode(text)
        fault, line = check_json(text)
        if not fault:
            return json.loads(text)
    except ValueError as error:
        raise UfuqError(f"{path} is not valid JSON: {error}") from error
    raise UfuqError(f"{path}, line {line}: {fault_message(fault)}")


def _unrepeated(pairs: list[tuple[str, object]]) -> dict[str, object]:
    members = dict(pairs)
    if len(members) < len(pairs):
        raise ValueError
    return members


_STRICT = json.JSONDecoder(object_pairs_hook=_unrepeated, parse_constant=int)  # refuses NaN


def read_stored(path: str | os.PathLike[str], kind: str, version: int) -> dict[str, object]:
    """The fields of a file that `write_stored` wrote with this kind and version."""
    fields = read_json(path)
    if not isinstance(fields, dict) or fields.pop("format", None) != kind:
        raise UfuqError(f'{path} is not a {kind} file: it lacks "format": "{kind}"')
    found = fields.pop("version", None)
    if isinstance(found, bool) or found != version:
        raise UfuqError(f"{path} has format version {found!r:.20}; this ufuq reads {version}")
    return fields


def _checked_path(path: object) -> str:
    # `open` would take a number, or True, for a file descriptor, and then close that.
    if not isinstance(path, str | bytes | os.PathLike) or "\0" in (text := os.fsdecode(path)):
        raise UfuqError(f"a file's path must be a text or a Path, not {path!r:.80}")
    return text
