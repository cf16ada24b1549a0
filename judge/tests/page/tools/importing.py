"""Importing problems, and what only imported ones can show. practice.py runs these tests."""

from pathlib import Path

from browser import PageTest

MARKUP = "<img src=x onerror=window.hacked=1>"

# ELSEWHERE becomes another origin for the same server.
HOSTILE_PAGE = """<!DOCTYPE html><meta charset="utf-8">
<title>코딩테스트 연습 - &lt;b&gt;두 배 | 프로그래머스 스쿨</title>
<meta property="og:url" content="https://school.programmers.co.kr/learn/courses/30/lessons/900001">
<div class="guide-section-description"><div class="markdown">
<p>n의 두 배를 return 하세요.</p>
<h5>입출력 예</h5>
<table><tr><th>n</th><th>result</th></tr><tr><td>1</td><td>2</td></tr></table>
</div></div>"""
HOSTILE_STATEMENT = """**"단어"**를 3~10개, 또는 20~30개의 `a`~`z`

<script>window.hacked = 1</script><img src="x" onerror="window.hacked = 1">
<img src="ELSEWHERE/figure.png" alt="figure"><a href="javascript:window.hacked = 1">trap</a>
<a href="ELSEWHERE/">site</a><p id="screen" class="banner" style="position: fixed">plain</p>
<style>body { display: none }</style><form action="ELSEWHERE/"><input name="token"></form>
<svg onload="window.hacked = 1"></svg><iframe src="ELSEWHERE/"></iframe>
"""

BOXES_PAGE = """<!DOCTYPE html><meta charset="utf-8">
<title>코딩테스트 연습 - 상자 | 프로그래머스 스쿨</title>
<meta property="og:url" content="https://school.programmers.co.kr/learn/courses/30/lessons/900003">
<div class="guide-section-description"><div class="markdown"><h5>제한사항</h5><ul>
<li>boxes의 길이는 1 이상 1,000 이하입니다.</li><li>boxes의 원소는 1 이상 9 이하입니다.</li>
<li>상자의 무게를 모두 곱하면 완전제곱수가 됩니다.</li></ul><h5>입출력 예</h5>
<table><tr><th>boxes</th><th>result</th></tr><tr><td>[1, 4]</td><td>5</td></tr></table>
</div></div>"""

TRICKY_JSON = r'[[-9223372036854775808, 0.30000000000000004], ["\", 9007199254740993", "\\"], 7]'


