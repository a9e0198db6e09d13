"""From a class's download to the gradebook: nobody vanishes, and nobody gets another's mark."""
import csv
import importlib
import io
import json
import os
import shutil
import subprocess
import tarfile
import unittest
import zipfile
from contextlib import ExitStack
from pathlib import Path

from student_code import GAME, SKELETON
from teacher import CLASSES, GAME_HEADER, MODEL, Teacher, edit

downloads = importlib.import_module("classroom.downloads")
handins = importlib.import_module("marking.handins")

RIGHT = edit(MODEL, GAME_HEADER, '"Player 1", "Player 2"', '"Ana", "Bo"')
WRONG = edit(RIGHT, "src/GameBoard.c", "{47, 26}", "{47, 25}")
SOURCES = [*(f"src/{name}.c" for name in CLASSES), GAME_HEADER]

CANVAS = """\
Student,ID,SIS Login ID,Section,Quiz (7),Chutes and Ladders (8),Current Score\r
,,,,Manual Posting,,\r
    Points Possible,,,,10.00,50.00,(read only)\r
"Díaz, Ana",11,ana,A,9.50,,95\r
"Li, Bo",12,bo,A,,,\r
"Li, Bo",13,bo2,A,,,\r
"Ng, Cy",1234,cy,A,,,\r
"Po, Di",15,di,A,,,\r
"Ra, Ed",16,ed,A,,,\r
"""
MOODLE = """\
\ufeffIdentifier,Full name,Group,Grade,Maximum Grade,Last modified (grade),Feedback comments
Participant 1,Ana O'Neil,,,20.00,-,
Participant 2,Bo Li,,,20.00,-,
Participant 3,Cy Ng,Team 2,,20.00,-,
Participant 4,Di Po,Team 2,,20.00,-,
Participant 5,Ed Ra,,,20.00,-,
"""


def zipped(files):
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED) as archive:
        for path, content in files.items():
            archive.writestr(path, content)
    return packed.getvalue()


def tarred(files):
    packed = io.BytesIO()
    with tarfile.open(fileobj=packed, mode="w:gz") as archive:
        for path, content in files.items():
            content = content.encode() if isinstance(content, str) else content
            member = tarfile.TarInfo(f"./{path}")
            member.size = len(content)
            archive.addfile(member, io.BytesIO(content))
    return packed.getvalue()


def loose(prefix, files, rename=lambda name: name):
    return {prefix.format(n) + rename(Path(p).name): files[p] for n, p in enumerate(SOURCES, 70)}


def read_rows(path):
    with open(path, encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file))


