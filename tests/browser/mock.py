"""The part of tests/cli/phone_mock.bats that happens in a browser: mock.py RUNKEY LINK."""
import subprocess
import sys

from chromium import Chromium

RUNKEY, LINK = sys.argv[1:]


def in_a_terminal(*lines):
    return subprocess.run([RUNKEY, "exam"], input="\n".join(lines), text=True, check=True,
                          capture_output=True).stdout


with Chromium() as browser:
    browser.devtools("Emulation.setDeviceMetricsOverride", width=390, height=844,
                     deviceScaleFactor=1, mobile=True)
    browser.open(LINK + "exams")
    browser.click("button", "A short mock")
    browser.click("button", "Start the exam")
    browser.click(".choice:has([value=B])")
    browser.find("#saving", "All saved")
    assert "\nanswered: 1 2\n" in in_a_terminal(":go 2", "a c", ":go")

    browser.open(LINK + "exams")
    browser.click("a", "Resume the exam")
    browser.sees("Question 3 of 4")
    browser.type("#q3", "8")
    browser.click("#submit")
    browser.click("#summary button", "Submit")
    browser.sees("Score: 2.33 of 6")
    assert browser.evaluate("document.documentElement.scrollWidth") == 390
    browser.click("a.wrong")
    browser.sees("Merging halves the work each time.")
    browser.click("button", "Bookmark")
    browser.find("[aria-pressed=true]", "Bookmark")
    assert browser.errors() == []
