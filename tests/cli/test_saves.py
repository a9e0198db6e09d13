"""Saved games, real dice and the line-by-line game, through pipes."""
import fcntl
import functools
import json
import os
import re
import resource
import shutil
import signal
import subprocess
import tempfile
import time
import unittest
from pathlib import Path

from support import CHUTES, Case, DATA, run

SAMPLE = DATA / "formats/saved-game-1.txt"
SILENT = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
FAMILY = ["--board", DATA / "formats/board-2.txt"]


def game_in(file):
    """All but the lines that depend on the format."""
    return Path(file).read_bytes().splitlines()[1:-1]


class InFolder(Case):
    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.folder = Path(folder.name)
        self.file = self.folder / "our game"
        self.save = ["--save", self.file]
        self.state = {"XDG_STATE_HOME": str(self.folder / "state")}

    def squares_in(self, file):
        return json.loads(run("resume --json --max-rolls 1", [file]).out)["positions"]

    def begin(self, *arguments):
        """A game that has made its first move and waits for a line."""
        pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
        game = subprocess.Popen(
            [CHUTES, "play", *arguments], env={**os.environ, **self.state}, text=True, **pipes
        )
        self.addCleanup(game.wait)
        self.addCleanup(game.stderr.close)
        self.addCleanup(game.stdout.close)
        self.addCleanup(game.stdin.close)
        game.stdin.write("2\n")
        game.stdin.flush()
        game.stdout.readline()
        return game


