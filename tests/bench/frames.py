"""Seeks, hints, steps and playback, against the 16.7 ms of a 60 Hz frame.

Build first, then: python -m tests.bench.frames
"""

import random
import statistics

from tests.bench.visiting import visiting
from tests.browser.driving import follow

FRAME = 1000 / 60

# From the event to the end of the frame's style, layout and paint work on the page's thread.
RESPOND = """async rounds => {
    const times = [];
    for (const actions of rounds) for (const [i, [id, value]] of actions.entries()) {
        await new Promise(requestAnimationFrame);
        const control = document.getElementById(id), start = performance.now();
        if (value === null) control.click();
        else {
            control.value = value;
            control.dispatchEvent(new Event("change", {bubbles: true}));
        }
        await new Promise(done => scheduler.postTask(done, {priority: "user-blocking"}));
        if (i == actions.length - 1) times.push(performance.now() - start);
    }
    return times;
}"""
GAPS = """async count => {
    const times = [];
    while (times.length <= count) times.push(await new Promise(requestAnimationFrame));
    return times.slice(1).map((time, i) => time - times[i]);
}"""
# How many positions the board shows in a second. It is asked apart, so as not to slow the frames.
POSITIONS = """async () => {
    let count = 0;
    const observer = new MutationObserver(() => count++);
    observer.observe(board, {subtree: true, attributeFilter: ["data-peg"]});
    await new Promise(done => setTimeout(done, 1000));
    observer.disconnect();
    return count;
}"""


def responses(page) -> None:
    rng = random.Random(6)

    def seek():
        return ["move", str(rng.randrange(2**64))]

    anywhere = "".join(rng.choices("012", k=64))
    cases = {
        "Watch: random seek": ("view=watch", lambda: [seek()]),
        "Play: hint": (f"view=play&start={anywhere}", lambda: [["shuffle", None], ["hint", None]]),
        "Understand: seek": ("view=understand&show=tree", lambda: [seek()]),
        "Understand: step": ("view=understand&show=tree", lambda: [seek(), ["forward", None]]),
        "Understand: step over": ("view=understand", lambda: [["first", None], ["over", None]]),
    }
    print("64 discs, redraw included (target: within one frame)")
    for name, (fragment, actions) in cases.items():
        follow(page, f"{fragment}&discs=64")
        times = page.evaluate(RESPOND, [actions() for _ in range(100)])
        median, high = statistics.median(times), statistics.quantiles(times, n=20)[-1]
        print(f"  {name:22} median {median:4.1f} ms, 95% {high:4.1f} ms = {high / FRAME:.2f} frame")


def playback(page) -> None:
    def report(name: str, frames: int) -> None:
        gaps = page.evaluate(GAPS, frames)
        on_time = sum(gap < 1.5 * FRAME for gap in gaps) / len(gaps)
        print(f"  {name:32} {on_time:6.1%}, with {page.evaluate(POSITIONS)} positions a second")

    print("Frames on time, CPU throttled 4× (target ≥ 95%)")
    follow(page, "view=watch")
    page.context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": 4})
    report("baseline: nothing playing", 300)
    for discs, speed in [(8, 2), (8, 8), (8, 30), (64, 2), (64, 8), (64, 100), (64, 1_000_000)]:
        follow(page, f"view=watch&discs={discs}&speed={speed}")
        page.click("#toggle")
        report(f"{discs} discs, {speed:,} a second", 400)


if __name__ == "__main__":
    with visiting() as visited:
        responses(visited)
        playback(visited)
