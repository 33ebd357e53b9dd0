"""The part of tests/cli/story.bats that happens in a browser: story.py RUNKEY FOLDER."""
import csv
import subprocess
import sys
from pathlib import Path
from urllib.parse import urlsplit
from urllib.request import ProxyHandler, build_opener

from chromium import BACKSPACE, ENTER, ESCAPE, SELECT_ALL, SPACE, TAB, Chromium

RUNKEY, FOLDER = sys.argv[1], Path(sys.argv[2])
PROSE = "Without one </textarea><img src=x> it never stops.\nकभी नहीं"
ANSWER = ".question :is(textarea, [type=text])"


class Server:
    def start(self, port=0):
        self.process = subprocess.Popen([RUNKEY, "serve", FOLDER, "--listen", f"127.0.0.1:{port}"],
                                        stdout=subprocess.PIPE, stderr=log, text=True)
        self.port = urlsplit(self.process.stdout.readline().strip()).port
        self.desk = (FOLDER / "instructor-link.txt").read_text().strip()
        with open(FOLDER / "links.csv", encoding="utf-8-sig") as links:
            self.links = {row["student"]: row["link"] for row in csv.DictReader(links)}

    def kill(self):
        self.process.kill()
        self.process.wait()


def equal(actual, expected):
    assert actual == expected, f"expected {expected!r}, not {actual!r}"


def sent(student):
    """All that the server gives a student's page, whether it is shown or not."""
    opener = build_opener(ProxyHandler({}))
    return "".join(opener.open(server.links[student] + path).read().decode()
                   for path in ("", "state", "run"))


def keeps_secrets(student):
    text = sent(student)
    assert "secret" not in text.lower(), text


def go(number):
    browser.click("#palette button", str(number))
    browser.sees(f"Question {number} of 6")


def saved():
    browser.find("#saving", "All saved")


def palette():
    return browser.evaluate("[...document.querySelectorAll('[data-go]')].map(go => go.ariaLabel)")


def wait_and_start():
    browser.open(server.links["881"])
    browser.sees("The exam is not open yet")
    browser.find("h1", "Midterm <b>one</b>")
    assert "base case" not in sent("881")
    student = browser.new_tab()
    browser.open(server.desk)
    browser.click("button", "Open the sitting")
    browser.sees("The sitting is open")
    desk = browser.call("/window")
    browser.switch(student)
    assert "base case" not in sent("881")
    browser.click("#start")
    browser.sees("Question 1 of 6")
    assert "base case" in sent("881")
    browser.until("/^(30:00|2\\d:\\d\\d) left$/.test(document.querySelector('#timer').innerText)")
    return desk


def answer_short_questions():
    browser.click(".choice", "7")
    browser.click("#clear")
    browser.click(".choice", "42")
    browser.click("#next")
    browser.click(".choice", "None of these")
    browser.click(".choice", "It is even.")
    browser.type(".choice:nth-of-type(3) input", SPACE)
    browser.type("#mark", ENTER)
    go(3)
    browser.find(".question mfrac")
    browser.until("document.querySelector('.question img').naturalWidth")
    browser.type(ANSWER, "9,31")
    browser.find(".problem", "number")
    go(4)
    browser.sees("<script>abba</script>")
    browser.click("#mark")
    saved()
    equal(palette(), ["Question 1, answered", "Question 2, answered and marked",
                      "Question 3, not answered", "Question 4, marked for review",
                      "Question 5, not visited", "Question 6, not visited"])


def outlast_a_crash_and_a_reload():
    go(5)
    server.kill()
    browser.type(ANSWER, PROSE)
    browser.find("#saving", "1 answer not saved")
    browser.devtools("Network.enable")
    browser.devtools("Network.setBlockedURLs", urls=["*/save"])
    server.start(server.port)
    browser.call("/refresh", {})
    equal(browser.value(ANSWER), PROSE)
    assert "never stops" not in sent("881")
    browser.devtools("Network.setBlockedURLs", urls=[])
    saved()
    assert "never stops" in sent("881")


def disagree_in_two_tabs():
    go(4)
    browser.devtools("Network.setBlockedURLs", urls=["*/state", "*/visit"])
    first = browser.new_tab()
    browser.open(server.links["881"] + "#4")
    browser.type(ANSWER, "{b, a}")
    saved()
    browser.call("/window", method="DELETE")
    browser.switch(first)
    browser.type(ANSWER, "{c}")
    browser.find("#theirs", "{b, a}")
    browser.devtools("Network.setBlockedURLs", urls=[])
    browser.click("button", "Keep the other")
    saved()
    equal(browser.value(ANSWER), "{b, a}")


