"""Runs a command that writes files, so that it loses none and leaves none half written."""

import os
import signal
from argparse import Namespace
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from .._inputs import protecting, refuse_input

_OUTPUTS = ("out", "report")
_NEVER_FILES = ("city", "format", "name", "notice", "title")
_STOP_SIGNALS = [each for each in signal.Signals if each.name in ("SIGTERM", "SIGHUP")]
_STATUS_OF_A_SIGNAL = 128  # plus its number, as shells report it


def run_writing_files(run: Callable[[Namespace], None], options: Namespace) -> None:
    given = vars(options)
    inputs = [
        os.fspath(each)
        for name, value in given.items()
        if name not in (*_OUTPUTS, *_NEVER_FILES)
        for each in (value if isinstance(value, list) else [value])
        if isinstance(each, str | os.PathLike) and os.path.isfile(each)
    ]
    with protecting(inputs), _cleaning_up_when_stopped():
        for path in filter(None, map(given.get, _OUTPUTS)):
            refuse_input(path)  # now, rather than after a long fit
        run(options)


@contextmanager
def _cleaning_up_when_stopped() -> Iterator[None]:
    """By default these signals end Python without running its `finally` blocks."""
    fatal = [each for each in _STOP_SIGNALS if signal.getsignal(each) == signal.SIG_DFL]
    for each in fatal:
        signal.signal(each, _stop)
    try:
        yield
    finally:
        for each in fatal:
            signal.signal(each, signal.SIG_DFL)


def _stop(number: int, frame: object) -> None:
    raise SystemExit(_STATUS_OF_A_SIGNAL + number)
