"""The driver fails each mistake that a student might make, and passes each correct solution."""
import re
import subprocess
import tempfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from student_code import GAME, MISTAKES, SKELETON, fill_in, list_literal_games
from student_code import coursework, skeleton
from support import Case, ROOT


def last_check(result):
    return re.findall("Checking that .*", result.stdout)[-1]


class Driver(Case):
    @classmethod
    def setUpClass(cls):
        cls.scratch = tempfile.TemporaryDirectory()
        cls.addClassCleanup(cls.scratch.cleanup)
        scratch = Path(cls.scratch.name)
        # The expected messages are those for a team of two, whatever this checkout's team is.
        skeleton.lay_out(coursework.without_team(coursework.read_coursework()), scratch)
        cls.cc = ["cc", f"@{ROOT}/tools/flags.txt", "-w", f"-I{scratch}/include"]
        subprocess.run([*cls.cc, "-c", *ROOT.glob("src/*.c")], cwd=scratch, check=True)
        cls.objects = list(scratch.glob("*.o"))

    def build_with_all(self, sources):
        """The driver, with these sources in place of those classes."""
        folder = Path(tempfile.mkdtemp(dir=self.scratch.name), "src")
        folder.mkdir()
        for name, source in sources.items():
            (folder / f"{name}.c").write_text(source)
        others = [path for path in self.objects if path.stem not in sources]
        subprocess.run([*self.cc, *folder.iterdir(), *others, "-o", folder / "driver"], check=True)
        return folder / "driver"

    def build_with(self, name, source):
        return self.build_with_all({name: source})

    def drive(self, program, *arguments):
        """It runs in a folder that not even root can write."""
        folder = "/proc" if Path("/proc").is_dir() else "/"
        command = [program, *arguments]
        return subprocess.run(command, cwd=folder, capture_output=True, text=True, timeout=60)

    def make_mistake(self, mistake):
        """What the driver says, as ./run driver passes it on."""
        result = self.drive(self.build_with(mistake.name, mistake.make()))
        if "All asserts passed" in result.stdout:
            command = ["awk", "-f", ROOT / "tools/leak.awk"]
            return subprocess.check_output(command, input=result.stderr, text=True)
        return result.stderr + "ended early: " * (result.returncode == 0) + last_check(result)

    def test_a_failure_points_to_the_function(self):
        with ThreadPoolExecutor(2) as pool:
            for mistake, said in zip(MISTAKES, pool.map(self.make_mistake, MISTAKES)):
                with self.subTest(mistake.wrong or mistake.right):
                    self.assertRegex(said, mistake.said)

    def test_any_correct_play_game_passes_the_driver_and_the_suite(self):
        check = subprocess.check_output(["pkg-config", "--cflags", "--libs", "check"], text=True)
        suite = [ROOT / f"tests/course/{name}.c" for name in (f"{GAME}Test", "main")]
        for source in list_literal_games():
            driver = self.build_with(GAME, source)
            result = self.drive(driver)
            self.assertEqual((result.returncode, result.stderr), (0, ""))
            classes = [path for path in self.objects if GAME not in path.stem]
            build = [*self.cc, *suite, driver.with_name(f"{GAME}.c"), *classes, *check.split()]
            subprocess.run([*build, "-o", driver], check=True)
            result = self.drive(driver)
            self.assertEqual(result.returncode, 0, result.stdout)

    def test_the_skeleton_gets_further_with_each_function_until_it_passes(self):
        sources = {name: SKELETON[f"src/{name}.c"] for name in skeleton.CLASSES}
        reached = 0
        for function in skeleton.TO_DO:
            result = self.drive(self.build_with_all(sources))
            self.assertIn(function.partition("_")[2], last_check(result))
            self.assertGreater(result.stdout.count("Checking"), reached)
            self.assertEqual(result.returncode, 1)
            reached = result.stdout.count("Checking")
            name = function.partition("_")[0]
            sources[name] = fill_in(sources[name], function)
        self.assertNotIn("TO DO", "".join(sources.values()))
        self.assertEqual(self.drive(self.build_with_all(sources)).returncode, 0)

    def test_the_closing_game_is_fresh_and_its_seed_replays_it(self):
        program = self.build_with("Die", (ROOT / "src/Die.c").read_text())
        games = {self.drive(program).stdout for _ in range(4)}
        self.assertGreater(len(games), 1)
        for game in games:
            self.assertEqual(self.drive(program, re.search(r"seed (\d+)", game)[1]).stdout, game)
        for bad in ("x", "", "12x", "-1", "1234567890"):
            self.assertEqual(self.drive(program, bad).returncode, 2)

    def test_it_runs_where_tmpfile_fails(self):
        no_tmpfile = "#include <stdio.h>\nFILE *tmpfile(void) { return NULL; }\n"
        program = self.build_with("Die", no_tmpfile + (ROOT / "src/Die.c").read_text())
        before = sorted(program.parent.iterdir())
        result = subprocess.run([program], cwd=program.parent, capture_output=True, text=True)
        self.assertEqual((result.returncode, sorted(program.parent.iterdir())), (0, before))
        self.assertIn("FAILED: a scratch file can be written", self.drive(program).stderr)
