"""Times whole processes against the baseline, and prints the table in docs/performance.md.

Usage: bench.py CHUTES BASELINE INLINE_BASELINE
"""
import os
import random
import statistics
import subprocess
import sys
import tempfile
import time
from dataclasses import dataclass, field
from pathlib import Path

ROUNDS = 7
BASELINE_GAMES = 1_000_000
SIMULATED_GAMES = 20_000_000


@dataclass
class Work:
    argv: list[str]
    rounds: int = ROUNDS
    times: list[float] = field(default_factory=list)
    mebibytes: float = 0

    def run(self) -> None:
        start = time.perf_counter()
        process = subprocess.Popen(self.argv, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
        _, process.returncode, usage = os.wait4(process.pid, 0)
        self.times.append(time.perf_counter() - start)
        self.mebibytes = max(self.mebibytes, usage.ru_maxrss / 1024)
        if process.returncode != 0:
            sys.exit(f"failed: {' '.join(self.argv)[:200]}")

    @property
    def seconds(self) -> float:
        return statistics.median(self.times)


def write_board(path: Path, jumps: dict[int, int]) -> str:
    path.write_text("size 1000\n" + "".join(f"{start} {end}\n" for start, end in jumps.items()))
    return str(path)


def short_jumps() -> dict[int, int]:
    pick = random.Random(1)
    lengths = [length for length in range(-40, 41) if length != 0]
    return {
        start: min(max(start + pick.choice(lengths), 0), 1000)
        for start in pick.sample(range(1, 1000), 190)
    }


def tangled_jumps() -> dict[int, int]:
    """Every square leads to another, so each matrix fills up and no square drops out."""
    order = random.Random(1).sample(range(1, 1000), 999)
    return dict(zip(order, order[1:] + order[:1]))


def plan(chutes: str, baseline: str, inline: str, folder: Path) -> dict[str, Work]:
    simulate = [chutes, "simulate", "--seed", "1", "--games", str(SIMULATED_GAMES), "--threads"]
    analyze = [chutes, "analyze", "--json"]
    tangled = [
        "--board",
        write_board(folder / "tangled", tangled_jumps()),
        "--dice",
        "3d100",
        "--again",
        "doubles",
        "--overshoot",
        "bounce",
    ]
    return {
        "baseline": Work([baseline, str(BASELINE_GAMES)]),
        "inline": Work([inline, str(BASELINE_GAMES)]),
        "one": Work([*simulate, "1"]),
        "two": Work([*simulate, "2"]),
        "snakes": Work([*simulate, "1", "--rules", "snakes"], rounds=1),
        "classic": Work(analyze),
        "large": Work([*analyze, "--board", write_board(folder / "large", short_jumps())]),
        "slowest": Work([*analyze, *tangled, "--players", "10000"], rounds=3),
        "crowd": Work(
            [
                chutes,
                "simulate",
                *tangled,
                "--players",
                "10000",
                "--threads",
                "256",
                "--games",
                "100",
            ],
            rounds=1,
        ),
    }


def report(work: dict[str, Work]) -> None:
    game = work["baseline"].seconds / BASELINE_GAMES

    def pace(name: str, games: int) -> str:
        each = work[name].seconds / games
        return f"{1e-6 / each:.2f} million games/s, {game / each:.1f} × baseline"

    def cost(name: str) -> str:
        seconds = work[name].seconds
        return (
            f"{1000 * seconds:.1f} ms, as long as {round(seconds / game, -2):,.0f} baseline games"
        )

    speedup = work["one"].seconds / work["two"].seconds
    for row in [
        ("Work", "Measured", "Target"),
        ("---", "---", "---"),
        ("Baseline", pace("baseline", BASELINE_GAMES), ""),
        ("Baseline, inline generator", pace("inline", BASELINE_GAMES), ""),
        ("`simulate`, one thread", pace("one", SIMULATED_GAMES), "12 × baseline"),
        ("`simulate`, two threads", f"{speedup:.2f} × one thread", "1.5 ×"),
        ("`simulate --rules snakes`, one thread", pace("snakes", SIMULATED_GAMES), ""),
        ("`analyze`, classic board", cost("classic"), "30,000 games"),
        ("`analyze`, 1,000 squares, 190 jumps", cost("large"), "250,000 games"),
        ("`analyze`, slowest input found", f"{work['slowest'].seconds:.1f} s", "10 s"),
        ("Peak memory", f"{max(item.mebibytes for item in work.values()):.0f} MiB", "64 MiB"),
    ]:
        print("| " + " | ".join(row) + " |")


def main() -> None:
    chutes, baseline, inline = (os.path.abspath(path) for path in sys.argv[1:])
    with tempfile.TemporaryDirectory() as folder:
        work = plan(chutes, baseline, inline, Path(folder))
        # Taking turns spreads a busy spell on the machine over all the work.
        for index in range(ROUNDS):
            for item in work.values():
                if index < item.rounds:
                    item.run()
    report(work)


if __name__ == "__main__":
    main()
