"""Runs `judge grade`, once for each view of the results. The judge keeps results between runs."""

from __future__ import annotations

import json
import os
import re
import subprocess
from dataclasses import dataclass
from pathlib import Path

import github
from findings import Json
from wording import ActionError

# Lines of standard error that are about the run, and not about the files.
PROGRESS = re.compile(r"(Grading|Cross-checking|채점 중|교차 검사 중|결과) \d+/|Kept \d+ of ")
PROBLEM_PREFIXES = ("warning: ", "경고: ", "judge: ")


@dataclass
class Grader:
    folder: Path
    options: list[str]
    messages: list[str]  # gains the judge's notes, warnings and errors, each once
    status: int = 0  # the worst exit status so far

    def run(self, output: Path, *options: str) -> str:
        """The report, in the format of the output's extension. It is empty if the judge wrote none.

        The judge does not search ./cases when that lies among the files that it grades. So it runs
        in the graded folder, and without a $JUDGE_PATH, which could lead it back into the checkout.
        """
        command = [os.environ["ACTION_JUDGE"], "grade", ".", *self.options, *options]
        earlier = set(self.messages)
        # A note about one person's files would read as if it were about everyone's.
        wanted = PROBLEM_PREFIXES if any(o.startswith("--person=") for o in options) else ("",)
        with subprocess.Popen(
            [*command, f"--output={output}"],
            cwd=self.folder,
            env={name: value for name, value in os.environ.items() if name != "JUDGE_PATH"},
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
        ) as judge:
            for data in judge.stdout or ():
                line = data.decode(errors="replace").rstrip("\n")
                if line not in earlier:
                    github.log(line)
                    if line.startswith(wanted) and not PROGRESS.match(line):
                        self.messages.append(line)
        self.status = max(self.status, judge.returncode, 128 * (judge.returncode < 0))
        return output.read_text(encoding="utf-8") if output.exists() else ""

    def grades(self, output: Path, *options: str) -> Json:
        report = self.run(output, *options)
        if not report:
            raise ActionError(
                f"The judge stopped with status {self.status}.",
                f"채점기가 종료 코드 {self.status}(으)로 멈췄습니다.",
            )
        grades: Json = json.loads(report)
        return grades

    def feedback(self, grades: Json, work: Path) -> list[str]:
        """Each person's, in Markdown. Adds the smallest inputs to `grades`, as the judge looks for
        them only when it is asked about one person."""
        pages = []
        for index, person in enumerate(grades["people"]):
            option = f"--person={person}"
            own = [result for result in grades["results"] if result["user"] == person]
            # A cross-check is slow and is not kept, so it is repeated only where it had a finding.
            again = ["--cross-check"] if any("counterexample" in result for result in own) else []
            pages.append(self.run(work / f"person-{index}.md", option, *again))
            failing = {each["solution"]: each for each in own if each["verdict"] in ("WA", "RE")}
            if not failing:
                continue
            for result in self.grades(work / f"person-{index}.json", option)["results"]:
                if "smallest_input" in result and result["solution"] in failing:
                    failing[result["solution"]]["smallest_input"] = result["smallest_input"]
        return pages
