"""Choosing, importing and solving problems."""

from pathlib import Path

from selenium.webdriver.common.keys import Keys

import ladders
from browser import EDITOR, PageTest, main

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
HOSTILE_STATEMENT = """**"단어"**를 3~10개, 또는 20~30개

<script>window.hacked = 1</script><img src="x" onerror="window.hacked = 1">
<img src="ELSEWHERE/figure.png" alt="figure"><a href="javascript:window.hacked = 1">trap</a>
<a href="ELSEWHERE/">site</a><p id="screen" class="banner" style="position: fixed">plain</p>
<style>body { display: none }</style><form action="ELSEWHERE/"><input name="token"></form>
<svg onload="window.hacked = 1"></svg><iframe src="ELSEWHERE/"></iframe>
"""


class Practice(PageTest):
    def cursor_line(self):
        return self.script(f"return {EDITOR}.getCursor().line") + 1

    def marked_lines(self):
        return self.texts(".failed-line .CodeMirror-linenumber")

    def tab_to(self, selector):
        for _ in range(30):
            if self.has_focus(selector):
                return
            self.press(Keys.TAB)
        self.fail(f"Tab does not reach {selector}")

    def test_choose_fail_shrink_fix_and_submit(self):
        self.assertNotIn("token", self.browser.current_url)
        self.go("#/")
        self.assert_fits_a_phone()
        self.choose("[name=topic]", "dfs-bfs")
        self.choose("[name=level]", "3")
        self.assertEqual(set(self.texts(".problems .level")), {"Lv. 3"})
        self.assertNotIn("베스트앨범", self.text(".problems"))
        self.fill("[type=search]", "43163")
        self.assertEqual(self.texts(".problems strong"), ["단어 변환"])
        self.click(".problems a")
        self.see(".statement", "a step at a time")
        self.choose(".toolbar select", "python")
        self.wait_for_editor()
        self.assertIn("def solution(begin, target, words):", self.code())
        self.click("[data-tab=solutions]")
        self.see(".solutions", "once you have solved")

        self.paste(ladders.WRONG)
        self.judge(".run")
        self.see(".verdict", "Passed the examples")
        self.assertEqual(self.texts(".results .returned"), ["4", "0"])
        self.assertEqual(self.server.file("word-ladder").read_text(), ladders.WRONG)
        self.judge(".submit")
        self.see(".verdict", "Wrong answer")
        self.see(".results .hint", "Hint")

        self.judge(".shrink")
        self.see(".counterexample .input", 'begin = "aaa"')
        self.assertEqual(self.texts(".counterexample :is(.expected, .returned)"), ["2", "3"])
        self.see(".counterexample .kept-note", "Kept as")
        self.find(".counterexample .picture svg")
        self.assert_fits_a_phone()
        self.judge(".run")
        self.see(".results .case.is-bad", "My cases")

        self.go("#/")
        self.see(".retries", "Unsolved after 1 attempt")
        self.click(".retries a")
        self.wait_for_editor()
        self.script(f"{EDITOR}.focus(); {EDITOR}.setCursor(4, 34)")
        self.press("0")
        self.see_code(ladders.RIGHT)
        self.judge(".submit")
        self.see(".verdict", "Accepted")
        self.see(".comparison", "Now passing")
        self.click("[data-tab=solutions]")
        self.see(".solutions .source .cm-keyword", "def")

        self.click("[data-tab=attempts]")
        self.choose(".attempts select", "previous")
        self.see(".attempts del", "waiting.pop()")
        self.assertEqual(self.texts(".attempts ins"), ["        word, steps = waiting.pop(0)"])
        self.click(".attempts .case:last-child summary")
        self.click(".attempts .case:last-child .restore")
        self.see_code(ladders.WRONG)
        self.click(".notice button")
        self.see_code(ladders.RIGHT)

        self.go("#/")
        self.choose("[name=progress]", "solved")
        self.assertEqual(self.texts(".problems strong"), ["단어 변환"])
        self.click(".list-count button")
        self.assertGreater(len(self.texts(".problems strong")), 100)

    def test_a_failure_marks_its_line(self):
        self.open_problem("43165", "c")
        self.paste("#include <stddef.h>\nint solution(int a[], size_t n, int t) {\n"
                   "    return missing;\n}\n")
        self.judge(".run")
        self.see(".line-message", "missing")
        self.assertEqual(self.marked_lines(), ["3"])
        self.script(f"{EDITOR}.focus(); {EDITOR}.setCursor(0, 0)")
        self.press(Keys.ENTER)
        self.click(".results .jump")
        self.assertEqual(self.cursor_line(), 4)
        self.press("x")
        self.see_no(".line-message")

        self.paste("#include <stddef.h>\nint *volatile nowhere;\n"
                   "int solution(int a[], size_t n, int t) {\n    return *nowhere;\n}\n")
        self.judge(".run")
        self.judge(".debug")
        self.see(".results .reason", "return *nowhere;")
        self.until(lambda: self.marked_lines() == ["4"], "the mark")

        self.choose(".toolbar select", "python")
        self.wait_for_editor()
        self.paste("def solution(numbers, target):\n    answer = 0\n    return 1 // answer\n")
        self.judge(".run")
        self.see(".line-message", "ZeroDivisionError")
        self.click(".results .case summary")
        self.assertEqual(self.cursor_line(), 3)

    def test_cases_arrive_one_by_one_and_can_be_cancelled(self):
        self.open_problem("43165")
        self.paste("def solution(numbers, target):\n    while target != 3:\n        pass\n"
                   "    return 5\n")
        self.click(".run")
        self.see('.job[data-state="running"] .case', "example-1")
        self.click(".cancel")
        self.see(".results", "Cancelled")

    def test_korean_input(self):
        self.open_problem("43165")
        self.paste("def solution(numbers, target):\n    return 5  # ")
        for steps in (["ㅎ", "하", "한"], ["ㄱ", "그", "글"]):
            for text in steps:
                self.browser.execute_cdp_cmd(
                    "Input.imeSetComposition",
                    {"text": text, "selectionStart": 1, "selectionEnd": 1})
            self.browser.execute_cdp_cmd("Input.dispatchKeyEvent", {
                "type": "rawKeyDown", "key": "Enter", "windowsVirtualKeyCode": 229, "modifiers": 2})
            self.browser.execute_cdp_cmd("Input.insertText", {"text": steps[-1]})
        self.see_file(self.server.file("43165"),
                      "def solution(numbers, target):\n    return 5  # 한글")
        self.assertEqual(self.texts(".job"), [], "Ctrl+Enter ran the code within a syllable")

    def test_keyboard_alone(self):
        self.go("#/")
        self.press("/", "1845", Keys.ENTER)
        self.wait_for_editor()
        self.choose(".toolbar select", "python")
        self.go("#/problems/1845")
        self.wait_for_editor()
        self.press(Keys.TAB, Keys.ENTER)
        self.assertTrue(self.has_focus(".CodeMirror *"))
        self.press("a", holding=[Keys.CONTROL])
        self.press("def solution(nums):", Keys.ENTER, "return min(len(set(nums)), len(nums) // 2)")
        self.finish_job(lambda: self.press(Keys.ENTER, holding=[Keys.CONTROL]))
        self.see(".verdict", "Passed the examples")
        self.finish_job(lambda: self.press(Keys.ENTER, holding=[Keys.CONTROL, Keys.SHIFT]))
        self.see(".verdict", "Accepted")
        self.press(Keys.TAB)
        self.assertTrue(self.has_focus(".CodeMirror *"))
        self.press(Keys.ESCAPE, Keys.TAB)
        self.assertFalse(self.has_focus(".CodeMirror *"))
        self.tab_to(".submit")
        self.go("#/problems/1845")
        self.tab_to("[data-tab=problem]")
        self.press(Keys.ARROW_RIGHT)
        self.see("[role=tabpanel]", "Add a case")

    def test_a_pasted_table_with_own_cases_and_long_integers(self):
        self.go("#/")
        self.click(".import")
        self.click("dialog textarea")
        self.browser.execute_cdp_cmd(
            "Input.insertText", {"text": "n\tresult\n9007199254740993\t9007199254740995\n"})
        self.fill("dialog [name=id]", "900002")
        self.fill("dialog [name=title]", "Plus two")
        self.click("dialog .primary")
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
        self.assertIn("3~10개, 또는 20~30개", self.text(".statement"))
        tags, attributes, links = self.script("""
            const all = [...document.querySelectorAll('.statement *')];
            return [all.map(each => each.localName), all.flatMap(each => each.getAttributeNames()),
                    all.filter(each => each.href).map(each => each.href)];""")
        self.assertEqual(set(tags), {"p", "strong", "span", "a"})
        self.assertEqual(set(attributes), {"href", "target", "rel"})
        self.assertEqual(links, [f"{elsewhere}/figure.png", f"{elsewhere}/"])
        self.assertIsNone(self.script("return window.hacked"))

    def test_language_and_theme_are_remembered(self):
        background = "return getComputedStyle(document.body).backgroundColor"
        self.open_problem("word-ladder")
        light = self.script(background)
        self.click("#theme")
        self.leave_screen(lambda: self.click("#locale"))
        self.browser.refresh()
        self.see(".run", "코드 실행")
        self.see(".statement", "한 단계씩")
        self.assertNotEqual(self.script(background), light)
        self.assert_fits_a_phone()
        self.click("#theme")
        self.leave_screen(lambda: self.click("#locale"))
        self.assertEqual(self.script(background), light)


if __name__ == "__main__":
    main()
