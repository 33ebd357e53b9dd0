"""A class sits an exam on `runkey serve`: they start, save, run code, and outlive killed servers.

The students share one thread, and keep a connection each. A save is timed from when it was due,
so time that this program loses to the load counts against the server.
"""

import asyncio
import csv
import itertools
import json
import resource
import subprocess
import time
from collections import defaultdict
from pathlib import Path
from random import Random
from urllib.parse import urlsplit

import programs
import submissions
from banks import Bank
from timing import RUNKEY, SCALE

QUESTIONS = 10  # the last is the exercise
START_SECONDS, SAVE_SECONDS, STAGE_SECONDS = 10, 5, 20
PATIENCE_SECONDS = 140
STARTING, SAVING, RUNNING, KILLING = "starting", "saving", "running", "killing"


def set_papers(runkey: str, dice: Random, count: int) -> None:
    bank = Bank("served", programs.printing("c", dice)[:2 * QUESTIONS])
    bank.checked()
    ids = list(bank.answers())[:QUESTIONS - 1]
    tests = [submissions.test(dice) for _ in range(3)]
    Path("served/above.yaml").write_text(submissions.question(tests))
    paper = {"title": "Final", "minutes": 60, "sections": [{"ids": ids}, {"ids": ["above"]}]}
    Path("final.paper.yaml").write_text(json.dumps(paper))
    Path("class.csv").write_text("\n".join(["student", *(f"s{n}" for n in range(count))]))
    command = "paper final.paper.yaml --roster class.csv --out final --bank served --seed 1"
    subprocess.run([runkey, *command.split()], check=True, stdout=subprocess.DEVNULL)


class Server:
    def __init__(self, runkey: str) -> None:
        self.runkey, self.port, self.life, self.up = runkey, 0, 0, asyncio.Event()

    async def start(self) -> None:
        command = self.runkey, "serve", "final", "--listen", "127.0.0.1:0"
        self.process = await asyncio.create_subprocess_exec(*command, stdout=subprocess.PIPE)
        address = (await self.process.stdout.readline()).decode()
        assert address, "the server did not start"
        self.port = urlsplit(address).port
        self.up.set()

    async def kill(self) -> None:
        self.up.clear()
        self.life += 1
        self.process.kill()
        await self.process.wait()


class Client:
    def __init__(self, server: Server, link: str) -> None:
        self.server, self.base, self.life, self.writer = server, urlsplit(link).path, -1, None

    async def exchange(self, path: str, body: dict | None) -> tuple[int, bytes]:
        if self.life != self.server.life:
            self.close()
            self.life, self.port = self.server.life, self.server.port
            self.reader, self.writer = await asyncio.open_connection("127.0.0.1", self.port)
        text = "" if body is None else json.dumps(body)
        self.writer.write(
            f"{'GET' if body is None else 'POST'} {self.base}{path} HTTP/1.1\r\n"
            f"Host: 127.0.0.1:{self.port}\r\nContent-Type: application/json\r\n"
            f"Content-Length: {len(text)}\r\n\r\n{text}".encode()
        )
        head = await self.reader.readuntil(b"\r\n\r\n")
        length = int(head.split(b"Content-Length: ")[1].split()[0])
        return int(head.split()[1]), await self.reader.readexactly(length)

    async def fetch(self, path: str, body: dict | None = None) -> bytes:
        """Tries again only if the server was killed: any other failure fails the bench."""
        while True:
            while not self.server.up.is_set():
                await self.server.up.wait()
            try:
                status, reply = await self.exchange(path, body)
            except (OSError, asyncio.IncompleteReadError):
                if self.life == self.server.life:
                    raise
                continue
            assert status == 200, f"`{path}` gave {status}: {reply!r}"
            return reply

    async def ask(self, path: str, body: dict | None = None) -> dict:
        return json.loads(await self.fetch(path, body))

    def close(self) -> None:
        if self.writer:
            self.writer.close()


class Student(Client):
    def __init__(self, server: Server, link: str) -> None:
        super().__init__(server, link)
        self.link, self.kept, self.saved_in = link, {}, 0

    async def start(self) -> None:
        await self.fetch("")
        await self.ask("start", {})
        for path in "", "markup.css", "student.css", "student.js", "state":
            await self.fetch(path)

    async def check(self) -> None:
        held = {answer["question"]: answer for answer in (await self.ask("state"))["answers"]}
        for question, (text, _) in self.kept.items():
            assert held[question]["answer"] == text, f"{text!r} was lost: {held[question]}"

    async def save(self, sequence: int) -> None:
        """What an earlier server acknowledged is checked before a save can hide its loss."""
        if self.saved_in != self.server.life:
            await self.check()
        question, text = sequence % (QUESTIONS - 1) + 1, f"{self.base[1:7]} {sequence}"
        revision = self.kept.get(question, ("", 0))[1]
        answer = {"question": question, "answer": text, "marked": False, "revision": revision}
        reply = await self.ask("save", answer | {"tab": "bench", "sequence": sequence})
        self.kept[question], self.saved_in = (text, reply["revision"]), self.life


