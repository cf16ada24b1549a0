#include "identify/detection.h"

#include "base/buffer.h"

static const struct {
    DetectionOutcome outcome;
    Translation text;
} BASES[] = {
    [BASIS_NO_CLUE] = {DETECTED_NOTHING,
                       {"neither its path, a link nor its parameters name a problem",
                        "경로, 링크, 매개변수 어디에도 단서가 없습니다"}},
    [BASIS_OTHER_VALUES] =
        {DETECTED_NOTHING,
         {"it has the parameters of {name}, but reads letters where that problem has numbers",
          "매개변수는 {name} 문제와 같지만, 숫자가 아닌 문자를 읽습니다"}},

    [BASIS_MANIFEST] = {DETECTED_PROBLEM,
                        {"the problem.json beside the file", "같은 폴더의 problem.json"}},
    [BASIS_ID_IN_PATH] = {DETECTED_PROBLEM, {"the id {id} in the path", "경로의 문제 번호 {id}"}},
    [BASIS_FILE_NAME] = {DETECTED_PROBLEM, {"the file's name", "파일 이름"}},
    [BASIS_FOLDER_NAME] = {DETECTED_PROBLEM, {"the folder's name", "폴더 이름"}},
    [BASIS_LINK_IN_SOURCE] = {DETECTED_PROBLEM,
                              {"the link to lessons/{id} in the file",
                               "파일 안의 lessons/{id} 링크"}},
    [BASIS_LINK_IN_README] = {DETECTED_PROBLEM,
                              {"the link to lessons/{id} in the README",
                               "README의 lessons/{id} 링크"}},
    [BASIS_PARAMETERS] = {DETECTED_PROBLEM, {"the parameters of solution", "solution의 매개변수"}},
    [BASIS_ONLY_ASSIGNMENT] = {DETECTED_PROBLEM,
                               {"the only problem assigned", "하나뿐인 과제 문제"}},
    [BASIS_TITLE_IN_COMMENT] = {DETECTED_PROBLEM,
                                {"the title in a comment, and the parameters",
                                 "주석의 제목과 매개변수"}},
    [BASIS_README_LIST] = {DETECTED_PROBLEM,
                           {"its number in the README's list, and the parameters",
                            "README 목록의 번호와 매개변수"}},
    [BASIS_SAME_NUMBER] = {DETECTED_PROBLEM,
                           {"the others' files of that number, and the parameters",
                            "다른 사람의 같은 번호 파일과 매개변수"}},
    [BASIS_README_EXAMPLES] = {DETECTED_PROBLEM,
                               {"the examples in the README beside the file",
                                "같은 폴더의 README에 있는 예제"}},
    [BASIS_SUBMITTED_README_EXAMPLES] = {DETECTED_PROBLEM,
                                         {"only the examples of the README beside it",
                                          "옆에 있는 README의 예제만 사용"}},

    [BASIS_OTHER_SITE_IN_PATH] = {DETECTED_OTHER_SITE,
                                  {"the path names {name}", "경로가 {name} 문제를 가리킵니다"}},
    [BASIS_OTHER_SITE_LINK] = {DETECTED_OTHER_SITE,
                               {"it links to {name}", "{name} 링크가 있습니다"}},
    [BASIS_OTHER_SITE_PROGRAM] = {DETECTED_OTHER_SITE,
                                  {"it has no solution function, and is written for another site",
                                   "solution 함수가 없고 다른 사이트의 형식입니다"}},

    [BASIS_UNKNOWN_ID] = {DETECTED_OTHER_PROBLEM,
                          {"it names problem {id}, which the judge does not have",
                           "등록되지 않은 문제 {id}번을 가리킵니다"}},
    [BASIS_UNKNOWN_TITLE] = {DETECTED_OTHER_PROBLEM,
                             {"its Korean name is not the title of a problem that the judge has",
                              "이름과 제목이 같은 문제가 등록되어 있지 않습니다"}},
    [BASIS_UNCONFIRMED_TITLE] =
        {DETECTED_OTHER_PROBLEM,
         {"it has the title of {name}, but its code suggests another problem of that title",
          "제목은 {name} 문제와 같지만, 코드로 보아 제목만 같은 다른 문제일 수 있습니다"}},
    [BASIS_UNKNOWN_NAME] = {DETECTED_OTHER_PROBLEM,
                            {"no problem is called \"{name}\"", "\"{name}\" 문제가 없습니다"}},
    [BASIS_OTHER_TITLE] =
        {DETECTED_OTHER_PROBLEM,
         {"it has the parameters of {name}, but so do others, and its name suggests another "
          "problem",
          "매개변수는 {name} 문제와 같지만 흔한 것이고, 이름으로 보아 다른 문제입니다"}},

    [BASIS_TWO_PROBLEMS] = {DETECTED_AMBIGUOUS,
                            {"it could be {name} or {other}", "{name} 또는 {other}일 수 있습니다"}},
    [BASIS_ID_OF_TWO_SITES] = {DETECTED_AMBIGUOUS,
                               {"{id} may be {name}, or Baekjoon's problem of that number",
                                "{id}번은 {name}일 수도, 같은 번호의 백준 문제일 수도 있습니다"}},
    [BASIS_PATH_AGAINST_LINK] =
        {DETECTED_AMBIGUOUS,
         {"its path names {path} but its link names {other}, and the parameters do not settle it",
          "경로는 {path} 문제를, 링크는 {other} 문제를 가리키며 매개변수로도 가릴 수 없습니다"}},
};

