"""Turns the JSON of `judge grade` into annotations on the files."""

from __future__ import annotations

import json
import re
from typing import Any, Dict, Iterator

from github import Annotation
from wording import tr

Json = Dict[str, Any]

MAX_VALUE_CHARACTERS = 300
MAX_REASON_CHARACTERS = 1500

VERDICTS = {
    "WA": tr("wrong answer", "오답"),
    "TLE": tr("time limit exceeded", "시간 초과"),
    "MLE": tr("memory limit exceeded", "메모리 초과"),
    "RE": tr("runtime error", "런타임 에러"),
    "OLE": tr("output limit exceeded", "출력 크기 초과"),
    "CE": tr("compile error", "컴파일 에러"),
    "JE": tr("the judge failed", "채점기 오류"),
}

# Any other reason is shown as its code.
NOT_JUDGED = {
    "sql": tr("SQL is not judged", "SQL은 채점하지 않음"),
    "mistyped_extension": tr("a comma before its extension", "확장자 앞이 마침표가 아니라 쉼표임"),
    "not_source": tr("not in a supported language", "지원하는 언어가 아님"),
    "other_site": tr("for another site", "다른 사이트의 풀이"),
    "not_assigned": tr("for a problem outside the assignment", "과제가 아닌 문제의 풀이"),
    "unknown_problem": tr("for a problem with no cases here", "테스트가 없는 문제의 풀이"),
    "unrecognised": tr("names no problem", "문제를 알 수 없음"),
    "ambiguous": tr("could be for several problems", "어느 문제인지 모호함"),
    "no_layout": tr("matches no layout", "맞는 레이아웃이 없음"),
    "unclear_person": tr("its path does not say whose it is", "누구의 파일인지 알 수 없음"),
    "link": tr("symbolic link, not followed", "따라가지 않은 심볼릭 링크"),
    "too_large": tr("too large or too deep", "너무 크거나 너무 깊음"),
}


def cut(text: str, length: int) -> str:
    return text if len(text) <= length else text[:length] + "…"


def shown(value: object) -> str:
    return cut(json.dumps(value, ensure_ascii=False), MAX_VALUE_CHARACTERS)


def line_named(text: str, path: str) -> int:
    """The line of the file's first error, or else the first that is named: in a trace, that is the
    innermost frame."""
    place = rf'(?<![\w/]){re.escape(path)}(?::|", line )([1-9]\d{{0,6}})'
    found = re.search(place + r"(?::\d+)?: (?:fatal )?error", text) or re.search(place, text)
    return int(found[1]) if found else 1


def failure_lines(failure: Json, input_label: str) -> Iterator[str]:
    if failure.get("message"):
        yield cut(failure["message"], MAX_REASON_CHARACTERS)
    if failure.get("input"):
        values = ", ".join(f"{name} = {shown(value)}" for name, value in failure["input"].items())
        yield f"{input_label}: {cut(values, 3 * MAX_VALUE_CHARACTERS)}"
    elif "show_command" in failure:
        yield f"{input_label}: {failure['show_command']}"
    for key, label in ("expected", tr("Expected", "기댓값")), ("actual", tr("Returned", "반환값")):
        if failure.get(key) is not None:
            yield f"{label}: {shown(failure[key])}"


def failing_cases(result: Json) -> list[Json]:
    """Those that gave the result its verdict, the smallest first."""
    cases = [
        case
        for case in result["cases"]
        if case["verdict"] == result["verdict"] and not case.get("challenge")
    ]
    return sorted(cases, key=lambda case: (not case.get("input"), len(str(case.get("input")))))


def explain_failure(result: Json) -> tuple[str, int]:
    """The annotation's message, and its line."""
    cases = failing_cases(result)
    if not cases:
        reason = result.get("compiler_output") or result.get("message") or result["verdict"]
        return cut(reason.rstrip(), MAX_REASON_CHARACTERS), line_named(reason, result["solution"])
    verdicts = [case["verdict"] for case in result["cases"] if not case.get("challenge")]
    passed, total = verdicts.count("AC"), len(verdicts)
    lines = [tr(f"{passed} of {total} cases passed.", f"테스트 {total}개 중 {passed}개 통과.")]
    if "smallest_input" in result:
        failure, label = result["smallest_input"], tr("Smallest input", "가장 작은 반례")
    else:
        failure, label = cases[0], f"{tr('Input', '입력')} ({cases[0]['name']})"
    lines += failure_lines(failure, label)
    lines += [f"{tr('Hint', '힌트')}: {case['hint']}" for case in cases if case.get("hint")][:1]
    return "\n".join(lines), line_named(failure.get("message") or "", result["solution"])


def of_result(result: Json) -> Iterator[Annotation]:
    verdict, path = result["verdict"], result["solution"]
    problem = tr(result["problem"], result.get("title") or result["problem"])
    if verdict in VERDICTS:
        message, line = explain_failure(result)
        title = f"{problem}: {verdict} ({VERDICTS[verdict]})"
        yield Annotation("error", title, message, path, line)
    if "counterexample" in result:
        failure = result["counterexample"]
        title = tr("disagrees with the majority", "다수의 답과 다름")
        lines = list(failure_lines(failure, tr("Input", "입력")))
        if failure.get("maybe_illegal"):
            lines.append(tr("This input may be illegal.", "제한사항에 어긋난 입력일 수 있습니다."))
        line = line_named(failure.get("message") or "", path)
        yield Annotation("warning", f"{problem}: {title}", "\n".join(lines), path, line)


def of_lateness(file: Json, weeks: list[Json]) -> Iterator[Annotation]:
    if file.get("late"):
        title, moment = tr("Handed in late", "지각 제출"), file["handed_in"]
    elif file.get("changed_late"):
        title, moment = tr("Changed after the deadline", "마감 후 수정"), file["changed"]
    else:
        return
    week = file["week"]
    due = next(entry["due"] for entry in weeks if entry["name"] == week)
    moment, due = (time.replace("T", " ").replace("Z", " UTC") for time in (moment, due))
    message = tr(
        f"Committed at {moment}; {week} was due at {due}.",
        f"커밋 시각은 {moment}, {week} 마감은 {due}입니다.",
    )
    yield Annotation("warning", title, message, file["solution"])


def passed_over(grades: Json) -> dict[str, str]:
    """Why each solution that counts for nobody was skipped, by its path."""
    handed_in = {file["solution"] for file in grades["ungraded"]}
    return {
        file["path"]: NOT_JUDGED.get(file["reason"], file["reason"])
        for file in grades["skipped"]
        if file["path"] not in handed_in and file["reason"] not in ("not_source", "problem_file")
    }


def of_grades(grades: Json) -> Iterator[Annotation]:
    """The files that count come first, as GitHub shows only so many."""
    results = sorted(grades["results"], key=lambda result: "superseded" in result)
    for result in results:
        yield from of_result(result)
    for file in results + grades["ungraded"]:
        yield from of_lateness(file, grades.get("weeks", []))
    for file in grades["ungraded"]:
        title = tr("Handed in, not judged", "제출로만 기록")
        reason = NOT_JUDGED.get(file["reason"], file["reason"])
        yield Annotation("notice", title, reason, file["solution"])
    for path, reason in passed_over(grades).items():
        yield Annotation("notice", tr("Skipped", "건너뜀"), reason, path)
