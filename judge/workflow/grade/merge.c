#include "workflow/grade/merge.h"

#include "result/serialize.h"
#include "workflow/grade/details.h"
#include "workflow/grade/stream.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MISSING_SHOWN = 10 };

/* One shard that was read. */
typedef struct Part {
    Grades grades; /* its results share the whole gradebook's pool */
    char *origin;
} Part;

typedef struct Parts {
    Part *items;
    size_t count;
    json_t *pool;
} Parts;

static bool list_from_json(const json_t *array, List *list) {
    for (size_t i = 0; i < json_array_size(array); i++) {
        if (!json_is_string(json_array_get(array, i)))
            return false;
        list_add(list, json_string_value(json_array_get(array, i)));
    }
    return json_is_array(array);
}

json_t *merge_describe_shard(const Grades *grades) {
    json_t *sources = json_array();
    for (size_t i = 0; i < grades->graded_count; i++)
        json_array_append_new(sources, json_text_or_null(grades->graded[i].source));
    return json_pack("{s:I, s:I, s:I, s:s, s:i, s:o, s:o}", "index",
                     (json_int_t)grades->shard.index, "count", (json_int_t)grades->shard.count,
                     "total", (json_int_t)grades->total, "work", grades->work.hex, "status",
                     (int)grades->status, "titles", json_texts(&grades->titles), "sources",
                     sources);
}

static bool take_result(void *context, const json_t *element, Error *error) {
    Parts *parts = context;
    Grades *grades = &parts->items[parts->count - 1].grades;
    Result *result = result_from_json(element, error);
    if (result == NULL)
        return false;
    details_share(result, parts->pool);
    ARRAY_PUSH(grades->graded, grades->graded_count)->result = result;
    return true;
}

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
    snprintf(grades->work.hex, sizeof grades->work.hex, "%s", work);
    for (size_t i = 0; i < grades->graded_count; i++)
        grades->graded[i].source = xstrdup_or_null(json_string_value(json_array_get(sources, i)));
    return list_from_json(people, &grades->people) && list_from_json(problems, &grades->problems) &&
           list_from_json(titles, &grades->titles) &&
           grades->titles.count == grades->problems.count;
}

static bool holds_its_share(const Grades *grades) {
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

static bool read_part(Parts *parts, Stream *stream, Error *error) {
    Part *part = ARRAY_PUSH(parts->items, parts->count);
    part->origin = xstrdup(stream->name);
    AUTO_JSON *json = stream_read_object(stream, "results", take_result, parts, error);
    if (json == NULL)
        return false;
    if (json_object_get(json, "shard") == NULL ||
        json_integer_value(json_object_get(json, "format")) != 1)
        return fail_input(error, "%s is not a shard; make each with `judge grade --shard K/N`",
                          "%s is not a shard; make each with `judge grade --shard K/N`",
                          stream->name);
    if (!read_description(json, &part->grades) || !json_is_array(part->grades.skipped) ||
        !holds_its_share(&part->grades))
        return fail_input(error, "%s: the shard is incomplete or was edited; run it again",
                          "%s: the shard is incomplete or was edited; run it again", stream->name);
    return true;
}

static bool read_file(Parts *parts, const char *path, Error *error) {
    AUTO_STREAM stream = {0};
    if (!stream_open(&stream, path, error))
        return false;
    do {
        if (!read_part(parts, &stream, error))
            return false;
    } while (!stream_at_end(&stream));
    return true;
}

static int by_index(const void *a, const void *b) {
    size_t first = ((const Part *)a)->grades.shard.index,
           second = ((const Part *)b)->grades.shard.index;
    return (first > second) - (first < second);
}

static bool check_pair(const Part *earlier, const Part *later, Error *error) {
    const Grades *a = &earlier->grades, *b = &later->grades;
    if (a->shard.count != b->shard.count)
        return fail_input(error, "mismatched shards: %s is one of %zu, but %s is one of %zu",
                          "mismatched shards: %s is one of %zu, but %s is one of %zu",
                          earlier->origin, a->shard.count, later->origin, b->shard.count);
    if (strcmp(a->work.hex, b->work.hex) != 0 || a->total != b->total)
        return fail_input(error,
                          "mismatched shards: %zu (%s) and %zu (%s) were made from different "
                          "files, cases or options; run all on the same ones",
                          "mismatched shards: %zu (%s) and %zu (%s) were made from different "
                          "files, cases or options; run all on the same ones",
                          a->shard.index, earlier->origin, b->shard.index, later->origin);
    if (a->shard.index == b->shard.index)
        return fail_input(error, "shard %zu/%zu is there twice, in %s and %s; give each once",
                          "shard %zu/%zu is there twice, in %s and %s; give each once",
                          a->shard.index, a->shard.count, earlier->origin, later->origin);
    return true;
}

static bool fail_missing(const Parts *parts, Error *error) {
    size_t count = parts->items[0].grades.shard.count, next = 0;
    AUTO_LIST missing = {0};
    for (size_t index = 1; index <= count && missing.count < MISSING_SHOWN; index++) {
        if (next < parts->count && parts->items[next].grades.shard.index == index)
            next++;
        else
            list_addf(&missing, "%zu/%zu", index, count);
    }
    AUTO_FREE char *shown = list_join(&missing, ", ");
    return fail_input(error, "missing shards: %s%s; make each with --shard, and merge again",
                      "missing shards: %s%s; make each with --shard, and merge again", shown,
                      count - parts->count > missing.count ? " and more" : "");
}

static bool check_parts(Parts *parts, Error *error) {
    qsort(parts->items, parts->count, sizeof *parts->items, by_index);
    for (size_t i = 1; i < parts->count; i++)
        if (!check_pair(&parts->items[i - 1], &parts->items[i], error))
            return false;
    return parts->count == parts->items[0].grades.shard.count || fail_missing(parts, error);
}

static void join(Parts *parts, Grades *grades) {
    const Grades *first = &parts->items[0].grades;
    list_extend(&grades->people, &first->people);
    list_extend(&grades->problems, &first->problems);
    list_extend(&grades->titles, &first->titles);
    grades->skipped = json_incref(first->skipped);
    grades->pool = json_incref(parts->pool);
    grades->total = grades->graded_count = first->total;
    grades->graded = xcalloc(grades->total, sizeof *grades->graded);
    for (size_t p = 0; p < parts->count; p++) {
        Grades *part = &parts->items[p].grades;
        grades->status = status_max(grades->status, part->status);
        for (size_t i = 0; i < part->graded_count; i++)
            grades->graded[i * parts->count + p] = part->graded[i];
        part->graded_count = 0;
    }
}

static void parts_free(Parts *parts) {
    for (size_t i = 0; i < parts->count; i++) {
        grades_free(&parts->items[i].grades);
        free(parts->items[i].origin);
    }
    free(parts->items);
    json_decref(parts->pool);
}

bool merge_shards(const List *paths, Grades *grades, Error *error) {
    AUTO(parts_free) Parts parts = {.pool = json_object()};
    for (size_t i = 0; i < paths->count; i++)
        if (!read_file(&parts, paths->items[i], error))
            return false;
    if (parts.count == 0)
        return fail_input(error, "--merge needs the shards' JSON files",
                          "--merge needs the shards' JSON files");
    if (!check_parts(&parts, error))
        return false;
    join(&parts, grades);
    return true;
}
