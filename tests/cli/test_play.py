import json
import random
import re

from support import Case, ROOT, read_cases, run

WALL = "size 20\n" + "".join(f"{square} 1\n" for square in range(8, 14))


class Play(Case):
    def test_recorded_games(self):
        for case in read_cases("games.jsonl"):
            with self.subTest(case["what"]):
                result = self.last_object("play --board -", case["args"], stdin=case["board"])
                self.assertEqual(result, case["result"])

    def test_recorded_games_under_house_rules(self):
        for case in read_cases("house-games.jsonl") + read_cases("marked-games.jsonl"):
            with self.subTest(case["what"]):
                out = self.succeed("play --json --board -", case["args"], stdin=case["board"]).out
                self.assertEqual(list(map(json.loads, out.splitlines())), case["objects"])

    def test_transcript(self):
        result = self.succeed("play Red Blue --board - --rolls 1,4,5,1,3", stdin="1 97\n4 2")
        self.assertEqual(
            result.out.splitlines(),
            [
                "Red rolled 1 and is now at square 1.",
                "Splendid! Red climbed a ladder up to square 97.",
                "Blue rolled 4 and is now at square 4.",
                "Darn! A chute brought Blue down to square 2.",
                "Red rolled 5 and stays at square 97.",
                "Blue rolled 1 and is now at square 3.",
                "Red rolled 3 and is now at square 100.",
                "Congratulations, Red! You won the game.",
            ],
        )
        self.assertEqual(result.err, "")

    def test_json_is_exact(self):
        self.assertEqual(
            self.succeed("play --players 2 --rolls 1 --json").out,
            '{"seat":1,"dice":[1],"from":0,"landed":1,"to":38}\n'
            '{"winner":null,"rolls":1,"turns":1,"positions":[38,0]}\n',
        )

    def test_spent_rolls_end_with_positions(self):
        self.assertEqual(
            self.succeed("play A B --rolls 1").out.splitlines()[-1],
            "No winner: A is at square 38, B is at square 0.",
        )

    def test_seeds_roll_as_python_does(self):
        for seed in (0, 7, 2**32, 2**64 - 1):
            out = self.succeed(f"play --json --dice 3d7 --overshoot win --seed {seed}").out
            faces = [face for line in out.splitlines()[:-1] for face in json.loads(line)["dice"]]
            python = random.Random(seed)
            self.assertEqual(faces, [python.randint(1, 7) for _ in faces])

    def test_the_shown_seed_replays(self):
        first = self.succeed("play")
        self.assertEqual(
            self.succeed("play", re.search(r"--seed \d+", first.err)[0]).out, first.out
        )

    def test_the_team_plays_by_default(self):
        header = (ROOT / "include/chutes/course/ChutesAndLaddersGame.h").read_text()
        size = int(re.search(r"define MIN_NUMBER_OF_PLAYERS (\d+)", header)[1])
        self.assertEqual(len(self.last_object("play --seed 1")["positions"]), size)

    def test_names_stay_text_and_options_go_anywhere(self):
        result = self.succeed(
            "play", ["%s%n", "--rolls=2,3,5", "小 红", "--", "--json"], env={"POSIXLY_CORRECT": "1"}
        )
        self.assertEqual(
            [line.split(" rolled")[0] for line in result.out.splitlines()[:3]],
            ["%s%n", "小 红", "--json"],
        )

    def test_a_lone_number_gets_a_note(self):
        self.assertIn("--players", self.succeed("play 4 --seed 1").err)

    def test_other_options_override_a_rule_set_in_any_order(self):
        for rules in ("--rules snakes --again never", "--again never --rules snakes"):
            result = self.last_object("play A B --board empty --size 8 --rolls 6,1,5", rules)
            self.assertEqual(result, {"winner": 1, "rolls": 3, "turns": 3, "positions": [8, 1]})

    def test_an_unwinnable_board_plays_nothing(self):
        self.refuse(1, "square 20 cannot be reached.* 0-7 ", "play --board - --json", stdin=WALL)

    def test_traps_warn_and_end_the_game_once_all_are_caught(self):
        result = run("play A B --board empty --size 4 --dice 2d2 --rolls 1,2,2,1,2,2 --json")
        self.assertEqual(result.returncode, 1)
        self.assertRegex(result.err, "(?s)square 3 is a trap.*--overshoot bounce.*every player")
        self.assertEqual(
            json.loads(result.out.splitlines()[-1]),
            {"winner": None, "rolls": 2, "turns": 2, "positions": [3, 3]},
        )

    def test_one_trapped_player_does_not_stop_the_game(self):
        game = "play A B --board empty --size 4 --dice 2d2 --rolls 1,2,1,1,1,1,1,1"
        self.assertEqual(self.last_object(game)["winner"], 2)

    def test_the_cap_on_rolls(self):
        result = run("play --seed 1 --max-rolls 3 --json")
        self.assertEqual(
            (result.returncode, json.loads(result.out.splitlines()[-1])["rolls"]), (1, 3)
        )
        self.assertIn("3 rolls", result.err)
        won = self.last_object("play --board - --rolls 1 --max-rolls 1", stdin="1 100")
        self.assertEqual(won["winner"], 1)

    def test_a_loop_is_named_only_with_chain(self):
        loop = "2 5\n5 9\n9 5"
        self.refuse(1, "loop: 5 -> 9 -> 5", "play --board - --chain", stdin=loop)
        self.succeed("play --board - --seed 1", stdin=loop)
