"""Sitting a mock exam."""

import shutil

import ladders
from browser import PageTest, main


class Exam(PageTest):
    def seconds_left(self):
        minutes, seconds = self.text(".clock").split(":")
        return 60 * int(minutes) + int(seconds)

    def start_exam(self):
        self.fill("[name=minutes]", "30")
        self.leave_screen(lambda: self.click(".exam-setup .primary"))
        self.wait_for_editor()

    def assert_a_hidden_tab_leaves_once(self):
        """Leaving again would stop the count of another tab, in which the exam is being sat."""
        posted = self.requests_of(lambda: self.script("""
            Object.defineProperty(document, 'hidden', {value: true, configurable: true});
            document.dispatchEvent(new Event('visibilitychange'));
            document.dispatchEvent(new Event('visibilitychange'));
            delete document.hidden;
            document.dispatchEvent(new Event('visibilitychange'));"""))
        self.until(lambda: len(posted("/focus")) >= 3, "the arrival to be repeated")
        self.assertEqual(posted("/focus").count({"problem": None}), 1)

    def test_picked_problems_from_start_to_report(self):
        self.go("#/exams")
        self.assert_fits_a_phone()
        self.click("[value=pick]")
        for query in ("43163", "43165", "1845"):
            self.fill(".exam-setup [type=search]", query)
            self.click(".picker label:not([hidden])")
        self.start_exam()
        self.assertEqual(self.texts("[role=tab]"), ["Problem", "Try an input"])
        self.assertEqual(self.texts("nav .answer"), ["not handed in"] * 3)

        self.paste(ladders.WRONG)
        self.judge(".submit")
        self.see(".verdict", "Passed the examples")
        self.assertEqual(len(self.texts(".results .case")), 2)
        self.see(".actions .answer", "This is the code that counts")
        self.assertFalse(self.server.file("word-ladder").exists(), "the practice file was written")
        self.click("[data-tab=cases]")
        self.fill("[name=expected]", "7")
        self.judge(".once")
        self.assertEqual(self.texts(".results :is(.expected, .returned)"), ["7", "4"])
        self.paste(ladders.RIGHT)
        self.see(".actions .answer", "has changed since")
        self.assert_fits_a_phone()

        self.leave_screen(lambda: self.click(".exam-bar a:nth-child(3)"))
        self.wait_for_editor()
        self.paste("def solution(nums):\n    return min(len(set(nums)), len(nums) // 2)\n")
        self.judge(".submit")
        self.go("#/")
        self.see("#exam-banner", "A mock exam is running")
        self.go("#/problems/word-ladder")
        self.see(".exam-bar [aria-current]", "단어 변환")
        self.assert_a_hidden_tab_leaves_once()

        self.until(lambda: self.seconds_left() < 30 * 60, "the clock to run")
        before = self.seconds_left()
        self.browser.refresh()
        self.wait_for_editor()
        self.expects_failed_requests = True
        self.server.stop()
        self.see("#connection", "The server has stopped")
        self.click(".submit")
        self.see(".results", "This was not handed in")
        self.restart_server()
        self.see_no("#connection p")
        self.browser.refresh()
        self.wait_for_editor()
        self.assertEqual(self.code(), ladders.RIGHT)
        self.assertLessEqual(self.seconds_left(), before)
        self.assertEqual(self.texts("nav .answer"), ["changed since", "not handed in", "handed in"])

        self.click(".end-exam")
        self.see("dialog", "Not handed in")
        self.assertEqual(self.texts("dialog li"), ["타겟 넘버", "단어 변환"])
        self.click("dialog .primary")
        self.find(".report")
        self.assertEqual(self.texts(".exam-problem > .row .badge"),
                         ["Wrong answer", "Not handed in", "Accepted"])
        self.click(".exam-problem summary")
        self.see(".report .case.is-bad .input", "begin =")
        exam = self.server.api("/exams")["exams"][0]
        score = f"{exam['score']:.1f} / 300"
        self.assertIn(score, self.text(".figures"))
        self.assertEqual([each["spent_ms"] > 0 for each in exam["problems"]], [True, False, True])
        self.assert_fits_a_phone()
        self.go("#/exams")
        self.see(".exams", score)

    def test_drawn_problems_and_an_end_that_the_page_did_not_ask_for(self):
        self.expects_failed_requests = True
        self.go("#/exams")
        self.fill("[name=count]", "2")
        self.click('.chips [value="1"]')
        self.click(".chips [value=hash]")
        self.start_exam()
        exam = self.server.api("/exams")["exams"][0]
        drawn = [self.server.api(f"/problems/{each['name']}") for each in exam["problems"]]
        self.assertEqual([(each["level"], "hash" in each["topics"]) for each in drawn],
                         [(1, True)] * 2)

        # The page's clock runs out, which makes it ask the server.
        self.server.api(f"/exams/{exam['id']}/end", {})
        self.script("const now = Date.now; Date.now = () => now() + 31 * 60000")
        self.see(".figures", "0.0 / 200")
        self.browser.refresh()

    def test_the_other_verdicts_are_shown_when_a_problem_has_gone(self):
        table = {"text": "n\tresult\n1\t2", "id": "900100", "title": "Gone"}
        folder = self.server.api("/import", table)["problems"][0]["folder"]
        exam = self.server.api("/exams", {"minutes": 5, "problems": ["900100", "43163"]})
        answer = {"language": "python", "source": ladders.RIGHT}
        for name in ("900100", "43163"):
            self.server.api(f"/exams/{exam['id']}/answers/{name}", answer, "PUT")
        self.server.api(f"/exams/{exam['id']}/end", {})
        shutil.rmtree(folder)
        self.go(f"#/exams/{exam['id']}")
        self.see(".job", "no problem is called")
        self.see(".exam-problem", "Accepted")
        self.assertEqual(self.texts(".exam-problem .points")[1], "100.0 / 100")
        self.see(".exam-problem", "Not judged")


if __name__ == "__main__":
    main()
