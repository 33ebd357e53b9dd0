"""exported.py PAGE FIXTURES: uses the page that page.bats exports, on a phone's screen."""
import json
import sys
import time

from chromium import ELEMENT, ENTER, SELECT_ALL, Chromium

PATH, FIXTURES = sys.argv[1:]
PAGE = "file://" + PATH
SETTLED = "answers.isSettling() && new Promise(done => setTimeout(done, 500))"


def equal(got, wanted):
    assert got == wanted, f"got {got!r}, wanted {wanted!r}"


def texts(selector):
    return browser.evaluate("[...document.querySelectorAll(arguments[0])].filter("
                            "one => one.checkVisibility()).map(one => one.innerText)", selector)


def be_a_phone():
    browser.devtools("Emulation.setDeviceMetricsOverride", width=390, height=844,
                     deviceScaleFactor=1, mobile=True)


def visit(name=""):
    browser.evaluate("history.replaceState(null, '', arguments[0]), arrive()", "#" + name)


def come_back():
    browser.open(PAGE)  # with no fragment, this loads the page afresh


def tap(selector, text=""):
    browser.evaluate(SETTLED)
    browser.click(selector, text)


def tap_twice(selector, pause):
    browser.evaluate(SETTLED)
    box = browser.evaluate("document.querySelector(arguments[0]).getBoundingClientRect()", selector)
    spot = {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}
    for wait in 0, pause:
        time.sleep(wait)
        for kind in "mousePressed", "mouseReleased":
            browser.devtools("Input.dispatchMouseEvent", type=kind, button="left", clickCount=1,
                             **spot)


def press(keys):
    focused = browser.call("/element/active")[ELEMENT]
    browser.call(f"/element/{focused}/value", {"text": keys})


def answer(name, keys):
    visit(name)
    press(keys + ENTER)
    return texts("#verdict")[0]


def total():
    visit()
    return texts("#total")[0]


def store(fixture):
    with open(f"{FIXTURES}/{fixture}") as saved:
        for key, value in json.load(saved).items():
            browser.evaluate("localStorage.setItem(...arguments)", key.replace("PATH", PATH),
                             json.dumps(value))


def answers_are_given_by_keyboard():
    equal(answer("number", "half"), "Type a number, as 12 or -0.5.")
    equal(answer("number", ".50"), "Right.")
    equal(answer("word", "while"), "Not right.")
    equal(answer("pick", "b"), "Right.")
    equal(total(), "3 of 5 answered, 2 right.")


def two_tabs_keep_both_answers():
    visit("number")
    first = browser.new_tab()
    come_back()
    equal(answer("pick", "b"), "Right.")
    browser.call("/window", method="DELETE")
    browser.switch(first)
    browser.type(".shown [type=text]", "0.5" + ENTER)
    come_back()
    equal(total(), "2 of 5 answered, 2 right.")


def a_second_tap_leaves_the_verdict():
    for name, pause in ("pick", 0), ("several", 0.6):
        visit(name)
        press("a")
        tap_twice("#check", pause)
        equal(texts("#verdict"), ["Not right."])
    for name, pause in ("number", 0), ("word", 0.6):
        visit(name)
        tap_twice("#reveal", pause)
        equal(texts("#verdict"), ["Here is the answer."])


def none_is_a_choice_to_be_made():
    visit("several")
    tap("#check")
    equal(texts("#verdict"), ["Tick your choices, or “None of these”."])
    equal(total(), "0 of 5 answered, 0 right.")
    visit("several")
    press("ab")
    tap(".choice", "None of these")
    equal(browser.evaluate("answers.read(current)"), "none")
    tap("#check")
    equal(texts("#verdict"), ["Not right."])


def a_missed_choice_is_marked():
    answer("several", "ab")
    marks = ["✓ Your choice, and right", "✗ Your choice, and wrong", "Missed: this one is right"]
    equal(texts(".mark"), marks)
    equal(texts(".why"), ["It is 2 times 1."])
    visit("several")
    equal(texts("#verdict, .mark"), marks + ["You missed this one."])


def another_day_carries_on_and_retries():
    answer("number", "7")
    answer("several", "b")
    come_back()
    tap("#carry", "Carry on")
    browser.sees("Question 4 of 5")
    visit()
    tap("#retry", "Retry the 2 mistakes")
    browser.type(".shown [type=text]", "0.5" + ENTER)
    press(ENTER)
    browser.sees("Which are even?")
    equal(texts(".mark, .solution"), [""])
    press("ac" + ENTER)
    press(ENTER)
    browser.sees("2 of 5 answered, 2 right.")
    tap("#lists a", "Answered")
    tap("#list a", "Half of one?")
    browser.sees("You got this one right.")
    equal(browser.value(".shown [type=text]"), "0.5")


def search_finds_and_gives_nothing_away():
    def found(words):
        visit()
        browser.type("#search", SELECT_ALL + words)
        return texts("#list b")

    equal(found("WORD cafe"), ["5. Say the café word."])
    tap("#list a")
    browser.sees("Question 5 of 5")
    assert "secret" not in browser.text().lower(), browser.text()
    equal(browser.evaluate("location.hash"), "#/question/5")
    equal(found("secret"), [])
    answer("word", "for")
    equal(found("secret"), ["5. The SECRET <b>loop</b>"])


def open_notes_never_hide_the_question():
    come_back()
    tap("#list a", "Basics")
    tap(".notes summary")
    tap("#questions a", "Half of one?")
    tap("#reveal")
    tap("#next")
    browser.sees("Pick the loop.")
    equal(browser.evaluate("[scrollY, byId('check').getBoundingClientRect().bottom < 844]"),
          [0, True])


def a_long_line_shows_that_it_scrolls():
    def right_edge_is_shaded(block):
        box = browser.evaluate("current.querySelectorAll('pre')[arguments[0]]"
                               ".getBoundingClientRect()", block)
        edge, middle = (browser.devtools("Page.captureScreenshot", clip={
            "x": x, "y": box["top"] + 7, "width": 1, "height": 1, "scale": 1})
            for x in (box["right"] - 4, 195))
        return edge != middle

    visit("wide")
    equal([right_edge_is_shaded(0), right_edge_is_shaded(1)], [True, False])
    equal(browser.evaluate("document.documentElement.scrollWidth"), 390)


def saved_answers_of_each_format_are_read():
    store("answers-format-1.json")
    come_back()
    equal(total(), "2 of 5 answered, 1 right.")
    visit("word")
    browser.sees("You missed this one.")
    store("answers-format-2.json")
    equal(total(), "3 of 5 answered, 2 right.")
    equal(browser.evaluate("byId('carry').hash"), "#/question/4")
    visit("word")
    equal(browser.value(".shown [type=text]"), "while")
    visit("pick")  # its letter was saved for other choices
    equal(texts(".mark"), ["This one is right"])
    visit()
    tap("#forget")
    browser.call("/alert/accept", {})
    equal(total(), "0 of 5 answered, 0 right.")


with Chromium() as browser:
    be_a_phone()
    come_back()
    for test in (answers_are_given_by_keyboard, two_tabs_keep_both_answers,
                 a_second_tap_leaves_the_verdict, none_is_a_choice_to_be_made,
                 a_missed_choice_is_marked, another_day_carries_on_and_retries,
                 search_finds_and_gives_nothing_away, open_notes_never_hide_the_question,
                 a_long_line_shows_that_it_scrolls, saved_answers_of_each_format_are_read):
        test()
        equal(browser.errors(), [])
        browser.evaluate("localStorage.clear()")
