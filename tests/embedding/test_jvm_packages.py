"""What is particular to Java and Kotlin. Their answers are in test_parity and test_method_files."""

import os
import re
import shutil
import sys
import zipfile
from datetime import date
from itertools import islice
from pathlib import Path

import pytest

import ufuq
from support.app_answers import Question, Where
from support.app_packages import GENERATED, built, driver
from support.jvm_packages import CLASS_PATH, JVM_PLATFORMS, guides_block, kotlin_libraries, kotlinc
from support.native_commands import JAVA, JAVAC
from support.toolchains import run
from support.tools import ROOT, TOOLS, program
from ufuq_trainer.transpile.layout import spelled

RELEASED = ROOT / "tests" / "support" / "released_programs"
DEBIANS_PLUGINS = Path("/usr/share/maven-repo/org/apache/maven/plugins")
each_jar = pytest.mark.parametrize("language", ["java", "kotlin"])
POM = f"""<project>
  <modelVersion>4.0.0</modelVersion>
  <groupId>app</groupId><artifactId>app</artifactId><version>1</version>
  <properties><maven.compiler.release>8</maven.compiler.release></properties>
  <repositories><repository><id>ufuq</id><url>REPOSITORY</url></repository></repositories>
  <pluginRepositories>
    <pluginRepository><id>debian</id><url>file:/usr/share/maven-repo</url></pluginRepository>
  </pluginRepositories>
  <dependencies><dependency>
    <groupId>ufuq</groupId><artifactId>ufuq</artifactId><version>{ufuq.__version__}</version>
  </dependency></dependencies>
</project>"""


def assert_a_mosques_week(output):
    iqamah = {"fajr": "20 min after", "isha": "5 min after, rounded up to 5"}
    berlin = ufuq.Place(52.52, 13.4, "Europe/Berlin")
    day = ufuq.prayer_times(berlin, date(2027, 6, 18), ufuq.get_method("diyanet", iqamah=iqamah))
    times = day.fajr, day.iqamah["fajr"], day.maghrib, day.isha, day.iqamah["isha"]
    friday = "  ".join(["2027-06-18", *(f"{time:%H:%M}" for time in times)])
    lines = output.splitlines()
    assert f"{friday}  Jumu'ah 13:30  Jumu'ah 14:30" in lines
    assert lines[-2:] == ["Supplied by a rule: {fajr=diyanet, isha=diyanet}", "Qibla: 137 degrees"]


def test_the_kotlin_guide_and_example_print_what_they_should(tmp_path_factory):
    app = built("kotlin", tmp_path_factory)
    assert run(f"{JAVA} -cp {CLASS_PATH} GuideKt", app).splitlines() == guides_block("kotlin")[1]
    assert_a_mosques_week(run(f"{JAVA} -cp {CLASS_PATH} MosqueKt", app))


def test_released_kotlin_programs_run_on_the_java_package(tmp_path_factory, tmp_path):
    shutil.copy(built("java", tmp_path_factory) / "ufuq.jar", tmp_path)
    shutil.copy(kotlin_libraries() / "kotlin-stdlib.jar", tmp_path)
    kotlinc(tmp_path, "-d", "app", RELEASED / "Guide.kt", RELEASED / "Mosque.kt")
    said = re.findall(r"// → (.*)", (RELEASED / "Guide.kt").read_text("utf-8"))
    assert run(f"{JAVA} -cp {CLASS_PATH} GuideKt", tmp_path).splitlines() == said
    assert_a_mosques_week(run(f"{JAVA} -cp {CLASS_PATH} MosqueKt", tmp_path))


def test_kotlin_must_check_what_java_may_leave_absent(tmp_path_factory, tmp_path):
    shutil.copy(built("java", tmp_path_factory) / "ufuq.jar", tmp_path)
    (tmp_path / "Slip.kt").write_text("fun slip(d: ufuq.PrayerTimes) = d.taraweeh.toLocalTime()")
    with pytest.raises(AssertionError, match=r"only safe .* calls are allowed on a nullable"):
        kotlinc(tmp_path, "Slip.kt")


def test_the_java_sources_compile_alone_and_without_a_warning(tmp_path):
    run(f"{JAVAC} -d {tmp_path} ufuq/*.java ufuq/core/*.java", GENERATED / "java")


@pytest.mark.parametrize("platform", JVM_PLATFORMS)
def test_typed_settings_stored_days_and_the_devices_clock(platform, tmp_path_factory, monkeypatch):
    monkeypatch.setenv("TZ", "Asia/Kathmandu")
    cairo, on = Where(30.04, 31.24, zone="Africa/Cairo"), date(2027, 1, 8)
    with driver(platform, built(platform, tmp_path_factory)) as ask:
        stored, *words = ask(Question("typed", cairo, on, ""))
    changes = {"asr_factor": 2, "offsets": {"isha": 5}, "rounding": "nearest", "isha_minutes": 90}
    changes |= {"iqamah": {"isha": "10 min after"}, "calendar": "country_ma"}
    method = ufuq.get_method("egypt", **changes)
    day = ufuq.prayer_times(cairo.place(), on, method)
    *_, last = islice(ufuq.upcoming(cairo.place(), day.fajr, method, ("fajr", "last_third")), 64)
    assert Question("stored", cairo, on, stored).method() == method
    assert words[:4] == ["hanafi", "5", "-", "10 min after"]
    times = [day.iqamah["isha"], last.time]
    assert [float(words[4]), float(words[6])] == [each.timestamp() for each in times]
    assert words[5] == "-"
    assert words[7:12] == ["true", "true", "true", "false", "true"]
    assert words[12] == ufuq.get_language("ar").method_titles[ufuq.get_method("egypt").title]
    assert words[13:] == [str(5 * 3600 + 45 * 60), str(-3 * 3600)]


