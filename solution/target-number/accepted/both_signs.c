/* Depth-first search over both signs of each number: at most 2^20 leaves. */
#include <stddef.h>

int solution(int numbers[], size_t numbers_len, int target) {
    if (numbers_len == 0)
        return target == 0;
    return solution(numbers + 1, numbers_len - 1, target - numbers[0]) +
           solution(numbers + 1, numbers_len - 1, target + numbers[0]);
}
