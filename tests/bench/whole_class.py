"""Times ./run grade on a class of sixty, and prints its row for docs/performance.md."""
import subprocess
import tempfile
import time
import zipfile
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
HAND_INS = 60

# Hand-ins take these in turn: none, a wrong move, a crash, a typing mistake and an endless loop.
FAULTS = [
    ("", ""),
    ("newPosition <=", "newPosition <"),
    ("position < 0 || ", ""),
    ("free(board);", "free(bored);"),
    ("while (game->winner == NULL &&", "for (;;) {} while ("),
]


def write_hand_in(path: Path, number: int) -> None:
    """Each has a team of its own, as in a real class."""
    right, wrong = FAULTS[number % len(FAULTS)]
    with zipfile.ZipFile(path, "w") as archive:
        for source in (*ROOT.glob("src/*.c"), *ROOT.glob("include/chutes/course/*.h")):
            text = source.read_text().replace('NAMES "', f'NAMES "{number}')
            archive.writestr(source.name, text.replace(right, wrong))


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        paths = [Path(folder, f"{number}.zip") for number in range(HAND_INS)]
        for number, path in enumerate(paths):
            write_hand_in(path, number)
        start = time.perf_counter()
        subprocess.run([ROOT / "run", "grade", *paths], stdout=subprocess.DEVNULL, check=True)
    print(f"| `./run grade`, {HAND_INS} hand-ins | {time.perf_counter() - start:.0f} s | 120 s |")


if __name__ == "__main__":
    main()
