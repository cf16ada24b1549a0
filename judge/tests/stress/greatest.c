#include "tests/stress/greatest.h"

void greatest_problem(const char *members) {
    write_problem("p",
                  textf("'parameters': [{'name': 'a', 'type': 'int[]', 'length': [1, 40],"
                        " 'items': {'range': [-50, 50]}}], 'returns': 'int',"
                        " 'limits': {'time_ms': 200, 'memory_mb': 32}%s",
                        members),
                  "[{'input': [[3, -7, 5]], 'expected': 5}, {'input': [[2, 2]], 'expected': 2}]");
}

const char *greatest_solution(const char *path, const char *flaw) {
    return write_file(path, textf("/* %s */\n#include <stdlib.h>\n#include <time.h>\n"
                                  "long solution(int a[], size_t n) {\n"
                                  "    long best = a[0];\n"
                                  "    for (size_t i = 1; i < n; i++)\n"
                                  "        best = a[i] > best ? a[i] : best;\n"
                                  "    %s\n"
                                  "    return best;\n"
                                  "}\n",
                                  path, flaw));
}

const char *json_field(const Process *process, const char *path) {
    return json_at(parse_json(process->out), path);
}
