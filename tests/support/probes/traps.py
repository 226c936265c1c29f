"""Every construct of the subset, and every place where another language differs from Python."""

from math import atan2, ceil, degrees, exp, floor, isfinite, isinf, isnan, log, pi, radians, sqrt

from .traps_shapes import ORIGIN, Basket, Counter, bump, point, scale, tally
from .traps_shapes import double as twice

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .traps_shapes import Point

    Halves = tuple[int, int]
    """A whole number in two parts.

    lesser: rounded down
    greater: the rest
    """

    Row = tuple[str, int, Point, tuple[int, ...]]
    """A row of a table.

    name: a text
    default: a keyword elsewhere
    at: a shape within a shape
    steps: a table within a table
    """

ABSENT = float("nan")
TURN = 2 * pi  # computed, and so evaluated by Python
HALF = 2.5
LOW, HIGH = -3, 4
FIRST, SECOND = range(2)
GREETING = 'say "??/ $name \\ {x}" */'
NAMES = ("fajr", "", "isha")
SMALL = (3, -2, 127, -128)
WIDE = (70000, -1000000000)
WEIGHTS = (1, 0.5, LOW)
PACKED = b'\x00\x7f\x80\xff\\"a1'
CHUNKS = (b"\x01\xfe", b"", b"z")
ROWS: "tuple[Row, ...]" = (("one", LOW, (1.5, 2), (1, 2, 3)), ("two", 2, ORIGIN, ()))
COUNTERS = (Counter(7), Counter(8, 2))


def answer(texts: tuple[str, ...], numbers: tuple[float, ...], results: list[float]) -> int:
    """Runs the trap named by the first text, on the second text and on two numbers."""
    trap = texts[0]
    a, b = numbers[0], numbers[1]
    if trap == "whole_division":
        return _whole_division(int(a), int(b), results)
    if trap == "real_division":
        return _real_division(a, b, results)
    if trap == "absence":
        return _absence(a, b, results)
    if trap == "precedence":
        return _precedence(a, b, results)
    if trap == "scopes":
        return _scopes(a, int(b), results)
    if trap == "tables":
        return _tables(abs(int(a)), results)
    if trap == "records":
        return _records(a, int(b), results)
    if trap == "order":
        return _order(a, int(b), results)
    if trap == "index":
        return _index(int(a), int(b), results)
    if trap == "texts":
        return _texts(texts[1], results)
    raise ValueError('there is no such "trap"')


def _whole_division(a: int, b: int, results: list[float]) -> int:
    quotient, remainder = divmod(a, b)
    results[0] = quotient
    results[1] = remainder
    results[2] = a / b
    results[3] = -a // 7 * 7 + -a % 7
    results[4] = abs(a) >> 1 & 3 | 1 << abs(b) % 8 ^ 5
    results[5] = min(a, b, 0) + max(a, b) * abs(b)
    a //= 2
    b %= 5
    results[6] = a - -b
    results[7] = 1.0 if abs(a) & 1 == 0 else 7 / 2
    results[8] = a * b
    return 9


def _real_division(a: float, b: float, results: list[float]) -> int:
    results[0] = a // b
    results[1] = a % b
    results[2] = a // 60.0 * 60.0
    results[3] = a % 360
    results[4] = int(a) + int(HALF) + int(-HALF / 2.0)
    results[5] = floor(a) + ceil(b)
    results[6] = floor(a / 2) % 3
    # Fused into one rounding, this is not zero.
    product = a * b
    results[7] = 1e17 * (a * b - product)
    return 8


def _absence(a: float, b: float, results: list[float]) -> int:
    results[0] = min(a, b)
    results[1] = max(a, b)
    results[2] = int(isnan(a)) + 2 * int(isinf(a)) + 4 * int(isfinite(b))
    results[3] = 1.0 if not a < b else ABSENT
    results[4] = -float("inf") if a != b else abs(a)
    a = a if a < b else 7.0
    b = 2.0 * b if b == b else b
    results[5] = a + int(b != b)
    return 6


def _precedence(a: float, b: float, results: list[float]) -> int:
    results[0] = int(LOW < a <= b < HIGH)
    results[1] = int(not (a > 0.0 and b > 0.0) or (a < b) == (b < 1.0))
    results[2] = a - (b - a) - -a / (b * 3.0) * -(a + b)
    results[3] = (a if a > b else b) * (1 if a > 0.0 else 0.5 if b > 0.0 else -1)
    results[4] = a**2 - abs(b) ** 0.5 - -(b**2)
    results[5] = int(int(a) in (LOW, 0, 1)) + 2 * int(int(b) not in SMALL)
    results[6] = degrees(atan2(a, b)) + radians(a) + log(exp(1.0) + sqrt(abs(a))) + TURN
    results[7] = (0.1 + 0.2) * 1e-7 + 1e22 * 1e-22
    return 8


def _scopes(new: float, count: int, results: list[float]) -> int:
    # These names are keywords, or hide a function, in one language or another.
    if new > 0.0:
        var = new
        double = twice(var)
    elif count > 0:
        double = 1.0
    else:
        var = -new
        double = var + 1.0
    new, double = double, new
    results[0] = new - double
    total = 0
    for step in range(count):
        count -= 1  # the range is fixed already
        if step == 1:
            continue
        total += step
    for step in range(10, -1, -3):
        total += step
    for _ in range(2):
        for _ in range(1, 6, 2):
            total += 1
    while True:
        total += 7
        if total % 5 == 0:
            found = total
            break
    while total > 40 and count < 100:
        total -= 9
    results[1] = found + total + count
    low = high = 0.0
    for side in (new, -1.0, double):
        low, high = min(low, side), max(high, side - low)
    for place, side in enumerate((low, high)):
        high += place * side
    results[2] = low + high
    first, second = _halves(count)
    results[3] = first - second + _ignores(new)
    return 4


