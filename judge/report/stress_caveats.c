/* What limits the meaning of a stress report. */
#include "report/stress.h"

#include "base/path.h"
#include "base/shell.h"
#include "problem/lookup.h"
#include "report/explain.h"
#include "report/stress_large.h"
#include "report/stress_others.h"
#include "report/wording.h"

#include <string.h>

/* A problem that was made from a README has no name to show it by until it is imported.
 * Not translated: a command line. */
static void add_show_command(Buffer *command, const Problem *problem, const char *solution) {
    if (!problem->folder) {
        AUTO_FREE char *folder = path_folder(solution);
        buffer_puts(command, "judge import");
        shell_quote(command, folder);
        buffer_puts(command, " && ");
    }
    const char *name = problem->folder ? problem_command_name(problem) : problem->name;
    buffer_puts(command, name[0] == '-' ? "judge show -p" : "judge show");
    shell_quote(command, name);
}

static void add_unread_caveat(const StressRequest *request, const Problem *problem, List *lines) {
    AUTO_BUFFER command = {0};
    add_show_command(&command, problem, request->source->path);
    list_addf(lines,
              TR("Sentences of the constraints that were not read: %zu. So these inputs may not be "
                 "legal. To see them, and how to add their rules: %s",
                 "제한사항에서 읽지 못한 문장이 %zu개 있어 입력이 올바르지 않을 수 있습니다. 그 "
                 "문장과 규칙을 추가하는 방법을 보려면: %s"),
              problem->unread.count, buffer_text(&command));
}

static void add_legality_caveats(const StressRequest *request, const StressOutcome *stress,
                                 List *lines) {
    const Finding *finding = &stress->finding;
    if (stress->problem->unread.count > 0)
        add_unread_caveat(request, stress->problem, lines);
    else if (finding->guessed)
        list_add(lines,
                 TR("The problem states no constraints, so these inputs may not be legal: "
                    "check them against the statement.",
                    "제한사항이 등록되지 않은 문제라 입력이 올바르지 않을 수 있습니다. 문제의 "
                    "제한사항과 맞는지 확인하세요."));
    else if (finding->unlike_examples)
        list_add(lines,
                 TR("This input differs from all the examples in a way that the statement may not "
                    "allow, so it may not be legal: check it against the statement.",
                    "이 입력은 모든 예제가 지키는 성질을 따르지 않아 올바르지 않을 수 있습니다. "
                    "문제 설명과 맞는지 확인하세요."));
    if (finding->skipped > 0) {
        AUTO_FREE char *why = explain_reason(finding->skip_reason);
        list_addf(lines,
                  finding->too_large > 0
                      ? TR("Inputs left out as illegal, or as too much for the others in the time "
                           "of a search: %lld. The first: %.*s",
                           "올바르지 않거나 비교 대상이 탐색의 제한 안에 풀지 못해 제외한 입력: "
                           "%lld개. 첫 번째: %.*s")
                      : TR("Inputs left out as illegal: %lld. The first: %.*s",
                           "올바르지 않아 제외한 입력: %lld개. 첫 번째: %.*s"),
                  (long long)finding->skipped, (int)strcspn(why, "\n"), why);
    }
}

/* What slow programs made the search leave out. */
static void add_pace_caveats(const StressRequest *request, const Finding *finding, List *lines) {
    if (finding->largest_number > 0) {
        const Source *slow = finding->is_slow_on_numbers
                                 ? request->source
                                 : &request->against->sources[finding->slow_other];
        list_addf(lines,
                  TR("%s is too slow on large numbers, so inputs with one above %.0f were passed "
                     "over in the search.",
                     "큰 수에서 너무 느린 풀이(%s)가 있어, 탐색에서는 %.0f보다 큰 수가 있는 입력을 "
                     "건너뛰었습니다."),
                  slow->path, finding->largest_number);
    }
    if (finding->out_of_time)
        list_add(lines, TR("The search ended early, because its inputs are slow to run. With "
                           "--count N it tries N inputs, however long they take.",
                           "풀이가 느려서 탐색을 일찍 마쳤습니다. --count N을 주면 오래 걸려도 "
                           "입력 N개를 시도합니다."));
}

void stress_caveats(const StressRequest *request, const StressOutcome *stress, List *lines) {
    const Finding *finding = &stress->finding;
    const Source *source = request->source;
    wording_encoding(source->path, source->encoding, source->has_invalid_bytes, lines);
    stress_left_out_lines(request->against, lines);
    if (finding->compile_error)
        return;
    if (finding->oracle == ORACLE_NONE)
        list_add(lines,
                 TR("Answers were not checked: the problem has no reference. To check them, give "
                    "other solutions, such as a brute force, with --against FILE or FOLDER.",
                    "기준 풀이가 없는 문제라 답이 맞는지는 확인하지 않았습니다. 확인하려면 완전 "
                    "탐색 같은 다른 풀이를 --against FILE이나 FOLDER로 주세요."));
    stress_large_caveats(stress, lines);
    add_legality_caveats(request, stress, lines);
    if (finding->oracle == ORACLE_OTHERS)
        stress_others_caveats(request->against, finding, lines);
    if (!finding->input)
        add_pace_caveats(request, finding, lines);
    if (finding->length_assumed && !finding->input)
        list_add(lines, TR("The returned array was read at the expected length, so one that is too "
                           "long would pass. Set solution_len to have it checked.",
                           "반환된 배열을 기댓값의 길이만큼 읽었으므로 더 긴 배열도 통과합니다. "
                           "solution_len을 설정하면 길이도 검사합니다."));
}
