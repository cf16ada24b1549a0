#include "tests/harness/toy.h"

#include "tests/harness/harness.h"

void toy_write(int case_count) {
    write_file("problem.json",
               "{\"parameters\": [{\"name\": \"n\", \"type\": \"int\"}], \"returns\": \"int\"}");
    AUTO_BUFFER cases = {0};
    for (int n = 0; n < case_count; n++)
        buffer_printf(&cases, "%c{\"name\": \"n%d\", \"input\": [%d], \"expected\": %d}\n",
                      n ? ',' : '[', n, n, n);
    buffer_putc(&cases, ']');
    write_file("all.cases.json", buffer_text(&cases));
}
