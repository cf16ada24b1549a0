#include "report/hand_in_wording.h"

#include "base/locale.h"
#include "base/timezone.h"

Label label_hand_in(const HandIn *hand_in, const char *timezone) {
    static const Translation UNDATED[] = {
        [DATING_UNCOMMITTED] = {"not committed", "커밋하지 않음"},
        [DATING_SHALLOW] = {"unknown: shallow clone", "알 수 없음: 얕은 클론"},
        [DATING_NO_REPOSITORY] = {"unknown: no git history", "알 수 없음: git 기록 없음"},
    };
    if (!hand_in->is_asked)
        return label_printf("-");
    if (hand_in->dating != DATING_KNOWN)
        return label_printf("%s", translate(UNDATED[hand_in->dating]));
    TimeText first = time_in_zone(hand_in->first, timezone);
    if (hand_in->changed_late)
        return label_printf(TR("%s, on time; changed %s", "%s, 기한 내 (%s 수정)"), first.text,
                            time_in_zone(hand_in->changed, timezone).text);
    if (!hand_in->has_due)
        return label_printf("%s", first.text);
    return label_printf("%s, %s", first.text,
                        hand_in->is_late ? TR("late", "지각") : TR("on time", "기한 내"));
}

void wording_commit_dates(const Schedule *schedule, List *lines) {
    if (schedule_has_deadlines(schedule))
        list_addf(lines,
                  TR("Times are in %s. They are commit dates, which are the author's word: git "
                     "takes any date that it is given.",
                     "시각은 %s 기준입니다. 커밋 시각은 작성자가 적은 값이며, git은 어떤 시각이든 "
                     "그대로 받아들입니다."),
                  schedule->timezone);
}
