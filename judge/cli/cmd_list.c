#include "base/locale.h"
#include "cli/cli.h"
#include "problem/catalog.h"
#include "problem/name.h"
#include "problem/signature_json.h"
#include "report/table.h"

#include <string.h>

static const struct {
    const char *code, *english, *korean;
} ORIGINS[] = {
    [ORIGIN_JUDGE_PATH] = {"JUDGE_PATH", "$JUDGE_PATH", "$JUDGE_PATH"},
    [ORIGIN_LOCAL] = {"local", "./cases", "./cases"},
    [ORIGIN_BUNDLED] = {"bundled", "bundled", "기본 제공"},
    [ORIGIN_IMPORTED] = {"imported", "imported", "가져옴"},
};

static bool holds(const char *name, const Folded *word) {
    Folded folded;
    name_fold(name, &folded);
    return strstr(folded.text, word->text) != NULL;
}

static bool is_wanted(const CatalogEntry *entry, const Folded *word) {
    for (size_t i = 0; i < entry->aliases.count; i++)
        if (holds(entry->aliases.items[i], word))
            return true;
    return holds(entry->name, word) || holds(entry->title, word);
}

static void write_json(const Arguments *arguments, const Catalog *catalog, const Folded *word) {
    json_t *problems = json_array();
    for (const CatalogEntry *entry = catalog->entries; entry < catalog->entries + catalog->count;
         entry++) {
        if (!is_wanted(entry, word))
            continue;
        json_t *object = json_pack(
            "{so so so ss so}", "name", json_text_or_null(entry->name), "title",
            json_text_or_null(entry->title), "aliases", json_texts(&entry->aliases), "origin",
            ORIGINS[entry->origin].code, "folder", json_text_or_null(entry->folder));
        signature_write(&entry->signature, object);
        json_array_append_new(problems, object);
    }
    AUTO_JSON *all = json_pack("{si so}", "format", 1, "problems", problems);
    cli_write_json(arguments, all);
}

static void write_text(const Arguments *arguments, const Catalog *catalog, const Folded *word) {
    AUTO_TABLE table = {0};
    TABLE_HEADINGS(&table, TR("problem", "문제"), TR(">id", ">번호"), TR("title", "제목"),
                   TR("from", "위치"));
    table_end_row(&table);
    for (const CatalogEntry *entry = catalog->entries; entry < catalog->entries + catalog->count;
         entry++) {
        if (!is_wanted(entry, word))
            continue;
        const char *id = catalog_entry_id(entry);
        table_add(&table, TONE_PLAIN, entry->name);
        table_add_number(&table, TONE_PLAIN, id ? id : "");
        table_add(&table, TONE_PLAIN, entry->title);
        table_add(&table, TONE_QUIET,
                  TR(ORIGINS[entry->origin].english, ORIGINS[entry->origin].korean));
        table_end_row(&table);
    }
    if (table_rows(&table) > 1)
        table_write_text(&arguments->output, &table);
    else
        cli_note(TR("No such problem was found; `judge import` adds problems.",
                    "해당하는 문제가 없습니다. `judge import`로 문제를 추가할 수 있습니다."));
}

Status cmd_list(const Arguments *arguments) {
    AUTO_CATALOG catalog = {0};
    catalog_load(&catalog);
    AUTO_FREE char *words = list_join(&arguments->operands, " ");
    Folded word;
    name_fold(words, &word);
    (arguments->format == FORMAT_JSON ? write_json : write_text)(arguments, &catalog, &word);
    for (size_t i = 0; i < catalog.broken.count; i++)
        cli_warn("%s", catalog.broken.items[i]);
    return catalog.broken.count > 0 ? STATUS_BAD_INPUT : STATUS_OK;
}
