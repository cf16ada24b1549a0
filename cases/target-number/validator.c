/* Returns the rule that the input breaks, in English and Korean, or "". The statement promises
 * nothing but these bounds: the target need not be reachable. */
#include <stddef.h>

const char *solution(int numbers[], size_t numbers_len, int target) {
    if (numbers_len < 2 || numbers_len > 20)
        return "there must be 2 to 20 numbers\n"
               "수는 2~20개여야 합니다";
    for (size_t i = 0; i < numbers_len; i++) {
        if (numbers[i] < 1 || numbers[i] > 50)
            return "each number must be from 1 to 50\n"
                   "각 수는 1~50이어야 합니다";
    }
    if (target < 1 || target > 1000)
        return "target must be from 1 to 1,000\n"
               "target은 1~1,000이어야 합니다";
    return "";
}
