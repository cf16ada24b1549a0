#include "workflow/grade/shard.h"

#include <stdlib.h>

enum { MAX_SHARDS = 100000 };

bool shard_parse(const char *text, Shard *shard, Error *error) {
    char *slash, *end = NULL;
    long index = strtol(text, &slash, 10);
    long count = *slash == '/' ? strtol(slash + 1, &end, 10) : 0;
    if (index < 1 || index > count || count > MAX_SHARDS || *end != '\0')
        return fail_input(
            error, "--shard: \"%s\" is not K/N with K from 1 to N, such as 2/4",
            "--shard: \"%s\" 값은 K/N 꼴이 아닙니다. K는 1부터 N까지이며, 2/4처럼 쓰세요", text);
    *shard = (Shard){(size_t)index, (size_t)count};
    return true;
}

bool shard_takes(Shard shard, size_t position) {
    return shard.count == 0 || position % shard.count == shard.index - 1;
}