static const Translation NO_REMARK = {"", ""};
static const Translation STALE_LINK = {
    "; the file's link to lessons/{stale} disagrees, and is ignored",
    "; 파일 안의 lessons/{stale} 링크는 다른 단서와 어긋나 무시합니다"};
static const Translation OUTWEIGHED_PATH = {", although the path names {path}",
                                            "; 다만 경로는 {path} 문제를 가리킵니다"};

void detection_set_basis(Detection *detection, DetectionBasis basis) {
    detection->basis = basis;
    detection->outcome = BASES[basis].outcome;
}

bool detection_has_conflict(const Detection *detection) {
    return detection->stale_link[0] || detection->path_name || detection->path_id[0];
}

static Translation remark_on(const Detection *detection) {
    if (!detection_has_conflict(detection) || detection->basis == BASIS_PATH_AGAINST_LINK)
        return NO_REMARK;
    return detection->stale_link[0] ? STALE_LINK : OUTWEIGHED_PATH;
}

/* {name} goes in last, because it may be any text from a submitted path, braces included. */
static char *fill_in(const char *pattern, const char *remark, const Detection *detection) {
    Buffer text = {0};
    buffer_puts(&text, pattern);
    buffer_puts(&text, remark);
    buffer_replace(&text, "{id}", detection->id);
    if (detection_has_conflict(detection)) {
        buffer_replace(&text, "{stale}", detection->stale_link);
        buffer_replace(&text, "{path}",
                       detection->path_name ? detection->path_name : detection->path_id);
    }
    buffer_replace(&text, "{other}", detection->other_name ? detection->other_name : detection->id);
    if (detection->name)
        buffer_replace(&text, "{name}", detection->name);
    return buffer_take(&text);
}

char *detection_describe(const Detection *detection) {
    return fill_in(translate(BASES[detection->basis].text), translate(remark_on(detection)),
                   detection);
}

bool detection_fail(const Detection *detection, Error *error) {
    Translation text = BASES[detection->basis].text, remark = remark_on(detection);
    AUTO_FREE char *english = fill_in(text.english, remark.english, detection);
    AUTO_FREE char *korean = fill_in(text.korean, remark.korean, detection);
    return fail_with(error, STATUS_BAD_INPUT, (Translation){english, korean});
}
