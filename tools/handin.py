"""Packs the coursework, as it stands in the working tree, into a zip that is known to work.

Usage: ./run handin [ZIP]
"""
import re
import shutil
import subprocess
import sys
import tempfile
import zipfile
from pathlib import Path
from typing import Union

ROOT = Path(__file__).resolve().parents[1]
FOLDER = "ChutesAndLadders"

MESON_BUILD = """\
project('ChutesAndLadders', 'c', default_options: ['c_std=c11', 'warning_level=3'])

driver = executable('PlayChutesAndLaddersGame',
{sources}  include_directories: 'include')
test('driver', driver)
"""

README = """\
# Chutes and Ladders

The five classes of the assignment in object-style C, with their assert driver.

## Team

{team}

## Running the driver

```sh
cc -std=c11 -Iinclude src/*.c && ./a.out     # or
meson setup build && meson test -C build -v
```

{grading}"""


def run(*command: Union[str, Path], folder: Path = ROOT) -> str:
    result = subprocess.run(
        command, cwd=folder, capture_output=True, encoding="utf-8", errors="replace"
    )
    if result.returncode != 0:
        sys.exit(
            f"{result.stdout}{result.stderr}"
            f"handin: {Path(command[0]).name} failed, so nothing was written"
        )
    return result.stdout


def list_files() -> list[Path]:
    """The sources directly in src/, and every header that they lead to."""
    files = sorted(ROOT.glob("src/[!.]*.c"))
    for path in files:  # which grows on the way
        for name in re.findall(r'^#include "(.*)"', path.read_text("latin-1"), re.M):
            beside = path.parent / name
            header = beside if beside.exists() else ROOT / "include" / name
            if header not in files:
                files.append(header)
    return sorted(path.relative_to(ROOT) for path in files)


def read_team(driver_output: str) -> list[str]:
    return re.findall(r"^  \d+\. (.*)", driver_output.split("\n\n")[1], re.M)


def write_readme(team: list[str]) -> str:
    manual = (ROOT / "docs/grading.md").read_text(encoding="utf-8")
    grading = manual[manual.index("## The assignment") : manual.index("## The contest")]
    as_text = [re.sub(r"([\\`*_\[\]<>&#|~])", r"\\\1", name) for name in team]
    return README.format(
        team="\n".join(f"{seat}. {name}" for seat, name in enumerate(as_text, 1)),
        grading=grading.replace("](../", "](").rstrip() + "\n",
    )


def pack(archive: Path, team: list[str]) -> int:
    files = list_files()
    sources = "".join(f"  '{path.as_posix()}',\n" for path in files if path.suffix == ".c")
    with zipfile.ZipFile(archive, "w", zipfile.ZIP_DEFLATED, strict_timestamps=False) as out:
        for path in files:
            out.write(ROOT / path, f"{FOLDER}/{path.as_posix()}")
        out.writestr(f"{FOLDER}/meson.build", MESON_BUILD.format(sources=sources))
        out.writestr(f"{FOLDER}/README.md", write_readme(team))
        return len(out.namelist())


def try_out(archive: Path) -> None:
    shutil.unpack_archive(archive, archive.parent)
    run("meson", "setup", "build", folder=archive.parent / FOLDER)
    run("meson", "test", "-C", "build", "--print-errorlogs", folder=archive.parent / FOLDER)


def main() -> None:
    driver, *names = sys.argv[1:]
    if len(names) > 1 or (names and not names[0].lower().endswith(".zip")):
        print("Usage: ./run handin [FILE.zip]", file=sys.stderr)
        sys.exit(2)
    target = Path(names[0] if names else f"{FOLDER}.zip")
    output = run(driver)
    team = read_team(output)
    with tempfile.TemporaryDirectory() as scratch:
        archive = Path(scratch, "pack.zip")
        count = pack(archive, team)
        try_out(archive)
        try:
            shutil.copyfile(archive, target)
        except OSError as error:
            sys.exit(f"handin: cannot write {target}: {error.strerror}")
    print(f"Wrote {target}: {count} files, for {', '.join(team)}.")
    print("It was unpacked and built, and the driver passed.")
    notes = re.findall(r"^  Note: (.*)", output, re.M)
    if any(re.fullmatch(r"Player \d+", name) for name in team):
        notes.append("a seat has no name yet; see TEAM_NAMES in ChutesAndLaddersGame.h")
    for note in notes:
        print(f"handin: note: {note}", file=sys.stderr)


if __name__ == "__main__":
    main()
