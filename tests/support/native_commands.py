"""How to compile and run a probe in each language.

The files of `mains/<language>/` are copied beside the translated ones. The last command runs the
program, and a word with `*` stands for the files that match it.
"""

C_WARNINGS = "-pedantic -Wall -Wextra -Wshadow -Werror"
SANITIZERS = "-fsanitize=address,undefined,float-cast-overflow -fno-sanitize-recover=all"
JAVA = "java -XX:TieredStopAtLevel=1 -XX:+UseSerialGC"
JAVAC = (
    "javac -J-XX:TieredStopAtLevel=1 -encoding UTF-8 --release 8 -Xlint:all,-options -Werror"
    " -Xdoclint:all,-missing"
)

COMMANDS = {
    "c": (f"gcc -std=c99 {C_WARNINGS} {SANITIZERS} main.c -lm -o run", "./run"),
    "rust": (
        "rustc --edition 2021 -D warnings --crate-type lib --crate-name ufuq src/lib.rs",
        "rustc --edition 2021 --extern ufuq=libufuq.rlib main.rs -o run",
        "./run",
    ),
    "go": ("env GO111MODULE=on go vet ./core", "env GO111MODULE=on go build -o run .", "./run"),
    "csharp": (
        "mcs -warnaserror -checked -doc:doc.xml -out:run.exe Main.cs Core/*.cs",
        "mono run.exe",
    ),
    "javascript": ("node main.js",),
    "java": (f"{JAVAC} Main.java ufuq/core/*.java", f"{JAVA} -cp . Main"),
    "kotlin": (
        "kotlinc -J-XX:TieredStopAtLevel=1 Main.kt src -include-runtime -d run.jar",
        f"{JAVA} -jar run.jar",
    ),
    # Without its developer tools, Dart sends no analytics.
    "dart": ("dart --disable-dart-dev main.dart",),
    "swift": (
        "with-swift swiftc -wmo -warnings-as-errors main.swift Sources/Ufuq/Core/*.swift -o run",
        "with-swift ./run",
    ),
}
