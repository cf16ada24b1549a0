#include "tests/cli/adding.h"

void adding_write(void) {
    write_file(
        "adding/problem.json",
        "{\"title\": \"더하기\", \"returns\": \"int\", \"reference\": \"reference.c\",\n"
        " \"parameters\": [{\"name\": \"left\", \"type\": \"int\", \"range\": [-999, 999]},\n"
        "                {\"name\": \"right\", \"type\": \"int\"}],\n"
        " \"groups\": [{\"file\": \"examples.json\", \"score\": 0},\n"
        "            {\"file\": \"accuracy.json\", \"score\": 70},\n"
        "            {\"file\": \"efficiency.json\", \"score\": 30}]}\n");
    write_file("adding/reference.c", ADDING_RIGHT);
    write_file("adding/examples.json",
               "[{\"name\": \"small\", \"input\": [1, 2], \"expected\": 3}]");
    write_file("adding/accuracy.json",
               "[{\"name\": \"zero\", \"input\": [0, 0], \"expected\": 0},\n"
               " {\"name\": \"negative\", \"input\": [-5, 1], \"expected\": -4,\n"
               "  \"hint\": \"Mind the sign.\"}]");
    write_file("adding/efficiency.json",
               "[{\"name\": \"large\", \"input\": [900, 100], \"expected\": 1000}]");
    write_file("right.c", ADDING_RIGHT);
    write_file("wrong.c", ADDING_WRONG);
    write_file("broken.c", ADDING_BROKEN);
}
