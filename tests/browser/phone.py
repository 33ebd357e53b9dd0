"""A learner's quiz on a phone. The argument is the link that `runkey serve` printed."""
import sys

from chromium import ENTER, SELECT_ALL, Chromium


def tap(selector, text=""):
    browser.until("!answers.isSettling()")
    browser.click(selector, text)


def be_offline(offline):
    browser.devtools("Network.emulateNetworkConditions", offline=offline, latency=0,
                     downloadThroughput=-1, uploadThroughput=-1)


def answer_and_explore(link):
    browser.open(link + "quiz?id=lines")
    browser.type("#q1", "0 7 15")
    browser.open(link + "quiz?id=lines")
    assert browser.value("#q1") == "0 7 15"
    browser.type("#q1", ENTER)
    browser.sees("The marked words differ.")
    tap("summary", "Add a note")
    browser.type("#note textarea", "Sevens")
    tap("summary", "What if")
    browser.type("#what-if textarea", SELECT_ALL + "print(6 * 7)")
    tap(".run")
    browser.find("#tests table", "42")
    tap("#moves button", "Step through")
    browser.find(".departure")
    browser.click("a", "Back to the question")
    assert browser.value("#note textarea") == "Sevens"


def write_code_with_no_signal(link):
    browser.open(link + "quiz?id=total")
    browser.find("#q1")
    browser.devtools("Network.enable")
    be_offline(True)
    browser.type("#q1", SELECT_ALL + "return sum(numbers[:n])")
    browser.find("#status", "cannot be reached")
    be_offline(False)
    browser.open(link + "quiz?id=total")
    assert browser.value("#q1") == "return sum(numbers[:n])"
    tap(".run")
    browser.sees("Good so far.")
    tap("button", "Hand in")
    browser.find("#outcome", "Right.")
    assert browser.evaluate("document.documentElement.scrollWidth") == 390
    tap("button", "Next")
    browser.sees("1 of 1 right.")


with Chromium() as browser:
    browser.devtools("Emulation.setDeviceMetricsOverride", width=390, height=844,
                     deviceScaleFactor=1, mobile=True)
    answer_and_explore(sys.argv[1])
    write_code_with_no_signal(sys.argv[1])
    assert not (errors := browser.errors()), errors
