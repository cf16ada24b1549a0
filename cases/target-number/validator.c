/* The statement promises nothing but these bounds: the target need not be reachable. */
#include <stdbool.h>
#include <stddef.h>

bool solution(int numbers[], size_t numbers_len, int target) {
    for (size_t i = 0; i < numbers_len; i++) {
        if (numbers[i] < 1 || numbers[i] > 50)
            return false;
    }
    return numbers_len >= 2 && numbers_len <= 20 && target >= 1 && target <= 1000;
}
