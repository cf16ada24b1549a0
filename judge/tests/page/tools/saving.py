"""The editor and its file: other editors, other tabs, and a server that stops."""

import os

from browser import EDITOR, PageTest, main


def save_elsewhere(path, text):
    """In one step, so that the page cannot see a file half written."""
    temporary = path.with_suffix(".new")
    temporary.write_bytes(text.encode())
    os.replace(temporary, path)


class Saving(PageTest):
    def start_with(self, problem, code):
        self.open_problem(problem)
        self.paste(code)
        path = self.server.file(problem)
        self.see_file(path, code)
        self.find('.code-pane[data-state="saved"]')
        return path

    def stop_server(self):
        self.expects_failed_requests = True
        self.server.stop()
        self.see("#connection", "The server has stopped")

    def leave_a_draft(self, *keys):
        """Types while the server is stopped, and closes the page before it is back."""
        self.stop_server()
        self.type_at_end(*keys)
        self.find('.code-pane[data-state="draft"]')
        self.browser.get("about:blank")

    def come_back(self, problem):
        self.server.start()
        self.browser.get(self.server.address)
        self.find("h1")
        self.open_problem(problem)

    def test_an_outside_change_appears_and_can_be_undone(self):
        path = self.start_with("43165", "# mine\n")
        save_elsewhere(path, "# theirs\r\n")
        self.see_code("# theirs\n")
        self.see(".notice", "changed elsewhere")
        self.click(".notice button")
        self.see_file(path, "# mine\r\n")

    def test_the_user_chooses_when_both_changed(self):
        path = self.start_with("42578", "# first\n")
        self.stop_server()
        self.type_at_end("# mine")
        save_elsewhere(path, "# first\n# theirs")
        self.restart_server()
        self.see(".conflict del", "# theirs")
        self.see(".conflict ins", "# mine")
        self.assert_fits_a_phone()
        self.judge(".run")
        self.assertEqual(path.read_text(), "# first\n# theirs")

        save_elsewhere(path, "# first\n# theirs again")
        self.see(".conflict del", "# theirs again")
        self.click(".take-disk")
        self.see_code("# first\n# theirs again")
        self.click(".notice button")
        self.see_file(path, "# first\n# mine")

    def test_a_save_does_not_overwrite_a_change_that_was_not_seen(self):
        self.expects_failed_requests = True
        path = self.start_with("42576", "# first\n")
        # A hidden page does not look at the file, so only the refused save can tell it.
        self.script("Object.defineProperty(document, 'hidden', {value: true, configurable: true})")
        self.judge(".run")
        save_elsewhere(path, "# theirs\n")
        self.type_at_end("# mine")
        self.see(".conflict del", "# theirs")
        self.script("delete document.hidden")
        self.assertEqual(path.read_text(), "# theirs\n")
        self.click(".keep-editor")
        self.see_file(path, "# first\n# mine")

    def test_a_deleted_file_does_not_take_the_code_with_it(self):
        path = self.start_with("1845", "# mine\n")
        path.unlink()
        self.see(".conflict", "deleted")
        self.click(".keep-editor")
        self.see_file(path, "# mine\n")

    def test_an_old_tab_goes_on_saving_after_a_restart(self):
        path = self.start_with("12906", "# before\n")
        self.stop_server()
        self.type_at_end("# meanwhile")
        self.restart_server()
        self.see_file(path, "# before\n# meanwhile")
        self.see_no("#connection p")

    def test_a_draft_is_recovered_unless_the_file_has_moved_on(self):
        path = self.start_with("12909", "# before\n")
        self.leave_a_draft("# draft")
        self.come_back("12909")
        self.see(".notice", "recovered")
        self.see_file(path, "# before\n# draft")
        self.find('.code-pane[data-state="saved"]')

        self.leave_a_draft(" two")
        save_elsewhere(path, "# theirs\n")
        self.come_back("12909")
        self.see(".conflict ins", "# draft two")
        self.browser.refresh()
        self.see(".conflict ins", "# draft two")
        self.assertEqual(path.read_text(), "# theirs\n")

    def test_leaving_at_once_saves_each_text_in_its_own_file(self):
        self.open_problem("42577")
        self.script(f"""
            {EDITOR}.setValue('# python');
            const languages = document.querySelector('.toolbar select');
            languages.value = 'c';
            languages.dispatchEvent(new Event('change'));""")
        self.wait_for_editor()
        starter = self.code()
        self.script(f"{EDITOR}.setValue('// c'); location.hash = '#/'")
        self.see_file(self.server.file("42577"), "# python")
        self.see_file(self.server.file("42577", "c"), "// c")
        self.go("#/problems/42577")
        self.wait_for_editor()
        self.assertEqual(self.code(), "// c")
        self.click(".reset")
        self.see_code(starter)
        self.click(".notice button")
        self.see_code("// c")

    def test_without_a_token_the_page_says_what_to_do(self):
        self.expects_failed_requests = True
        self.go("#/")
        self.script("localStorage.removeItem('judge:token')")
        self.browser.refresh()
        self.see("#connection", "no valid token")
        self.browser.get(self.server.address)
        self.see("h1", "Problems")
        # A link from an earlier start does not displace the token that works.
        self.browser.get("about:blank")
        self.browser.get(f"{self.server.origin}/#token=0123")
        self.see("h1", "Problems")


if __name__ == "__main__":
    main()
