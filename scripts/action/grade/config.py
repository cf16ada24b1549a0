"""Chooses the config file. That of a pull request comes from a copy of its base commit."""

from __future__ import annotations

import json
from pathlib import Path
from typing import Any

from repository import Repository
from wording import ActionError, tr


def is_within(path: Path, folder: Path) -> bool:
    return folder in (path, *path.parents)


def read_json(path: Path) -> Any:
    """In the encodings that the judge reads."""
    data = path.read_bytes()
    try:
        return json.loads(data)
    except UnicodeDecodeError:
        return json.loads(data.decode("cp949", errors="replace"))


def problem_words(config: Path) -> list[str]:
    """The problems that a config names. The judge says what is wrong with an invalid one."""
    try:
        content = read_json(config)
        lists = [week.get("problems") for week in content.get("weeks", [])]
        lists.append(content.get("assignment"))
    except (ValueError, AttributeError, TypeError):
        return []
    return [
        str(word)
        for words in lists
        if words is not None
        for word in (words if isinstance(words, list) else [words])
    ]


def check_problem_folders(config: Path, graded: Path, checkout: Path) -> None:
    """The judge follows an absolute path, which could lead to a problem that the pull request
    wrote. It passes over a bare name for such a folder, and would then judge nothing."""
    for word in problem_words(config):
        is_beside_config = "/" in word and (config.parent / word).is_dir()
        folder = (config.parent if is_beside_config else graded) / word
        in_checkout = is_within(folder, checkout) or is_within(folder.resolve(), checkout)
        if in_checkout and (folder / "problem.json").exists():
            raise ActionError(
                f'"{word}" in the config could mean a problem folder of this pull request. Name '
                'the folder on the base branch by its path from the config, as in "./own", or '
                "remove its problem.json.",
                f'설정 파일의 "{word}" 항목이 이 풀 리퀘스트의 문제 폴더를 가리킬 수 있습니다. 베이스 '
                '브랜치에서 "./own"처럼 설정 파일 기준 경로로 쓰거나, 그 problem.json을 지우세요.',
            )


def config_of_base(
    name: str, repository: Repository, base: str, copy: Path, messages: list[str]
) -> Path | None:
    """Fills the folder `copy` with the whole commit, so that the problems that the config names,
    and whatever they include, lie where it expects them."""
    repository.export(base, copy)
    config, proposed = copy / name, repository.top / name
    if config.is_file():
        if not proposed.is_file() or proposed.read_bytes() != config.read_bytes():
            messages.append(
                tr(
                    f"{name} differs from the base branch's, which is the one that was used.",
                    f"{name} 파일이 베이스 브랜치의 것과 다릅니다. 베이스 브랜치의 것으로 채점했습니다.",
                )
            )
        return config
    if not proposed.is_file():
        raise no_such_config(name)
    messages.append(
        tr(
            f"{name} is not on the base branch yet, so no config was used.",
            f"{name} 파일이 아직 베이스 브랜치에 없어서 설정 없이 채점했습니다.",
        )
    )
    return None


def no_such_config(name: str) -> ActionError:
    return ActionError(
        f"config: the repository has no file {name}. Give its path from the repository's top.",
        f"config: 저장소에 {name} 파일이 없습니다. 저장소 최상위 기준 경로를 쓰세요.",
    )
