"""Records what a release writes and offers: record.py JUDGE FOLDER. See ../README.md."""

import json
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path
from typing import Iterator

# A history holds the full paths of its problems, so it is written in a folder that names nobody.
STUDY = Path("/tmp/study")

TYPE_NAMES = {dict: "object", list: "array", str: "string", int: "integer", float: "number",
              bool: "boolean", type(None): "null"}

# A legal value for each placeholder of the help. Any other stands for a name or a path.
SAMPLE_VALUES = {"LANGUAGE": "c", "TIME": "2s", "SIZE": "64M", "N": "2", "FORMAT": "json",
                 "en|ko": "en", "WHEN": "never", "K/N": "1/2", "CODE": "WA", "VALUE": "1"}

OPTION = re.compile(r"^  (?:(-\w), |    )(--[\w-]+)(?:\[=(\S+)\]| (\S+))?", re.MULTILINE)


def shell(line: str) -> "subprocess.CompletedProcess[str]":
    return subprocess.run(line, shell=True, cwd=STUDY / "files", stdin=subprocess.DEVNULL,
                          stdout=subprocess.PIPE, text=True)


def start_afresh(release: Path) -> None:
    for name in "files", "data":
        shutil.rmtree(STUDY / name, ignore_errors=True)
    shutil.copytree(release / "given", STUDY / "files")


def fields(value: object, path: str) -> Iterator[str]:
    if path:
        yield f"{path} {TYPE_NAMES[type(value)]}"
    if isinstance(value, dict):
        for key, member in value.items():
            yield from fields(member, f"{path}.{key}")
    elif isinstance(value, list):
        for element in value:
            yield from fields(element, f"{path}[]")


def command_lines(commands: list[str]) -> Iterator[str]:
    for command in commands:
        process = shell(command.removeprefix("$ "))
        yield command
        yield f"status {process.returncode}"
        if process.stdout.startswith("{"):
            yield from sorted(set(fields(json.loads(process.stdout), "")))
        yield ""


def flag_lines() -> Iterator[str]:
    overview = shell("judge --help").stdout
    commands = overview.split("Commands:\n")[1].split("\n\n")[0]
    for command in re.findall(r"^  (\w+)", commands, re.MULTILINE):
        options = OPTION.findall(shell(f"judge help {command}").stdout + overview)
        for letter, name, optional, required in dict.fromkeys(options):
            kind = "optional" if optional else "value" if required else "switch"
            sample = SAMPLE_VALUES.get(optional or required, "name")
            for flag in f"{letter} {name}".split():
                yield f"{command} {flag} {kind}" + ("" if kind == "switch" else f" {sample}")


def record(release: Path) -> None:
    start_afresh(release)
    subprocess.run(["sh", release / "write.sh"], cwd=STUDY / "files", check=True)
    shutil.rmtree(release / "written", ignore_errors=True)
    shutil.copytree(STUDY / "files/written", release / "written")

    start_afresh(release)
    transcript = release / "commands.txt"
    commands = [line for line in transcript.read_text().splitlines() if line.startswith("$ ")]
    transcript.write_text("\n".join(command_lines(commands)))
    (release / "flags.txt").write_text("\n".join(flag_lines()) + "\n")


def main() -> None:
    if len(sys.argv) != 3:
        sys.exit(__doc__)
    judge, release = (Path(word).resolve() for word in sys.argv[1:])
    STUDY.mkdir()
    try:
        os.environ.update(PATH=f"{judge.parent}:{os.environ['PATH']}", LC_ALL="C.UTF-8",
                          XDG_DATA_HOME=f"{STUDY}/data", XDG_CACHE_HOME=f"{STUDY}/cache")
        os.environ.pop("JUDGE_PATH", None)
        record(release)
    finally:
        shutil.rmtree(STUDY)


main()