def write_code():
    go(6)
    equal(browser.value(ANSWER), "return a")
    browser.click(".run")
    browser.find(".verdict", "do not all pass")
    browser.type(ANSWER, f"{SELECT_ALL}if a > b:{ENTER}{TAB}pass{ENTER}{BACKSPACE * 4}return b")
    equal(browser.value(ANSWER), "if a > b:\n    pass\nreturn b")
    browser.type(ANSWER, ESCAPE + TAB)
    equal(browser.evaluate("document.activeElement.innerText"), "Run the shown tests")
    browser.type(".run", ENTER)
    browser.find(".verdict", "The shown tests pass")
    keeps_secrets("881")


def submit():
    browser.click("#submit")
    browser.find("#summary tr", "Answered and marked\t2\t2, 4")
    browser.click("#summary button", "Keep working")
    go(3)
    browser.type(ANSWER, SELECT_ALL + "-930")
    browser.click("#submit")
    browser.click("#summary button", "Submit")
    browser.sees("Your exam is submitted")
    keeps_secrets("881")


def sit_on_a_phone():
    browser.devtools("Emulation.setDeviceMetricsOverride", width=360, height=640,
                     deviceScaleFactor=1, mobile=False)
    browser.open(server.links["882"])
    browser.sees("O'Neil <i>, Ben")
    browser.click("#start")
    browser.click(".choice", "7")
    for number in range(2, 7):
        browser.click("#next")
        browser.sees(f"Question {number} of 6")
        assert browser.evaluate("document.documentElement.scrollWidth <= innerWidth"), number
    saved()
    assert "never stops" not in sent("882")
    browser.devtools("Emulation.clearDeviceMetricsOverride")


def close_on_an_unsent_answer():
    go(5)
    browser.devtools("Network.setBlockedURLs", urls=["*/save"])
    browser.type(ANSWER, "Too late")
    browser.find("#saving", "1 answer not saved")
    browser.switch(desk_tab)
    browser.click("button", "Close the sitting")
    browser.call("/alert/accept", {})
    browser.sees("The sitting is closed")
    browser.switch(student_tab)
    browser.sees("The exam is over")
    browser.find("#unsent", "Too late")
    assert "base case" not in sent("882")


def mark_and_release():
    browser.click("a", "Mark answers")
    browser.click("a[href^='mark?question=']")
    browser.sees("SECRET rubric")
    browser.find(".script", "</textarea><img src=x>")
    browser.type(".script [name=marks]", "2.5")
    browser.type(".script [name=reason]", "Say what overflows" + ENTER)
    browser.sees("All are marked")
    keeps_secrets("881")
    browser.open(server.desk + "marking")
    browser.click("#release [name=confirmed]")
    browser.click("#release button")
    browser.sees("Results are released")


def read_results_and_appeal():
    browser.sees("SECRET explanation")
    assert "never stops" not in sent("882")
    browser.open(server.links["881"])
    browser.sees("Say what overflows")
    browser.sees("Total: 6.5 of 9 marks")
    subprocess.run([RUNKEY, "regrade", FOLDER, "3", "--accept=-930", "--reason", "A misprint"],
                   check=True, stdout=log, stderr=log)
    browser.call("/refresh", {})
    browser.sees("A misprint")
    browser.click(".stepper summary")
    browser.find(".stepper .view")
    browser.sees("Total: 7.5 of 9 marks")


server = Server()
with open("story.log", "w") as log, Chromium() as browser:
    try:
        server.start()
        desk_tab, student_tab = wait_and_start(), browser.call("/window")
        answer_short_questions()
        outlast_a_crash_and_a_reload()
        disagree_in_two_tabs()
        write_code()
        submit()
        sit_on_a_phone()
        close_on_an_unsent_answer()
        browser.switch(desk_tab)
        mark_and_release()
        browser.switch(student_tab)
        read_results_and_appeal()
        equal(browser.errors(), [])
        server.process.terminate()
        equal(server.process.wait(60), 0)
    except BaseException:
        print(Path(log.name).read_text())
        raise
    finally:
        server.kill()
