"""What the tests of setting and marking share. $MARK_WITH names the teacher's compiler."""
import json
import os
import shutil
import subprocess
import tempfile
import zipfile
from pathlib import Path

from student_code import GAME, SKELETON
from support import Case, ROOT

CLASSES = ["GameBoard", "Player", GAME]
ITEMS = {
    "GameBoard": ["board", "bounds"],
    "Player": ["newPlayer", "copy", "assign", "rollDieAndMove"],
    GAME: ["newGame", "destructor", "getNumberOfPlayers", "resetGame", "playGame"],
}
ALL_ITEMS = [item for items in ITEMS.values() for item in items]
GAME_SOURCE = f"src/{GAME}.c"
GAME_HEADER = f"include/chutes/course/{GAME}.h"
MODEL = {**SKELETON, **{f"src/{c}.c": (ROOT / f"src/{c}.c").read_text() for c in CLASSES}}
BOARD_ALONE = {"GameBoard.c": MODEL["src/GameBoard.c"]}


def edit(files, path, old, new):
    assert old in files[path], old
    return {**files, path: files[path].replace(old, new)}


def board_that_first(does, headers=()):
    """A hand-in whose right answer off the board comes after this code."""
    files = edit(BOARD_ALONE, "GameBoard.c", "return CHUTES_INDEX", f"{does} return CHUTES_INDEX")
    includes = "".join(f"#include <{name}.h>\n" for name in ("stdio", "string", "unistd", *headers))
    return {"GameBoard.c": includes + files["GameBoard.c"]}


def list_lost(mark):
    return [test["name"] for test in mark["tests"] if test["score"] < test["max_score"]]


def list_costs(mark, items=ALL_ITEMS):
    """Such as "copy-10 playGame-3"."""
    tests = [test for test in mark["tests"] if test["name"] in set(items) & set(list_lost(mark))]
    return " ".join(f"{test['name']}-{test['max_score'] - test['score']}" for test in tests)


def reason(mark, item):
    return mark["tests"][ALL_ITEMS.index(item)]["output"]


class Teacher(Case):
    def setUp(self):
        scratch = tempfile.TemporaryDirectory()
        self.addCleanup(scratch.cleanup)
        self.desk = Path(scratch.name)
        self.temporary = self.desk / "temporary"
        self.temporary.mkdir()
        self.environment = {**os.environ, "TMPDIR": str(self.temporary)}
        self.environment["CC"] = os.environ.get("MARK_WITH", "cc")
        self.project = ROOT

    def zip(self, files, name=None, folder=""):
        name = name or f"{len(list(self.desk.iterdir()))}.zip"
        with zipfile.ZipFile(self.desk / name, "w", zipfile.ZIP_DEFLATED) as archive:
            for path, content in files.items():
                archive.writestr(folder + path, content)
        return name

    def start(self, *words, **options):
        options = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, **options}
        return subprocess.Popen(
            [self.project / "run", *words],
            cwd=self.desk,
            env=self.environment,
            text=True,
            **options,
        )

    def finish(self, *words, status=0):
        process = self.start(*words)
        out, self.said = process.communicate(timeout=600)
        self.assertEqual(process.returncode, status, out + self.said)
        self.assertEqual(list(self.temporary.iterdir()), [])
        return out

    def grade(self, *paths, status=0):
        out = self.finish("grade", "--json", *paths, status=status)
        return [json.loads(line) for line in out.splitlines()]

    def mark(self, *hand_ins):
        return self.grade(*map(self.zip, hand_ins))

    def unpack(self, files, name):
        for path, text in files.items():
            (self.desk / name / path).parent.mkdir(parents=True, exist_ok=True)
            (self.desk / name / path).write_text(text)
        return self.desk / name

    def copy_project(self):
        """For a test that edits the teacher's own files."""
        self.project = self.desk / "project"
        for folder in ("tools", "include", "tests/course", "docs"):
            shutil.copytree(ROOT / folder, self.project / folder)
        (self.project / "src").mkdir()
        for path in [ROOT / "run", *ROOT.glob("src/*.c")]:
            shutil.copy(path, self.project / path.relative_to(ROOT))

    def edit_project(self, path, old, new):
        file = self.project / path
        file.write_text(edit({path: file.read_text()}, path, old, new)[path])
