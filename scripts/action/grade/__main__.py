"""The action's last step: grades the checkout, and writes the summary, annotations and outputs."""

from __future__ import annotations

import io
import json
import os
import sys
import tempfile
from dataclasses import replace
from pathlib import Path

import findings
import github
from config import check_problem_folders, config_of_base, is_within, no_such_config
from findings import Json
from grader import Grader
from repository import Repository
from wording import ActionError, tr

MAX_MESSAGES_CHARACTERS = 50_000


def choice(name: str, *allowed: str) -> str:
    value = os.environ["INPUT_" + name.upper().replace("-", "_")]
    if value not in allowed:
        raise ActionError(
            f'{name}: "{value}" is not {" or ".join(allowed)}.',
            f'{name}: "{value}" 대신 {" 또는 ".join(allowed)} 값을 쓰세요.',
        )
    return value


def flag(name: str) -> list[str]:
    """The judge's option of the same name, if the input is true."""
    return [f"--{name}"] if choice(name, "true", "false") == "true" else []


def graded_folder() -> Path:
    """A pull request could put a link in the folder's place, so none is followed."""
    workspace, name = Path(os.environ["GITHUB_WORKSPACE"]).resolve(), os.environ["INPUT_PATH"]
    folder = Path(os.path.normpath(workspace / name))
    if not folder.is_dir() or folder.resolve() != folder or not is_within(folder, workspace):
        raise ActionError(
            f"path: {name} is not a folder in the workspace. A link to one is not followed.",
            f"path: {name} 경로는 작업 공간 안의 폴더가 아닙니다. 링크는 따라가지 않습니다.",
        )
    return folder


def config_name() -> str:
    name = os.environ["INPUT_CONFIG"]
    if os.path.isabs(name) or ".." in Path(name).parts:
        raise no_such_config(name)
    return name


def pull_request_base(repository: Repository) -> str | None:
    if os.environ["GITHUB_EVENT_NAME"] == "pull_request_target":
        raise ActionError(
            "Use `on: pull_request`. pull_request_target would run other people's code beside the "
            "repository's secrets, which the judge does not need.",
            "`on: pull_request`를 쓰세요. pull_request_target은 채점에 필요 없는 저장소의 시크릿 "
            "곁에서 다른 사람의 코드를 실행합니다.",
        )
    request = json.loads(Path(os.environ["GITHUB_EVENT_PATH"]).read_bytes()).get("pull_request")
    return repository.find_base(request["base"]["sha"], request["head"]["sha"]) if request else None


def annotate_files(grades: Json, paths: dict[str, str], messages: list[str]) -> None:
    left_out = github.annotate_first(
        [replace(each, file=paths.get(each.file, "")) for each in findings.of_grades(grades)]
    )
    if left_out:
        messages.append(
            tr(
                f"GitHub shows ten annotations of each kind, so {left_out} are left out.",
                f"GitHub는 주석을 종류별로 10개만 보여 주므로 {left_out}개를 뺐습니다.",
            )
        )


def counts(grades: Json) -> dict[str, object]:
    results, ungraded = grades["results"], grades["ungraded"]
    counting = [result for result in results if "superseded" not in result]
    return {
        "judged": len(results),
        "accepted": sum(result["verdict"] == "AC" for result in results),
        "failed": sum(result["verdict"] not in ("AC", "JE") for result in counting),
        "late": sum(bool(file.get("late")) for file in results + ungraded),
        "ungraded": len(ungraded),
    }


def summary_of(pages: list[str], messages: list[str]) -> str:
    """The messages come first, so that they stay when the summary is cut."""
    text = findings.cut("\n".join(messages), MAX_MESSAGES_CHARACTERS)
    heading = tr("Notes and warnings", "알림과 경고")
    return "\n".join(([f"### {heading}\n", github.code_block(text)] if messages else []) + pages)


def grade(work: Path, messages: list[str]) -> int:
    strict, cross_check, name = flag("strict"), flag("cross-check"), config_name()
    grader = Grader(graded_folder(), [f"--locale={choice('locale', 'en', 'ko')}"], messages)
    repository = Repository(grader.folder)
    repository.complete_history()
    base = pull_request_base(repository)
    if name and base:
        config = config_of_base(name, repository, base, work / "base", messages)
        if config:
            check_problem_folders(config, grader.folder, repository.top)
            grader.options.append(f"--config={config}")
    elif name:
        grader.options.append(f"--config={repository.top / name}")
    if base:
        grader.options.append(f"--changed={base}")

    json_path, summary_path = work / "grades.json", work / "summary.md"
    grades = grader.grades(json_path, *strict, *cross_check)
    if base:
        pages = grader.feedback(grades, work)
        json_path.write_text(json.dumps(grades, ensure_ascii=False) + "\n", encoding="utf-8")
        for path, reason in findings.passed_over(grades).items():
            messages.append(tr(f"Skipped {path}: {reason}", f"{path} 건너뜀: {reason}"))
        annotate_files(grades, repository.paths_below(grader.folder), messages)
    else:
        pages = [grader.run(work / "gradebook.md", *cross_check)]

    summary = summary_of(pages, messages)
    summary_path.write_text(summary, encoding="utf-8", errors="backslashreplace")
    github.write_summary(summary)
    github.set_outputs({**counts(grades), "summary": summary_path, "json": json_path})
    return grader.status


def main() -> int:
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8", errors="backslashreplace")
    work = Path(tempfile.mkdtemp(prefix="judge-grades-", dir=os.environ["RUNNER_TEMP"])).resolve()
    messages: list[str] = []
    try:
        return grade(work, messages)
    except (ActionError, OSError) as error:
        messages.append(str(error))
        github.annotate(github.Annotation("error", "judge", "\n".join(messages[-10:])))
        github.write_summary(summary_of([], messages))
        return 2


if __name__ == "__main__":
    sys.exit(main())
