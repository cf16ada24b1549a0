"""The checkout: its history, and the base of its pull request."""

from __future__ import annotations

import os
import subprocess
import unicodedata
from pathlib import Path

import github
from wording import ActionError


def git(folder: Path, *arguments: str, **environment: str) -> str | None:
    """What git printed, or None if it failed."""
    done = subprocess.run(
        # In a container, the checkout belongs to another user than the steps.
        ["git", "-c", "safe.directory=*", *arguments],
        cwd=folder,
        env={**os.environ, "GIT_TERMINAL_PROMPT": "0", **environment},
        stdin=subprocess.DEVNULL,
        capture_output=True,
    )
    if done.returncode != 0 and done.stderr:
        github.log(done.stderr.decode(errors="replace").rstrip())
    return os.fsdecode(done.stdout).rstrip("\n") if done.returncode == 0 else None


class Repository:
    def __init__(self, folder: Path) -> None:
        top = git(folder, "rev-parse", "--show-toplevel")
        head = top and git(folder, "rev-parse", "HEAD")
        if not top or not head:
            raise ActionError(
                "There is no git checkout to grade. Run actions/checkout first.",
                "채점할 git 체크아웃이 없습니다. actions/checkout을 먼저 실행하세요.",
            )
        self.top, self.head = Path(top), head

    def fetch(self, *arguments: str) -> None:
        git(self.top, "fetch", "--quiet", "--no-tags", "--no-recurse-submodules", *arguments)

    def is_shallow(self) -> bool:
        return git(self.top, "rev-parse", "--is-shallow-repository") == "true"

    def has(self, commit: str) -> bool:
        return git(self.top, "rev-parse", "--quiet", "--verify", f"{commit}^{{commit}}") is not None

    def complete_history(self) -> None:
        if not self.is_shallow():
            return
        self.fetch("--unshallow", "origin", self.head)
        if self.is_shallow():
            raise ActionError(
                "The checkout is shallow, and its history could not be fetched. Dates and changes "
                "need it: give actions/checkout `fetch-depth: 0`.",
                "얕은 체크아웃인데 이력을 가져오지 못했습니다. 날짜와 변경 사항에 이력이 필요하니 "
                "actions/checkout에 `fetch-depth: 0`을 지정하세요.",
            )

    def find_base(self, event_base: str, event_head: str) -> str:
        """The event's base can be older than the commit that GitHub merged into, and what others
        have handed in since would then count as this pull request's."""
        parents = (git(self.top, "rev-parse", "HEAD^@") or "").split()
        if parents[1:] == [event_head]:
            return parents[0]
        if not self.has(event_base):
            self.fetch("origin", event_base)
        if not self.has(event_base):
            raise ActionError(
                f"The base commit {event_base} is not in the checkout, and could not be fetched. "
                "Give actions/checkout `fetch-depth: 0`.",
                f"베이스 커밋({event_base})이 체크아웃에 없고 가져오지도 못했습니다. "
                "actions/checkout에 `fetch-depth: 0`을 지정하세요.",
            )
        return event_base

    def export(self, commit: str, folder: Path) -> None:
        """Writes the commit's files to a new folder. With an index and a work tree of its own, git
        does not read the pull request's .gitattributes, which could change their content."""
        folder.mkdir()
        exported = git(
            folder,
            *("-c", "core.sparseCheckout=false", "read-tree", "--reset", "-u"),
            *("--no-recurse-submodules", commit),
            GIT_DIR=git(self.top, "rev-parse", "--absolute-git-dir") or "",
            GIT_WORK_TREE=str(folder),
            GIT_INDEX_FILE=f"{folder}.index",
        )
        if exported is None:
            raise ActionError(
                f"The files of the base commit {commit} could not be read. Give actions/checkout "
                "`fetch-depth: 0`, and no `filter` or `sparse-checkout`.",
                f"베이스 커밋({commit})의 파일을 읽지 못했습니다. actions/checkout에 "
                "`fetch-depth: 0`을 지정하고 `filter`와 `sparse-checkout`은 빼세요.",
            )

    def paths_below(self, folder: Path) -> dict[str, str]:
        """From a path as the judge gives it, which is composed and starts at `folder`, to the path
        that GitHub knows."""
        prefix = folder.relative_to(self.top)
        names = (git(folder, "ls-files", "-z") or "").split("\0")
        paths = {name: str(prefix / name) for name in names}
        return {**{unicodedata.normalize("NFC", name): paths[name] for name in names}, **paths}
