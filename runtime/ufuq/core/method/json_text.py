"""Decides whether a stored file's text is JSON, since each language's parser has its own leniency.

This takes RFC 8259's grammar after an optional byte order mark, and refuses a repeated key, of
which most parsers would keep one value without a word.
"""

from .characters import MALFORMED, character_at
from .checks import NO_FAULT, NOT_JSON, REPEATED_KEY, TOO_DEEP, TOO_LARGE, TOO_MANY_KEYS

TYPE_CHECKING = False

if TYPE_CHECKING:
    from typing import Final

    JsonFault = tuple[int, int]
    """What is wrong with a text.

    fault: for `fault_message`, or 0
    line: where, counted from 1
    """

MOST_FILE_CHARACTERS: "Final" = 1000000
_MOST_DEPTH: "Final" = 8  # a place of an announced calendar in a method is at 5
# A key is new if it sorts outside all those before it, or has a hash of its own. Any other costs a
# search of its object, and a long search counts as several.
MOST_SEARCHES: "Final" = 500
_SEARCH_CHARACTERS: "Final" = 8192
_HASH_WORDS: "Final" = 17
_HASH_BITS: "Final" = 29
_END: "Final" = -2
_QUOTE: "Final" = 34
_BACKSLASH: "Final" = 92
_BYTE_ORDER_MARK: "Final" = 0xFEFF


class JsonScan:
    """A place in a JSON text. Each function that reads on gives a fault, or 0.

    text: what is being read
    size: its length
    at: the next character to read
    searches: how many keys have been searched for
    """

    __slots__ = ("at", "searches", "size", "text")

    def __init__(self, text: str, size: int) -> None:
        self.text = text
        self.size = size
        self.at = 0
        self.searches = 0


def check_json(text: str) -> "JsonFault":
    """Check a file's text before it is parsed."""
    scan = JsonScan(text, len(text))
    fault = _read_file(scan)
    line = 1
    if fault != NO_FAULT:
        for index in range(scan.at):
            if ord(text[index]) == 10:
                line += 1
    return fault, line


def _read_file(scan: JsonScan) -> int:
    if scan.size > MOST_FILE_CHARACTERS and _is_too_large(scan):
        return TOO_LARGE
    if scan.size > 0:
        code, units = character_at(scan.text, scan.size, 0)
        scan.at = units if code == _BYTE_ORDER_MARK else 0
    fault = _read_value(scan, 0)
    _skip_space(scan)
    return NOT_JSON if fault == NO_FAULT and scan.at < scan.size else fault


def _is_too_large(scan: JsonScan) -> bool:
    at = 0
    for _ in range(MOST_FILE_CHARACTERS):
        if at < scan.size:
            _, units = character_at(scan.text, scan.size, at)
            at += units
    return at < scan.size


def _read_value(scan: JsonScan, depth: int) -> int:
    _skip_space(scan)
    if _code_at(scan, scan.at) == _QUOTE:
        return _read_string(scan)
    is_object = _take(scan, "{")
    if is_object or _take(scan, "["):
        return TOO_DEEP if depth == _MOST_DEPTH else _read_members(scan, depth + 1, is_object)
    if _take(scan, "true") or _take(scan, "false") or _take(scan, "null"):
        return NO_FAULT
    return NO_FAULT if _take_number(scan) else NOT_JSON


def _read_members(scan: JsonScan, depth: int, is_object: bool) -> int:
    closing = "}" if is_object else "]"
    _skip_space(scan)
    if _take(scan, closing):
        return NO_FAULT
    first_key = scan.at
    greatest_key = scan.at
    least_key = scan.at
    hashes = [0] * _HASH_WORDS
    while True:
        if is_object:
            _skip_space(scan)
            key = scan.at
            if _code_at(scan, key) != _QUOTE or _read_string(scan) != NO_FAULT:
                return NOT_JSON
            key_hash = _key_hash(scan, key)
            word = key_hash // _HASH_BITS
            bit = key_hash % _HASH_BITS
            may_be_old = hashes[word] >> bit & 1 != 0
            hashes[word] |= 1 << bit
            if key == first_key or _key_order(scan, key, greatest_key) > 0:
                greatest_key = key
            elif _key_order(scan, key, least_key) < 0:
                least_key = key
            elif may_be_old and scan.searches >= MOST_SEARCHES:
                return TOO_MANY_KEYS
            elif may_be_old and _is_repeated(scan, first_key, key):
                return REPEATED_KEY
            _skip_space(scan)
            if not _take(scan, ":"):
                return NOT_JSON
        fault = _read_value(scan, depth)
        if fault != NO_FAULT:
            return fault
        _skip_space(scan)
        if not _take(scan, ","):
            return NO_FAULT if _take(scan, closing) else NOT_JSON


