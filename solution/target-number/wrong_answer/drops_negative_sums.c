/* Flaw: the table has no room for negative running sums, though later numbers can lift them. */
#include <string.h>

enum { SUMS = 1001 };

int solution(int numbers[], size_t numbers_len, int target) {
    int ways[SUMS] = {1};
    for (size_t i = 0; i < numbers_len; i++) {
        int next[SUMS] = {0};
        for (int sum = 0; sum + numbers[i] < SUMS; sum++) {
            next[sum + numbers[i]] += ways[sum];
            next[sum] += ways[sum + numbers[i]];
        }
        memcpy(ways, next, sizeof ways);
    }
    return ways[target];
}
