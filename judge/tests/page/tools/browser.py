"""Chromium, driven as a user would. Nothing here sleeps for a fixed time: it waits on the page."""

import json
import os
import shutil
import time
import unittest

from selenium import webdriver
from selenium.common import exceptions
from selenium.webdriver.chrome.service import Service
from selenium.webdriver.common.action_chains import ActionChains
from selenium.webdriver.common.by import By

from server import Server

PATIENCE_SECONDS = 90
EDITOR = "document.querySelector('.CodeMirror').CodeMirror"
NOT_READY = (
    exceptions.NoSuchElementException,
    exceptions.StaleElementReferenceException,
    exceptions.ElementNotInteractableException,
    exceptions.ElementClickInterceptedException,
)


def start_chromium():
    options = webdriver.ChromeOptions()
    options.binary_location = shutil.which("chromium")
    # Chromium's own sandbox does not start as root or in a container.
    for argument in (
        "--headless", "--no-sandbox", "--disable-gpu", "--disable-dev-shm-usage",
        "--no-proxy-server", "--disable-background-networking", "--disable-component-update",
        "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1", "--window-size=1280,940",
        f"--user-data-dir={os.path.abspath('profile')}",
    ):
        options.add_argument(argument)
    options.set_capability("goog:loggingPrefs", {"browser": "ALL", "performance": "ALL"})
    options.add_experimental_option("perfLoggingPrefs", {"enablePage": False})
    options.ignore_local_proxy_environment_variables()
    service = Service(shutil.which("chromedriver"), env={**os.environ, "HOME": os.getcwd()})
    return webdriver.Chrome(service=service, options=options)


