"""Options that several trainer commands share."""

import argparse
import os
from pathlib import Path

from ..data.user_table.dates import DATE_ORDERS


def add_data_option(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--data",
        type=Path,
        default=os.environ.get("UFUQ_DATA") or None,
        metavar="DIR",
        help="a local copy of the public data (default: $UFUQ_DATA, else download to the cache)",
    )


def add_table_options(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--date-order",
        choices=DATE_ORDERS,
        help="how to read 01/02/2027 (default: settled from the whole column)",
    )
    parser.add_argument("--sheet", metavar="NAME", help="the sheet of a workbook to read")
