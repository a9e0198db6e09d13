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


def write_readme(team: list[str]) -> str:
    as_text = [re.sub(r"([\\`*_\[\]<>&#|~])", r"\\\1", name) for name in team]
    template = (ROOT / "tools/handin.md").read_text(encoding="utf-8")
    return template.format(team="\n".join(f"{n}. {name}" for n, name in enumerate(as_text, 1)))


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