class Saves(InFolder):
    def test_format_1_opens_whole(self):
        self.assertEqual(
            self.succeed("resume --rolls 1", [SAMPLE]).out,
            (DATA / "formats/saved-game-1.out").read_text(encoding="utf-8"),
        )
        self.succeed("resume", [SAMPLE], self.save)
        self.assertEqual(game_in(self.file), game_in(SAMPLE))

    def test_a_seeded_game_goes_on_as_it_would_have(self):
        for rules in ("", "--dice 3d4 --overshoot win --again doubles", FAMILY):
            game = ["play Ana Bo --computer 1 --seed 5 --json", rules]
            whole = self.succeed(*game).out.splitlines()
            self.assertEqual(run(*game, "--max-rolls 7", self.save).returncode, 1)
            more = run("resume --json --max-rolls 10", [self.file], self.save).out.splitlines()
            self.assertEqual(more[:-1], whole[7:10])
            self.assertEqual(
                self.succeed("resume --json", [self.file]).out.splitlines(), whole[10:]
            )

    def test_names_stay_text(self):
        names = [" a#b ", "end 1", "%s'", "小红"]
        self.succeed("play --rolls 1", self.save, names)
        out = self.succeed("resume --rolls 1", [self.file]).out
        self.assertIn("No winner:  a#b  is at square 38, end 1 is at square 38, %s' is", out)

    def test_a_file_as_editors_and_mail_programs_leave_it(self):
        text = SAMPLE.read_text("utf-8")
        for changed in (
            text.replace("\n", "\r\n").encode("utf-8-sig"),
            text.replace("\n", "\r").encode(),
            text.replace("\n", " \t\n").encode(),
            f"\n{text}\n".encode(),
            text.replace("\n", "\r\n").encode("utf-16"),
            f"\ufeff{text}".encode("utf-16-be"),
        ):
            self.file.write_bytes(changed)
            self.succeed("resume", [self.file], self.save)
            self.assertEqual(game_in(self.file), game_in(SAMPLE))

    def test_an_error_names_its_line_and_cause(self):
        run("play Ana --seed 1 --max-rolls 2 --board empty", self.save)
        whole = self.file.read_text()
        for right, wrong, cause in (
            ("game 3", "game 4", ":1: .*later version"),
            ("faces 2", "faces 3", ":5: .*seed"),
            ("faces 2", "faces 7*", ":5: .*face"),
            ("Ana", "Anna", ":6: .*damaged.*'end "),
            ("size 100", "size 100\nagain doubles", ":5: .*two dice"),
            (whole, whole + "more", ":6: .*after the end"),
        ):
            self.file.write_text(whole.replace(right, wrong))
            self.refuse(1, cause, "resume", [self.file])
        self.file.write_bytes(b"\n" * ((64 << 20) + 1))
        self.refuse(1, "64 MiB", "resume", [self.file])
        self.refuse(1, ":1: ", "resume /dev/zero")

    def test_something_else_is_never_overwritten(self):
        for text in ("my essay\n", SAMPLE.read_text("utf-8").replace("game 1", "game 2")):
            self.file.write_text(text, "utf-8")
            self.refuse(1, "something other than a saved game", "play", self.save)
            self.assertEqual(self.file.read_text("utf-8"), text)
        self.refuse(1, "something other", "play --save", [self.folder])

    def test_a_repeated_command_keeps_the_earlier_games(self):
        kept = []
        for seed in (1, 2, 3):
            result = self.succeed(f"play A B --plain --seed {seed}", self.save, stdin="\n\n")
            self.assertEqual("is kept as" in result.err, seed > 1)
            kept.append(self.file.read_text())
        for number in (1, 2):
            self.assertEqual(Path(f"{self.file}.{number}").read_text(), kept[number - 1])

    def test_bare_resume_finds_a_named_game_until_it_is_finished(self):
        env = self.state
        self.succeed("play Old Game --plain --seed 1", stdin="\n", env=env)
        self.succeed("play Ana Bo --plain --seed 1", self.save, stdin="\n", env=env)
        self.assertIn("Bo rolled", self.succeed("resume --plain", stdin="auto\n", env=env).out)
        self.assertIn("Ana", self.file.read_text())
        self.assertIn("Game rolled", self.succeed("resume --plain", stdin="\n", env=env).out)

    def test_a_link_stays_a_link(self):
        self.file.touch(0o600)
        (self.folder / "link").symlink_to(self.file)
        self.succeed("play --rolls 1 --save", [self.folder / "link"])
        self.assertTrue((self.folder / "link").is_symlink())
        self.assertEqual(self.file.stat().st_mode & 0o777, 0o600)
        self.file.unlink()
        self.succeed("play A --rolls 2 --save", [self.folder / "link"])
        self.assertTrue((self.folder / "link").is_symlink())
        self.assertEqual(self.squares_in(self.file), [2])

    def test_a_full_disk_leaves_the_old_save(self):
        shutil.copy(SAMPLE, self.file)
        full = {"preexec_fn": lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (40, 40))}
        result = run("resume --rolls 1", [self.file], self.save, **full)
        self.assertEqual(result.returncode, 1)
        self.assertIn("cannot save the game", result.err)
        result = run("resume --plain", [self.file], stdin="1\n1\n", **full)
        self.assertEqual((result.returncode, result.err.count("cannot be saved")), (1, 1))
        self.assertEqual(self.file.read_bytes(), SAMPLE.read_bytes())
        self.assertEqual(list(self.folder.iterdir()), [self.file])

    def test_a_read_only_state_folder(self):
        program = shutil.copy(CHUTES, self.folder / "program")
        self.folder.chmod(0o555)
        self.addCleanup(self.folder.chmod, 0o755)
        result = run(
            "play A B --plain --seed 1",
            stdin="\n\n",
            env={"XDG_STATE_HOME": str(self.folder)},
            executable=program,
            user=65534 if os.geteuid() == 0 else None,
        )
        self.assertEqual(result.returncode, 1)
        self.assertIn("Permission denied", result.err)
        self.assertIn("B rolled 5", result.out)

    def test_the_home_folder_is_the_default_and_other_games_are_not_saved(self):
        env = {"XDG_STATE_HOME": "", "HOME": str(self.folder)}
        self.succeed("play --rolls 1", env=env)
        self.refuse(1, "no unfinished game", "resume", env=env)
        for name in ("Older", "Newer"):
            self.succeed("play --plain", name, stdin="\n", env=env)
            for game in self.folder.glob(".local/state/chutes/*"):
                os.utime(game, (0, game.stat().st_mtime - 60))
        self.assertEqual(len(list(self.folder.glob(".local/state/chutes/game-*"))), 2)
        self.assertIn(
            "Congratulations, Newer", self.succeed("resume --plain", stdin="a", env=env).out
        )
        self.assertIn("Congratulations, Older", self.succeed("resume", env=env).out)


