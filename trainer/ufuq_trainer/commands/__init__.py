"""The `ufuq-train` command."""

import sys

from ufuq.toolkit import dispatch

COMMANDS = {
    "data": "download the public observations and report how they are cleaned",
    "build": "refit every model and rewrite every generated file",
    "release": "pack every language's archive for a release",
    "study": "rerun a study and write its report",
    "fit-timetable": "learn a method from a mosque's or ministry's timetable",
    "fit-sightings": "learn a method from a log of dawn and dusk sightings",
    "fit-crescent": "retrain the crescent model with your own reports",
    "export": "write a fitted model as plain code",
}


def main(arguments: list[str] | None = None) -> int:
    description = "Fit, study and export the models of ufuq."
    try:
        return dispatch("ufuq-train", description, __name__, COMMANDS, arguments)
    except ModuleNotFoundError as error:
        print(
            f"ufuq-train: error: {error.name} is not installed. The trainer needs the train "
            'extra: run pip install ".[train]" in a clone of ufuq.',
            file=sys.stderr,
        )
        return 2
