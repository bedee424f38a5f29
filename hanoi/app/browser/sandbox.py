"""The worker that runs students' programs, as something to await."""

import asyncio
import json
from contextlib import suppress

import host

from ...judge import limits
from ...judge.diagnose import unjudged
from ...judge.limits import SOURCE_BYTES
from ...judge.report.facts import Display, Report, fact
from ...marking.rows import TRIES, UNCHECKED
from ..model.program import StudentProgram
from ..shell.host import Unavailable
from .dom import Js

LIMITS = ("time", "memory", "overflow", "slow")
TIME = limits.BACKSTOP_SECONDS, limits.SECONDS_IN_ALL


class WorkerSandbox:
    """Does one thing at a time. Cancelling the task that waits for it stops the worker."""

    def __init__(self) -> None:
        self.turn = asyncio.Lock()
        self.loaded: StudentProgram | None = None  # The program whose worker is kept for sliders.

    async def judge(self, program: StudentProgram, discs: int = 3) -> Report:
        if len(program.code.encode(errors="replace")) > SOURCE_BYTES:
            return unjudged(fact("too_large"))
        async with self.turn:
            return await self._run(program, discs)

    async def display(self, program: StudentProgram, request: str) -> Display:
        """Call a function for its sliders. If its worker has gone, the program runs again first."""
        async with self.turn:
            if self.loaded is not program:
                report = await self._run(program)
                if not report.panels:
                    return Display(error=report.finding, line=report.line)
            reply = await self._reply(host.sandbox.ask(request, *TIME))
            try:
                return Display.from_json(reply.text)
            except ValueError:
                self._end()
                return Display(error=_stopped(reply).finding)

    def release(self, program: StudentProgram) -> None:
        """End the worker, if it was kept for this program."""
        if self.loaded is program:
            self._end()

    async def _run(self, program: StudentProgram, discs: int = 3) -> Report:
        self.loaded = None
        reply = await self._reply(host.sandbox.run(program.request(discs), *TIME))
        try:
            report = Report.from_json(reply.text)  # This checks every field.
        except ValueError:
            report = _stopped(reply)
        if report.panels:
            self.loaded = program
        else:
            self._end()
        return report

    async def _reply(self, promise: Js) -> Js:
        try:
            reply = await promise
        except asyncio.CancelledError:
            self._end()
            raise
        if reply.outcome == "unavailable":
            raise Unavailable("sandbox")
        return reply

    def _end(self) -> None:
        self.loaded = None
        host.sandbox.stop()


async def mark(program: StudentProgram) -> Report:
    """A brief report, from a worker of its own. Several of these can be awaited at once."""
    request = json.dumps(json.loads(program.request()) | {"brief": True})
    for _ in range(TRIES):
        job = host.sandbox.runApart(request, *TIME)
        try:
            reply = await job.reply
        finally:
            job.end()
        if reply.outcome == "answer":
            with suppress(ValueError):
                return Report.from_json(reply.text)
    if reply.outcome == "unavailable":
        raise Unavailable("sandbox")
    # A limit is held against a program only at its last try: the machine may have been busy.
    return _stopped(reply) if reply.outcome in LIMITS else UNCHECKED


def _stopped(reply: Js) -> Report:
    """The report on a worker that gave no answer, or none that could be read."""
    return unjudged(fact(reply.outcome if reply.outcome in LIMITS else "crash"))
