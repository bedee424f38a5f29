"""A student at the page, with the real judge and a stand-in for the browser."""

import asyncio
from concurrent.futures import ThreadPoolExecutor
from functools import cache

from hanoi.app.features import Features
from hanoi.app.model.link import Link
from hanoi.app.model.run import JudgedRun
from hanoi.app.model.state import State
from hanoi.app.shell import links, playback
from hanoi.app.shell import render as rendering
from hanoi.app.shell.address import Address
from hanoi.app.shell.app import App
from hanoi.judge.report.facts import Display, Report
from hanoi.judge.service import answer
from hanoi.sitebuild import readings


class Browser:
    """Notes what it is asked to do."""

    lanes = 2

    def __init__(self):
        self.sandbox, self.agrees, self.is_online = self, True, True
        self.painted, self.saved, self.dialogs, self.copied = {}, {}, [], []
        self.paint, self.open_dialog = self.painted.update, self.dialogs.append
        self.judged, self.released = [], []
        self.release = self.released.append
        self.reply, self.prompts, self.sitting, self.reloads = "", [], True, 0

    def prompt(self, question, _=""):
        self.prompts.append(question)
        return self.reply

    def is_sitting(self):
        return self.sitting

    def begin_sitting(self):
        self.sitting = True

    def reload(self):
        self.reloads += 1

    def confirm(self, _):
        return self.agrees

    def address(self, fragment):
        return Address("https://school.test/", "school.test", fragment)

    reading = staticmethod(cache(readings.read))

    async def fetch_rest(self):
        pass

    fetch_workbook = fetch_rest

    async def download_page(self):
        return self.is_online

    async def save(self, name, content, _):
        self.saved[name] = content

    async def copy(self, text):
        self.copied.append(text)
        return True

    async def qr_code(self, _):
        return "<svg/>"

    async def judge(self, program, discs=3):
        await asyncio.sleep(0)
        self.judged.append(program.code)
        return Report.from_json(answer(program.request(discs)))

    mark = judge

    async def display(self, _, request):
        await asyncio.sleep(0)
        self.judged.append(request)
        return Display.from_json(answer(request))


class Student(App):
    def __init__(self, fragment="view=write", store=None, lang="en", tab=None, is_loaded=True):
        super().__init__(
            Browser(), {} if store is None else store, lang, {} if tab is None else tab
        )
        self.features = Features(self)
        if is_loaded:
            self.install_rest()
            self.is_loaded = True
        if fragment is not None:
            self.follow(fragment)

    @property
    def runner(self):
        return self.features.late.runner

    @property
    def open_program(self):
        return self.runner.open_program

    @property
    def saving(self):
        return self.features.late.saving

    @property
    def assignments(self):
        return self.features.late.assignments

    @property
    def work(self):
        return self.state.work

    @property
    def screen(self):
        return self.render()[1]

    def do(self, *deeds):
        """Actions, or functions, one straight after another. It waits for all that they start."""

        async def everything():
            for deed in deeds:
                deed() if callable(deed) else self.act(*deed.split(" ", 1))
            while self.tasks:
                await asyncio.wait(self.tasks)
                await asyncio.sleep(0)

        with ThreadPoolExecutor() as thread:  # In this one, Playwright may have a loop running.
            thread.submit(asyncio.run, everything()).result()

    def reloaded(self):
        self.save()
        again = Student(None, self.shared, tab=self.tab)
        again.reload(again.last_address)
        return again

    def type(self, code):
        self.set_state(self.open_program.edit(self.state, code))

    def run(self, code=None):
        if code is not None:
            self.type(code)
        return self.receive(answer(self.open_program.program.request()))

    def receive(self, text):
        run = JudgedRun(self.open_program.program, Report.from_json(text), self.work.opening)
        self.set_state(self.open_program.finish(self.state, run))
        return run.report

    def solve(self):
        return self.run(self.work.task.sheet(self.state.lang).solution)


def started(store, lang, tab=None):
    """A page that has followed no link yet."""
    return Student(None, store, lang, tab)


# For tests that deal in states alone. This app lends them its views and rules, and never changes.
APP = Student(None)


def front(state):
    return APP.views[state.view]


def timeline(state):
    return front(state).timeline(state)


def render(state):
    return rendering.render(front(state), state, APP.panels)


def tick(state, seconds):
    return playback.tick(front(state), state, seconds)


def fragment_for(state):
    return links.write(APP.views, state)


def opened(fragment):
    return links.read(APP.views, State(), Link(fragment))


def perform(state, action, value=""):
    return APP.actions[action].perform(state, value)
