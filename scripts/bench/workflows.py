"""Stress and grade."""

import os
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Callable, Iterator, Sequence

from lab import CHECKOUT, Lab, Row, Word, interleave, ratio

COLLECTION = CHECKOUT / "solution/word-ladder"
PROBLEM = ("-p", "word-ladder")
SLOW_KINDS = ("time_limit_exceeded", "memory_limit_exceeded", "rejected")


def hunts(lab: Lab) -> Iterator[Row]:
    seconds: dict[bool, list[tuple[float, str]]] = {False: [], True: []}
    for file in sorted(COLLECTION.glob("*/*")):
        if file.parent.name != "accepted":
            took = lab.time(lab.judge, "stress", file, *PROBLEM, statuses=(1,)) / 1000
            seconds[file.parent.name in SLOW_KINDS].append((took, file.name))
    for slow, kind, target in ((False, "wrong", 10), (True, "slow", 30)):
        took, name = max(seconds[slow])
        count = len(seconds[slow])
        yield Row(f"stress: longest of {count} {kind} solutions, s", took, name, at_most=target)


def each_input(lab: Lab, file: Path, count: int) -> float:
    return lab.time(lab.judge, "stress", file, *PROBLEM, "--count", count) / count


def throughput(lab: Lab) -> Iterator[Row]:
    file = COLLECTION / "accepted/queue_of_pairs.c"
    took = interleave({"fork": lab.bare_fork, "input": lambda: each_input(lab, file, 3000)}, 5)
    yield ratio("stress: one C input / bare fork", took["input"], took["fork"], at_most=15)
    for language, pattern in (("java", "*.java"), ("javascript", "*.js")):
        name = f"stress: a {language} process / one input"
        if lab.toolchain(language) is None:
            yield Row(name, None)
            continue
        file = next(COLLECTION.glob(f"accepted/{pattern}"))
        total = int(lab.result("run", file, *PROBLEM)["total"])
        fresh = (lab.judge, "run", "--fresh", file, *PROBLEM)
        took = interleave({"process": lambda: lab.time(*fresh) / total,
                           "input": lambda: each_input(lab, file, 3000)}, 3)
        yield ratio(name, took["process"], took["input"], at_least=10)


def stress(lab: Lab) -> Iterator[Row]:
    yield from hunts(lab)
    yield from throughput(lab)


def new_group(lab: Lab, solution: Path, size: int) -> Path:
    name = f"group-{next(lab.serial)}"
    for person in range(size):
        lab.edited(f"{name}/person{person}/solution{solution.suffix}", solution)
    return lab.folder / name


def compile_only(lab: Lab, solution: Path, size: int,
                 compiler: Callable[[Path], Sequence[Word]]) -> float:
    files = list(new_group(lab, solution, size).glob("*/*"))
    start = time.perf_counter()
    with ThreadPoolExecutor(len(os.sched_getaffinity(0))) as pool:
        list(pool.map(lambda file: lab.run(*compiler(file)), files))
    return (time.perf_counter() - start) * 1000


def gcc(file: Path) -> Sequence[Word]:
    return ("gcc", "-O2", "-shared", "-fPIC", file, "-o", file.with_suffix(".so"))


def check_all_graded(lab: Lab, group: Path, size: int) -> None:
    """A file that is skipped leaves the exit status at 0, and would make the grading look fast."""
    graded = len(lab.result("grade", *PROBLEM, group)["results"])
    if graded != size:
        raise RuntimeError(f"{group}: {graded} of {size} files were graded")


def grade(lab: Lab) -> Iterator[Row]:
    command = (lab.judge, "grade", "--strict", *PROBLEM)
    file = CHECKOUT / "solution/solution.c"
    took = interleave({"gcc": lambda: compile_only(lab, file, 200, gcc),
                       "grade": lambda: lab.time(*command, new_group(lab, file, 200))}, 3)
    yield ratio("grade: 200 files / compiling them", took["grade"], took["gcc"], at_most=1.5)
    large = new_group(lab, file, 2000)
    start = time.perf_counter()
    peak = lab.peak_mb(*command, large)
    large_ms = (time.perf_counter() - start) * 1000
    check_all_graded(lab, large, 2000)
    yield ratio("grade: 2,000 / 200 files", large_ms, took["grade"], at_most=11)
    yield Row("grade: peak memory at 2,000, MB", peak, at_most=100)