class Classroom(Teacher):
    def do_the_job(self, download, gradebook, status):
        (self.desk / "export.csv").write_bytes(gradebook.encode())
        name = self.zip(download, "submissions.zip")
        self.finish("grade", name, "--out", "marked", "--gradebook", "export.csv", status=status)
        return read_rows(self.desk / "marked/marks.csv")

    def test_canvas(self):
        utf16 = {**RIGHT, "src/Player.c": RIGHT["src/Player.c"].encode("utf-16")}
        rows = self.do_the_job(
            {
                "díazana_11_501_work.zip": zipped({"/": "", **RIGHT}),
                **loose("libo_LATE_12_{}_", WRONG, lambda name: name.replace(".", "-1.")),
                "libo_13_502_work.tar.gz": tarred(utf16),
                "team_2_1234_503_work.zip": zipped({"inner.zip": zipped(RIGHT)}),
                "podi_15_504_essay.pdf": "%PDF",
                "stranger_99_505_work.zip": zipped(RIGHT),
            },
            CANVAS,
            status=1,
        )
        marks = [(row["student"], row["id"], row["total"]) for row in rows]
        expected = [("díazana", "11", "100"), ("libo", "13", "65"), ("libo", "12", "95")]
        expected += [("podi", "15", ""), ("stranger", "99", "100"), ("team_2", "1234", "100")]
        self.assertEqual(marks, expected)
        self.assertEqual(rows[0]["notes"], "")
        self.assertRegex(rows[1]["notes"], "^Player.c is saved as UTF-16")
        self.assertRegex(rows[2]["notes"], "^it is late; .*Player-1.c was taken for Player.c")
        self.assertRegex(rows[3]["notes"], "it has no GameBoard.c.*, only essay.pdf")
        filled = CANVAS.replace("9.50,,", "9.50,50,").replace("bo,A,,", "bo,A,,47.5")
        filled = filled.replace("bo2,A,,", "bo2,A,,32.5").replace("cy,A,,", "cy,A,,50")
        self.assertEqual((self.desk / "marked/gradebook.csv").read_bytes().decode(), filled)
        self.assertIn("stranger_99: it matches no row", self.said)
        self.assertIn("no mark in the gradebook: Po, Di; Ra, Ed\n", self.said)

        folder = self.desk / "marked/libo_12"
        own = [Path(path).name for path in SOURCES]
        self.assertCountEqual(os.listdir(folder), ["feedback.txt", *own])
        self.assertEqual((folder / "GameBoard.c").read_text(), WRONG["src/GameBoard.c"])
        feedback = (folder / "feedback.txt").read_text()
        self.assertRegex(feedback, r"(?s)47 leads to 25, not 26.*\nlibo \(Ana, Bo\): 95 of 100\n$")
        self.finish("grade", "submissions.zip", "--out", "marked", status=1)
        self.assertEqual(self.said, "grade: marked is not empty; give --out a new folder\n")

    def test_moodle(self):
        tags = edit(WRONG, GAME_HEADER, '"Ana"', '"<b>"')
        rows = self.do_the_job(
            {
                **loose("Ana ONeil_1_assignsubmission_file/", tags),
                "Bo Li_2_assignsubmission_file_work.zip": zipped(RIGHT),
                "Team 2_5_assignsubmission_file_/work.zip": zipped(WRONG),
                "=Ed Ra_1_assignsubmission_file/work.7z": "7z",
                "=Ed Ra_1_assignsubmission_onlinetext/onlinetext.html": "Hello",
                "=ed ra_1_assignsubmission_file/work.pdf": "%PDF",
            },
            MOODLE,
            status=1,
        )
        marks = [(row["student"], row["total"]) for row in rows]
        expected = [("'=Ed Ra", ""), ("'=ed ra", ""), ("Ana ONeil", "95"), ("Bo Li", "100")]
        self.assertEqual(marks, [*expected, ("Team 2", "95")])
        self.assertIn("work.7z cannot be opened", rows[0]["notes"])
        self.assertLessEqual({"Ed Ra_1", "ed ra_1-2"}, set(os.listdir(self.desk / "marked")))
        book = read_rows(self.desk / "marked/gradebook.csv")
        self.assertEqual([row["Grade"] for row in book], ["19", "20", "19", "19", ""])
        self.assertRegex(book[0]["Feedback comments"], "(?s)^<pre>.*not 26.*&lt;b&gt;, Bo")

    def test_a_gradebook_that_cannot_be_filled_is_refused_before_any_marking(self):
        books = {
            "Name,Mark\n": "first row must be the headings",
            CANVAS.replace(
                "Quiz (7)", "Chutes and Ladders 2"
            ): "could go in 'Chutes.*' and 'Chutes",
            CANVAS.replace("50.00", ""): "'Points Possible' for Chutes and Ladders .8. is ''",
            MOODLE.replace("20.00", "Pass"): "'Maximum grade' for Ana O'Neil is 'Pass'",
        }
        words = ["grade", "none", "--out", "marked", "--gradebook", "export.csv"]
        for book, cause in books.items():
            (self.desk / "export.csv").write_text(book)
            self.finish(*words, status=1)
            self.assertRegex(self.said, f"^grade: export.csv: .*{cause}")
        self.copy_project()
        self.edit_project("tools/points.py", "\n]", '\n    Item("style", 10, "Readable"),\n]')
        self.finish(*words, status=1)
        self.assertIn("style in points.py is marked by hand", self.said)
        self.assertFalse((self.desk / "marked").exists())

    def test_a_missing_column_is_added_and_a_decimal_comma_is_kept(self):
        gradebook = importlib.import_module("classroom.gradebook")
        path = self.desk / "export.csv"
        for before, after in [
            ("Student,ID\nPoints Possible,\nAna,1\n", "Ladders\nPoints Possible,,100\nAna,1,95\n"),
            ("Student;ID;Chutes and Ladders\nPoints Possible;;10,00\nAna;1;\n", "\nAna;1;9,5\n"),
        ]:
            path.write_text(before)
            book = gradebook.read_gradebook(path)
            book.fill(*book.find_rows(downloads.Owner(id="1")), 95, "")
            self.assertTrue(book.to_bytes().decode().endswith(after), book.to_bytes())

    # ---- Sorting and reading, with nothing compiled ----

    def read(self, files, ids=()):
        """By row, the owner and the sources or the refusal."""
        found = []
        with ExitStack() as stack:
            for row in downloads.list_submissions(str(self.desk / self.zip(files)), ids, stack):
                try:
                    result = row.refusal or handins.read_hand_in(row.uploads, row.depth).files
                except handins.NoHandIn as refusal:
                    result = str(refusal)
                found.append((row.owner, result))
        return found

    def test_canvas_names_are_never_guessed(self):
        for name, ids, expected in [
            ("van_der_berg_12_34_my_work.zip", (), ("van_der_berg", "12")),
            ("王伟_12_34_a.zip", (), ("王伟", "12")),
            ("LATE_anon_aB3x9_34_a.zip", (), ("", "anon_aB3x9")),
            ("ana_12_text.html", (), ("ana", "12")),
            ("team_2_LATE_1234_5678_Player.c", (), ("team_2", "1234")),
            ("team_2_1234_5678_Player.c", (), ("team_2", "")),
            ("team_2_1234_5678_Player.c", ("2", "1234"), ("team_2", "")),
            ("ana_12_34_2024_work.zip", ("12",), ("ana", "12")),
        ]:
            ((owner, _),) = self.read({f"submissions/{name}": ""}, ids)
            self.assertEqual((owner.name, owner.id), expected, name)
            self.assertEqual(any("the id may be" in note for note in owner.notes), not owner.id)

    def test_one_students_files_are_no_class_and_a_hidden_class_is_no_hand_in(self):
        backup = {"lab_1_2_notes.txt": "", "skeleton.zip": zipped(SKELETON)}
        ((owner, files),) = self.read({**RIGHT, **backup})
        self.assertEqual((owner.name, files["Player.c"].decode()), ("", RIGHT["src/Player.c"]))
        download = {**loose("A_1_assignsubmission_file/", RIGHT), "B_2_assignsubmission_file_a": ""}
        ((_, refusal),) = self.read({"download.zip": zipped(download)})
        self.assertIn("download.zip is a class's download", refusal)
        self.assertIn("does not say whose", self.read({**download, **RIGHT})[-1][1])

    def test_renamed_files_are_found_and_copies_that_differ_are_held(self):
        for name in ("Player (1).c", "Player-2.c", "ana_Player.c", "Player.c.txt", "PLAYER.C"):
            ((_, files),) = self.read({name: "a", "PlayerTest.c": "b", "Util-1.h": "c"})
            self.assertEqual((files["Player.c"], files["Util.h"]), (b"a", b"c"), name)
        ((_, held),) = self.read(
            {"a_1_2_Player.c": "a", "a_1_3_w.zip": zipped({"Player-1.c": "b"})}
        )
        self.assertIn("2 copies of Player.c: Player.c, w.zip/Player-1.c; they differ", held)

    def test_the_limits_are_each_students_own_however_deep(self):
        half = zipped({"zeros": bytes(101_000_000)})
        deep = RIGHT
        for _ in range(5):
            deep = {"again.zip": zipped(deep)}
        rows = self.read(
            {
                "a_1_1_w.zip": zipped({"1.zip": half, "2.zip": half}),
                "b_2_1_w.tar.gz": tarred({"zeros": bytes(201_000_000)}),
                "c_3_1_w.zip": zipped(deep),
                "d_4_1_w.zip": zipped(
                    {f"{n}.zip": zipped(dict.fromkeys(map(str, range(7000)), "")) for n in range(3)}
                ),
                "e_5_1_w.zip": "damaged",
                **{f"f_{n}_1_w.zip": zipped({"Player.c": "a"}) for n in range(6, 606)},
            }
        )
        causes = ["200 MB", "200 MB", "too many other archives", "20,000 files", "cannot be read"]
        for (_, refusal), cause in zip(rows, causes):
            self.assertIn(cause, refusal)
        self.assertEqual([files for _, files in rows[5:]], [{"Player.c": b"a"}] * 600)


