"""How long the table takes to answer, at a real pseudo-terminal."""
import os
import pty
import select
import subprocess
import tempfile
import time

QUIET = 0.06  # seconds with no output, after which a frame counts as whole


def time_answer(terminal: int, since: float, sign: bytes = b"") -> float:
    """The time until the screen changes, or until it shows that sign."""
    seen = os.read(terminal, 1 << 20)
    while sign not in seen:
        seen += os.read(terminal, 1 << 20)
    taken = time.perf_counter() - since
    while select.select([terminal], [], [], QUIET)[0] and time.perf_counter() < since + 0.5:
        os.read(terminal, 1 << 20)
    return taken


def measure(argv: list[str], size: tuple[int, int]) -> tuple[float, float]:
    """The seconds to the end of the first frame, and to the slowest answer to a key."""
    terminal, far_end = pty.openpty()
    with tempfile.TemporaryDirectory() as state:
        env = {"TERM": "xterm-256color", "LC_ALL": "C.UTF-8", "XDG_STATE_HOME": state}
        env.update(COLUMNS=str(size[0]), LINES=str(size[1]))
        start = time.perf_counter()
        game = subprocess.Popen(argv, stdin=far_end, stdout=far_end, stderr=far_end, env=env)
        first = time_answer(terminal, start, b"q quit")
        slowest = 0.0
        for key in b"++ ?x ?x ?xu?x nu":  # at instant speed, a roll shows its result at once
            os.write(terminal, bytes([key]))
            slowest = max(slowest, time_answer(terminal, time.perf_counter()))
        game.kill()
        game.wait()
    os.close(terminal)
    os.close(far_end)
    return first, slowest