def _read_string(scan: JsonScan) -> int:
    text = scan.text
    at = scan.at + 1
    while at < scan.size:
        code = ord(text[at])
        units = 1
        if code == _QUOTE:
            scan.at = at + 1
            return NO_FAULT
        if code == _BACKSLASH:
            # C would end the text at an escaped zero.
            if _escaped_code(scan, at) <= 0:
                break
            units = _character_size(scan, at)
        elif not 32 <= code < 128:
            code, units = character_at(text, scan.size, at)
            if code < 32:
                break
        at += units
    scan.at = at
    return NOT_JSON


def _escaped_code(scan: JsonScan, at: int) -> int:
    """What the escape at a backslash stands for, or `MALFORMED`."""
    letter = _code_at(scan, at + 1)
    if letter != ord("u"):
        if letter in (_QUOTE, _BACKSLASH, ord("/")):
            return letter
        # No key that is accepted has a control character, so these need not be told apart.
        return 10 if letter in (ord("b"), ord("f"), ord("n"), ord("r"), ord("t")) else MALFORMED
    code = 0
    for index in range(at + 2, at + 6):
        digit = _code_at(scan, index)
        if ord("0") <= digit <= ord("9"):
            code = 16 * code + digit - ord("0")
        elif digit > 0 and ord("a") <= digit | 32 <= ord("f"):
            code = 16 * code + (digit | 32) - ord("a") + 10
        else:
            return MALFORMED
    return code


def _character_size(scan: JsonScan, at: int) -> int:
    """How much of a string's text stands for one of its units."""
    if ord(scan.text[at]) != _BACKSLASH:
        return 1
    return 6 if _code_at(scan, at + 1) == ord("u") else 2


def _key_order(scan: JsonScan, one_at: int, other_at: int) -> int:
    """Positive if the first of two keys sorts later, and 0 if they are the same."""
    one = one_at + 1
    other = other_at + 1
    while True:
        code = _key_code(scan, one)
        difference = code - _key_code(scan, other)
        if difference != 0 or code == _END:
            return difference
        one += _character_size(scan, one)
        other += _character_size(scan, other)


def _key_hash(scan: JsonScan, key: int) -> int:
    total = 0
    at = key + 1
    while True:
        code = _key_code(scan, at)
        # Beyond ASCII a character's units differ between languages, and all must search alike.
        if not 0 <= code < 128:
            return total
        total = (31 * total + code) % (_HASH_WORDS * _HASH_BITS)
        at += _character_size(scan, at)


def _key_code(scan: JsonScan, at: int) -> int:
    code = ord(scan.text[at])
    return _END if code == _QUOTE else _escaped_code(scan, at) if code == _BACKSLASH else code


def _is_repeated(scan: JsonScan, first_key: int, key: int) -> bool:
    """Whether an object, which has been checked up to a key, has that key already."""
    scan.searches += 1 + (key - first_key) // _SEARCH_CHARACTERS
    depth = 0
    is_at_key = True
    at = first_key
    while at < key:
        code = ord(scan.text[at])
        if code == _QUOTE:
            if is_at_key and _key_order(scan, at, key) == 0:
                return True
            is_at_key = False
            at += 1
            while ord(scan.text[at]) != _QUOTE:
                at += 2 if ord(scan.text[at]) == _BACKSLASH else 1
        elif code in (ord("{"), ord("[")):
            depth += 1
        elif code in (ord("}"), ord("]")):
            depth -= 1
        elif code == ord(","):
            is_at_key = depth == 0
        at += 1
    return False


def _take_number(scan: JsonScan) -> bool:
    _take(scan, "-")
    if not (_take(scan, "0") or _take_digits(scan)):
        return False
    if _take(scan, ".") and not _take_digits(scan):
        return False
    if not (_take(scan, "e") or _take(scan, "E")):
        return True
    if not _take(scan, "+"):
        _take(scan, "-")
    return _take_digits(scan)


def _take_digits(scan: JsonScan) -> bool:
    start = scan.at
    while ord("0") <= _code_at(scan, scan.at) <= ord("9"):
        scan.at += 1
    return scan.at > start


def _take(scan: JsonScan, word: str) -> bool:
    for index in range(len(word)):
        if _code_at(scan, scan.at + index) != ord(word[index]):
            return False
    scan.at += len(word)
    return True


def _skip_space(scan: JsonScan) -> None:
    code = _code_at(scan, scan.at)
    while code in (32, 10, 13, 9):
        scan.at += 1
        code = _code_at(scan, scan.at)


def _code_at(scan: JsonScan, at: int) -> int:
    return ord(scan.text[at]) if at < scan.size else _END