class Exam:
    def __init__(self, server: Server, dice: Random) -> None:
        self.server, self.dice, self.stage = server, dice, STARTING
        self.times: dict[str, list[float]] = defaultdict(list)
        self.drafts = itertools.count()

    async def sit(self, student: Student) -> None:
        due = time.monotonic() + self.dice.uniform(0, START_SECONDS)
        await asyncio.sleep(due - time.monotonic())
        await student.start()
        self.times["start"].append(time.monotonic() - due)
        for sequence in itertools.count(1):
            due += SAVE_SECONDS
            await asyncio.sleep(due - time.monotonic())
            stage = self.stage
            if not stage:
                return await student.check()
            await student.save(sequence)
            self.times[stage].append(time.monotonic() - due)
            if sequence % 3 == 0:
                await student.ask("visit", {"question": 1})

    async def run_code(self, client: Client) -> None:
        """Each run is of new code, and follows the last at once."""
        while self.stage:
            code = submissions.answer_with(self.dice, next(self.drafts), {})
            began = time.monotonic()
            run = await client.ask("run", {"question": QUESTIONS, "answer": code})
            while self.stage and run["run"] in ("queued", "running"):
                await asyncio.sleep(0.5)
                run = await client.ask("run")
            if run["run"] == "done":
                assert run["passed"], run
                self.times["run"].append(time.monotonic() - began)
        client.close()

    async def hold(self, coders: int, kills: int, seconds: float) -> None:
        instructor = Client(self.server, Path("final/instructor-link.txt").read_text().strip())
        await instructor.ask("phase", {"phase": "open"})
        with open("final/links.csv", newline="") as sheet:
            students = [Student(self.server, row["link"]) for row in csv.DictReader(sheet)]
        async with asyncio.TaskGroup() as tasks:
            for student in students:
                tasks.create_task(self.sit(student))
            await asyncio.sleep(START_SECONDS)
            self.stage = SAVING
            await asyncio.sleep(seconds)
            self.stage = RUNNING
            for student in students[:coders]:
                tasks.create_task(self.run_code(Client(self.server, student.link)))
            await asyncio.sleep(seconds)
            self.stage = KILLING
            for _ in range(kills):
                await asyncio.sleep(self.dice.uniform(0.05, 0.4))
                await self.server.kill()
                await self.server.start()
            self.stage = ""
        for client in instructor, *students:
            client.close()


def row(work: str, times: list[float], target: str = "") -> str:
    ordered = sorted(1000 * seconds for seconds in times) or [float("nan")]
    figures = (ordered[int(share * (len(ordered) - 1) + 0.5)] for share in (0.5, 0.99, 1))
    return f"| {work} | {len(times):,} | {' | '.join(f'{n:,.1f} ms' for n in figures)} | {target} |"


async def measure(runkey: str, dice: Random, *load: float) -> dict[str, list[float]]:
    server = Server(runkey)
    exam = Exam(server, dice)
    await server.start()
    try:
        await asyncio.wait_for(exam.hold(*load), PATIENCE_SECONDS)
    finally:
        if server.process.returncode is None:
            server.process.terminate()
            await server.process.wait()
    return exam.times


def bench(dice: Random) -> None:
    count, coders, kills = (max(1, round(whole * SCALE)) for whole in (1000, 50, 100))
    seconds = max(SAVE_SECONDS, STAGE_SECONDS * min(1, SCALE))
    set_papers(RUNKEY, dice, count)
    files = resource.getrlimit(resource.RLIMIT_NOFILE)[1]
    resource.setrlimit(resource.RLIMIT_NOFILE, (files, files))
    times = asyncio.run(measure(RUNKEY, dice, coders, kills, seconds))
    print(f"\n| {count:,} students | Count | Median | 99th percentile | Slowest | Target |")
    print("|---|--:|--:|--:|--:|---|")
    print(row("Starting, in seven requests", times["start"]))
    print(row("A save", times[STARTING] + times[SAVING], "100 ms"))
    print(row(f"A save while {coders} run code", times[RUNNING], "100 ms"))
    print(row("A run, with its wait", times["run"]))
    saves = len(times[KILLING])
    print(f"\n{kills} kills, amid {saves:,} saves, lost no acknowledged answer.", flush=True)
