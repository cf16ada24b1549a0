"""Each language against its own toolchain, outside the judge."""

import os
from dataclasses import dataclass
from pathlib import Path
from typing import Iterator, Optional

from lab import PROGRAMS, Lab, Row, Word, interleave, ratio


@dataclass
class Language:
    """In the commands, {tool} is the toolchain's program and {bin} its folder."""

    name: str
    file: str
    build: str
    run: str
    rounds: int  # of the program's inner work, for about half a second
    start: Optional[str] = None  # the runtime's own start
    case_target: Optional[float] = None
    build_target: Optional[float] = None


LANGUAGES = [
    Language("c", "work.c", "{tool} -O2 {file} -o alone", "./alone", 600),
    Language("cpp", "work.cpp", "g++ -std=c++20 -O2 {file} -o alone", "./alone", 600,
             case_target=3, build_target=0.4),
    Language("java", "Work.java", "{bin}/javac -encoding UTF-8 -d classes {file}",
             "{bin}/java -cp classes Solution", 600, "{bin}/java -cp classes Solution 0", 1.3, 0.6),
    Language("javascript", "work.js", "", "{tool} {file}", 400, "{tool} empty", 1.3),
    Language("python", "work.py", "", "{tool} {file}", 20, "{tool} -S empty", 0.2),
    Language("swift", "work.swift", "swiftc -O {file} -o alone", "./alone", 600),
    Language("kotlin", "work.kt", "{kotlinc} {file} -include-runtime -d alone.jar",
             "java -jar alone.jar", 600),
    Language("csharp", "Work.cs", "{bin}/mcs -optimize+ {file} -out:alone.exe", "{tool} alone.exe",
             300, "{tool} alone.exe 0", 1.3),
    Language("go", "work.go", "{tool} build -o alone {file}", "./alone", 600),
]


def command(template: str, tool: Path, file: Path) -> list[Word]:
    kotlinc = os.environ.get("JUDGE_KOTLINC", "kotlinc")
    return [word.format(tool=tool, bin=tool.parent, file=file, kotlinc=kotlinc)
            for word in template.split()]


def compute(lab: Lab, language: Language, tool: Path, file: Path) -> Row:
    """Run alone, a program prints its answer and the milliseconds that the call took."""
    alone = (*command(language.run, tool, file), language.rounds)
    answer = int(lab.run(*alone).split()[0])
    problem = lab.problem(f"heavy-{language.name}", "int", [(language.rounds, answer)])
    took = interleave({
        "alone": lambda: float(lab.run(*alone).split()[1]),
        "judge": lambda: float(lab.result("run", file, "-p", problem)["cases"][0]["call_ms"]),
    }, 9)
    return ratio(f"{language.name}: heavy call / outside", took["judge"], took["alone"],
                 at_most=1.1)


def one_more_case(lab: Lab, language: Language, tool: Path, file: Path) -> Row:
    start = command(language.start or "", tool, file)
    took = interleave({
        "floor": (lambda: lab.each_run(10, *start)) if start else lab.bare_fork,
        "judge": lab.one_more_case(file, 20 if (language.case_target or 0) == 1.3 else 500),
    }, 7)
    return ratio(f"{language.name}: one more case / {'its start' if start else 'bare fork'}",
                 took["judge"], took["floor"], at_most=language.case_target)


def first_build(lab: Lab, language: Language, tool: Path, file: Path) -> Row:
    run = (lab.judge, "run", "-p", lab.trivial(1))
    took = interleave({
        "plain": lambda: lab.time(*command(language.build, tool, file)),
        "judge": lambda: lab.time(*run, lab.edited(file.name, file)) - lab.time(*run, file),
    }, 7)
    return ratio(f"{language.name}: first build / plain compiler", took["judge"], took["plain"],
                 at_most=language.build_target)


def languages(lab: Lab) -> Iterator[Row]:
    lab.write("empty", "")
    for language in LANGUAGES:
        tool, file = lab.toolchain(language.name), PROGRAMS / language.file
        if tool is None:
            yield Row(language.name, None)
            continue
        if language.build:
            lab.run(*command(language.build, tool, file))
        yield compute(lab, language, tool, file)
        if language.case_target:
            yield one_more_case(lab, language, tool, file)
        if language.build_target:
            yield first_build(lab, language, tool, file)
