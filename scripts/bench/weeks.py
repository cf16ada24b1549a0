"""Grade on a large study group's repository: dates from git, and a pull request's one file."""

import json
import subprocess
from pathlib import Path
from typing import Iterator

from lab import CHECKOUT, Lab, Row, interleave, ratio

PEOPLE, WEEKS, PROBLEMS_A_WEEK = 25, 20, 10
FIRST_DAY, WEEK_SECONDS = 1767225600, 7 * 24 * 3600
SOURCE = CHECKOUT / "solution/solution.c"


def problem_ids() -> list[str]:
    """The bundled problems, then ids that the judge lacks."""
    manifests = sorted(CHECKOUT.glob("cases/*/problem.json"))
    ids = [json.loads(path.read_text("utf-8"))["aliases"][0] for path in manifests]
    return ids + [str(90000 + i) for i in range(WEEKS * PROBLEMS_A_WEEK - len(ids))]


def commit(path: str, person: str, moment: int) -> bytes:
    """For `git fast-import`."""
    text = f"{SOURCE.read_text('utf-8')}// {path}\n".encode()
    author = f"{person} <{person}@example.com> {moment} +0900"
    return (f"commit refs/heads/main\nauthor {author}\ncommitter {author}\ndata 0\n"
            f"M 100644 inline {path}\ndata {len(text)}\n").encode() + text + b"\n"


def new_repository(lab: Lab) -> Path:
    """One commit for each of 5,000 files. The config lies beside it."""
    ids = problem_ids()
    weeks = []
    commits: list[bytes] = []
    for week in range(WEEKS):
        problems = ids[week * PROBLEMS_A_WEEK:][:PROBLEMS_A_WEEK]
        due = f"2026-{week // 4 + 1:02}-{week % 4 * 7 + 7:02} 09:00"
        weeks.append({"name": f"week{week + 1}", "problems": problems, "due": due})
        for problem in problems:
            for number in range(PEOPLE):
                person = f"{'abcdefghijklmnopqrstuvwxyz'[number] * 2}min"
                commits.append(commit(f"week{week + 1}/p{problem}_c_{person}.c", person,
                                      FIRST_DAY + week * WEEK_SECONDS + len(commits)))
    lab.write("weeks.json", json.dumps({"weeks": weeks}))
    folder = lab.folder / "study"
    lab.run("git", "init", "-q", folder)
    subprocess.run(["git", "-C", str(folder), "fast-import", "--quiet"], input=b"".join(commits),
                   check=True)
    lab.run("git", "-C", folder, "checkout", "-q", "main")
    return folder


def weeks(lab: Lab) -> Iterator[Row]:
    study = new_repository(lab)
    grade = ("grade", study, "--config", "weeks.json")
    dated = [file for file in lab.result(*grade, "--dry-run")["files"] if file.get("handed_in")]
    if len(dated) != PEOPLE * WEEKS * PROBLEMS_A_WEEK:
        raise RuntimeError(f"only {len(dated)} files have a date")
    took = interleave({"git": lambda: lab.time("git", "-C", study, "log", "--name-status"),
                       "dry": lambda: lab.time(lab.judge, *grade, "--dry-run")}, 9)
    yield ratio("weeks: --dry-run / git log --name-status", took["dry"], took["git"], at_most=3)

    def edited() -> Path:
        return lab.edited("study/week20/p43163_c_aamin.c", SOURCE)

    def changed() -> float:
        edited()
        return lab.time(lab.judge, *grade, "--changed", "HEAD")

    edited()
    if len(lab.result(*grade, "--changed", "HEAD")["results"]) != 1:
        raise RuntimeError("--changed did not judge exactly one file")
    took = interleave({"run": lambda: lab.time(lab.judge, "run", edited()), "changed": changed}, 5)
    yield Row("weeks: --changed, s more than run", (took["changed"] - took["run"]) / 1000,
              f"{took['changed']:.4g} - {took['run']:.4g} ms", at_most=1)
