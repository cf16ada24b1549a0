#include "report/problem_list.h"

#include "problem/signature_json.h"
#include "report/table.h"
#include "result/serialize.h"

static const struct {
    const char *code;
    Translation label;
} ORIGINS[] = {
    [ORIGIN_JUDGE_PATH] = {"JUDGE_PATH", {"$JUDGE_PATH", "$JUDGE_PATH"}},
    [ORIGIN_LOCAL] = {"local", {"./cases", "./cases"}},
    [ORIGIN_BUNDLED] = {"bundled", {"bundled", "기본 제공"}},
    [ORIGIN_IMPORTED] = {"imported", {"imported", "가져옴"}},
};

void problem_list_write_text(const Output *output, const ProblemList *list) {
    AUTO_TABLE table = TABLE_WITH_HEADINGS(TR("problem", "문제"), TR(">id", ">번호"),
                                           TR("title", "제목"), TR("from", "위치"));
    for (size_t i = 0; i < list->count; i++) {
        const CatalogEntry *entry = list->matches[i];
        const char *id = catalog_entry_id(entry);
        table_add(&table, TONE_PLAIN, entry->name);
        table_add_number(&table, TONE_PLAIN, id ? id : "");
        table_add(&table, TONE_PLAIN, entry->title);
        table_add(&table, TONE_QUIET, translate(ORIGINS[entry->origin].label));
    }
    table_write_text(output, &table);
}

json_t *problem_list_to_json(const ProblemList *list) {
    json_t *problems = json_array();
    for (size_t i = 0; i < list->count; i++) {
        const CatalogEntry *entry = list->matches[i];
        json_t *object = json_pack(
            "{so so so ss so}", "name", json_text_or_null(entry->name), "title",
            json_text_or_null(entry->title), "aliases", json_texts(&entry->aliases), "origin",
            ORIGINS[entry->origin].code, "folder", json_text_or_null(entry->folder));
        signature_write(&entry->signature, object);
        json_object_set_new(object, "types_inferred", json_boolean(entry->types_inferred));
        json_array_append_new(problems, object);
    }
    return json_pack("{si so}", "format", RESULT_FORMAT, "problems", problems);
}
