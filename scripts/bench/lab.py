"""What every measurement is made with: a scratch folder, timers, and rows for the table."""

import itertools
import json
import os
import statistics
import subprocess
import time
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Callable, Mapping, Optional, Sequence, Union

CHECKOUT = Path(__file__).resolve().parents[2]
PROGRAMS = Path(__file__).resolve().parent / "programs"

Word = Union[str, Path, int]
Measure = Callable[[], float]


@dataclass
class Row:
    """A value of None is a missing peer or toolchain; a row without bounds is for reference."""

    name: str
    value: Optional[float]
    detail: str = ""
    at_most: Optional[float] = None
    at_least: Optional[float] = None

    def misses(self) -> bool:
        if self.value is None:
            return False
        too_high = self.at_most is not None and self.value > self.at_most
        return too_high or (self.at_least is not None and self.value < self.at_least)


def ratio(name: str, top: float, bottom: float, at_most: Optional[float] = None,
          at_least: Optional[float] = None, unit: str = "ms") -> Row:
    return Row(name, top / bottom, f"{top:.5g} / {bottom:.5g} {unit}", at_most, at_least)


def interleave(measures: Mapping[str, Measure], rounds: int) -> dict[str, float]:
    """Takes the measures in turn, so that a slow spell hits them all, and gives their medians."""
    samples = [[measure() for measure in measures.values()] for _ in range(rounds)]
    return dict(zip(measures, map(statistics.median, zip(*samples))))


class Lab:
    def __init__(self, build: Path, folder: Path) -> None:
        self.judge = build / "judge"
        self.probe = build / "bench-probe"
        self.folder = folder
        self.serial = itertools.count()
        self.environment = dict(os.environ, XDG_CACHE_HOME=str(folder / "cache"),
                                XDG_DATA_HOME=str(folder / "data"), LC_ALL="C.UTF-8",
                                BENCH_ALONE="1")
        if "JUDGE_KOTLINC" in os.environ:  # conda's script needs its prefix
            self.environment["CONDA_PREFIX"] = str(Path(os.environ["JUDGE_KOTLINC"]).parent.parent)
        # Reading them would make Node's own start look slow.
        self.environment.pop("NODE_EXTRA_CA_CERTS", None)

    def run(self, *command: Word, statuses: Sequence[int] = (0,)) -> str:
        """Any other status is an error: a run that failed early would look fast."""
        with open(self.folder / "output", "w+", encoding="utf-8") as output:
            done = subprocess.run([str(word) for word in command], cwd=self.folder, stdout=output,
                                  stderr=subprocess.PIPE, env=self.environment, check=False)
            output.seek(0)
            if done.returncode not in statuses:
                raise RuntimeError(f"{command}: status {done.returncode}\n"
                                   f"{done.stderr.decode()}{output.read(2000)}")
            return output.read()

    def time(self, *command: Word, statuses: Sequence[int] = (0,)) -> float:
        start = time.perf_counter()
        self.run(*command, statuses=statuses)
        return (time.perf_counter() - start) * 1000

    def result(self, *words: Word, statuses: Sequence[int] = (0,)) -> Any:
        return json.loads(self.run(self.judge, *words, "--format", "json", statuses=statuses))

    def bare_fork(self) -> float:
        return float(self.run(self.probe, "fork", 1000))

    def each_run(self, count: int, *command: Word) -> float:
        return float(self.run(self.probe, "exec", count, *command))

    def peak_mb(self, *command: Word) -> float:
        return float(self.run(self.probe, "peak", *command)) / 1024

    def write(self, name: str, text: str) -> Path:
        path = self.folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text, encoding="utf-8")
        return path

    def edited(self, name: str, source: Path) -> Path:
        """A copy that no cache has seen."""
        return self.write(name, f"{source.read_text('utf-8')}\n// {next(self.serial)}\n")

    def problem(self, name: str, parameter: str, cases: Sequence[tuple[object, int]]) -> Path:
        manifest = {"parameters": [{"name": "n", "type": parameter}], "returns": "int"}
        entries = [{"name": f"case-{i}", "input": [value], "expected": answer}
                   for i, (value, answer) in enumerate(cases)]
        self.write(f"{name}/all.cases.json", json.dumps(entries))
        return self.write(f"{name}/problem.json", json.dumps(manifest)).parent

    def trivial(self, count: int) -> Path:
        """A problem that every program in programs/ answers at once."""
        return self.problem(f"trivial-{count}", "int", [(0, 0)] * count)

    def one_more_case(self, solution: Path, extra: int) -> Measure:
        few, many = self.trivial(1), self.trivial(1 + extra)
        command = (self.judge, "run", solution, "--fresh", "-j1", "-p")
        self.run(*command, few)
        return lambda: (self.time(*command, many) - self.time(*command, few)) / extra

    def toolchain(self, language: str) -> Optional[Path]:
        """The real program that the judge would use."""
        for entry in self.result("doctor", statuses=(0, 1, 3))["toolchains"]:
            if entry["language"] == language and entry.get("program"):
                return Path(entry["program"])
        return None
