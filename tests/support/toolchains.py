"""Compiles drop-in files with a small driver, and calls their public functions.

The driver reads one call to a line: a function's number, then each argument's 64 bits as an
integer. It answers in the same way, so that no language's parsing or printing of floats is tested.
"""

import os
import struct
import subprocess
from typing import NamedTuple

from support.tools import program
from ufuq_trainer.export.names import spelled
from ufuq_trainer.export.syntax import SYNTAXES


class Toolchain(NamedTuple):
    driver_file: str
    include: str
    callee: str
    case: str
    driver: str
    commands: tuple[str, ...]


TOOLCHAINS = {
    "c": Toolchain(
        "driver.c",
        '#include "ufuq_{name}.h"',
        "ufuq_{name}_{function}",
        "if (which == {index}) {{ answer = {call}; }}",
        """#include <stdio.h>
        #include <stdlib.h>
        #include <string.h>
        INCLUDES
        int main(void) {
            char line[4096];
            while (fgets(line, sizeof line, stdin)) {
                char *rest;
                double x[128], answer = 0;
                long long which = strtoll(line, &rest, 10), bits;
                for (int i = 0; *rest == ' '; i++) {
                    bits = strtoll(rest, &rest, 10);
                    memcpy(&x[i], &bits, 8);
                }
                CASES
                memcpy(&bits, &answer, 8);
                printf("%lld\\n", bits);
            }
            return 0;
        }""",
        ("gcc -std=c99 -pedantic -Wall -Wextra -Wshadow -Werror -O1 *.c -lm -o run", "./run"),
    ),
    "java": Toolchain(
        "Driver.java",
        "import ufuq.{Name};",
        "{Name}.{function}",
        "if (which == {index}) answer = {call};",
        """INCLUDES
        public class Driver {
            public static void main(String[] none) {
                java.util.Scanner input = new java.util.Scanner(System.in);
                while (input.hasNextLine()) {
                    String[] words = input.nextLine().split(" ");
                    int which = Integer.parseInt(words[0]);
                    double answer = 0;
                    double[] x = new double[words.length];
                    for (int i = 1; i < words.length; i++)
                        x[i - 1] = Double.longBitsToDouble(Long.parseLong(words[i]));
                    CASES
                    System.out.println(Double.doubleToLongBits(answer));
                }
            }
        }""",
        (
            "javac -J-XX:TieredStopAtLevel=1 -encoding ascii -Xlint:all -Werror"
            " -Xdoclint:all,-missing Driver.java ufuq/*.java",
            "java -XX:TieredStopAtLevel=1 -cp . Driver",
        ),
    ),
    "javascript": Toolchain(
        "driver.mjs",
        'import * as {name} from "./{name}.mjs";',
        "{name}.{function}",
        'if (which === "{index}") answer = {call};',
        """import { readFileSync } from "node:fs";
        INCLUDES
        for (const line of readFileSync(0, "utf8").trim().split("\\n")) {
            const [which, ...words] = line.split(" ");
            const x = new Float64Array(BigInt64Array.from(words, BigInt).buffer);
            let answer;
            CASES
            console.log(String(new BigInt64Array(Float64Array.of(answer).buffer)[0]));
        }""",
        ("node driver.mjs",),
    ),
    "dart": Toolchain(
        "driver.dart",
        "import '{name}.dart' as {name};",
        "{name}.{function}",
        "if (words[0] == {index}) answer = {call};",
        """import 'dart:io';
        import 'dart:typed_data';
        INCLUDES
        void main() {
            for (var line = stdin.readLineSync(); line != null; line = stdin.readLineSync()) {
                final words = line.split(' ').map(int.parse).toList();
                final x = Int64List.fromList(words.sublist(1)).buffer.asFloat64List();
                var answer = 0.0;
                CASES
                print(Float64List.fromList([answer]).buffer.asInt64List()[0]);
            }
        }""",
        # Without its developer tools, Dart sends no analytics.
        ("dart --disable-dart-dev driver.dart",),
    ),
    "go": Toolchain(
        "driver.go",
        'import "./{package}"',
        "{package}.{function}",
        'if words[0] == "{index}" {{ answer = {call} }}',
        """package main
        import ("bufio"; "fmt"; "math"; "os"; "strconv"; "strings")
        INCLUDES
        func main() {
            for input := bufio.NewScanner(os.Stdin); input.Scan(); {
                words := strings.Fields(input.Text())
                var x []float64
                for _, word := range words[1:] {
                    bits, _ := strconv.ParseInt(word, 10, 64)
                    x = append(x, math.Float64frombits(uint64(bits)))
                }
                answer := 0.0
                CASES
                fmt.Println(int64(math.Float64bits(answer)))
            }
        }""",
        ("go run driver.go",),
    ),
    "rust": Toolchain(
        "driver.rs",
        "mod {name};",
        "{name}::{function}",
        "if words[0] == {index} {{ answer = {call}; }}",
        """INCLUDES
        fn main() {
            for line in std::io::stdin().lines() {
                let words: Vec<i64> = line.unwrap().split(' ').flat_map(str::parse).collect();
                let x: Vec<f64> = words[1..].iter().map(|w| f64::from_bits(*w as u64)).collect();
                let mut answer = 0.0_f64;
                CASES
                println!("{}", answer.to_bits() as i64);
            }
        }""",
        ("rustc --edition 2021 -D warnings driver.rs -o run", "./run"),
    ),
    "csharp": Toolchain(
        "Driver.cs",
        "",
        "Ufuq.{Name}.{function}",
        'if (words[0] == "{index}") answer = {call};',
        """using System;
        static class Driver {
            static void Main() {
                for (string line; (line = Console.ReadLine()) != null;) {
                    string[] words = line.Split(' ');
                    double answer = 0;
                    double[] x = new double[words.Length];
                    for (int i = 1; i < words.Length; i++)
                        x[i - 1] = BitConverter.Int64BitsToDouble(long.Parse(words[i]));
                    CASES
                    Console.WriteLine(BitConverter.DoubleToInt64Bits(answer));
                }
            }
        }""",
        ("mcs -warnaserror -doc:doc.xml -out:run.exe *.cs", "mono run.exe"),
    ),
}


