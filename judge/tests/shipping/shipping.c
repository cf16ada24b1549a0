/* What a new user does: the README's commands in a fresh copy, then installing it in both ways.
 * It is one test, since each step needs the same slow build. */
#include "base/file.h"
#include "base/text.h"
#include "tests/harness/harness.h"

#include <stdlib.h>
#include <unistd.h>

static const Process *succeed(const char *line) {
    const Process *shell = SHELL(line);
    ck_assert_msg(shell->status == 0, "%s: status %d\n%.1500s\n%.1500s", line, shell->status,
                  shell->out, shell->err);
    return shell;
}

static void copy_checkout(void) {
    setenv("CHECKOUT", repo_path(""), true);
    succeed("mkdir checkout && cd \"$CHECKOUT\" && "
            "cp -R Makefile README.md cases docs judge scripts solution \"$OLDPWD/checkout\"");
    /* The user may have overwritten this one. */
    succeed("cd checkout && cp solution/word-ladder/accepted/queue_of_pairs.c solution/solution.c");
    setenv("CFLAGS", "-O0", true);
    setenv("JUDGE_NO_INSTALL", "1", true);
}

/* A browser that saves the page and the list of problems as ./seen, and then stops the server. */
static const char *write_browser(void) {
    write_file("browser", "#!/usr/bin/env python3\n"
                          "import os, signal, sys, urllib.request as web\n"
                          "page, token = sys.argv[1].split('#token=')\n"
                          "get = web.build_opener(web.ProxyHandler({})).open\n"
                          "try:\n"
                          "    with open('seen', 'wb') as seen:\n"
                          "        for path in '', 'api/problems':\n"
                          "            request = web.Request(page + path, None, {'Authorization': "
                          "'Bearer ' + token})\n"
                          "            seen.write(get(request).read())\n"
                          "finally:\n"
                          "    os.kill(os.getppid(), signal.SIGINT)\n");
    return succeed("chmod 755 browser && printf %s \"$PWD/browser\"")->out;
}

static void assert_page_was_seen(const char *path) {
    assert_contains(read_file(path), "/app/main.js");
    assert_contains(read_file(path), "word-ladder");
}

/* In an `sh` block each line must succeed. In a `console` block, what follows a command must be in
 * its output. */
static void follow_readme(void) {
    AUTO_LIST lines = {0};
    list_split(&lines, read_file("checkout/README.md"), "\n");
    const char *block = "", *output = "";
    size_t commands = 0;
    setenv("BROWSER", write_browser(), true);
    for (size_t i = 0; i < lines.count; i++) {
        const char *line = lines.items[i];
        if (text_starts_with(line, "```")) {
            block = line + 3;
        } else if (strcmp(block, "sh") == 0 && strcmp(line, "make test") != 0) {
            succeed(textf("cd checkout && %s", line));
            commands++;
        } else if (strcmp(block, "console") == 0 && text_starts_with(line, "$ ")) {
            output = SHELL(textf("cd checkout && %s", line + 2))->out;
        } else if (strcmp(block, "console") == 0) {
            assert_contains(output, line);
        }
    }
    ck_assert(commands >= 5 && *output);
    assert_page_was_seen("checkout/seen");
}

static void install_both_ways(void) {
    succeed("make -C checkout install DESTDIR=\"$PWD/staged root\" PREFIX=/opt/j");
    /* As with PREFIX=~/.local, where the data folder lies inside the installation. */
    const char *history = write_file("removed/share/judge/history.db", "attempts");
    succeed("make -C checkout install PREFIX=\"$PWD/removed\" && test -x removed/bin/judge && "
            "make -C checkout uninstall PREFIX=\"$PWD/removed\"");
    ck_assert_str_eq(succeed("find removed -type f")->out, textf("%s\n", history));
    succeed("make -C checkout deb && dpkg-deb -x checkout/build/judge_*.deb unpacked");
    const char *depends = succeed("dpkg-deb -f checkout/build/judge_*.deb Depends")->out;
    static const char *const needed[] = {"libjansson",  "libsodium",     "libsqlite3",
                                         "libutf8proc", "libxml2",       "gcc",
                                         "libc6-dev",   "libmicrohttpd", "libjs-codemirror"};
    for (size_t i = 0; i < COUNT_OF(needed); i++)
        assert_contains(depends, needed[i]);
    ck_assert(file_exists("staged root/opt/j/share/man/man1/judge.1"));
    ck_assert(file_exists("unpacked/usr/share/bash-completion/completions/judge"));
}

static const Process *as_user(const char *prefix, const char *words) {
    return SHELL(textf("mkdir -p -m 777 \"home $N\" && top=$PWD && cd \"home $N\" && %s env -i "
                       "PATH=\"$top/%s/bin:/usr/bin:/bin\" HOME=\"$PWD\" TMPDIR=\"$TMPDIR\" "
                       "BROWSER=\"$BROWSER\" judge %s",
                       geteuid() == 0 ? "setpriv --reuid=65534 --regid=65534 --clear-groups" : "",
                       prefix, words));
}

static void use_as_ordinary_user(const char *prefix, const char *number) {
    setenv("N", number, true);
    assert_status(as_user(prefix, "serve --port 0"), 0);
    assert_page_was_seen(textf("home %s/seen", number));
    const Process *judge = as_user(prefix, "new target-number --lang c");
    assert_status(judge, 0);
    judge = as_user(prefix, "run target-number.c");
    assert_status(judge, 1);
    assert_contains(judge->out, "WA");
    judge = as_user(prefix, "stress target-number.c");
    assert_status(judge, 1);
    assert_contains(judge->out, "Counterexample");
    judge = as_user(prefix,
                    textf("run \"$top/%s/share/judge/cases/target-number/reference.c\"", prefix));
    assert_contains(judge->out, textf("%s/share/judge/solution/target-number/accepted/", prefix));
    judge = as_user(prefix, "grade target-number.c -p target-number");
    assert_status(judge, 0);
    assert_contains(judge->out, "WA");
    judge = as_user(prefix, "verify target-number");
    assert_status(judge, 0);
}

TEST(the_readme_works_and_an_installation_outlives_its_checkout) {
#ifdef __SANITIZE_ADDRESS__
    skip_test("it builds a judge of its own, with no sanitizer");
#endif
    need_program("scdoc");
    need_program("dpkg-shlibdeps");
    copy_checkout();
    follow_readme();
    install_both_ways();
    ck_assert(folder_remove("checkout"));
    use_as_ordinary_user("staged root/opt/j", "1");
    use_as_ordinary_user("unpacked/usr", "2");
}
