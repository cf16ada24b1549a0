/* No case sees another's state. Each solution returns its input only if it finds none. */
#include "tests/warm/warm.h"

#define JAVA(members, body)                                                                        \
    "java", "a.java",                                                                              \
        "import java.io.*; import java.util.*; class Solution { " members                          \
        " int solution(int n) throws Exception { " body " } }"
#define KOTLIN(members, body) "kotlin", "a.kt", members "\nfun solution(n: Int): Int { " body " }"
#define JAVASCRIPT(top, body) "javascript", "a.js", top "\nfunction solution(n) { " body " }"

#define WARM "AC AC* AC*"
#define FRESH "AC AC AC"

static const struct {
    const char *language, *path, *source, *verdicts;
} STATES[] = {
    {JAVA("static int calls; static long large = 1L << 40; enum Turn { LEFT }",
          "System.out.println(Turn.LEFT + \" \" + large); new Scanner(System.in).hasNext();"
          "return List.of(n).stream().map(x -> x + calls++).findFirst().get();"),
     WARM},
    {JAVA("", "return System.setProperty(\"seen\", \"yes\") == null ? n : -1;"), FRESH},
    {JAVA("", "boolean seen = Locale.getDefault() == Locale.KOREA; Locale.setDefault(Locale.KOREA);"
              "return seen ? -1 : n;"),
     FRESH},
    {JAVA("", "String made = new StringBuilder(\"xyz\").reverse().append(7).toString();"
              "return made.intern() == made ? n : -1;"),
     FRESH},
    {JAVA("static class Worker extends Thread { public void run() {} }",
          "new Worker().start(); return n;"),
     FRESH},
    {JAVA("", "new Timer().cancel(); return n;"), FRESH},
    {JAVA("static class Numbers extends ArrayList<Integer> {}",
          "return n + (int) new Numbers().parallelStream().count();"),
     FRESH},
    {JAVA("", "Class.forName(\"java.lang.System\").getMethod(\"setProperty\", String.class,"
              "String.class).invoke(null, \"seen\", \"yes\"); return n;"),
     FRESH},
    {JAVA("", "System.out.print(n); boolean closed = System.out.checkError(); System.out.close();"
              "return closed ? -1 : n;"),
     FRESH},
    {JAVA("", "int read = System.in.read(); System.in.close(); return n + 1 + read;"), FRESH},
    {JAVA("", "new PrintWriter(\"note\").close(); return n;"), FRESH},
    {KOTLIN("var calls = 0",
            "println(\"$n\".reversed()); return sequence { yield(n) }.sum() + calls++"),
     WARM},
    {KOTLIN("", "kotlin.concurrent.thread { }; return n"), FRESH},
    {JAVASCRIPT("let calls = 0; module.exports = solution;",
                "const seen = [].seen || Math.seen || console.seen || console.log.seen ||"
                "    module.seen || global.seen;"
                "Array.prototype.seen = Math.seen = console.seen = console.log.seen = true;"
                "module.seen = global.seen = true;"
                "return seen ? -1 : n + calls++;"),
     WARM},
    {JAVASCRIPT(
         "const reachable = [globalThis, console.log, console.error, module, this];",
         "const globals = reachable.map((item) => item.constructor.constructor('return this')());"
         "const seen = globals.some((item) => item.seen);"
         "globals.forEach((item) => item.seen = true);"
         "return seen ? -1 : n;"),
     WARM},
    {JAVASCRIPT("const process = (n) => n; // not Node's", "return process(n);"), WARM},
    {JAVASCRIPT("", "const seen = process.env.SEEN; process.env.SEEN = 1; return seen ? -1 : n;"),
     FRESH},
    {JAVASCRIPT("const fs = require('fs');",
                "const {seen} = fs; fs.seen = 1; return seen ? -1 : n;"),
     FRESH},
    {JAVASCRIPT("", "const {seen} = Buffer; Buffer.seen = 1; return seen ? -1 : n;"), FRESH},
    {JAVASCRIPT("", "setTimeout(() => {}, 1); return n;"), FRESH},
    {JAVASCRIPT("", "console.count(); return n;"), FRESH},
    {JAVASCRIPT("", "return new URL('a:b') && structuredClone(n);"), FRESH},
};

TEST_EACH(no_case_sees_what_another_left, STATES) {
    need_language(STATES[row].language);
    warm_write_problem("[1, 2, 3]");
    ck_assert_str_eq(warm_run(write_file(STATES[row].path, STATES[row].source)),
                     STATES[row].verdicts);
}
