"""C cases against the floor and the peers, whole runs, scaling, and the judge's own footprint."""

import os
import shutil
from pathlib import Path
from typing import Iterator

from lab import CHECKOUT, PROGRAMS, Lab, Measure, Row, interleave, ratio

SOLUTION = CHECKOUT / "solution/solution.c"
TRIVIAL = PROGRAMS / "work.c"
ECHO = '#include <stdio.h>\nint main(void) { int n = 0; scanf("%d", &n); printf("%d\\n", n); }\n'


def peers(lab: Lab, program: Path) -> dict[str, Measure]:
    measures: dict[str, Measure] = {"exec": lambda: lab.each_run(300, program)}
    if shutil.which("bwrap"):
        measures["bubblewrap"] = lambda: lab.each_run(
            50, "bwrap", "--unshare-all", "--die-with-parent", "--ro-bind", "/", "/", program)
    if shutil.which("isolate"):
        box = Path(lab.run("isolate", "--init").strip()) / "box"
        shutil.copy(program, box)
        measures["isolate --run"] = lambda: lab.each_run(
            50, "isolate", "--silent", "--time=2", "--run", "--", program.name)
    return measures


def cases(lab: Lab) -> Iterator[Row]:
    lab.run("gcc", "-O2", lab.write("empty.c", "int main(void) {}\n"), "-o", "empty")
    measures = {"fork": lab.bare_fork, "judge": lab.one_more_case(TRIVIAL, 2000)}
    took = interleave(measures | peers(lab, lab.folder / "empty"), 9)
    yield ratio("One more C case at -j1 / bare fork", took["judge"], took["fork"], at_most=2.5)
    for peer, least in (("exec", None), ("bubblewrap", None), ("isolate --run", 10)):
        name = f"{peer} / one more C case"
        if peer in took:
            yield ratio(name, took[peer], took["judge"], at_least=least)
        else:
            yield Row(name, None)
    if "isolate --run" in took:
        lab.run("isolate", "--cleanup")


def runs(lab: Lab) -> Iterator[Row]:
    lab.run(lab.judge, "run", SOLUTION)
    took = interleave({
        "gcc": lambda: lab.time("gcc", "-O2", "-shared", "-fPIC", SOLUTION, "-o", "alone.so"),
        "edited": lambda: lab.time(lab.judge, "run", lab.edited("solution.c", SOLUTION)),
        "unchanged": lambda: lab.time(lab.judge, "run", SOLUTION),
    }, 31)
    yield ratio("judge run after an edit / gcc -O2", took["edited"], took["gcc"], at_most=1.5)
    yield ratio("judge run, unchanged / gcc -O2", took["unchanged"], took["gcc"], at_most=0.35)
    yield Row("The judge's peak memory, MB", lab.peak_mb(lab.judge, "run", SOLUTION), at_most=15)


def oj(lab: Lab) -> Iterator[Row]:
    name = "gcc and oj test / judge run, 1,000 cases"
    if not shutil.which("oj"):
        yield Row(name, None)
        return
    for number in range(1000):
        lab.write(f"oj/{number}.in", "0\n")
        lab.write(f"oj/{number}.out", "0\n")
    echo, problem = lab.write("echo.c", ECHO), lab.trivial(1000)
    took = interleave({
        "oj": lambda: lab.time("gcc", "-O2", "-w", echo, "-o", "echo")
        + lab.time("oj", "test", "-d", "oj", "-c", "./echo"),
        "judge": lambda: lab.time(lab.judge, "run", lab.edited("work.c", TRIVIAL), "-p", problem),
    }, 3)
    yield ratio(name, took["oj"], took["judge"], at_least=10)


def growth(lab: Lab, name: str, solution: Path, small: Path, large: Path) -> Iterator[Row]:
    command = (lab.judge, "run", solution, "-p")
    lab.run(*command, small)
    took = interleave({"small": lambda: lab.time(*command, small),
                       "large": lambda: lab.time(*command, large)}, 3)
    yield ratio(f"{name}: time", took["large"], took["small"], at_most=11)
    yield ratio(f"{name}: memory", lab.peak_mb(*command, large), lab.peak_mb(*command, small),
                at_most=11, unit="MB")


def scaling(lab: Lab) -> Iterator[Row]:
    yield from growth(lab, "100,000 / 10,000 cases", TRIVIAL, lab.trivial(10_000),
                      lab.trivial(100_000))
    count = lab.write("count.c", "int solution(int n[], unsigned long size) { return size; }")
    small, large = (lab.problem(f"long-{size}", "int[]", [(list(range(size)), size)])
                    for size in (100_000, 1_000_000))
    yield from growth(lab, "1,000,000 / 100,000 elements", count, small, large)


def kill(lab: Lab) -> Iterator[Row]:
    """The solution prints its own CPU clock, so the last line shows when it was stopped."""
    limit = 200
    result = lab.result("run", PROGRAMS / "stopwatch.c", "-p", lab.trivial(20), "--time-limit",
                        f"{limit}ms", f"-j{min(2, os.cpu_count() or 1)}", statuses=(1,))
    late = [float(case["stdout"].split()[-1]) - limit for case in result["cases"]]
    yield Row("Kill after the CPU limit, worst of 20, ms", max(late), at_most=10)