class NeverLost(InFolder):
    def test_another_unfinished_game_is_moved_aside(self):
        self.succeed("play A --rolls 3", self.save)
        self.assertIn("is kept as", self.succeed("resume", [SAMPLE], self.save).err)
        self.assertEqual(run("play A --rolls -", self.save, stdin="9").returncode, 1)
        self.assertEqual(self.squares_in(f"{self.file}.1"), [3])
        self.assertEqual(game_in(f"{self.file}.2"), game_in(SAMPLE))

    def test_games_that_are_saved_at_once_take_turns(self):
        for round in range(15):
            file = self.folder / f"{round}-game"
            play = [CHUTES, "play", "--rolls", "2", "--save", file]
            games = [subprocess.Popen([*play, name], **SILENT) for name in "ABCDEF"]
            self.assertEqual([game.wait() for game in games], [0] * 6)
            files = self.folder.glob(f"{file.name}*")
            kept = [re.search("player (.)", path.read_text())[1] for path in files]
            self.assertCountEqual(kept, "ABCDEF")
        self.assertEqual(list(self.folder.glob(".*")), [])

    @unittest.skipUnless(shutil.which("strace"), "it takes strace to slow a program down")
    def test_a_save_is_not_lost_to_a_resume_that_is_slow_to_take_its_lock(self):
        """The other resume replaces the file between this one's opening of it and its lock."""
        self.succeed("play A B --board empty --rolls 1,1", self.save)
        trace = self.folder / "trace"
        strace = ["strace", "-o", trace, "-P", self.file, "-e", "trace=flock"]
        strace += ["-e", "inject=flock:delay_enter=500000:when=1"]
        command = [*strace, CHUTES, "resume", self.file, "--rolls", "2,2", *self.save]
        # LeakSanitizer cannot run under strace.
        slow = subprocess.Popen(command, env={"ASAN_OPTIONS": "detect_leaks=0"}, **SILENT)
        while slow.poll() is None and not (trace.exists() and "flock" in trace.read_text()):
            time.sleep(0.01)
        self.succeed("resume --rolls 5,5", [self.file], self.save)
        self.assertEqual((slow.wait(), self.squares_in(self.file)), (0, [8, 8]))
        self.assertCountEqual(self.folder.iterdir(), [self.file, trace])

    def test_a_draft_is_waited_for_while_it_is_held_and_removed_once_it_is_left(self):
        check = functools.reduce(lambda a, b: (a ^ b) * 16777619 % 2**32, b"our game", 2166136261)
        with open(self.folder / f".chutes-{check:08x}.saving", "w") as draft:
            fcntl.flock(draft, fcntl.LOCK_EX)
            game = self.begin("A", "--rolls", "-", *self.save)
            game.stdin.close()
            self.assertRaises(subprocess.TimeoutExpired, game.wait, 0.3)
        self.assertEqual((game.wait(), list(self.folder.iterdir())), (0, [self.file]))

    def test_a_game_that_is_moved_aside_at_the_table_is_listed(self):
        self.succeed("play Ana --rolls 3", self.save, env=self.state)
        self.succeed("play Bo --plain", self.save, stdin="\n", env=self.state)
        self.assertRegex(self.succeed("resume --list", env=self.state).out, r"Ana.*\s.*game\.1")

    def test_a_file_that_appears_during_the_game(self):
        game = self.begin("A", "--rolls", "-", *self.save)
        self.file.write_text("my essay")
        said = game.communicate("3\n")[1]
        self.assertEqual((game.returncode, self.file.read_text()), (1, "my essay"))
        self.assertEqual(self.squares_in(said.split("chutes resume ")[1].strip()), [5])

        self.file.unlink()
        game = self.begin("A", "--rolls", "-", *self.save)
        shutil.copy(SAMPLE, self.file)
        game.communicate()
        self.assertEqual(self.squares_in(self.file), [2])
        self.assertEqual(Path(f"{self.file}.1").read_bytes(), SAMPLE.read_bytes())

    def test_a_save_that_changes_on_disk_is_not_overwritten(self):
        game = self.begin("A", "--plain", "--rolls", "-", *self.save)
        essay = "x" * self.file.stat().st_size
        self.file.write_text(essay)
        self.assertIn("cannot save", game.communicate("3\n")[1])
        self.assertEqual(self.file.read_text(), essay)

    def test_a_rematch_keeps_each_finished_game(self):
        self.succeed("play A --seed 1", self.save)
        finished = self.file.read_text()
        result = self.succeed("resume --plain", [self.file], stdin="yes\nauto\nyes\n\n")
        self.assertIn("the 2 games that were in that file are kept", result.err)
        self.assertEqual(Path(f"{self.file}.1").read_text(), finished)
        self.assertEqual(self.squares_in(f"{self.file}.2"), [100])
        self.assertLess(self.squares_in(self.file), [100])

    def test_a_closed_pipe_saves_before_it_ends_the_program(self):
        reader, writer = os.pipe()
        os.close(reader)
        result = run("play --players 50 --places --seed 1", self.save, stdout=writer)
        os.close(writer)
        self.assertEqual((result.returncode, result.err), (-signal.SIGPIPE, ""))
        self.assertGreater(max(self.squares_in(self.file)), 0)

    def test_a_read_only_save_is_never_replaced(self):
        shutil.copy(SAMPLE, self.file)
        self.file.chmod(0o444)
        self.refuse(1, "read-only", "play", self.save)
        result = self.succeed("resume --plain", [self.file], stdin="1\n", env=self.state)
        self.assertRegex(result.err, "(?s)read-only.*chutes resume .*state/chutes/game-")
        self.assertEqual(self.file.read_bytes(), SAMPLE.read_bytes())

    def test_a_long_file_name(self):
        file = self.folder / ("é" * 125)
        self.succeed("play A --rolls 2 --save", [file])
        self.assertEqual(self.squares_in(file), [2])

    def test_an_override_in_an_old_name_is_dropped_and_refused_in_a_new_one(self):
        self.refuse(2, "control characters", "play", ["a\u202eb"])
        saved = DATA / "formats/saved-game-1-override.txt"
        self.assertIn("ab is at square 2", self.succeed("resume", [saved]).out)

    def test_undoing_to_the_first_roll_keeps_the_save(self):
        self.succeed("play Ana Bo --plain --seed 1", stdin="\nundo\n", env=self.state)
        self.assertIn("Ana at 0, Bo at 0", self.succeed("resume --list", env=self.state).out)

    def test_a_file_that_is_only_named_like_an_automatic_one_is_not_removed(self):
        self.succeed("play Ana --plain --seed 1", stdin="\n", env=self.state)
        (automatic,) = self.folder.glob("state/chutes/*")
        copy = Path(shutil.copy(automatic, self.folder))
        self.succeed("resume --plain", [copy], stdin="auto\n", env=self.state)
        self.assertEqual((self.squares_in(copy), self.squares_in(automatic)), ([100], [2]))

    def test_a_table_of_computers_is_saved_once_a_round(self):
        result = self.succeed("play A --computer 9999 --plain --seed 1", self.save, stdin="\n")
        self.assertEqual(result.out.count(" rolled "), 10000)
        self.assertNotIn(0, self.squares_in(self.file))


