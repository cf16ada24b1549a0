"""Java, Kotlin and JavaScript, whose cases share a warm runtime."""

from pathlib import Path
from typing import Iterator

from lab import PROGRAMS, Lab, Row, interleave, ratio
from languages import LANGUAGES, command
from workflows import COLLECTION, PROBLEM, compile_only, new_group

SOLUTIONS = {"java": COLLECTION / "accepted/LetterByLetter.java",
             "kotlin": COLLECTION / "accepted/Partition.kt",
             "javascript": COLLECTION / "accepted/map_as_queue.js"}
WARM_CALL_MS = 120  # a call of over 250 ms is judged again in a fresh process


def all_cases(lab: Lab, name: str) -> Iterator[Row]:
    run = (lab.judge, "run", SOLUTIONS[name], *PROBLEM)
    lab.run(*run)
    took = interleave({"one": lambda: lab.time(*run, "--only", "example-1"),
                       "all": lambda: lab.time(*run),
                       "serial": lambda: lab.time(*run, "-j1")}, 15)
    yield ratio(f"{name}: word ladder's cases / one case", took["all"], took["one"], at_most=3)
    yield ratio(f"{name}: the same at -j1", took["serial"], took["one"], at_most=3)


def warm_call(lab: Lab, name: str, tool: Path) -> Row:
    """Run alone, a program prints its answer and the milliseconds that the call took."""
    language = next(language for language in LANGUAGES if language.name == name)
    file, rounds = PROGRAMS / language.file, language.rounds
    if language.build:
        lab.run(*command(language.build, tool, file))
    program = command(language.run, tool, file)
    for _ in range(2):  # the runtime's compiling is a larger part of a shorter call
        rounds = max(1, round(rounds * WARM_CALL_MS / float(lab.run(*program, rounds).split()[1])))
    alone = (*program, rounds)
    # What only prints the time alone would keep the JavaScript file from staying warm.
    judged = lab.write(file.name, file.read_text("utf-8").partition("if (process.env")[0])
    cases = [(0, 0)] * 3 + [(rounds, int(lab.run(*alone).split()[0]))]
    problem = lab.problem(f"warm-{name}", "int", cases)
    last_cases = []

    def in_the_judge() -> float:
        last_cases.append(lab.result("run", judged, "-p", problem, "-j1")["cases"][-1])
        return float(last_cases[-1]["call_ms"])

    took = interleave({"alone": lambda: float(lab.run(*alone).split()[1]),
                       "judge": in_the_judge}, 15)
    row = ratio(f"{name}: heavy warm call / outside", took["judge"], took["alone"], at_most=1.1)
    warm_count = sum("warm" in case for case in last_cases)
    row.detail += f", warm in {warm_count} of {len(last_cases)}"
    if 2 * warm_count < len(last_cases):
        row.value = None  # the median would be that of a fresh process
    return row


def edit_to_verdict(lab: Lab, javac: Path) -> Row:
    file = SOLUTIONS["java"]
    lab.run(javac, "-d", "empty-main", lab.write(
        "Empty.java", "class Empty { public static void main(String[] arguments) {} }"))
    took = interleave({
        "plain": lambda: (lab.time(javac, "-encoding", "UTF-8", "-d", "classes", file)
                          + lab.time(javac.parent / "java", "-cp", "empty-main", "Empty")),
        "judge": lambda: lab.time(lab.judge, "run", lab.edited(file.name, file), *PROBLEM),
    }, 15)
    return ratio("java: edit to verdict / javac and one start", took["judge"], took["plain"],
                 at_most=0.9)


def grading(lab: Lab, javac: Path) -> Row:
    file = SOLUTIONS["java"]
    took = interleave({
        "javac": lambda: compile_only(lab, file, 100, lambda copy: (javac, copy)),
        "grade": lambda: lab.time(lab.judge, "grade", "--strict", *PROBLEM,
                                  new_group(lab, file, 100)),
    }, 3)
    return ratio("java: grading 100 files / compiling them", took["grade"], took["javac"],
                 at_most=1)


def warm(lab: Lab) -> Iterator[Row]:
    for name in SOLUTIONS:
        tool = lab.toolchain(name)
        if tool is None:
            yield Row(f"{name}: warm cases", None)
            continue
        yield from all_cases(lab, name)
        yield warm_call(lab, name, tool)
        if name == "java":
            yield edit_to_verdict(lab, tool)
            yield grading(lab, tool)
