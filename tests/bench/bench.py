"""Times whole processes against the baseline, and prints the table in docs/performance.md.

Usage: bench.py CHUTES FOLDER_OF_BASELINES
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
from typing import Iterator

import latency

ROUNDS = 7
BASELINE_GAMES = 1_000_000
SIMULATED_GAMES = 20_000_000

# By the name of its baseline: the options of a simulation, and its target.
SIMULATIONS = {
    "default": ("", "30 ×"),
    "snakes": ("--rules snakes", "25 ×"),
    "bump": ("--bump", "30 ×"),
    "bump-4": ("--bump --players 4", "25 ×"),
    "cancel": ("--again six --three-sixes cancel", "25 ×"),
    "marks": ("--miss-turn 13,42 --roll-again 7,50", "25 ×"),
}

# Exact figures where tokens meet: a name, the options and the target.
BUMPING = [
    ("classic board, 2 players", "", "20,000 games"),
    ("classic board, 3 players", "--players 3", "1,000,000 games"),
    ("1,000 squares, 2 players", "--board {}/large", "6,000,000 games"),
]

# The slowest rules found for the tangled board.
HEAVY = "--overshoot bounce --again doubles --dice "
SLOW_RULES = [
    HEAVY + "3d100",
    HEAVY + "2d100",
    HEAVY + "3d100 --three-sixes cancel",
    HEAVY + "2d62 --weights 20,20" + ",1" * 60,
]

# What is ordered from the designer: its name, options, exit status and target.
PONDER = "--ladders 5 --chutes 5 --turns 66.978705 --within 0.0000005"
DESIGNS = [
    ("100 squares, 30 turns", "--turns 30", 0, "300,000 games"),
    ("1,000 squares, 250 turns", "--size 1000 --turns 250", 0, "3,000,000 games"),
    ("Ponder This", PONDER, 0, "3,000,000 games"),
    ("giving up on 100 squares, 2 turns", "--turns 2", 1, "10,000,000 games"),
    ("giving up on 1,000 squares, 3 turns", "--size 1000 --turns 3", 1, "10,000,000 games"),
]


@dataclass
class Work:
    argv: list[str]
    rounds: int = ROUNDS
    status: int = 0
    is_seeded: bool = False  # each round then has its number for a seed
    times: list[float] = field(default_factory=list)
    mebibytes: float = 0

    def run(self) -> None:
        argv = self.argv + ["--seed", str(len(self.times) + 1)] * self.is_seeded
        start = time.perf_counter()
        process = subprocess.Popen(argv, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
        _, process.returncode, usage = os.wait4(process.pid, 0)
        self.times.append(time.perf_counter() - start)
        self.mebibytes = max(self.mebibytes, usage.ru_maxrss / 1024)
        if os.waitstatus_to_exitcode(process.returncode) != self.status:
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


def plan(chutes: str, baselines: str, folder: Path) -> dict[str, Work]:
    simulate = [chutes, "simulate", "--seed", "1", "--games", str(SIMULATED_GAMES), "--threads"]
    analyze = [chutes, "analyze", "--json"]
    crowd = ["--players", "10000", "--board", write_board(folder / "tangled", tangled_jumps())]
    work = {
        "baseline inline": Work([f"{baselines}/baseline-inline", str(BASELINE_GAMES)]),
        "two threads": Work([*simulate, "2"]),
        "classic": Work(analyze),
        "large": Work([*analyze, "--board", write_board(folder / "large", short_jumps())]),
        "crowd": Work([*simulate, "256", "--games", "100", *crowd, *SLOW_RULES[0].split()], 1),
    }
    for name, (options, _) in SIMULATIONS.items():
        work[f"baseline {name}"] = Work([f"{baselines}/baseline-{name}", str(BASELINE_GAMES)])
        work[name] = Work([*simulate, "1", *options.split()])
    for name, options, _ in BUMPING:
        work[name] = Work([*analyze, "--bump", *options.format(folder).split()], rounds=5)
    for rules in SLOW_RULES:
        work[rules] = Work([*analyze, *crowd, *rules.split()], rounds=3)
    for name, options, status, _ in DESIGNS:
        work[name] = Work([chutes, "design", *options.split()], 5, status, is_seeded=True)
    return work


def report(work: dict[str, Work]) -> Iterator[tuple[str, str, str]]:
    def pace(name: str, games: int, baseline: str) -> str:
        each = work[name].seconds / games
        game = work[f"baseline {baseline}"].seconds / BASELINE_GAMES
        return f"{1e-6 / each:.2f} million games/s, {game / each:.1f} × baseline"

    def cost(seconds: float) -> str:
        games = seconds / work["baseline default"].seconds * BASELINE_GAMES
        return f"{1000 * seconds:.1f} ms, as long as {round(games, -2):,.0f} baseline games"

    yield "Work", "Measured", "Target"
    yield "---", "---", "---"
    yield "Baseline", pace("baseline default", BASELINE_GAMES, "default"), ""
    yield "Baseline, inline generator", pace("baseline inline", BASELINE_GAMES, "default"), ""
    for name, (options, target) in SIMULATIONS.items():
        yield f"`{f'simulate {options}'.strip()}`", pace(name, SIMULATED_GAMES, name), target
    speedup = work["default"].seconds / work["two threads"].seconds
    yield "`simulate`, two threads", f"{speedup:.2f} × one thread", "1.5 ×"
    yield "`analyze`, classic board", cost(work["classic"].seconds), "30,000 games"
    yield "`analyze`, 1,000 squares, 190 jumps", cost(work["large"].seconds), "250,000 games"
    for name, _, target in BUMPING:
        yield f"`analyze --bump`, {name}", cost(work[name].seconds), target
    slowest = ", ".join(f"{work[rules].seconds:.1f}" for rules in SLOW_RULES)
    yield "`analyze`, slowest inputs found", f"{slowest} s", "10 s"
    for name, _, _, target in DESIGNS:
        yield f"`design`, {name}", cost(work[name].seconds), target
    yield "Peak memory", f"{max(item.mebibytes for item in work.values()):.0f} MiB", "64 MiB"


def report_latency(chutes: str, folder: Path) -> Iterator[tuple[str, str, str]]:
    large, tangled = (["--board", str(folder / name)] for name in ("large", "tangled"))
    tables: list[tuple[str, list[str], tuple[int, int]]] = [
        ("classic board", [], (80, 24)),
        ("bumping, two players", ["--bump", "--players", "2"], (80, 24)),
        ("bumping, four players, 200×55", ["--bump", "--players", "4"], (200, 55)),
        ("1,000 squares, 190 jumps", [*large, "--rules", "snakes"], (80, 24)),
        ("slowest input", [*tangled, *SLOW_RULES[2].split(), "--players", "8"], (200, 55)),
    ]
    for name, options, size in tables:
        runs = [latency.measure([chutes, "play", *options], size) for _ in range(3)]
        first, key = (1000 * statistics.median(times) for times in zip(*runs))
        yield f"Table, {name}", f"first frame {first:.0f} ms, slowest key {key:.0f} ms", "50 ms"


def main() -> None:
    chutes, baselines = (os.path.abspath(path) for path in sys.argv[1:])
    with tempfile.TemporaryDirectory() as folder:
        work = plan(chutes, baselines, Path(folder))
        # Taking turns spreads a busy spell on the machine over all the work.
        for index in range(ROUNDS):
            for item in work.values():
                if index < item.rounds:
                    item.run()
        rows = [*report(work), *report_latency(chutes, Path(folder))]
    for row in rows:
        print("| " + " | ".join(row) + " |")


if __name__ == "__main__":
    main()
