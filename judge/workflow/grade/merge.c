#include "workflow/grade/merge.h"

#include "result/serialize.h"
#include "workflow/grade/compact.h"
#include "workflow/grade/shard_reader.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MISSING_SHOWN = 10 };

typedef struct LoadedShard {
    Grades grades;      /* without a case pool: all the shards share one */
    const char *origin; /* the name of its file */
} LoadedShard;

typedef struct LoadedShards {
    LoadedShard *items;
    size_t count;
    json_t *case_pool; /* the merged gradebook's */
} LoadedShards;

static bool list_from_json(const json_t *array, List *list) {
    for (size_t i = 0; i < json_array_size(array); i++) {
        if (!json_is_string(json_array_get(array, i)))
            return false;
        list_add(list, json_string_value(json_array_get(array, i)));
    }
    return json_is_array(array);
}

static bool take_result(void *context, const json_t *element, Error *error) {
    LoadedShards *shards = context;
    Grades *grades = &shards->items[shards->count - 1].grades;
    Result *result = result_from_json(element, error);
    if (result == NULL)
        return false;
    compact_share_cases(result, shards->case_pool);
    *ARRAY_PUSH(grades->graded, grades->graded_count) =
        (GradedFile){result, .hand_in = hand_in_from_json(element)};
    return true;
}

/* A shard of 0.1.0 has none of these. */
static bool read_weeks_and_ungraded(const json_t *json, Grades *grades) {
    const json_t *ungraded = json_object_get(json, "ungraded");
    for (size_t i = 0; i < json_array_size(ungraded); i++)
        if (!ungraded_file_from_json(json_array_get(ungraded, i),
                                     ARRAY_PUSH(grades->ungraded, grades->ungraded_count)))
            return false;
    grades->assigned = json_incref(json_object_get(json, "assigned"));
    grades->is_partial = json_is_true(json_object_get(json, "partial"));
    list_from_json(json_object_get(json, "layouts"), &grades->layouts);
    Error ignored;
    return schedule_read(&grades->schedule, json, &ignored);
}

/* Reads what report/grade_json.c writes beside the results. */
static bool read_description(json_t *json, Grades *grades) {
    json_int_t index, count, total;
    int status;
    const char *work;
    json_t *people, *problems, *titles, *sources;
    if (json_unpack(json, "{s:o, s:o, s:O, s:{s:I, s:I, s:I, s:s, s:i, s:o, s:o}}", "people",
                    &people, "problems", &problems, "skipped", &grades->skipped, "shard", "index",
                    &index, "count", &count, "total", &total, "work", &work, "status", &status,
                    "titles", &titles, "sources", &sources) != 0 ||
        index < 1 || index > count || total < 0 || status < STATUS_OK || status > STATUS_JUDGE)
        return false;
    grades->shard = (Shard){(size_t)index, (size_t)count};
    grades->total = (size_t)total;
    grades->status = (Status)status;
    snprintf(grades->work_digest.hex, sizeof grades->work_digest.hex, "%s", work);
    for (size_t i = 0; i < grades->graded_count; i++)
        grades->graded[i].source = xstrdup_or_null(json_string_value(json_array_get(sources, i)));
    return list_from_json(people, &grades->people) && list_from_json(problems, &grades->problems) &&
           list_from_json(titles, &grades->titles) &&
           grades->titles.count == grades->problems.count && read_weeks_and_ungraded(json, grades);
}

static bool has_all_its_results(const Grades *grades) {
    size_t share = grades->total / grades->shard.count +
                   (grades->shard.index <= grades->total % grades->shard.count);
    for (size_t i = 0; i < grades->graded_count; i++) {
        const Result *result = grades->graded[i].result;
        if (result->user == NULL || !list_contains(&grades->people, result->user) ||
            !list_contains(&grades->problems, result->problem))
            return false;
    }
    return grades->graded_count == share;
}

static bool read_shard(LoadedShards *shards, ShardReader *reader, Error *error) {
    LoadedShard *shard = ARRAY_PUSH(shards->items, shards->count);
    shard->origin = reader->name;
    AUTO_JSON *json = shard_reader_read_object(reader, take_result, shards, error);
    if (json == NULL)
        return false;
    if (json_object_get(json, "shard") == NULL ||
        json_integer_value(json_object_get(json, "format")) != 1)
        return fail_input(error, "%s is not a shard; make each with `judge grade --shard K/N`",
                          "%s: 샤드가 아닙니다. `judge grade --shard K/N`으로 하나씩 만드세요",
                          reader->name);
    if (!read_description(json, &shard->grades) || !json_is_array(shard->grades.skipped) ||
        !has_all_its_results(&shard->grades))
        return fail_input(error, "%s: the shard is incomplete or was edited; run it again",
                          "%s: 샤드가 불완전하거나 수정되었습니다. 다시 만드세요", reader->name);
    return true;
}

