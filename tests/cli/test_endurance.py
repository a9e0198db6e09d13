"""Long or repeated strain. These tests are slow, so only .ci/run runs them."""
import json
import os
import random
import subprocess

import test_analyze
from support import CHUTES, board_text, run
from test_saves import InFolder, SAMPLE


class Endurance(InFolder):
    def test_more_random_boards(self):
        test_analyze.Analyze().test_random_boards_against_exact_fractions(range(20, 120))
        test_analyze.Analyze().test_bumping_against_the_plain_model(range(20, 120))

    def test_every_cut_and_any_changed_byte_is_refused_and_left(self):
        whole, pick = SAMPLE.read_bytes(), random.Random(1)
        spoilt = [whole[:length] for length in range(len(whole) - 1)]
        for place in pick.sample(range(len(whole) - 1), 100):
            spoilt.append(whole[:place] + bytes([whole[place] ^ 1]) + whole[place + 1 :])
        for text in spoilt:
            self.file.write_bytes(text)
            self.refuse(1, r"our game:\d+: \w|our game:\d+: '", "resume --plain", [self.file])
            self.assertEqual(self.file.read_bytes(), text)

    def test_the_longest_game_of_a_team_of_eight_is_saved(self):
        board = board_text(100, {square: square - 5 for square in range(5, 100)})
        with open(os.devnull, "w") as sink:
            result = run("play --players 8 --json --board -", self.save, stdin=board, stdout=sink)
        self.assertIn("4000000 rolls", result.err)
        self.assertEqual(json.loads(run("resume --json", [self.file]).out)["rolls"], 4000000)

    def test_a_kill_during_a_save_leaves_a_whole_game(self):
        """A game that is fed this fast spends nearly all its time saving."""
        command = [CHUTES, "play", "--plain", "--players", "3000", "--seed", "1", *self.save]
        for moves in range(1, 13):
            quiet = {"stdout": subprocess.PIPE, "stderr": subprocess.DEVNULL}
            with subprocess.Popen(command, stdin=subprocess.PIPE, **quiet) as game:
                game.stdin.write(b"\n" * 4000)
                game.stdin.flush()
                heard = b"".join(game.stdout.readline() for _ in range(moves))
                game.kill()
                told = (heard + game.stdout.read()).count(b" rolled ")
            result = json.loads(run("resume --json --max-rolls 1", [self.file]).out)
            self.assertGreaterEqual(result["rolls"], told)
