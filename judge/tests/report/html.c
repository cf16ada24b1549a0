#include "tests/report/samples.h"

#include <sys/resource.h>

TEST(html_escapes_all_user_text) {
    const char *page = sample_write("report.html", FORMAT_HTML, sample_gradebook());
    assert_lacks(page, "<img");
    assert_lacks(page, "<b>why");
    assert_lacks(page, "http:");
    assert_lacks(page, "https:");
    assert_lacks(page, "{{#");
    ck_assert_ptr_nonnull(strstr(page, "&lt;img src=x onerror=alert(1)&gt;&quot;&#39;&amp;"));
}

/* Opens one of the fixtures, which looks at ./report.html. */
static const Process *inspect_report(const char *fixture) {
    write_file("inspect.html",
               read_file(repo_path(textf("judge/tests/report/fixtures/%s", fixture))));
    /* Chromium's own sandbox does not start as root or in a container. */
    Process *browser =
        SHELL("HOME=$PWD chromium --headless --no-sandbox --disable-gpu --no-first-run "
              "--user-data-dir=profile --disable-background-networking --no-proxy-server "
              "--host-resolver-rules='MAP * ~NOTFOUND' --allow-file-access-from-files "
              "--dump-dom \"file://$PWD/inspect.html\"");
    assert_status(browser, 0);
    return browser;
}

TEST(html_works_in_a_browser_at_the_width_of_a_phone) {
    need_program("chromium");
    sample_write("report.html", FORMAT_HTML, sample_gradebook());
    const Process *browser = inspect_report("inspect.html");
    assert_contains(browser->out, "fits=true;\nthemes=true;\nforeign=0;\ndead_links=0;\n");
    assert_contains(browser->out, "heat=AC AC CE CE AC WA / AC;");
    assert_contains(browser->out, "hardest=maze-21 / 3Try ``` again.;");
    assert_contains(browser->out, "bars=6;\nsource=true;");
}

TEST(names_and_totals_stay_in_view_with_30_people_20_weeks_and_200_problems) {
    need_program("chromium");
    enum { PEOPLE = 30, WEEKS = 20, PROBLEMS = 200 };
    static ReportEntry entries[PEOPLE * PROBLEMS];
    static Week weeks[WEEKS];
    static Report report = {.kind = REPORT_GRADE, .entries = entries};
    report.schedule = (Schedule){weeks, WEEKS, xstrdup("UTC")};
    for (int i = 0; i < PEOPLE; i++)
        list_addf(&report.people, "member_with_a_long_name_%d", i);
    for (int i = 0; i < WEEKS; i++)
        weeks[i] = (Week){xasprintf("week%d", i), .is_configured = true, .has_due = true};
    for (int i = 0; i < PROBLEMS; i++) {
        Week *week = &weeks[i * WEEKS / PROBLEMS];
        list_addf(&report.problems, "problem-%d", i);
        list_add(&report.titles, "제목");
        list_add(&week->problems, report.problems.items[i]);
        for (int person = 0; person < PEOPLE; person++)
            entries[report.entry_count++] =
                (ReportEntry){sample_result(report.people.items[person], report.problems.items[i],
                                            person == i ? "AC WA" : "AC AC"),
                              .hand_in = {week->name, .is_asked = true, .has_due = true}};
    }
    ck_assert_uint_lt(strlen(sample_write("report.html", FORMAT_HTML, &report)), 2000000);
    const Process *browser = inspect_report("inspect_large.html");
    assert_contains(browser->out, "360: grids=21 open=1 in_view=true fits=true dead_links=0;\n"
                                  "1920: grids=21 open=1 in_view=true fits=true dead_links=0;");
}

static long peak_kb(void) {
    struct rusage usage;
    getrusage(RUSAGE_SELF, &usage);
    return usage.ru_maxrss;
}

TEST(reports_of_many_results_are_streamed) {
#ifdef __SANITIZE_ADDRESS__
    skip_test("the sanitizer keeps freed memory");
#endif
    enum { PEOPLE = 2000 };
    static ReportEntry entries[PEOPLE];
    static Report report = {.kind = REPORT_GRADE, .entries = entries, .entry_count = PEOPLE};
    list_add(&report.problems, "maze");
    list_add(&report.titles, "미로");
    for (int i = 0; i < PEOPLE; i++) {
        list_addf(&report.people, "person%d", i);
        entries[i].result =
            sample_result(report.people.items[i], "maze", "AC AC AC AC AC AC WA WA TLE RE");
    }
    long before_kb = peak_kb();
    Output output = {.stream = fopen("out", "w")};
    Error error;
    for (Format format = FORMAT_TEXT; format <= FORMAT_HTML; format++) {
        ck_assert(format_prepare(format, &error));
        report_write(&output, format, &report);
    }
    long written_kb = ftell(output.stream) / 1024;
    fclose(output.stream);
    ck_assert_int_gt(written_kb, 10000);
    ck_assert_int_lt(peak_kb() - before_kb, 4000);
}