static bool read_file(LoadedShards *shards, const char *path, Error *error) {
    AUTO_SHARD_READER reader = {0};
    if (!shard_reader_open(&reader, path, error))
        return false;
    do {
        if (!read_shard(shards, &reader, error))
            return false;
    } while (!shard_reader_at_end(&reader));
    return true;
}

static int by_index(const void *a, const void *b) {
    size_t first = ((const LoadedShard *)a)->grades.shard.index,
           second = ((const LoadedShard *)b)->grades.shard.index;
    return (first > second) - (first < second);
}

static bool check_pair(const LoadedShard *earlier, const LoadedShard *later, Error *error) {
    const Grades *a = &earlier->grades, *b = &later->grades;
    if (a->shard.count != b->shard.count)
        return fail_input(
            error, "mismatched shards: %s is one of %zu, but %s is one of %zu",
            "샤드가 서로 맞지 않습니다: %s 쪽은 %zu개 중 하나인데 %s 쪽은 %zu개 중 하나입니다",
            earlier->origin, a->shard.count, later->origin, b->shard.count);
    if (strcmp(a->work_digest.hex, b->work_digest.hex) != 0 || a->total != b->total)
        return fail_input(error,
                          "mismatched shards: %zu (%s) and %zu (%s) were made from different "
                          "files, cases or options; run all on the same ones",
                          "샤드가 서로 맞지 않습니다: %zu번(%s)과 %zu번(%s)은 파일, 테스트 또는 "
                          "옵션이 다릅니다. 모두 같은 조건으로 실행하세요",
                          a->shard.index, earlier->origin, b->shard.index, later->origin);
    if (a->shard.index == b->shard.index)
        return fail_input(error, "shard %zu/%zu is there twice, in %s and %s; give each once",
                          "%zu/%zu 샤드가 두 번 나옵니다(%s, %s). 한 번씩만 지정하세요",
                          a->shard.index, a->shard.count, earlier->origin, later->origin);
    return true;
}

static bool fail_missing(const LoadedShards *shards, Error *error) {
    size_t count = shards->items[0].grades.shard.count, next = 0;
    AUTO_LIST missing = {0};
    for (size_t index = 1; index <= count && missing.count < MISSING_SHOWN; index++) {
        if (next < shards->count && shards->items[next].grades.shard.index == index)
            next++;
        else
            list_addf(&missing, "%zu/%zu", index, count);
    }
    AUTO_FREE char *shown = list_join(&missing, ", ");
    fail_input(error, "missing shards: %s", "빠진 샤드가 있습니다: %s", shown);
    if (count - shards->count > missing.count)
        fail_append(error, " and more", " 등");
    return fail_append(error, "; make each with --shard, and merge again",
                       ". --shard로 하나씩 만든 뒤 다시 합치세요");
}

static bool check_shards(LoadedShards *shards, Error *error) {
    qsort(shards->items, shards->count, sizeof *shards->items, by_index);
    for (size_t i = 1; i < shards->count; i++)
        if (!check_pair(&shards->items[i - 1], &shards->items[i], error))
            return false;
    return shards->count == shards->items[0].grades.shard.count || fail_missing(shards, error);
}

/* Undoes the dealing out of shard_takes, which restores the plan's order. */
static void join(LoadedShards *shards, Grades *grades) {
    Grades *first = &shards->items[0].grades;
    grades->ungraded = first->ungraded;
    grades->ungraded_count = first->ungraded_count;
    first->ungraded = NULL;
    first->ungraded_count = 0;
    grades->schedule = schedule_copy(&first->schedule);
    grades->assigned = json_incref(first->assigned);
    grades->is_partial = first->is_partial;
    list_extend(&grades->layouts, &first->layouts);
    list_extend(&grades->people, &first->people);
    list_extend(&grades->problems, &first->problems);
    list_extend(&grades->titles, &first->titles);
    grades->skipped = json_incref(first->skipped);
    grades->total = grades->graded_count = first->total;
    grades->graded = xcalloc(grades->total, sizeof *grades->graded);
    for (size_t p = 0; p < shards->count; p++) {
        Grades *shard = &shards->items[p].grades;
        grades->status = status_max(grades->status, shard->status);
        for (size_t i = 0; i < shard->graded_count; i++)
            grades->graded[i * shards->count + p] = shard->graded[i];
        shard->graded_count = 0;
    }
}

static void loaded_shards_free(LoadedShards *shards) {
    for (size_t i = 0; i < shards->count; i++)
        grades_free(&shards->items[i].grades);
    free(shards->items);
}

bool merge_shards(const List *paths, Grades *grades, Error *error) {
    grades->case_pool = json_object();
    AUTO(loaded_shards_free) LoadedShards shards = {.case_pool = grades->case_pool};
    for (size_t i = 0; i < paths->count; i++)
        if (!read_file(&shards, paths->items[i], error))
            return false;
    if (shards.count == 0)
        return fail_input(error, "--merge needs the shards' JSON files",
                          "--merge에는 샤드의 JSON 파일이 필요합니다");
    if (!check_shards(&shards, error))
        return false;
    join(&shards, grades);
    return true;
}
