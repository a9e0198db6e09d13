"""The driver fails each mistake that a student might make, and passes each correct solution."""
import re
import subprocess
import tempfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from student_code import GAME, LITERAL_GAMES, MISTAKES, PLAY_GAME
from support import Case, ROOT

CC = ["cc", "-g", "-no-pie", "-fsanitize=address,undefined", "-fno-sanitize-recover=all"]


class Driver(Case):
    @classmethod
    def setUpClass(cls):
        cls.scratch = tempfile.TemporaryDirectory()
        cls.addClassCleanup(cls.scratch.cleanup)
        sources = (ROOT / "src").glob("*.c")
        subprocess.run([*CC, f"-I{ROOT}/include", "-c", *sources], cwd=cls.scratch.name, check=True)

    def build_with(self, name, source):
        """The driver, with this source in place of one class."""
        program = Path(tempfile.mkdtemp(dir=self.scratch.name), "driver")
        program.with_name(f"{name}.c").write_text(source)
        others = [path for path in Path(self.scratch.name).glob("*.o") if path.stem != name]
        command = [*CC, f"-I{ROOT}/include", program.with_name(f"{name}.c"), *others, "-o", program]
        subprocess.run(command, check=True)
        return program

    def drive(self, program, *arguments):
        """It runs in a folder that not even root can write."""
        folder = "/proc" if Path("/proc").is_dir() else "/"
        command = [program, *arguments]
        return subprocess.run(command, cwd=folder, capture_output=True, text=True, timeout=60)

    def make_mistake(self, mistake):
        name, right, wrong, _ = mistake
        source = (ROOT / f"src/{name}.c").read_text()
        self.assertIn(right, source)
        return self.drive(self.build_with(name, source.replace(right, wrong)))

    def test_a_failure_points_to_the_function(self):
        with ThreadPoolExecutor(2) as pool:
            results = list(pool.map(self.make_mistake, MISTAKES))
        for (_, right, wrong, said), result in zip(MISTAKES, results):
            with self.subTest(wrong or right):
                self.assertEqual(result.returncode, 1)
                self.assertRegex(result.stderr + result.stdout.splitlines()[-1], said)

    def test_any_correct_play_game_passes(self):
        ours = (ROOT / f"src/{GAME}.c").read_text()
        for body in LITERAL_GAMES:
            with self.subTest(body):
                theirs, count = re.subn(PLAY_GAME, lambda start: start[1] + body, ours, flags=re.S)
                self.assertEqual(count, 1)
                result = self.drive(self.build_with(GAME, theirs))
                self.assertEqual((result.returncode, result.stderr), (0, ""))

    def test_the_closing_game_is_fresh_and_its_seed_replays_it(self):
        program = self.build_with("Die", (ROOT / "src/Die.c").read_text())
        games = {self.drive(program).stdout for _ in range(4)}
        self.assertGreater(len(games), 1)
        for game in games:
            self.assertEqual(self.drive(program, re.search(r"seed (\d+)", game)[1]).stdout, game)
        for bad in ("x", "", "12x", "-1", "1234567890"):
            self.assertEqual(self.drive(program, bad).returncode, 2)
