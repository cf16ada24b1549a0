/* Counts subsets. If the numbers with a minus add up to m, the sum is total - 2m, so the answer is
 * the number of subsets with m = (total - target) / 2. */
#include <stddef.h>

enum { MAX_MINUS = 499 };

int solution(int numbers[], size_t numbers_len, int target) {
    int excess = -target;
    for (size_t i = 0; i < numbers_len; i++)
        excess += numbers[i];
    if (excess < 0 || excess % 2 != 0)
        return 0;

    int minus = excess / 2;
    int subsets[MAX_MINUS + 1] = {1};
    for (size_t i = 0; i < numbers_len; i++) {
        for (int sum = minus; sum >= numbers[i]; sum--)
            subsets[sum] += subsets[sum - numbers[i]];
    }
    return subsets[minus];
}
