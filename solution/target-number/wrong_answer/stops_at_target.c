/* Flaw: counts a way as soon as the running sum hits the target, with numbers still unsigned. */
#include <stddef.h>

int solution(int numbers[], size_t numbers_len, int target) {
    if (target == 0)
        return 1;
    if (numbers_len == 0)
        return 0;
    return solution(numbers + 1, numbers_len - 1, target - numbers[0]) +
           solution(numbers + 1, numbers_len - 1, target + numbers[0]);
}
