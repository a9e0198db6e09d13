"""Times ./run grade on a class of sixty, and prints its rows for docs/performance.md."""
import subprocess
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
HAND_INS = 60

# A mixed class takes these in turn: none, a wrong move, a crash, a typing mistake, an endless loop.
FAULTS = [
    ("", ""),
    ("newPosition <=", "newPosition <"),
    ("position < 0 || ", ""),
    ("free(board);", "free(bored);"),
    ("while (game->winner == NULL &&", "for (;;) {} while ("),
]


def write_class(top: Path, faults: list[tuple[str, str]]) -> list[Path]:
    """Each hand-in has a team of its own, as in a real class."""
    folders = [top / str(number) for number in range(HAND_INS)]
    for number, folder in enumerate(folders):
        right, wrong = faults[number % len(faults)]
        for source in (*ROOT.glob("src/*.c"), *ROOT.glob("include/chutes/course/*.h")):
            text = source.read_text().replace('NAMES "', f'NAMES "{number}')
            copy = folder / source.relative_to(ROOT)
            copy.parent.mkdir(parents=True, exist_ok=True)
            copy.write_text(text.replace(right, wrong))
    return folders


def time_marking(folders: list[Path]) -> float:
    start = time.perf_counter()
    subprocess.run([ROOT / "run", "grade", *folders], stdout=subprocess.DEVNULL, check=True)
    return time.perf_counter() - start


def time_plain_loop(folders: list[Path]) -> float:
    """Compiles each with the sanitizers and runs its driver, two at a time."""

    def build_and_run(folder: Path) -> None:
        command = "cc -g -no-pie -fsanitize=address,undefined -Iinclude src/*.c && ./a.out"
        subprocess.run(command, shell=True, cwd=folder, stdout=subprocess.DEVNULL, check=True)

    start = time.perf_counter()
    with ThreadPoolExecutor(2) as pool:
        list(pool.map(build_and_run, folders))
    return time.perf_counter() - start


def main() -> None:
    with tempfile.TemporaryDirectory() as scratch:
        correct = write_class(Path(scratch, "correct"), FAULTS[:1])
        marking, loop = time_marking(correct), time_plain_loop(correct)
        mixed = time_marking(write_class(Path(scratch, "mixed"), FAULTS))
    print(f"| `./run grade`, {HAND_INS} correct hand-ins | {marking:.1f} s | {loop:.1f} s |")
    print(f"| `./run grade`, {HAND_INS} mixed hand-ins | {mixed:.0f} s | 120 s |")


if __name__ == "__main__":
    main()
