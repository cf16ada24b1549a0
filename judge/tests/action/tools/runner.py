"""Stands in for GitHub's runner: runs the steps of a composite action, and prints what came of them
as JSON. It fails on any key, expression or action that it does not know.

    runner.py ACTION_FOLDER EVENT_NAME EVENT_FILE WORKSPACE [INPUT=VALUE...]

actions/cache is the folder ./cache, with a folder for each key. The entry "any" answers every key.
"""

from __future__ import annotations

import importlib
import json
import os
import re
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import Any
from urllib.parse import unquote

STEP_KEYS = {"name", "id", "if", "uses", "with", "shell", "env", "run"}


def parse_command(line: str) -> dict[str, str] | None:
    """As the runner does, in both of its forms, but whatever the command's name."""
    found = re.match(r"\s*::(\S+?)(?: (.*?))?::(.*)", line)
    if not found:
        old = re.search(r"##\[([^\]]*)\](.*)", line)
        return {"command": old[1], "message": old[2]} if old else None
    pairs = [pair.partition("=") for pair in (found[2] or "").split(",") if pair]
    properties = {name: unquote(value) for name, _, value in pairs}
    return {**properties, "command": found[1], "message": unquote(found[3])}


class Job:
    def __init__(self, environment: dict[str, str], inputs: dict[str, str]) -> None:
        self.environment = environment
        self.context = {f"inputs.{name}": value for name, value in inputs.items()}
        self.log = ""
        self.summary = ""

    def value(self, expression: str) -> str:
        is_output = re.fullmatch(r"steps\.\w+\.outputs\.[\w-]+", expression)
        return self.context.get(expression, "") if is_output else self.context[expression]

    def expand(self, text: str) -> str:
        return re.sub(r"\$\{\{ (.*?) \}\}", lambda found: self.value(found[1]), text)

    def expand_each(self, texts: dict[str, str]) -> dict[str, str]:
        return {name: self.expand(text) for name, text in texts.items()}

    def holds(self, condition: str) -> bool:
        found = re.fullmatch(r"(\S+) (==|!=) '(\w*)'", condition)
        assert found, condition
        return (self.value(found[1]) == found[3]) == (found[2] == "==")

    def use(self, action: str, path: str, key: str) -> dict[str, str]:
        assert not {".", ".."} & set(path.split("/")), "actions/cache refuses such a path"
        if action.startswith("actions/cache/save@"):
            shutil.copytree(path, Path("cache", key))
            return {}
        assert action.startswith("actions/cache/restore@"), action
        for entry in Path("cache", key), Path("cache", "any"):
            if entry.exists():
                shutil.copytree(entry, path)
                return {"cache-hit": "true"}
        return {}

    def run(self, step: dict[str, Any]) -> tuple[int, dict[str, str]]:
        assert step["shell"] == "bash"
        assert "${{" not in step["run"], "an expression in a command could be run as code"
        with tempfile.TemporaryDirectory(dir=Path.cwd()) as folder:
            output, summary = Path(folder, "output"), Path(folder, "summary")
            output.touch()
            summary.touch()
            files = {"GITHUB_OUTPUT": str(output), "GITHUB_STEP_SUMMARY": str(summary)}
            done = subprocess.run(
                ["bash", "--noprofile", "--norc", "-eo", "pipefail", "-c", step["run"]],
                cwd=self.environment["GITHUB_WORKSPACE"],
                env={**self.environment, **files, **self.expand_each(step.get("env", {}))},
                stdout=subprocess.PIPE,
                stderr=subprocess.STDOUT,
            )
            self.log += done.stdout.decode()
            self.summary += summary.read_text(encoding="utf-8")
            pairs = [line.partition("=") for line in output.read_text().splitlines()]
        return done.returncode, {name: value for name, _, value in pairs}

    def run_steps(self, steps: list[dict[str, Any]]) -> int:
        for step in steps:
            assert set(step) <= STEP_KEYS, step
            if "if" in step and not self.holds(step["if"]):
                continue
            if "uses" in step:
                status, outputs = 0, self.use(step["uses"], **self.expand_each(step["with"]))
            else:
                status, outputs = self.run(step)
            for name, value in outputs.items():
                self.context[f"steps.{step['id']}.outputs.{name}"] = value
            if status != 0:
                return status
        return 0


def main(folder: str, event_name: str, event_file: str, workspace: str, *given: str) -> None:
    # Imported by name, as Debian's package has no type stubs.
    action = importlib.import_module("yaml").safe_load(Path(folder, "action.yml").read_bytes())
    assert action["runs"]["using"] == "composite"
    inputs = {name: entry["default"] for name, entry in action["inputs"].items()}
    for name, _, value in (word.partition("=") for word in given):
        assert name in inputs, name
        inputs[name] = value
    environment = {
        **os.environ,
        "GITHUB_ACTION_PATH": os.path.abspath(folder),
        "GITHUB_EVENT_NAME": event_name,
        "GITHUB_EVENT_PATH": os.path.abspath(event_file),
        "GITHUB_WORKSPACE": os.path.abspath(workspace),
        "RUNNER_TEMP": tempfile.mkdtemp(prefix="runner-", dir=Path.cwd()),
    }
    job = Job(environment, inputs)
    status = job.run_steps(action["runs"]["steps"])
    outputs = {name: job.expand(entry["value"]) for name, entry in action["outputs"].items()}
    commands = list(filter(None, map(parse_command, re.split("[\r\n]", job.log))))
    report = {"log": job.log, "commands": commands, "summary": job.summary, "outputs": outputs}
    json.dump({"status": status, **report}, sys.stdout)


if __name__ == "__main__":
    main(*sys.argv[1:])