class Waiting(InFolder):
    def listed(self):
        return self.succeed("resume --list", env=self.state).out

    def test_the_list_has_players_squares_times_and_files(self):
        self.assertEqual(self.listed(), "")
        self.succeed("play Ana Bo --plain --rolls -", self.save, stdin="4 2\n", env=self.state)
        os.utime(self.file, (0, 1700000000))
        self.succeed("play --players 9 --plain --seed 1", stdin="\n", env=self.state)
        self.state["TZ"] = "UTC"
        lines = self.listed().splitlines()
        self.assertRegex(lines[0], r":\d\d  Player 1 at 2, .*Player 8 at 0, and 1 more$")
        self.assertEqual(
            lines[2:], ["2023-11-14 22:13  Ana at 14, Bo at 2", f"    {self.file.resolve()}"]
        )

    def test_every_named_game_has_a_link_of_its_own(self):
        for name in ("4b.game", "5C.game", "4b.game"):
            self.succeed("play --plain --save", [self.folder / name], stdin="\n", env=self.state)
        files = sorted(Path(line.strip()).name for line in self.listed().splitlines()[1::2])
        self.assertEqual(files, ["4b.game", "4b.game.1", "5C.game"])

    def test_a_damaged_latest_game_is_not_passed_over(self):
        self.succeed("play Older --plain", stdin="\n", env=self.state)
        (self.folder / "state/chutes/game-newer.txt").write_text("chutes saved game 1\nsize")
        os.utime(self.folder / "state/chutes/game-newer.txt", (0, 4000000000))
        self.refuse(1, "(?s)game-newer.txt:2: .*resume --list", "resume", env=self.state)
        self.assertIn("Older", self.listed())

    def test_a_dead_link_is_skipped(self):
        self.succeed("play Ana --plain --seed 1", stdin="\n", env=self.state)
        self.succeed("play Bo --plain --seed 1", self.save, stdin="\n", env=self.state)
        self.file.unlink()
        self.assertIn("Ana is at square 2", self.succeed("resume --plain", env=self.state).out)

    def test_a_game_that_moves_to_another_file_leaves_no_stale_copy(self):
        self.succeed("play Ana --plain --seed 1", stdin="\n", env=self.state)
        for file in (self.file, self.folder / "second"):
            self.succeed("resume --plain --save", [file], stdin="\n", env=self.state)
            self.assertEqual(self.listed().splitlines()[1:], [f"    {file.resolve()}"])
        self.succeed("resume --plain", stdin="auto\n", env=self.state)
        self.refuse(1, "no unfinished game", "resume", env=self.state)

    def test_a_game_that_is_open_elsewhere(self):
        self.begin("Ana", "--plain", "--rolls", "-")
        self.refuse(1, "open at another table", "resume", env=self.state)
        self.assertIn("Ana at 2 (open elsewhere)", self.listed())


