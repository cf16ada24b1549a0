#include "import/no_examples.h"

#include "base/text.h"

#include <string.h>

enum { MAX_TITLE_BYTES = 300 };

bool page_lacks_examples(const ProblemPage *page, const ExampleTable *examples) {
    const RawTable *table = &examples->table;
    return table->count == 0 ||
           (table->count == 1 && page->recognised && raw_table_names_answer(table));
}

/* Not translated: a command. The title comes from the page, so it is quoted for the shell. */
static void write_command(Buffer *out, const ProblemPage *page) {
    const char *text = page->title && strlen(page->title) < MAX_TITLE_BYTES ? page->title : NULL;
    buffer_puts(out, "judge import");
    if (page->id)
        buffer_printf(out, " --id %s", page->id);
    if (page->id && !text)
        return;
    AUTO_BUFFER title = {0};
    buffer_puts(&title, text ? text : "TITLE");
    buffer_replace(&title, "'", "'\\''");
    buffer_printf(out, " --title='%s'", title.data);
}

bool fail_without_examples(const ProblemPage *page, const ExampleTable *examples, Error *error) {
    AUTO_BUFFER command = {0};
    write_command(&command, page);
    bool has_header = examples->table.count > 0;
    AUTO_FREE char *header = has_header ? list_join(&examples->table.rows[0], " | ") : NULL;
    fail_input(
        error, "found no example table, so type the examples yourself. Run\n    %s\n",
        "입출력 예 표를 찾지 못했습니다. 다음 명령을 실행해 예제를 직접 입력하세요.\n    %s\n",
        command.data);
    if (has_header)
        fail_append(error, "and enter the line `%.300s`", "첫 줄에 `%.300s`", header);
    else
        fail_append(error, "and enter a line that names the parameters, such as `a | b | result`",
                    "첫 줄에 매개변수 이름(예: `a | b | result`)");
    return fail_append(error,
                       ", then a line of values for each example, also with | between them, "
                       "and Ctrl-D",
                       ", 그 아래에 예제마다 한 줄씩 |로 구분한 값을 쓰고 Ctrl-D를 누르세요");
}
