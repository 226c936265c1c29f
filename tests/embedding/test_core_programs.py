"""The reference's programs in Rust, Go and C#: installed as users do, against two authorities."""

import re
import shutil

import pytest

import ufuq
from support.toolchains import run
from support.tools import ROOT, program
from ufuq_trainer.commands import main

# Umm al-Qura's Isha for Makkah on 2027-02-22, and the Habous ministry's Maghrib for Ifrane on
# 2021-02-05. From the Sun alone they are 30 and 5 minutes earlier.
PRINTED = [20 * 60 + 22, 19 * 60 + 4]
VERSION = ufuq.__version__
# Go takes a repository only by a host's name. Git is told that this one is a folder.
GO_HOST = "git.example.test"
GO_REPOSITORY = f"{GO_HOST}/ufuq"


def source_in(language):
    page = (ROOT / "docs" / "reference" / "core.md").read_text("utf-8")
    return re.search(rf"^```{language}\n(.*?)^```", page, re.M | re.S)[1]


def check(language, output):
    assert output.split() == re.findall(r"// → (.*)", source_in(language))
    isha, maghrib = (60 * int(each[:2]) + int(each[3:]) for each in output.split())
    # A looked-up height is not the ministry's own, and Maghrib errs late.
    assert isha == PRINTED[0]
    assert PRINTED[1] <= maghrib <= PRINTED[1] + 1


def unpacked(language, archive, folder, kind=None):
    assert main(["release", "--root", str(ROOT), "--into", str(folder), "--only", language]) == 0
    shutil.unpack_archive(folder / archive, folder, kind)


@pytest.fixture(scope="module")
def repository(tmp_path_factory):
    clone = tmp_path_factory.mktemp("repository")
    for language in ("rust", "go"):
        shutil.copytree(ROOT / "generated" / language, clone / "generated" / language)
    for command in ("init -q -b main", "add -A", "-c user.name=a -c user.email=a@b commit -qm a"):
        run(f"git {command}", clone)
    return clone.as_uri()


@pytest.mark.parametrize("origin", ["archive", "git"])
def test_cargo(origin, repository, tmp_path):
    program("cargo", "run .ci/install-toolchains")
    where = f'git = "{repository}"'
    if origin == "archive":
        unpacked("rust", f"ufuq-{VERSION}.crate", tmp_path, "gztar")
        assert (tmp_path / f"ufuq-{VERSION}" / "NOTICE").is_file()
        where = f'path = "../ufuq-{VERSION}"'
    app = tmp_path / "app"
    (app / "src").mkdir(parents=True)
    (app / "src" / "main.rs").write_text(f"#![deny(warnings)]\n{source_in('rust')}", "utf-8")
    (app / "Cargo.toml").write_text(
        '[package]\nname = "app"\nversion = "1.0.0"\nedition = "2021"\n'
        f"[dependencies]\nufuq = {{ {where} }}\n"
    )
    run(f"env CARGO_HOME={tmp_path / 'home'} cargo build --quiet", app)
    check("rust", run("./target/debug/app", app))


@pytest.mark.parametrize("origin", ["archive", "git"])
def test_go(origin, repository, tmp_path):
    program("go", "run .ci/install-toolchains")
    where = f"{GO_REPOSITORY}.git/generated/go main"
    if origin == "archive":
        unpacked("go", f"ufuq-go-{VERSION}.tar.gz", tmp_path)
        where = "../ufuq"
    app = tmp_path / "app"
    app.mkdir()
    (app / "main.go").write_text(source_in("go"), "utf-8")
    (app / "go.mod").write_text(f"module app\ngo 1.18\nreplace ufuq => {where}\n")
    go = (
        f"env GO111MODULE=on GOPROXY=off GOPRIVATE={GO_HOST} GOINSECURE={GO_HOST} "
        f"GOMODCACHE={tmp_path / 'modules'} GOFLAGS=-modcacherw GIT_ALLOW_PROTOCOL=file "
        f"GIT_CONFIG_COUNT=1 GIT_CONFIG_KEY_0=url.{repository}.insteadOf "
        f"GIT_CONFIG_VALUE_0=https://{GO_REPOSITORY} go"
    )
    run(f"{go} mod tidy", app)
    check("go", run(f"{go} run .", app))


def test_csharp(tmp_path):
    unpacked("csharp", f"ufuq-csharp-{VERSION}.zip", tmp_path)
    (tmp_path / "Main.cs").write_text(source_in("csharp"), "utf-8")
    run("mcs -out:run.exe Main.cs ufuq/Core/*.cs", tmp_path)
    check("csharp", run("mono run.exe", tmp_path))


def test_one_command_packs_the_rest(tmp_path):
    program("npm", "install Node.js")
    only = ["--only", "python", "javascript", "c", "dart", "swift"]
    assert main(["release", "--root", str(ROOT), "--into", str(tmp_path), *only]) == 0
    assert {path.name.replace(VERSION, "V") for path in tmp_path.iterdir()} == {
        *("ufuq-V-py3-none-any.whl", "ufuq-V.tar.gz", "ufuq-V.tgz", "ufuq-c-V.zip"),
        *("ufuq-dart-V.tar.gz", "ufuq-swift-V.tar.gz"),
    }