class RealDice(InFolder):
    def test_faces_come_in_any_layout(self):
        game = "play A B --dice 2d6 --overshoot win --rolls"
        expected = self.succeed(game, "1,2,3,4,5,6").out
        for typed in ("1 2 3 4 5 6", "1,2\r\n\r\n3, 4\n5\n6\n", "\ufeff1\t2,3,4,5,6,"):
            result = self.succeed(game, "-", stdin=typed)
            self.assertEqual((result.out, result.err), (expected, ""))

    def test_each_move_is_printed_as_it_is_made(self):
        command = [CHUTES, "play", "--json", "--rolls", "-"]
        with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as game:
            game.stdin.write(b"4 ")
            game.stdin.flush()
            self.assertEqual(json.loads(game.stdout.readline())["to"], 14)
            game.communicate()

    def test_a_bad_face_in_a_pipe_stops_the_game_and_keeps_it(self):
        for options, typed, cause in (
            ("", "1\n7 2", ":2: '7' is not a face from 1 to 6"),
            ("", "1 undo", ":1: 'undo' is not"),
            ("", "1 " + "9" * 100, r":1: '9+\.\.\.' is not"),
            ("", "1 " + "9" * 5000, ":1: .*4096 bytes"),
            ("--weights 1,0,1", "1 2", ":1: '2' has a weight of 0"),
            ("--dice 2d6", "1 1 1", ":1: .*middle of a roll"),
        ):
            result = run("play --rolls -", options, self.save, stdin=typed)
            self.assertEqual(result.returncode, 1)
            self.assertRegex(result.err, "<stdin>" + cause)
            self.assertEqual(self.last_object("resume", [self.file])["rolls"], 1)
        self.refuse(2, "both come from standard input", "play --board - --rolls -")

    def test_computers_have_their_own_dice_before_and_after_a_save(self):
        game = "play Ana --computer 2 --seed 1 --rolls -"
        whole = self.succeed(game, stdin="2 3").out
        self.assertRegex(whole, "^Ana rolled 2.*\nComputer rolled 2.*\nComputer 2 rolled 5")
        self.succeed(game, self.save, stdin="2")
        self.assertTrue(whole.endswith(self.succeed("resume", [self.file], stdin="3").out))


class Plain(Case):
    def test_capitals_under_a_turkish_locale(self):
        """Where localedef cannot make one, the C locale stands in."""
        with tempfile.TemporaryDirectory() as folder:
            if shutil.which("localedef"):
                command = ["localedef", "-i", "tr_TR", "-f", "UTF-8", f"{folder}/tr_TR.UTF-8"]
                subprocess.run(command, capture_output=True)
            env = {"LOCPATH": folder, "LC_ALL": "tr_TR.UTF-8"}
            result = self.succeed("play --plain --seed 1", stdin="QUIT\n\n", env=env)
        self.assertNotIn("rolled", result.out)

    def test_words(self):
        typed = "\nroll?\nHELP\nodds\nundo\nu\n\nquit\n\n"
        result = self.succeed("play Ana Bo --plain --seed 1 --enter 2", stdin=typed)
        self.assert_golden("plain-game.txt", result.out)
        self.assertRegex(result.err, "(?s)Ana needs a 2 to start.*'roll\\?' means nothing.*resume")

    def test_roll_jumps_and_the_list_of_words(self):
        result = self.succeed("play Ana --plain --rolls 4,6,6,3,1", stdin="j\nroll\njumps\nr\n")
        self.assertIn("0. A 1 climbs to 38. A 4 climbs to 14.\nAna rolled 4", result.out)
        self.assertIn("14. A 2 slides to 6.\nAna rolled 6", result.out)
        self.assertEqual(result.err.count("undo"), 1)

    def test_a_third_six_takes_no_jump(self):
        for rule, told in (("play", True), ("end", False)):
            game = f"play A --plain --rolls - --again six --three-sixes {rule}"
            out = self.succeed(game, stdin="4\n4\n6\n6\njumps").out
            self.assertEqual("at square 30. A 6 climbs to 44." in out, told)

    def test_the_warning_names_what_must_not_be_thrown(self):
        for dice, faces, word in (
            ("d6 --again six", "6 6", "six"),
            ("d8 --again six", "8 8", "top face"),
            ("2d6 --again doubles", "1 1 2 2", "double"),
            ("3d6 --again doubles", "1 1 1 2 2 2", "triple"),
        ):
            game = f"play A --plain --rolls - --overshoot win --three-sixes end --dice {dice}"
            self.assertIn(f"A must not throw a third {word}.", self.succeed(game, stdin=faces).err)