def _halves(whole: int) -> "Halves":
    return whole // 2, whole - whole // 2


def _ignores(unused: float, fallback: float = HALF) -> float:
    return fallback


def _tables(at: int, results: list[float]) -> int:
    results[0] = SMALL[at % len(SMALL)] * WIDE[0] + WIDE[at % 2] // 1000
    results[1] = WEIGHTS[at % 3] + PACKED[at % len(PACKED)] * 256
    results[2] = _sum(SMALL) + _sum(()) + _sum((at, 1)) + _sum((5, 6))
    results[3] = 0.0
    for position, chunk in enumerate(CHUNKS):
        for byte in chunk:
            results[3] += byte * position + byte
    for name, default, (x, y), steps in ROWS:
        results[3] += len(name) * default + x * y + _sum(steps)
    row = ROWS[at % 2]
    results[4] = row[SECOND] + len(row[FIRST])
    where = point(at, 0.5) if at > 2 else ORIGIN
    results[5] = where[at % 2] + scale(where, by=3.0)[SECOND] + scale((1.0, 2.0))[FIRST]
    results[6] = COUNTERS[at % 2].count + COUNTERS[1].step
    return 7


def _sum(items: tuple[int, ...]) -> int:
    total = 0
    for item in items:
        total += item
    return total


def _records(weight: float, step: int, results: list[float]) -> int:
    basket = Basket("figs", SMALL)
    other = Basket("dates")
    basket.counter.step = step
    bump(basket.counter, basket.counter.step)
    before = bump(basket.counter, 2)
    _fill(basket, weight)
    tally(other.weights, 1.0)
    basket.at = scale(point(weight, 1.0))
    results[0] = before + basket.counter.count + other.counter.count
    results[1] = basket.weights[0] + basket.weights[2] * len(basket.weights) + other.weights[1]
    results[2] = _sum(basket.sizes) + _sum(other.sizes) + basket.at[FIRST] + other.at[SECOND]
    chosen = basket.counter if weight > 0.0 else other.counter
    results[3] = chosen.count + int(basket.is_full) + int(basket.labels[1] == "figs")
    made = _started(step)
    made.count += 1
    results[4] = made.count + _started(2).count + _count_of(_started(3)) + _count_of(Counter(4))
    few = [weight, 2.0]
    seen = [0] * 3
    seen[step % 3] += 1
    tally(few, few[1])
    results[5] = few[0] + few[1] + seen[0] + len(other.labels[0])
    results[6] = _last_weight(basket)
    return 7


def _order(weight: float, at: int, results: list[float]) -> int:
    """Each call is made once, and in Python's order."""
    counter = Counter(0)
    results[0] = min(bump(counter, 1), at)
    results[1] = max(weight, bump(counter, 1))
    results[2] = abs(bump(counter, 1)) % 3
    results[3] = 7 // bump(counter, 1) + int(isnan(weight))
    results[4] = bump(counter, 1) % 2.5
    results[5] = SMALL[bump(counter, 1) % 4]
    results[6] = 0
    for turn in range(bump(counter, 1), bump(counter, 3)):
        results[6] += turn
    basket = Basket("figs")
    for _ in range(basket.counter.count):
        bump(basket.counter, 1)
    few = [0, 0, 0, 0]
    at, few[at] = 3 - at, at
    few[counter.count % 4], later = 9, bump(counter, 1)
    results[7] = few[0] + 10 * few[1] + 100 * few[2] + 1000 * few[3]
    results[8] = 100 * later + basket.counter.count
    return 9


def _index(kind: int, at: int, results: list[float]) -> int:
    """Each of these has other memory on both sides, which no sanitizer guards."""
    basket = Basket("figs", SMALL)
    if kind == 0:
        results[0] = basket.weights[at]
    elif kind == 1:
        results[0] = _at(basket.weights, at)
    else:
        results[0] = ord(basket.name[at + 1])
    return 1


def _at(weights: list[float], at: int) -> float:
    return weights[at]


def _last_weight(basket: Basket) -> float:
    return _last(basket.weights)


def _last(weights: list[float]) -> float:
    return weights[len(weights) - 1]


def _fill(basket: Basket, weight: float) -> None:
    if weight == 0.0:
        return
    basket.weights[2] = weight
    basket.labels[1] = basket.name
    basket.is_full = True
    basket.counter = Counter(basket.counter.count, step=3)
    tally(basket.weights, basket.weights[2])


def _started(step: int) -> Counter:
    counter = Counter(0, step)
    bump(counter, 5)
    return counter


def _count_of(counter: Counter) -> int:
    return counter.count


def _texts(text: str, results: list[float]) -> int:
    results[0] = len(text) + len(GREETING)
    results[1] = int(text in NAMES) + 2 * int(text != GREETING) + 4 * int(_name(2) == text)
    digest = 0
    for at in range(len(GREETING)):
        digest = (digest * 31 + ord(GREETING[at])) % 100003
    for at in range(len(text)):
        digest += ord(text[at]) - ord("0")
    results[2] = digest
    results[3] = int(_name(3) == "Façade ″ فجر")
    return 4


def _name(position: int) -> str:
    """A comment stays one: */ /* \\u000a ??/ <b> & @param."""
    return NAMES[position] if position < len(NAMES) else "Façade ″ فجر"  # ends with \
