import os
import re
import subprocess

from support import CHUTES, Case, DATA, ROOT, run

COMMANDS = ("play", "resume", "judge", "board", "analyze", "simulate", "design")


class Usage(Case):
    def test_help_and_version(self):
        overview = self.succeed().out
        self.assertEqual(self.succeed("--help").out, overview)
        self.assertRegex(self.succeed("--version").out, r"^chutes \d+\.\d+\.\d+\n$")
        for command in COMMANDS:
            self.assertIn(f"\n  {command} ", overview)
            text = self.succeed(command, "--help").out
            self.assertEqual(self.succeed("help", command).out, text)
            self.assertIn("Examples:", text)
            self.assertLessEqual(max(map(len, text.splitlines())), 80)

    def test_every_option_is_in_the_man_page_and_the_manual(self):
        man = (ROOT / "docs/chutes.1").read_text().replace("\\-", "-")
        manual = "".join(page.read_text() for page in (ROOT / "docs").glob("*.md"))
        for command in COMMANDS:
            for option in re.findall(r"^  (--[\w-]+)", self.succeed(command, "-h").out, re.M):
                self.assertIn(option, man)
                self.assertIn(option, manual)

    def test_bash_completion(self):
        script = (
            'source "$0"; COMP_WORDS=("$@"); COMP_CWORD=$(($# - 1)); _chutes; '
            'echo "${COMPREPLY[@]}"'
        )
        for typed, offered in (
            ("an", "analyze"),
            ("play --max", "--max-rolls"),
            ("judge --", "--seed --help --version"),
            ("play --rules = s", "snakes"),
            ("judge < cl", "classic.txt"),
            ("board --board cl", "classic classic-48 classic.txt"),
        ):
            result = subprocess.run(
                ["bash", "-c", script, ROOT / "completion/chutes.bash", "~/chutes", *typed.split()],
                env={**os.environ, "HOME": os.path.dirname(CHUTES)},
                cwd=DATA / "boards",
                capture_output=True,
            )
            self.assertEqual(result.stdout.decode().strip(), offered)

    def test_every_value_that_completion_offers_is_accepted(self):
        tried = 0
        for option in self.succeed("--complete board").out.split():
            values = self.succeed("--complete board", option).out.split()
            for value in [] if "--help" in values else set(values) - {"<file>"}:
                self.assertNotIn(" takes ", run("board", option, value).err)
                tried += 1
        self.assertGreater(tried, 15)

    def test_a_long_message_is_whole(self):
        word = "--" + "x" * 20000
        self.refuse(2, f"unknown option '{word}'", "play", word)

    def test_bad_usage_names_its_cause(self):
        for arguments, cause in (
            ("dance", "'dance' is not a command"),
            ("--seed 1 play", "not a command"),
            ("play --colour", "unknown option '--colour'"),
            ("play -x", "unknown option '-x'"),
            ("play --play 3", "unknown option '--play'"),
            ("play --seed", "needs a value"),
            ("play --json=1", "takes no value"),
            ("judge --dice 2d6", "no --dice"),
            ("board ours.txt", "after --board"),
            ("board --format png", "grid, text, full, svg or html"),
            ("play --seed -1", "0 to 18446744073709551615"),
            (f"play --seed {2**64}", "--seed"),
            ("play --seed=", "--seed"),
            ("play --players 2x", "'2x'"),
            ("play --players 0", "1 to"),
            ("play A --players 2", "not both"),
            ("play --seed 1 --rolls 1", "not both"),
            ("play --rolls 1,7", "item 2 is '7'"),
            ("play --rolls 1,", "item 2 is ''"),
            ("play --rolls 1,2,3 --dice 2d6", "middle of a roll"),
            ("play --max-rolls 0", "1 to"),
            ("play --dice 4d6", "1 to 3 dice"),
            ("play --dice 6", "such as 2d6"),
            ("play --dice d1", "2 to 100"),
            ("play --dice 2d", "--dice"),
            ("play --dice 2d51", "can roll 102"),
            ("play --start 2", "0 to 1"),
            ("play --again doubles", "--dice 2d6"),
            ("play --overshoot x", "stay, win or bounce"),
            ("play --rules snakes --dice 2d6", "--again doubles"),
            ("analyze --at 100", "0 to 99"),
            ("analyze --at 1,2 --players 3", "drop --players"),
            ("analyze --csv --json", "not both"),
            ("simulate --games 0", "--games"),
            (["play", "A", ""], "name 2: .*1 to 100"),
            (["play", "A\tB"], "name 1: .*control"),
            (["play", "--\x1b[2J"], r"\\x1B"),
            (["play", b"--\x9b2J\xc2\x9b\xc3\x9b"], r"--\\x9B2J\\xC2\\x9BÛ"),
            ("play - --colour", "unknown option"),
        ):
            with self.subTest(arguments):
                self.assertIn("--help", self.refuse(2, cause, arguments).err)
