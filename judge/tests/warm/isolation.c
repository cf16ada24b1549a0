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

typedef struct StateProbe {
    const char *language, *path, *source, *verdicts;
} StateProbe;

static const StateProbe IN_JAVA[] = {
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
    {JAVA("int parallel(int n) { return n; }",
          "try { System.in.reset(); return -1; } catch (IOException unmarked) {}"
          "System.in.mark(1); return parallel(n);"),
     WARM},
    {JAVA("", "try { return n; } catch (Throwable overflow) { return n; }"), FRESH},
    {JAVA("int ended;", "try { return n; } finally { ended++; }"), FRESH},
    {JAVA("enum Turn { LEFT }", "Map<Turn, Integer> all = new HashMap<>(); return n + all.size();"),
     FRESH},
    {JAVA("Set<int[]> all = new HashSet<>();", "return n;"), FRESH},
    {JAVA("static class Key { public int hashCode() { return 1; } } Set<Key> all; Map<String, "
          "int[]> named;",
          "return n;"),
     WARM},
};

static const StateProbe IN_KOTLIN[] = {
    {KOTLIN("var calls = 0",
            "println(\"$n\".reversed()); return sequence { yield(n) }.sum() + calls++"),
     WARM},
    {KOTLIN("", "kotlin.concurrent.thread { }; return n"), FRESH},
};

static const StateProbe IN_JAVASCRIPT[] = {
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
    {JAVASCRIPT("Array.prototype.find = Math.max = Number.isSafeInteger = null;",
                "return escape = n;"),
     WARM},
    {JAVASCRIPT("", "performance = n; return n;"), FRESH},
    {JAVASCRIPT("", "try { return n; } catch { return n; }"), FRESH},
    {JAVASCRIPT("", "Promise.resolve().then(() => n); return n;"), FRESH},
    {JAVASCRIPT("", "return new Proxy(() => n, {})();"), FRESH},
    {JAVASCRIPT("", "console.count(); return n;"), FRESH},
    {JAVASCRIPT("", "return new URL('a:b') && structuredClone(n);"), FRESH},
};

static void check(const StateProbe *probe) {
    need_language(probe->language);
    warm_write_problem("[1, 2, 3]");
    ck_assert_str_eq(warm_run(write_file(probe->path, probe->source)), probe->verdicts);
}

TEST_EACH(java_cases_share_no_state, IN_JAVA) {
    check(&IN_JAVA[row]);
}

TEST_EACH(kotlin_cases_share_no_state, IN_KOTLIN) {
    check(&IN_KOTLIN[row]);
}

TEST_EACH(javascript_cases_share_no_state, IN_JAVASCRIPT) {
    check(&IN_JAVASCRIPT[row]);
}
