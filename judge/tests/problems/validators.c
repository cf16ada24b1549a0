/* The bundled validators name the rule that an input breaks. */
#include "tests/harness/harness.h"

#define WALLS "[[1,1,1],[1,1,1],[1,1,1]]"
#define ONE_HOLE "[[0,1,1],[1,1,1],[1,1,1]]"
#define ONE_PIECE "[[1,0,0],[0,0,0],[0,0,0]]"

/* Each obeys the constraints, and breaks one rule that only the validator knows. */
static const struct {
    const char *problem, *input, *rule, *rule_ko;
} ILLEGAL[] = {
    {"word-ladder", "'aaa', 'aaa', ['aaa', 'aab', 'abb']", "begin must differ", "달라야"},
    {"network", "2, [[1,0],[1,1]]", "must equal computers[j][i]", "같아야"},
    {"network", "2, [[1,0],[0,0]]", "computers[i][i] must be 1", "1이어야"},
    {"game-map", "[[1]]", "more than one cell", "두 칸 이상"},
    {"game-map", "[[0,1]]", "top left", "왼쪽 위"},
    {"game-map", "[[1,0]]", "bottom right", "오른쪽 아래"},
    {"travel-route", "[['ICN','AAA'], ['AAA','ICN']]", "3 to 10,000 airports", "3~10,000곳"},
    {"travel-route", "[['ICN','AAA'], ['AAA','AAA'], ['AAA','BBB']]", "to itself", "달라야"},
    {"travel-route", "[['AAA','BBB'], ['BBB','CCC']]", "must leave ICN", "출발하는 항공권"},
    {"travel-route", "[['AAA','ICN'], ['ICN','BBB']]", "too few arrivals", "모자란"},
    {"travel-route", "[['ICN','AAA'], ['ICN','BBB']]", "too few arrivals", "모자란"},
    {"travel-route", "[['ICN','AAA'], ['BBB','CCC']]", "cut off", "이어지지 않은"},
    {"travel-route", "[['ICN','AAA'], ['BBB','CCC'], ['CCC','BBB']]", "cut off", "이어지지 않은"},
    {"item-pickup", "[[1,1,3,3]], 1, 1, 1, 1", "different points", "달라야"},
    {"item-pickup", "[[1,1,3,3]], 1, 1, 2, 2", "the item must be on", "아이템은 바깥"},
    {"item-pickup", "[[1,1,3,3]], 4, 4, 1, 1", "the character must be on", "캐릭터는 바깥"},
    {"item-pickup", "[[1,1,5,5], [4,2,3,6]], 1, 1, 1, 2", "left < right", "왼쪽 < 오른쪽"},
    {"item-pickup", "[[1,1,3,3], [3,2,5,4]], 1, 1, 1, 2", "share an x or a y", "좌표가 같으면"},
    {"item-pickup", "[[1,1,3,3], [2,1,5,4]], 1, 1, 1, 2", "share an x or a y", "좌표가 같으면"},
    {"item-pickup", "[[1,1,5,5], [2,2,3,3]], 1, 1, 1, 2", "inside another", "안에 들어가면"},
    {"item-pickup", "[[1,1,2,2], [3,3,4,4]], 1, 1, 1, 2", "one piece of land", "한 덩어리"},
    {"item-pickup", "[[1,3,9,4], [2,6,8,7], [3,1,4,9], [6,2,7,8]], 1, 3, 5, 4",
     "the item must be on", "아이템은 바깥"},
    {"puzzle-pieces", WALLS ", " ONE_PIECE, "must have a hole", "구멍이 하나 이상"},
    {"puzzle-pieces", ONE_HOLE ", [[0,0,0],[0,0,0],[0,0,0]]", "must have a piece",
     "조각이 하나 이상"},
    {"puzzle-pieces", "[[0,0,0],[0,0,0],[0,1,1]], " ONE_PIECE, "a hole must have at most 6",
     "구멍은 6칸"},
    {"puzzle-pieces", ONE_HOLE ", [[1,1,1],[1,1,1],[1,0,0]]", "a piece must have at most 6",
     "조각은 6칸"},
};

static const char *warning_in(const char *locale, int row) {
    const char *reference = repo_path(textf("cases/%s/reference.c", ILLEGAL[row].problem));
    return JUDGE("run", reference, "--input", ILLEGAL[row].input, "--time-limit", "100ms",
                 "--locale", locale)
        ->err;
}

TEST_EACH(a_bundled_validator_names_the_broken_rule, ILLEGAL) {
    const char *english = warning_in("en", row), *korean = warning_in("ko", row);
    assert_contains(english, ILLEGAL[row].rule);
    assert_lacks(english, ILLEGAL[row].rule_ko);
    assert_contains(korean, ILLEGAL[row].rule_ko);
}
