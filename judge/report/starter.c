#include "report/starter.h"

#include "report/print.h"
#include "result/serialize.h"

void starter_write_text(const Output *output, const Starter *starter, const char *command) {
    print_text(output, TONE_PLAIN,
               TR("Wrote %s. Judge it with: ", "%s 파일을 만들었습니다. 채점하려면: "),
               starter->path);
    print_line(output, TONE_STRONG, "%s", command);
}

json_t *starter_to_json(const Starter *starter, const char *command) {
    return json_pack("{si so ss so so}", "format", RESULT_FORMAT, "problem",
                     json_text_or_null(starter->problem->name), "language", starter->language->name,
                     "file", json_text_or_null(starter->path), "command",
                     json_text_or_null(command));
}
