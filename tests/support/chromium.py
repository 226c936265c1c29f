"""Pages in a real browser."""

import os
import subprocess

from .tools import program

INSTALL = "run .ci/install-chromium"
QUIET = (
    "--headless --disable-gpu --disable-quic --no-first-run --disable-background-networking "
    "--disable-component-update --disable-sync --no-pdf-header-footer"
)


def open_page(html, folder, *options, zone="UTC"):
    """What Chromium prints for a page, on a device in that zone."""
    page = folder / "page.html"
    page.write_text(html, "utf-8")
    as_root = ["--no-sandbox"] if hasattr(os, "geteuid") and os.geteuid() == 0 else []
    options = [*QUIET.split(), *as_root, f"--user-data-dir={folder / 'profile'}", *options]
    command, device = [program("chromium", INSTALL), *options, page.as_uri()], {"TZ": zone}
    done = subprocess.run(
        command, check=True, capture_output=True, timeout=120, env=os.environ | device
    )
    return done.stdout.decode()