@pytest.mark.parametrize(("language", "owner"), [("java", "ufuq.Typed"), ("kotlin", "OnJvmKt")])
def test_each_preset_alone_links_all_that_it_needs(language, owner, tmp_path_factory):
    names = [each for name in ufuq.method_names() for each in (name, spelled(name, "camel"))]
    command = [*JAVA.split(), "-cp", CLASS_PATH, "LonePresets", owner, *names]
    answers = run(command, built(language, tmp_path_factory)).split()
    assert answers == ["true"] * len(ufuq.method_names())


def test_one_preset_and_one_day_fit_60_kb_of_dex(tmp_path_factory, tmp_path, monkeypatch):
    for tool in ("proguard", "dx"):
        program(tool, "run .ci/install-android")
    monkeypatch.setenv("PATH", f"{TOOLS / 'bin'}{os.pathsep}{os.environ['PATH']}")
    jar, source = built("java", tmp_path_factory) / "ufuq.jar", ROOT / "benchmarks/apps/OneDay.java"
    run([*JAVAC.split(), "-cp", jar, "-d", "app", source], tmp_path)
    size = run([sys.executable, ROOT / "benchmarks" / "dex.py", "OneDay", "app", jar], tmp_path)
    assert int(size) <= 60_000
    day = ufuq.prayer_times(ufuq.Place(30.04, 31.24, "Africa/Cairo"), date(2027, 2, 8), "egypt")
    printed = run(f"{JAVA} -cp shrunk.jar OneDay", tmp_path)
    assert re.findall(r"T(\d\d:\d\d)", printed) == [f"{time:%H:%M}" for _, time in day]


@each_jar
def test_the_jars_have_sources_docs_and_notices(language, tmp_path_factory):
    folder = next((built(language, tmp_path_factory) / "maven" / "ufuq").glob("*/*"))
    stem = f"{folder.parent.name}-{ufuq.__version__}"
    wanted = {
        "": "ufuq/PrayerTimes.class",
        "-sources": "ufuq/Place.java" if language == "java" else "commonMain/kotlin/ufuq/Place.kt",
        "-javadoc": "ufuq/Ufuq.html" if language == "java" else "README.txt",
    }
    for ending, name in wanted.items():
        with zipfile.ZipFile(folder / f"{stem}{ending}.jar") as jar:
            assert name in jar.namelist()
            assert b"GeoNames" in jar.read("META-INF/ufuq/NOTICE")
            assert not any(each.startswith("org/") for each in jar.namelist())


def an_app(folder):
    source, lines = guides_block("java")
    (folder / "src/main/java").mkdir(parents=True)
    (folder / "src/main/java/Guide.java").write_text(source, "utf-8")
    return lines


def test_maven_builds_an_app_offline(tmp_path_factory, tmp_path):
    repository = built("java", tmp_path_factory) / "maven"
    program("gradle", "run .ci/install-android")  # which also installs Maven's plugin
    lines = an_app(tmp_path)
    (tmp_path / "pom.xml").write_text(POM.replace("REPOSITORY", repository.as_uri()))
    plugin = max(each.name for each in DEBIANS_PLUGINS.glob("maven-compiler-plugin/*.*.*"))
    options = f"-q -B -o -Daether.offline.protocols=file -Dmaven.repo.local={tmp_path / 'local'}"
    run(f"mvn {options} org.apache.maven.plugins:maven-compiler-plugin:{plugin}:compile", tmp_path)
    (jar,) = (tmp_path / "local" / "ufuq").rglob("*.jar")
    assert run(f"{JAVA} -cp {jar}{os.pathsep}target/classes Guide", tmp_path).splitlines() == lines


def test_gradle_runs_an_app_offline_and_finds_the_kotlin_package(
    tmp_path_factory, tmp_path, monkeypatch
):
    monkeypatch.setenv("JAVA_TOOL_OPTIONS", "-XX:TieredStopAtLevel=1")
    for language in "java", "kotlin":
        maven = built(language, tmp_path_factory) / "maven"
        shutil.copytree(maven, tmp_path / "path/to/maven", dirs_exist_ok=True)
    lines = an_app(tmp_path)
    (tmp_path / "settings.gradle").touch()
    (tmp_path / "build.gradle").write_text(
        f"""plugins {{ id "application" }}
        {guides_block("gradle")[0]}
        application {{ mainClass = "Guide" }}
        configurations {{ other {{ transitive = false }} }}
        dependencies {{ other("ufuq:ufuq-kotlin:{ufuq.__version__}") }}
        def other = configurations.other
        run.doLast {{ println other.singleFile.name }}"""
    )
    output = run(f"gradle -q --offline --no-daemon -g {tmp_path / 'home'} run", tmp_path)
    assert output.splitlines() == [*lines, f"ufuq-kotlin-{ufuq.__version__}.jar"]


@each_jar
def test_a_jar_uses_nothing_that_android_lacks(language, tmp_path_factory):
    uses = run("jdeps -verbose:package ufuq.jar", built(language, tmp_path_factory))
    packages = set(re.findall(r"-> (java\.[\w.]+) ", uses))
    android_8 = "io lang lang.invoke time time.zone util util.concurrent util.function util.stream"
    assert "java.time" in packages
    assert packages <= {f"java.{name}" for name in android_8.split()}
