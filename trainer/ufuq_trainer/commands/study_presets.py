"""score each preset against its authority's printed tables, beside adhanpy"""

import argparse

from ufuq import UfuqError

from .options import add_data_option


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_data_option(parser)
    parser.add_argument("--towns", action="store_true", help="also list each town's score")


def run(options: argparse.Namespace) -> None:
    from ..districts import scoring as districts
    from ..presets.scoring import markdown, score_presets

    if options.data is None:
        raise UfuqError("the printed tables cannot be downloaded: give their folder with --data")
    scores = score_presets(options.data)
    print(markdown(scores), districts.markdown(options.data), sep="\n", end="")
    if options.towns:
        print()
        for score in scores:
            for town, misses in score.by_town.items():
                print(f"{score.preset}, {town}: {misses.share_within(1):.1%} within a minute")
