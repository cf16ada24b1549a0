"""Choosing, importing and solving problems."""

from pathlib import Path

from selenium.webdriver.common.keys import Keys

import importing
import ladders
from browser import EDITOR, main

SOLUTIONS = Path(__file__).parents[4] / "solution"
SLOW_CAMERAS = SOLUTIONS / "speed-cameras/time_limit_exceeded/rescans_every_car.py"


class Practice(importing.Importing):
    """It inherits the tests of importing so that one browser serves both."""

    def cursor_line(self):
        return self.script(f"return {EDITOR}.getCursor().line") + 1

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
        self.assertEqual(self.texts(".counterexample .outdated"), [])
        self.paste(ladders.RIGHT)
        self.see(".counterexample .outdated", "has changed")
        self.paste(ladders.WRONG)
        self.see_no(".counterexample .outdated")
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

    def test_a_search_takes_the_limit_that_the_submission_exceeded(self):
        self.open_problem("speed-cameras")
        self.paste(SLOW_CAMERAS.read_text())
        self.judge(".submit")
        self.see(".verdict", "Time limit exceeded")
        self.assertEqual(self.job_request(lambda: self.click(".shrink"))["time_limit"], "500ms")
        self.see(".search-limit", "Efficiency")
        self.click(".cancel")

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
