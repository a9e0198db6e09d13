import json
import re

from support import Case, DATA, read_cases


class Simulate(Case):
    def test_threads_do_not_change_the_output(self):
        for form in ("", "--json"):
            outputs = {
                self.succeed(f"simulate --games 30000 --seed 9 --threads {threads}", form).out
                for threads in (1, 2, 5)
            }
            self.assertEqual(len(outputs), 1)

    def test_estimates_stand_beside_the_exact_values(self):
        self.assertRegex(
            self.succeed("simulate --games 50000 --seed 1").out,
            r"Turns in a game +5[\d.]+ +5[\d.]+ to 5[\d.]+ +52\.15\n",
        )

    def test_intervals_widen_for_few_games(self):
        for games, student in ((2, 12.706), (11, 2.228), (121, 1.980)):
            command = f"simulate --games {games} --seed 5"
            result = self.last_object(command)
            high = float(re.search(r"Turns.* to ([\d.]+)", self.succeed(command).out)[1])
            margin = (high - result["mean_turns"]) / result["stderr_turns"]
            self.assertAlmostEqual(margin, student, delta=0.01)

    def test_dice_of_every_size_agree_with_the_solver(self):
        for dice in ("d2", "d40", "d100", "2d6", "3d100", "2d30 --again doubles"):
            result = self.last_object(
                "simulate --games 20000 --seed 3 --board empty --size 300",
                "--overshoot bounce --players 3 --dice",
                dice,
            )
            self.assertEqual(sum(result["wins"]), 20000)
            self.assertAlmostEqual(
                result["mean_turns"],
                result["exact"]["mean_turns"],
                delta=4 * result["stderr_turns"],
                msg=dice,
            )

    def test_a_token_that_is_blocked_or_put_back_bumps_nobody(self):
        """Both wait beside the finish for a 1, and have three tries in a turn."""
        result = self.last_object(
            "simulate --board empty --size 4 --weights 1,99 --again six --three-sixes end",
            "--bump --at 3,3 --games 4000 --seed 1",
        )
        self.assertAlmostEqual(result["wins"][0] / 4000, 1 / (1 + 0.99**3), delta=0.04)

    def test_one_game_has_no_error_and_the_shown_seed_repeats(self):
        first = self.succeed("simulate --games 1 --json")
        self.assertIsNone(json.loads(first.out)["stderr_turns"])
        seed = re.search(r"--seed \d+", first.err)[0]
        self.assertEqual(self.succeed("simulate --games 1 --json", seed).out, first.out)

    def test_the_seed_is_also_given_as_text(self):
        result = self.last_object(f"simulate --games 1 --seed {2**64 - 1}")
        self.assertEqual((result["seed"], result["seed_text"]), (2**64 - 1, str(2**64 - 1)))

    def test_exact_values_may_be_missing(self):
        result = self.last_object(
            "simulate --games 10 --seed 1 --board", [DATA / "boards/long-tail.txt"]
        )
        self.assertEqual((result["games"], result["exact"]), (10, None))

    def test_endless_boards_are_refused(self):
        self.refuse(1, "square 99 is a trap", "simulate --dice 2d6")
        self.refuse(
            1,
            "1,000,000 rolls",
            "simulate --board -",
            stdin=read_cases("figures.jsonl")[-1]["board"],
        )