class PageTest(unittest.TestCase):
    """The tests of one class share a server and a browser."""

    @classmethod
    def setUpClass(cls):
        cls.server = Server()
        cls.addClassCleanup(cls.server.stop)
        cls.browser = start_chromium()
        cls.addClassCleanup(cls.browser.quit)
        cls.browser.get(cls.server.address)

    def setUp(self):
        self.expects_failed_requests = False
        self.expects_hostile_markup = False
        self.find("h1")

    def tearDown(self):
        """No test may cause a script error or a CSP violation, or a request to another origin."""
        errors = [each for each in self.browser.get_log("browser") if each["level"] == "SEVERE"]
        self.assertEqual([each["message"] for each in errors if not self.is_expected(each)], [])
        for entry in self.browser.get_log("performance"):
            message = json.loads(entry["message"])["message"]
            if message["method"] != "Network.requestWillBeSent":
                continue
            request = message["params"]
            if request["documentURL"].startswith(self.server.origin):
                self.assertRegex(request["request"]["url"], f"^({self.server.origin}/|data:)")

    def is_expected(self, error):
        if error["source"] == "network":
            return self.expects_failed_requests
        # Chromium reports inline styles and handlers even in the inert document where DOMPurify
        # finds and removes them.
        is_from_sanitiser = error["message"].startswith(f"{self.server.origin}/vendor/dompurify/")
        return self.expects_hostile_markup and error["source"] == "security" and is_from_sanitiser

    def until(self, condition, what):
        deadline = time.monotonic() + PATIENCE_SECONDS
        while time.monotonic() < deadline:
            try:
                if outcome := condition():
                    return outcome
            except NOT_READY:
                pass
            time.sleep(0.03)
        self.fail(f"waited in vain for {what}. The page says:\n{self.text('body')[-1200:]}")

    def script(self, source, *arguments):
        return self.browser.execute_script(source, *arguments)

    def texts(self, selector):
        return self.script(
            "return [...document.querySelectorAll(arguments[0])]"
            ".filter(each => each.checkVisibility()).map(each => each.innerText)", selector)

    def text(self, selector):
        return "\n".join(self.texts(selector))

    def find(self, selector):
        return self.until(lambda: self.browser.find_element(By.CSS_SELECTOR, selector), selector)

    def see(self, selector, part):
        self.until(lambda: part in self.text(selector), f"{part!r} in {selector}")

    def see_no(self, selector):
        self.until(lambda: not self.texts(selector), f"the end of {selector}")

    def click(self, selector):
        self.until(
            lambda: self.browser.find_element(By.CSS_SELECTOR, selector).click() or True, selector)

    def choose(self, selector, value):
        self.click(f'{selector} option[value="{value}"]')

    def fill(self, selector, text):
        field = self.find(selector)
        field.clear()
        field.send_keys(text)

    def press(self, *keys, holding=()):
        """Sends the keys to whatever has the focus."""
        actions = ActionChains(self.browser, duration=0)
        for modifier in holding:
            actions.key_down(modifier)
        actions.send_keys(*keys)
        for modifier in holding:
            actions.key_up(modifier)
        actions.perform()

    def has_focus(self, selector):
        return self.script("return document.activeElement.matches(arguments[0])", selector)

    def leave_screen(self, action):
        """Does something that leads to another screen, and waits until that has come."""
        self.script("document.querySelector('#screen > *').dataset.old = ''")
        action()
        self.find("#screen > :not([data-old])")

    def go(self, route):
        self.leave_screen(lambda: self.script(
            "if (location.hash === arguments[0]) dispatchEvent(new HashChangeEvent('hashchange'));"
            "else location.hash = arguments[0];", route))

    def wait_for_editor(self):
        self.find('.code-pane:not([data-state="closed"])')

    def open_problem(self, name, language="python"):
        self.go(f"#/problems/{name}")
        self.choose(".toolbar select", language)
        self.wait_for_editor()

    def code(self):
        return self.script(f"return {EDITOR}.getValue()")

    def marked_lines(self):
        return self.texts(".failed-line .CodeMirror-linenumber")

    def see_code(self, code):
        self.until(lambda: self.code() == code, f"the code {code!r}")

    def paste(self, code):
        """Replaces all the code at once."""
        self.script(f"{EDITOR}.focus(); {EDITOR}.execCommand('selectAll')")
        self.browser.execute_cdp_cmd("Input.insertText", {"text": code})
        self.see_code(code)

    def type_at_end(self, *keys):
        self.script(f"{EDITOR}.focus(); {EDITOR}.execCommand('goDocEnd')")
        self.press(*keys)

    def see_file(self, path, text):
        self.until(lambda: path.exists() and path.read_bytes() == text.encode(),
                   f"{text!r} in {path.name}")

    def finish_job(self, start):
        """Starts a job, and waits for the end of that job and not of an earlier one."""
        self.script("document.querySelectorAll('.job').forEach(job => job.dataset.old = '')")
        start()
        self.find('.job[data-state="over"]:not([data-old])')

    def judge(self, selector):
        self.finish_job(lambda: self.click(selector))

    def requests_of(self, action):
        """Does something, and gives a function that lists the bodies posted since, by route."""
        self.script("""
            window.posted = [];
            window.plainFetch ??= fetch;
            window.fetch = (url, options) => {
                if (options.method === 'POST') posted.push([url, JSON.parse(options.body)]);
                return plainFetch.call(window, url, options);
            };""")
        action()
        return lambda route: [body for url, body in self.script("return posted") if route in url]

    def job_request(self, start):
        """Starts a job only to see what it asks of the server."""
        posted = self.requests_of(start)
        return self.until(lambda: posted("/jobs"), "the job's request")[0]

    def restart_server(self):
        """Opens the new address in another tab, as `judge serve` does, and closes that again."""
        old_tab = self.browser.current_window_handle
        self.server.start()
        self.browser.switch_to.new_window("tab")
        self.browser.get(self.server.address)
        self.see("h1", "Problems")
        self.browser.close()
        self.browser.switch_to.window(old_tab)

    def assert_fits_a_phone(self):
        self.browser.execute_cdp_cmd(
            "Emulation.setDeviceMetricsOverride",
            {"width": 375, "height": 740, "deviceScaleFactor": 1, "mobile": False})
        try:
            self.until(lambda: self.script("return innerWidth") == 375, "the phone's width")
            self.assertLessEqual(*self.script(
                "const page = document.documentElement;"
                "return [page.scrollWidth, page.clientWidth]"))
        finally:
            self.browser.execute_cdp_cmd("Emulation.clearDeviceMetricsOverride", {})
            self.until(lambda: self.script("return innerWidth") > 375, "the usual width")


def main():
    unittest.main(failfast=True, warnings="ignore")
