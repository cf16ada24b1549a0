"""Everything that is written for the runner. Any text given to these functions stays text."""

from __future__ import annotations

import os
import re
from dataclasses import dataclass

from wording import tr

MAX_SUMMARY_BYTES = 1024 * 1024
MAX_ANNOTATIONS_PER_LEVEL = 10
MAX_MESSAGE_CHARACTERS = 4000


@dataclass(frozen=True)
class Annotation:
    level: str  # error, warning or notice
    title: str
    message: str
    file: str = ""
    line: int = 1


def printable(text: str) -> str:
    """Spells out the control characters, but for tabs and line feeds."""
    return re.sub(r"[\x00-\x08\x0b-\x1f\x7f-\x9f]", lambda found: f"\\x{ord(found[0]):02x}", text)


def for_log(text: str) -> str:
    """The runner also takes "##[" for the start of a command, anywhere in a line."""
    return printable(text).replace("##[", "## [")


def log(text: str) -> None:
    """The bar keeps a line from starting with "::", which spaces would not."""
    for line in for_log(text).split("\n"):
        print("|", line, flush=True)


def escape_data(text: str) -> str:
    return text.replace("%", "%25").replace("\r", "%0D").replace("\n", "%0A")


def escape_property(text: str) -> str:
    return escape_data(text).replace(":", "%3A").replace(",", "%2C")


def annotate(annotation: Annotation) -> None:
    properties = f"title={escape_property(for_log(annotation.title))}"
    if annotation.file:
        properties = f"file={escape_property(annotation.file)},line={annotation.line},{properties}"
    message = for_log(annotation.message)[:MAX_MESSAGE_CHARACTERS]
    print(f"::{annotation.level} {properties}::{escape_data(message)}", flush=True)


def annotate_first(annotations: list[Annotation]) -> int:
    """Writes as many as GitHub shows. Returns how many it left out."""
    left_out = 0
    for level in ("error", "warning", "notice"):
        of_level = [annotation for annotation in annotations if annotation.level == level]
        for annotation in of_level[:MAX_ANNOTATIONS_PER_LEVEL]:
            annotate(annotation)
        left_out += len(of_level[MAX_ANNOTATIONS_PER_LEVEL:])
    return left_out


def code_block(text: str) -> str:
    fence = "`" * max([3] + [len(run) + 1 for run in re.findall("`+", text)])
    return f"{fence}text\n{printable(text)}\n{fence}\n"


def first_lines(markdown: bytes, room: int) -> bytes:
    """The whole lines that fit, without a code block that would be left open."""
    fence, size, end = b"", 0, 0
    for line in markdown.splitlines(keepends=True):
        size += len(line)
        if size > room:
            break
        if not fence:
            opening = re.match(b"`{3,}", line)
            fence = opening[0] if opening else b""
        elif line.rstrip() == fence:
            fence = b""
        if not fence:
            end = size
    return markdown[:end]


def write_summary(markdown: str) -> None:
    """GitHub drops a summary that is over its limit, so a longer one is cut."""
    data = markdown.encode(errors="backslashreplace")
    if len(data) > MAX_SUMMARY_BYTES:
        note = tr(
            "\nThe rest is over GitHub's limit. The file in the output `summary` has it all.\n",
            "\n나머지는 GitHub의 한도를 넘습니다. 전체는 `summary` 출력의 파일에 있습니다.\n",
        ).encode()
        data = first_lines(data, MAX_SUMMARY_BYTES - len(note)) + note
    with open(os.environ["GITHUB_STEP_SUMMARY"], "ab") as file:
        file.write(data)


def set_outputs(outputs: dict[str, object]) -> None:
    """For numbers and the action's own paths, which have no line break."""
    with open(os.environ["GITHUB_OUTPUT"], "a", encoding="utf-8") as file:
        file.writelines(f"{name}={value}\n" for name, value in outputs.items())