class Importing(PageTest):
    def test_a_pasted_table_with_own_cases_and_long_integers(self):
        self.expects_failed_requests = True
        self.go("#/")
        self.click(".import")
        self.click("dialog textarea")
        self.browser.execute_cdp_cmd(
            "Input.insertText", {"text": "n\tresult\n9007199254740993\t9007199254740995\n"})
        self.click("dialog .primary")
        self.see("dialog .note", "fill in Id and Title")
        self.fill("dialog [name=id]", "900002")
        self.fill("dialog [name=title]", "Plus two")
        self.click("dialog .primary")
        self.see(".imported", "with Signature filled in")
        self.assertEqual(self.find("dialog [name=id]").get_property("value"), "",
                         "the next import would replace this problem")
        self.click(".imported a")
        self.see(".problem", "n = 9007199254740993")
        self.choose(".toolbar select", "python")
        self.wait_for_editor()
        self.paste(f"def solution(n):\n    print('{MARKUP}')\n    return n + 4\n")
        self.judge(".run")
        self.assertEqual(self.texts(".results :is(.expected, .returned)"),
                         ["9007199254740995", "9007199254740997"])
        self.assertEqual(self.text(".results .prints").strip(), MARKUP)

        self.click("[data-tab=cases]")
        self.fill("[data-parameter=n]", "-9223372036854775807")
        self.fill("[name=expected]", "-9223372036854775805")
        self.judge(".keep")
        self.see(".results .returned", "-9223372036854775803")
        self.see(".results .notes", "It is under My cases")
        self.see(".kept", "n = -9223372036854775807")
        self.click(".kept .remove")
        self.click("dialog .primary")
        self.see(".kept", "None yet")
        self.assertEqual(self.server.api("/problems/900002/cases")["cases"], [])

    def test_a_hostile_page_stays_text(self):
        self.expects_hostile_markup = True
        saved = Path("saved.html").resolve()
        saved.write_text(HOSTILE_PAGE, encoding="utf-8")
        self.go("#/")
        self.click(".import")
        self.find("dialog [type=file]").send_keys(str(saved))
        self.see(".imported a", "<b>두 배")
        # Written into the problem, so that the page gets it whatever `import` would take out.
        elsewhere = f"http://localhost:{self.server.port}"
        statement = Path(self.server.api("/problems/900001")["folder"], "statement.md")
        statement.write_text(HOSTILE_STATEMENT.replace("ELSEWHERE", elsewhere), encoding="utf-8")
        self.click(".imported a")
        self.see(".title-bar h1", "<b>두 배")
        self.assertEqual(self.texts(".statement strong"), ['"단어"'])
        self.assertIn("3~10개, 또는 20~30개의 a~z", self.text(".statement"))
        tags, attributes, links = self.script("""
            const all = [...document.querySelectorAll('.statement *')];
            return [all.map(each => each.localName), all.flatMap(each => each.getAttributeNames()),
                    all.filter(each => each.href).map(each => each.href)];""")
        self.assertEqual(set(tags), {"p", "strong", "code", "span", "a"})
        self.assertEqual(set(attributes), {"href", "target", "rel"})
        self.assertEqual(links, [f"{elsewhere}/figure.png", f"{elsewhere}/"])
        self.assertIsNone(self.script("return window.hacked"))

    def test_a_dropped_page_is_searched_with_caveats_and_timed(self):
        self.go("#/")
        self.script("""
            const dataTransfer = new DataTransfer();
            dataTransfer.items.add(new File([arguments[0]], 'saved.html'));
            document.querySelector('.problems').dispatchEvent(
                new DragEvent('drop', {dataTransfer, bubbles: true, cancelable: true}));""",
                    BOXES_PAGE)
        self.click(".imported a")
        self.choose(".toolbar select", "python")
        self.wait_for_editor()
        self.click("[data-tab=counterexample]")
        self.paste("def solution(boxes):\n    return boxes[1]\n")
        self.judge(".search")
        self.see(".counterexample .note.warning", "완전제곱수")
        self.assertEqual(self.marked_lines(), ["2"])

        self.paste("def solution(boxes):\n    return sum(boxes)\n")
        self.judge(".search")
        self.see(".counterexample", "No failing input was found")
        self.see(".counterexample .picture", "Growth")
        self.assertEqual(self.job_request(lambda: self.click(".search"))["seed"], 2)
        self.go("#/")

    def test_messages_name_fields_and_not_options(self):
        self.expects_failed_requests = True
        run = {"action": "run", "problem": "1845", "language": "python", "keep": True,
               "source": "def solution(nums):\n    return 1\n"}
        jobs = [{**run, "input": "[1, 2"}, {**run, "input": "[1]"},
                {**run, "input": "[1, 2]", "expect": "x"}]
        imports = [{"text": "n\tresult\n1\t2"}, {"text": "n\tresult\n[]\t2", "id": "900004"},
                   {"text": "n\tresult\n1\t2", "id": "900004", "signature": "(int"},
                   {"text": BOXES_PAGE.partition("<table>")[0]}]
        for _ in ("Korean", "English"):
            self.leave_screen(lambda: self.click("#locale"))
            messages = self.browser.execute_async_script("""
                const [jobs, imports, done] = arguments;
                Promise.all([import('/app/server/api.js'), import('/app/server/job.js')])
                    .then(([{api}, {Job}]) => Promise.allSettled([
                        ...jobs.map(request => new Job(request).follow(() => {})),
                        ...imports.map(request => api('POST', '/import', request)),
                    ])).then(all => done(all.map(each => each.reason?.message)));""", jobs, imports)
            for message in messages:
                self.assertNotRegex(message, "--[a-z]|judge [a-z]|Ctrl-D")

    def test_long_values_are_exact_and_cut(self):
        self.assertEqual(self.browser.execute_async_script("""
            const [text, done] = arguments;
            Promise.all([import('/app/server/json.js'), import('/app/judging/values.js')])
                .then(([{parseExactly}, {writeValue, valueView}]) => done([
                    writeValue(parseExactly(text)),
                    valueView(Array(1e6).fill(7)).textContent.length < 1100,
                ]));""", TRICKY_JSON), [TRICKY_JSON, True])
