"""Breaks the five classes and the rules in one small way at a time, and lists each break that
neither the driver nor a Check suite notices. It works on a copy, and takes several minutes.

Usage: python3 tests/mutate.py
"""
import os
import re
import shutil
import subprocess
import sys
import tempfile
from collections import Counter
from pathlib import Path
from typing import Iterator

ROOT = Path(__file__).resolve().parents[1]
CLASSES = ["Die", "GameBoard", "Player", "ArrayQueue", "ChutesAndLaddersGame"]
HOUSE = ["Board", "HouseGame", "Rules", "JumpChain", "Referee"]
FILES = [*CLASSES, *(f"house/{name}" for name in HOUSE)]
SUITES = [*HOUSE, "Coursework", "GameOptions", "GameProperties", "Allocation"]
TARGETS = ["PlayChutesAndLaddersGame", *(f"tests/course/{name}Test" for name in CLASSES)]
TARGETS += [f"tests/unit/{name}Test" for name in SUITES]

EDITS = [
    (" < ", " <= "),
    (" <= ", " < "),
    (" > ", " >= "),
    (" >= ", " > "),
    (" == ", " != "),
    (" != ", " == "),
    (" && ", " || "),
    (r" \|\| ", " && "),
    (r" \+ ", " - "),
    (" - ", " + "),
    (r" \* ", " + "),
    (" % ", " / "),
    (r" \+= ", " = "),
    (r"!(?=\w)", ""),
    (r"\btrue\b", "false"),
    (r"\bfalse\b", "true"),
    (r"(?<![\w.])(\d+)\b", r"(\1 + 1)"),
    (r"^\s+(?!return|const)[*\w][^\s;]*(\(.*\)|\+\+| \+?= .*);", ";"),  # drops a statement
    (r"return (?!CHUTES_OK|false|0;).*;", "return 0;"),
]


def mutants(name: str, source: str) -> Iterator[tuple[str, str]]:
    """Yields a description and the broken source."""
    bare = re.sub(
        r"/\*.*?\*/|^#.*?$|assert\(.*?$",
        lambda match: re.sub(".", " ", match[0]),
        source,
        flags=re.S | re.M,
    )
    lines = bare.splitlines()
    for number, line in enumerate(lines):
        for pattern, replacement in EDITS:
            for match in re.finditer(pattern, line):
                broken = line[: match.start()] + match.expand(replacement) + line[match.end() :]
                original = source.splitlines()
                original[number] = broken
                yield f"{name}.c:{number + 1}: {line.strip()}  ->  {broken.strip()}", "\n".join(
                    original
                )


def passes(copy: Path, target: str) -> bool:
    try:
        return (
            subprocess.run(
                [copy / "build" / target],
                cwd=copy / "tests/data",
                timeout=20,
                env={**os.environ, "CK_FORK": "no", "MALLOC_PERTURB_": "165"},
                capture_output=True,
            ).returncode
            == 0
        )
    except subprocess.TimeoutExpired:
        return False


def judge(copy: Path) -> str:
    for target in TARGETS:
        if subprocess.run(["ninja", "-C", copy / "build", target], capture_output=True).returncode:
            return "did not compile"
        if not passes(copy, target):
            return "noticed"
    return "survived"


def main() -> None:
    verdicts: Counter[str] = Counter()
    with tempfile.TemporaryDirectory() as folder:
        copy = Path(folder, "chutes")
        shutil.copytree(ROOT, copy, ignore=shutil.ignore_patterns(".git", "build*"))
        subprocess.run(
            ["meson", "setup", "build", "-Dbuildtype=plain", "-Dwarning_level=0"],
            cwd=copy,
            check=True,
            capture_output=True,
        )
        if judge(copy) != "survived":
            sys.exit("the tests must pass before anything is broken")
        for name in FILES:
            path = copy / "src" / f"{name}.c"
            source = path.read_text()
            for description, broken in mutants(name, source):
                path.write_text(broken)
                verdict = judge(copy)
                verdicts[verdict] += 1
                if verdict == "survived":
                    print(description, flush=True)
            path.write_text(source)
    print(", ".join(f"{count} {verdict}" for verdict, count in verdicts.items()))


if __name__ == "__main__":
    main()
