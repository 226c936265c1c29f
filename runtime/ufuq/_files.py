"""Files that users keep: written whole or not at all, and read by format version."""

import json
import os
from collections.abc import Iterable

from ._errors import UfuqError
from ._inputs import refuse_input

_WIDEST_CHARACTER_BYTES = 4
_PLAIN_CHARACTERS = 16_000


def write_atomically(path: str | os.PathLike[str], content: bytes | Iterable[str]) -> None:
    """Write bytes, or text as UTF-8, whole or in pieces. On failure the old file is untouched."""
    _refuse_non_path(path)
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
    _refuse_non_path(path)
    try:
        with open(path, "rb") as file:
            content = file.read(most_bytes + 1)
    except OSError as error:
        raise UfuqError(f"cannot read {path}: {error.strerror}") from error
    if len(content) > most_bytes:
        raise UfuqError(f"{path} is larger than the limit of {most_bytes:,} bytes")
    return content


def write_stored(
    path: str | os.PathLike[str], kind: str, version: int, fields: dict[str, object]
) -> None:
    """Write `fields` as JSON under the keys `format` and `version`."""
    document = {"format": kind, "version": version, **fields}
    write_atomically(path, json.dumps(document, indent=2, ensure_ascii=False) + "\n")


def read_json(path: str | os.PathLike[str]) -> object:
    """The JSON in a stored file. The core decides what is JSON, as it does in every language."""
    from .core.method.checks import fault_message
    from .core.method.json_text import MOST_FILE_CHARACTERS, check_json

    content = read_limited(path, _WIDEST_CHARACTER_BYTES * MOST_FILE_CHARACTERS)
    try:
        text = content.decode(json.detect_encoding(content))
        if (plain := _plain_json(text)) is not None:
            return plain
        fault, line = check_json(text)
        if not fault:
            return json.loads(text)
    except ValueError as error:
        raise UfuqError(f"{path} is not valid JSON: {error}") from error
    raise UfuqError(f"{path}, line {line}: {fault_message(fault)}")


def _plain_json(text: str) -> object:
    """A short, flat file that the core would surely accept, or None. Its check is slow here."""

    def unrepeated(pairs: list[tuple[str, object]]) -> dict[str, object]:
        members = dict(pairs)
        if len(members) < len(pairs) or isinstance(members.get("calendar"), dict):
            raise ValueError
        return members

    if len(text) > _PLAIN_CHARACTERS or "\\" in text:
        return None
    try:
        # `int` refuses NaN and Infinity.
        return json.loads(text, object_pairs_hook=unrepeated, parse_constant=int)
    except (ValueError, RecursionError):
        return None


def read_stored(path: str | os.PathLike[str], kind: str, version: int) -> dict[str, object]:
    """The fields of a file that `write_stored` wrote with this kind and version."""
    fields = read_json(path)
    if not isinstance(fields, dict) or fields.pop("format", None) != kind:
        raise UfuqError(f'{path} is not a {kind} file: it lacks "format": "{kind}"')
    found = fields.pop("version", None)
    if isinstance(found, bool) or found != version:
        raise UfuqError(f"{path} has format version {found!r:.20}; this ufuq reads {version}")
    return fields


def _refuse_non_path(path: object) -> None:
    # `open` would take a number, or True, for a file descriptor, and then close that.
    if not isinstance(path, str | bytes | os.PathLike):
        raise UfuqError(f"a file's path must be a text or a Path, not {path!r:.80}")
