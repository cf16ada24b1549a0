#include "report/kept.h"

static void add_change(const KeptReceipt *receipt, List *lines) {
    if (receipt->change == KEPT_ADDED)
        list_addf(lines,
                  TR("Kept as %s. Later runs include it, in the group mine; `judge kept %s` lists "
                     "and removes kept cases.",
                     "%s 이름으로 보관했습니다. 앞으로 mine 그룹에 넣어 함께 실행합니다. `judge "
                     "kept %s` 명령으로 보거나 지울 수 있습니다."),
                  receipt->name, receipt->key);
    else if (receipt->change == KEPT_ALREADY)
        list_addf(lines,
                  TR("This input is already kept, as %s.", "이미 %s 이름으로 보관한 입력입니다."),
                  receipt->name);
    else if (receipt->old_answer[0])
        list_addf(lines,
                  TR("This input was already kept, as %s. The new expected answer has replaced %s.",
                     "이미 %s 이름으로 보관한 입력입니다. 이전 기댓값(%s)을 새 값으로 바꿨습니다."),
                  receipt->name, receipt->old_answer);
    else
        list_addf(lines,
                  TR("This input was already kept, as %s, and now has an expected answer.",
                     "이미 %s 이름으로 보관한 입력입니다. 이제 기댓값도 함께 보관합니다."),
                  receipt->name);
}

void kept_receipt_lines(const KeptReceipt *receipt, List *lines) {
    add_change(receipt, lines);
    if (receipt->unchecked)
        list_add(lines, TR("It has no expected answer, so it is unchecked: it passes whenever the "
                           "solution returns within the limits.",
                           "기댓값이 없어서 답은 확인하지 않습니다. 제한 안에 값을 반환하기만 하면 "
                           "통과합니다."));
}

json_t *kept_receipt_to_json(const KeptReceipt *receipt) {
    static const char *const CHANGES[] = {
        [KEPT_ADDED] = "added", [KEPT_ALREADY] = "already", [KEPT_REPLACED] = "replaced"};
    return json_pack("{so ss sb}", "name", json_text_or_null(receipt->name), "change",
                     CHANGES[receipt->change], "unchecked", receipt->unchecked);
}