def call_all(language, folder, calls):
    """The answers to `calls`, which are rows by (file's name, function's Python name)."""
    toolchain = TOOLCHAINS[language]
    includes, cases, lines = {}, [], []
    for index, ((name, function), rows) in enumerate(calls.items()):
        names = {"name": name, "Name": spelled(name, "pascal"), "package": name.replace("_", "")}
        includes[name] = toolchain.include.format(**names)
        function = spelled(function, SYNTAXES[language].styles[0])
        arguments = ", ".join(f"x[{column}]" for column in range(len(rows[0])))
        call = f"{toolchain.callee.format(function=function, **names)}({arguments})"
        cases.append(toolchain.case.format(index=index, call=call))
        lines += [" ".join(map(str, [index, *recast(row, "d", "q")])) + "\n" for row in rows]
    driver = toolchain.driver.replace("INCLUDES", "\n".join(includes.values()))
    (folder / toolchain.driver_file).write_text(driver.replace("CASES", "\n".join(cases)))
    for command in toolchain.commands:
        output = run(command, folder, "".join(lines))
    answers = iter(recast([int(word) for word in output.split()], "q", "d"))
    return {key: [next(answers) for _ in rows] for key, rows in calls.items()}


def run(command, folder, text=""):
    tool, *words = command.split() if isinstance(command, str) else map(str, command)
    if tool == "env":
        # The program after the settings must be found too, or its test skipped.
        at = next(index for index, word in enumerate(words) if "=" not in word)
        words[at] = words[at] if os.sep in words[at] else program(words[at], "run .ci/run once")
    done = subprocess.run(
        [
            tool if os.sep in tool else program(tool, "run .ci/install-toolchains"),
            *(each for w in words for each in (sorted(folder.glob(w)) if "*" in w else [w])),
        ],
        cwd=folder,
        env=os.environ | {"GO111MODULE": "off"},
        input=text,
        capture_output=True,
        text=True,
        check=False,
    )
    assert done.returncode == 0, (done.stderr + done.stdout)[:3000]
    return done.stdout


def recast(values, old, new):
    return struct.unpack(f"{len(values)}{new}", struct.pack(f"{len(values)}{old}", *values))
