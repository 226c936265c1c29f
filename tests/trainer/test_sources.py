import csv
import hashlib
import threading
from dataclasses import replace
from http.server import BaseHTTPRequestHandler, HTTPServer

import pooch
import pytest

from ufuq import UfuqError
from ufuq_trainer.data import sources

NAME = "twilight/fajr_angles.csv"
CONTENT = b"date,angle\n2020-01-01,15\n"


@pytest.fixture
def upstream(monkeypatch, tmp_path):
    """A server on loopback in place of every real address, and an empty cache."""

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            server.requests += 1
            self.send_response(server.status)
            self.end_headers()
            self.wfile.write(server.content)

        def log_message(self, *_):
            pass

    server = HTTPServer(("127.0.0.1", 0), Handler)
    server.requests, server.status, server.content = 0, 200, CONTENT
    server.cache = tmp_path / "cache"
    source = replace(
        sources.SOURCES[NAME],
        url=f"http://127.0.0.1:{server.server_port}/angles.csv",
        sha256=hashlib.sha256(CONTENT).hexdigest(),
    )
    monkeypatch.setattr(sources, "SOURCES", {NAME: source})
    monkeypatch.setattr(pooch, "os_cache", lambda _: server.cache)
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
    yield server
    server.shutdown()
    server.server_close()


def test_a_file_is_downloaded_once_into_the_cache(upstream):
    assert sources.data_file(NAME, None) == upstream.cache / NAME
    assert sources.data_file(NAME, None).read_bytes() == CONTENT
    assert upstream.requests == 1


def test_a_damaged_cache_is_downloaded_again(upstream):
    sources.data_file(NAME, None).write_bytes(CONTENT[:5])
    assert sources.data_file(NAME, None).read_bytes() == CONTENT


def test_a_changed_upstream_file_is_refused_and_not_kept(upstream):
    upstream.content = CONTENT + b"2020-01-02,19\n"
    with pytest.raises(UfuqError, match="did not give the pinned file"):
        sources.data_file(NAME, None)
    assert not [path for path in upstream.cache.rglob("*") if path.is_file()]


def test_a_failed_download_names_the_address_and_the_way_round(upstream):
    upstream.status = 404
    with pytest.raises(UfuqError, match=r"cannot download http://127.*404.*--data DIR"):
        sources.data_file(NAME, None)


def test_a_local_copy_is_verified_and_nothing_is_downloaded(upstream, tmp_path):
    with pytest.raises(UfuqError, match="is missing"):
        sources.data_file(NAME, tmp_path)
    path = tmp_path / NAME
    path.parent.mkdir()
    path.write_bytes(CONTENT + b"\n")
    with pytest.raises(UfuqError, match="is not the pinned file"):
        sources.data_file(NAME, tmp_path)
    path.write_bytes(CONTENT)
    assert sources.data_file(NAME, tmp_path) == path
    assert upstream.requests == 0


def test_every_pin_matches_the_public_data(data_dir):
    for name in sources.SOURCES:
        content = sources.data_file(name, data_dir).read_bytes()
        assert hashlib.sha256(content).hexdigest() == sources.checksum(name)


def test_the_addresses_are_those_that_the_collection_records(data_dir):
    if not (data_dir / "sources.csv").exists():
        pytest.skip("this copy of the data has no sources.csv")
    with open(data_dir / "sources.csv", encoding="utf-8") as file:
        pinned = [row for row in csv.DictReader(file) if row["upstream_sha256"]]
    assert len(pinned) == 8
    for row in pinned:
        path = "/".join([row["repository"], row["commit"], row["upstream_path"]])
        assert sources.SOURCES[row["file"]].url == f"https://raw.githubusercontent.com/{path}"
