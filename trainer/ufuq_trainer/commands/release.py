"""`ufuq-train release`"""

import argparse
from pathlib import Path

from ..release import PACKAGES, build_archives


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--root", type=Path, default=Path.cwd(), help="the clone to pack")
    parser.add_argument("--into", type=Path, default=Path("dist"), help="default: dist")
    parser.add_argument("--only", nargs="+", choices=PACKAGES, default=(), help="packages to make")


def run(options: argparse.Namespace) -> None:
    for name in build_archives(options.root, options.into, options.only):
        print(f"packing {name}", flush=True)
