#include "git/revision.h"

#include <string.h>

enum { SHA1_DIGITS = 40, SHA256_DIGITS = 64 };

CommitId git_parse_id(const char *output) {
    CommitId id = {0};
    size_t digits = strspn(output, "0123456789abcdef");
    if ((digits == SHA1_DIGITS || digits == SHA256_DIGITS) && strcspn(output, "\n") == digits)
        memcpy(id.hex, output, digits);
    return id;
}

static bool ask_for_id(const GitSession *session, const char *const *arguments, CommitId *id,
                       Error *error) {
    AUTO_BUFFER output = {0};
    if (!git_ask(session, arguments, &output, error))
        return false;
    *id = git_parse_id(buffer_text(&output));
    return true;
}

bool git_find_head(const GitSession *session, CommitId *head, Error *error) {
    return ask_for_id(session, GIT_ARGUMENTS("rev-parse", "--quiet", "--verify", "HEAD"), head,
                      error);
}

static bool find_ref(const GitSession *session, const char *ref, CommitId *id, Error *error) {
    AUTO_FREE char *commit = xasprintf("%s^{commit}", ref);
    *id = (CommitId){0};
    /* Git ends as if the repository were unreadable for some names, such as an @{upstream} that is
     * not set. Only the judge's own failure is passed on. */
    if (ref[0] != '-' &&
        !ask_for_id(session, GIT_ARGUMENTS("rev-parse", "--quiet", "--verify", commit), id,
                    error) &&
        error->status == STATUS_JUDGE)
        return false;
    return id->hex[0] ||
           fail_input(
               error,
               "no branch, tag or commit is called '%s'; see `git branch --all`, or fetch "
               "it first (on GitHub, check out with `fetch-depth: 0`)",
               "'%s' 브랜치, 태그 또는 커밋이 없습니다. `git branch --all`로 확인하거나 먼저 "
               "fetch하세요 (GitHub에서는 `fetch-depth: 0`으로 체크아웃하세요)",
               ref);
}

static bool fail_without_base(const GitSession *session, const char *ref, Error *error) {
    AUTO_LIST boundary = {0};
    git_read_lines(session->folders.common, "shallow", &boundary);
    if (boundary.count > 0)
        return fail_input(error,
                          "this shallow clone stops before HEAD branched off from '%s'; run `git "
                          "fetch --unshallow`, or on GitHub check out with `fetch-depth: 0`",
                          "얕은 클론이라 HEAD가 '%s'에서 갈라진 지점이 없습니다. `git fetch "
                          "--unshallow`를 실행하거나 GitHub에서는 `fetch-depth: 0`으로 "
                          "체크아웃하세요",
                          ref);
    return fail_input(error,
                      "HEAD and '%s' have no commit in common; name the branch that this one "
                      "started from",
                      "HEAD와 '%s' 사이에 공통 커밋이 없습니다. 이 브랜치가 갈라져 나온 브랜치를 "
                      "지정하세요",
                      ref);
}

bool git_find_merge_base(const GitSession *session, const CommitId *head, const char *ref,
                         CommitId *base, Error *error) {
    CommitId other;
    *base = (CommitId){0};
    if (!find_ref(session, ref, &other, error))
        return false;
    if (head->hex[0] &&
        !ask_for_id(session, GIT_ARGUMENTS("merge-base", other.hex, head->hex), base, error))
        return false;
    return base->hex[0] || fail_without_base(session, ref, error);
}
