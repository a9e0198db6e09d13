"""Packs the coursework, as it stands in the working tree, into a zip that is known to work.

Usage: ./run handin [ZIP]
"""
import re
import shutil
import stat
import subprocess
import sys
import tempfile
import zipfile
from datetime import datetime, timedelta, timezone
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
FOLDER = "ChutesAndLadders"
TEAM_HEADER = "include/chutes/course/ChutesAndLaddersGame.h"

MESON_BUILD = """\
project('ChutesAndLadders', 'c', default_options: ['c_std=c11', 'warning_level=3'])

include = include_directories('include')
coursework = static_library('coursework',
{sources}  include_directories: include)
coursework_dep = declare_dependency(link_with: coursework, include_directories: include)

driver = executable('PlayChutesAndLaddersGame', 'src/PlayChutesAndLaddersGame.c',
  dependencies: coursework_dep)
test('driver', driver)

check = dependency('check', required: false)
if check.found()
  subdir('tests/course')
else
  warning('Check was not found, so only the driver will run, and not the five Check suites.')
endif
"""

README = """\
# Chutes and Ladders

Players take turns to roll a die and move along 100 squares. A ladder lifts whoever lands on its
foot, and a chute drops whoever lands on its top. The first to reach square 100 exactly wins.

These are the five classes of the assignment in object-style C, with their assert driver and a Check
suite for each.

## Team

{team}

## Running it

```sh
cc -std=c11 -Iinclude src/*.c && ./a.out     # the driver; ./a.out SEED replays its closing game
meson setup build && meson test -C build     # the driver and, with Check installed, the suites
```

{grading}"""


def read_coursework() -> dict[str, bytes]:
    patterns = ("include/chutes/course/[!.]*.h", "src/[!.]*.[ch]", "tests/course/[!.]*")
    paths = sorted(path for pattern in patterns for path in ROOT.glob(pattern))
    return {path.relative_to(ROOT).as_posix(): path.read_bytes() for path in paths}


def add_files(archive: Path, files: dict[str, bytes]) -> None:
    # A zip's times have no zone, so they are those of the last zone to reach the present.
    now = datetime.now(timezone(timedelta(hours=-12))).timetuple()[:6]
    with zipfile.ZipFile(archive, "a") as out:
        for name, content in files.items():
            entry = zipfile.ZipInfo(f"{FOLDER}/{name}", now)
            entry.create_system = 3  # Unix, so that the mode counts
            entry.external_attr = (stat.S_IFREG | 0o644) << 16
            out.writestr(entry, content, zipfile.ZIP_DEFLATED)


def run_driver(archive: Path) -> str:
    """Unpacks the zip, and returns what its driver prints."""
    shutil.unpack_archive(archive, archive.parent)
    command = ["sh", str(ROOT / "tools/driver.sh"), str(archive.parent / FOLDER)]
    result = subprocess.run(command, stdout=subprocess.PIPE, encoding="utf-8", errors="replace")
    if result.returncode != 0:
        sys.exit("handin: nothing was written")
    return result.stdout


def write_readme(team: list[str]) -> str:
    manual = (ROOT / "docs/grading.md").read_text(encoding="utf-8")
    grading = manual[manual.index("## The assignment") : manual.index("## Against the library")]
    as_text = [re.sub(r"([\\`*_\[\]<>&#|~])", r"\\\1", name) for name in team]
    return README.format(
        team="\n".join(f"{seat}. {name}" for seat, name in enumerate(as_text, 1)),
        grading=grading.replace("](../", "](").rstrip() + "\n",
    )


def main() -> None:
    names = sys.argv[1:]
    if len(names) > 1 or (names and not names[0].lower().endswith(".zip")):
        print("Usage: ./run handin [FILE.zip]", file=sys.stderr)
        sys.exit(2)
    target = Path(names[0] if names else f"{FOLDER}.zip")
    files = read_coursework()
    with tempfile.TemporaryDirectory() as scratch:
        archive = Path(scratch, "pack.zip")
        add_files(archive, files)
        output = run_driver(archive)
        team = re.findall(r"^  \d+\. (.*)", output.split("\nTeam\n")[1].split("\n\n")[0], re.M)
        classes = [name for name in files if re.fullmatch(r"src/(?!PlayChutes).*\.c", name)]
        sources = "".join(f"  '{name}',\n" for name in classes)
        extras = {
            "meson.build": MESON_BUILD.format(sources=sources).encode(),
            "README.md": write_readme(team).encode(),
        }
        add_files(archive, extras)
        try:
            shutil.copyfile(archive, target)
        except OSError as error:
            sys.exit(f"handin: cannot write {target}: {error.strerror}")
    print(f"Wrote {target}: {len(files) + len(extras)} files, for {', '.join(team)}.")
    print("It was unpacked and built, and the driver passed.")
    notes = re.findall(r"^  Note: (.*)", output, re.M)
    if any(re.fullmatch(r"Player \d+", name) for name in team):
        notes.append(f"a seat has no name yet; see TEAM_NAMES in {TEAM_HEADER}")
    for note in notes:
        print(f"handin: note: {note}", file=sys.stderr)


if __name__ == "__main__":
    main()
