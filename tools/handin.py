"""Packs the coursework, as it stands in the working tree, into a zip that is known to work.

Usage: ./run handin [FILE.zip]
"""
import re
import shlex
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

import coursework
from coursework import FOLDER, ROOT
from marking.assignment import lay_out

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
cc @flags.txt -Iinclude src/*.c && ./a.out   # the driver; ./a.out SEED replays its closing game
meson setup build && meson test -C build     # the driver and, with Check installed, the suites
```

{grading}"""


def write_readme(team: list[str]) -> str:
    manual = (ROOT / "docs/grading.md").read_text(encoding="utf-8")
    grading = manual[manual.index("## The assignment") : manual.index("## Against the library")]
    as_text = [re.sub(r"([\\`*_\[\]<>&#|~])", r"\\\1", name) for name in team]
    return README.format(
        team="\n".join(f"{seat}. {name}" for seat, name in enumerate(as_text, 1)),
        grading=grading.replace("](../", "](").rstrip() + "\n",
    )


def find_check() -> list[str]:
    """The compiler's flags for Check, or none if it is not installed."""
    if not shutil.which("pkg-config"):
        return []
    found = subprocess.run(["pkg-config", "--cflags", "--libs", "check"], capture_output=True)
    return shlex.split(found.stdout.decode())


def run_suites(folder: Path, classes: list[str], check: list[str]) -> None:
    compiler = [*coursework.find_compiler(), "-std=gnu11", "-Iinclude"]
    for suite in sorted(folder.glob("tests/course/*Test.c")):
        build = [*compiler, str(suite), "tests/course/main.c", *classes, *check, "-o", "suite"]
        for command in (build, ["./suite"]):
            result = subprocess.run(command, cwd=folder, stdout=subprocess.PIPE, errors="replace")
            if result.returncode != 0:
                failures = "".join(re.findall(r"(?m)^not ok.*\n", result.stdout))
                sys.exit(f"{failures}handin: {suite.stem} failed, so nothing was written")


def main() -> None:
    target = coursework.ask_for_target("handin", f"{FOLDER}.zip")
    files = coursework.read_coursework()
    check = find_check()
    with tempfile.TemporaryDirectory() as scratch:
        lay_out(files, Path(scratch))
        driver = coursework.run_driver(Path(scratch))
        if driver.returncode != 0:
            sys.exit("handin: nothing was written")
        if check:
            run_suites(Path(scratch), coursework.list_classes(files), check)

    about_team = driver.stdout.rpartition("\nTeam\n")[2]
    team = re.findall(r"^  \d+\. (.*)", about_team, re.M)
    files["README.md"] = write_readme(team).encode()
    coursework.write_zip("handin", target, files)
    print(f"Wrote {target}: {len(files)} files, for {', '.join(team)}.")
    if check:
        print("They were built on their own, and the driver and the Check suites passed.")
    else:
        print("They were built on their own, and the driver passed. Check is not installed.")
    sys.stdout.flush()
    for note in re.findall(r"^  Note: (.*)", about_team, re.M):
        print(f"handin: note: {note}", file=sys.stderr)


if __name__ == "__main__":
    main()
