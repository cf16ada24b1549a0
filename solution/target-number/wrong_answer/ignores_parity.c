/* Flaw: halves total - target without asking whether it is even. A sign changes the sum by twice a
 * number, so an odd difference has no way at all. */
#include <stddef.h>

static int subsets(const int numbers[], size_t count, int sum) {
    if (count == 0 || sum < 0)
        return sum == 0;
    return subsets(numbers + 1, count - 1, sum) + subsets(numbers + 1, count - 1, sum - numbers[0]);
}

int solution(int numbers[], size_t numbers_len, int target) {
    int total = 0;
    for (size_t i = 0; i < numbers_len; i++)
        total += numbers[i];
    return total < target ? 0 : subsets(numbers, numbers_len, (total - target) / 2);
}
