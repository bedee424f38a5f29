"""Drawing the state, and keeping time while it plays."""

import host
from pyscript import window
from pyscript.ffi import create_proxy

from ..drawing.markup import Screen
from ..drawing.scene import marks
from ..model.state import State
from ..shell.app import App
from ..shell.playback import tick
from .board import Board
from .dom import element, painter
from .scrolling import reveal_current_step
from .throttle import Throttle

# All of these are in seconds.
BLOCK_FLIGHT = 1.3  # A whole tower takes longer to follow than one disc.
WORDS_LAST = 0.1  # The words change no sooner than this, however fast the discs go.
LONGEST_TICK = 0.5  # A hidden tab gets no frames. It carries on from where it was.


class Page:
    def __init__(self, app: App) -> None:
        self.app, self.board = app, Board()
        self._lang: str = element("page").lang
        self._timeline = app.timeline
        self._is_keeping_time = False
        self._clock = 0.0  # When time last passed.
        self._ticked: State | None = None  # The state being drawn, if time alone brought it.
        self._are_words_behind = False
        self._words: Screen = {}  # Worked out, and still to be painted.
        self._words_due = 0.0
        self._on_frame = create_proxy(self._frame)
        self._announce = Throttle(self._speak)
        app.watchers.append(self._draw)

    def _draw(self, state: State) -> None:
        view, timeline = self.app.view, self.app.timeline
        if state.lang != self._lang:
            self._lang = state.lang
            host.words.translate(state.lang)
            painter.shown.clear()  # Translating has rewritten some of what we painted.
        if timeline is not self._timeline:
            has_jumped = abs(timeline.move - self._timeline.move) > 1
            painter.paint({"main@data-jumped": has_jumped})
            self._timeline = timeline
        scene = view.scene(state)
        seconds = BLOCK_FLIGHT if scene.block else view.flight_seconds
        if state.playing:
            seconds = 0 if state.is_racing else min(1.2, 0.85 / state.speed)
        is_a_tick = state is self._ticked
        if state.playing and is_a_tick:
            self._are_words_behind = True
            painter.paint(marks(scene))
        else:
            self._paint(self.app.render()[1])
        self.board.show(scene, seconds)
        if state.playing and not is_a_tick:
            self._keep_time()

    def _keep_time(self) -> None:
        """Count from now, so that a new speed is not applied to time that has already passed."""
        self._clock = window.performance.now() / 1000
        if not self._is_keeping_time:
            self._is_keeping_time = True
            host.keepTime(self._on_frame)

    def _paint(self, screen: Screen) -> None:
        self._are_words_behind, self._words = False, {}
        painter.paint(screen)
        reveal_current_step(screen)
        self._announce.request(4 if self.app.state.playing else 0.5)

    def _frame(self, now: float) -> float | None:
        """Do one frame's work, and say how long it will be until there is more."""
        # A slow device has time for only one of these in a frame.
        if self._words:
            self._paint(self._words)
        elif self._are_words_behind and now >= self._words_due:
            _, self._words = self.app.render()
            self._words_due = now + WORDS_LAST
        elif self.app.state.playing:
            self._tick(now)
        state = self.app.state
        if not state.playing:
            self._is_keeping_time = False
            return None
        next_move = self._clock + (1 - state.owed) / state.speed
        return 0 if self._are_words_behind else next_move - now

    def _tick(self, now: float) -> None:
        seconds = min(max(now - self._clock, 0), LONGEST_TICK)
        self._clock = now
        view = self.app.view
        after = tick(view, self.app.state, seconds)
        if after.playing and view.timeline(after) is self.app.timeline:
            self.app.state = after  # Time has passed, but there is nothing new to draw.
        else:
            self._ticked = after
            self.app.set_state(after)
            self._ticked = None

    def _speak(self) -> None:
        painter.paint({"announcer": element("sentence").textContent})