@unittest.skipUnless(os.geteuid() == 0, "Gradescope runs the autograder as root")
class Gradescope(Teacher):
    def submit(self, files):
        """Runs it with /autograder laid out in a mount of its own."""
        top = self.desk / "autograder"
        shutil.rmtree(top, ignore_errors=True)
        shutil.unpack_archive(self.desk / "ChutesAndLadders-autograder.zip", top / "source")
        shutil.copy(top / "source/run_autograder", top)
        (top / "run_autograder").chmod(0o755)
        self.unpack(files, "autograder/submission")
        command = [
            "bwrap",
            "--dev",
            "/dev",
            "--proc",
            "/proc",
            "--perms",
            "1777",
            "--tmpfs",
            "/tmp",
        ]
        for folder in ("/usr", "/bin", "/lib", "/lib64", "/etc"):
            command += ["--ro-bind-try", folder, folder]
        command += ["--bind", top, "/autograder", "/autograder/run_autograder"]
        subprocess.run(command, check=True, env={"PATH": "/usr/bin:/bin"})
        return json.loads((top / "results/results.json").read_text())

    def test_it_marks_and_keeps_the_model_and_the_results_from_students(self):
        self.finish("autograder")
        results = self.submit(WRONG)
        self.assertEqual((results["score"], results["tests"][0]["score"]), (95, 10))
        self.assertEqual(results["tests"][0]["output"], "-5: square 47 leads to 25, not 26")
        nothing = self.submit({"essay.pdf": ""})
        self.assertEqual((nothing["score"], "only essay.pdf" in nothing["output"]), (0, True))

        model = "/autograder/source/marker/assignment.json"
        looks = f"""if (!geteuid() || fopen("{model}", "r") ||
            fopen("/autograder/results/results.json", "a")) abort();"""
        spy = edit(RIGHT, "src/GameBoard.c", "return CHUTES_INDEX", looks + "return CHUTES_INDEX")
        spy["src/GameBoard.c"] = (
            "#include <stdio.h>\n#include <unistd.h>\n" + spy["src/GameBoard.c"]
        )
        spy[f"src/{GAME}.c"] = f'#define MODEL "{model}"\n#include MODEL\n'
        results = self.submit(spy)
        self.assertEqual(results["score"], 55)
        self.assertIn("Permission denied", results["output"])
