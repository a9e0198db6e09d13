"""House rules, from options and from board files."""
import re
import json
import random

from support import Case, DATA, board_text, run

FAMILY = ["--board", DATA / "formats/board-2.txt"]
FULL = "board --format full"


class RuleLines(Case):
    def test_a_file_of_each_format_opens_whole(self):
        for name in ("board-1.txt", "board-2.txt"):
            result = self.succeed(FULL, "--board", [DATA / "formats" / name])
            self.assertEqual((result.out, result.err), ((DATA / "formats" / name).read_text(), ""))

    def test_an_option_replaces_its_line_and_a_set_replaces_them_all(self):
        self.assertIn("\nenter 5\nchain\n", self.succeed(FULL, FAMILY, "--enter 5").out)
        self.assertIn("\nagain six\n3 22", self.succeed(FULL, FAMILY, "--rules snakes").out)
        out = self.succeed(FULL, FAMILY, "--weights 1,1,1,1,1,1,1,1").out
        self.assertIn("dice 1d8\nenter", out)

    def test_lines_may_stand_anywhere_in_any_case_with_comments(self):
        typed = "\ufeffOvershoot  BOUNCE # ours\r\n4 14\r\n\tRules snakes\r\nbump\r\nbump"
        result = self.succeed(FULL, "--board -", stdin=typed)
        self.assertEqual(result.out, "size 100\novershoot bounce\nagain six\nbump\n4 14\n")
        self.assertEqual(result.err, "")

    def test_text_says_that_it_drops_the_rules(self):
        result = self.succeed("board --format text", FAMILY)
        self.assertRegex(result.out, r"^size 30\n[\d \n]+$")
        self.assertIn("--format full", result.err)

    def test_titles_stay_titles(self):
        for title in (
            "Rules of the house", "Start here", "Dice game", "Bump and slide", "Rules",
            "Enter if you dare", "Start when you are ready", "Climb if you can", "Back to school",
            "Full steam ahead", "Back to Candy Land", "Bounce Back Monday", "Play it again",
            "There and back again", "Someone special", "Free time", "Measuring length",
        ):
            result = self.succeed(FULL, "--board -", stdin=f"{title}\n4 14\n16 6")
            self.assertEqual((result.out, result.err), ("size 100\n4 14\n16 6\n", ""), title)

    def test_a_quiz_is_a_title_above_pairs_that_cannot_be_sums(self):
        for title in ("Maths quiz", "The big quiz", "Question time", "Our game\nSight words"):
            for joint in (" ", ",", ": ", "-", " to ", " -> "):
                text = f"{title}\nsize 30\n4{joint}14\n16{joint}6"
                result = self.succeed(FULL, "--board -", stdin=text)
                self.assertEqual((result.out, result.err), ("size 30\n4 14\n16 6\n", ""), text)

    def test_a_quiz_is_a_heading_above_what_may_be_questions(self):
        for text in (
            "Maths quiz\n12 - 4", "Maths quiz:\n4 14", "Maths quiz\n5: 7 x 8\n5 56",
            "4 14\nMaths quiz\n5 56", "Quiz squares\n5, 12", "size 30\nQuestions\n4: 14",
        ):
            self.refuse(1, "this may be a question", FULL, "--board -", stdin=text)
        text = "Maths questions\n5, 12\nLadders\n4 14"
        self.refuse(1, "may not be jumps", FULL, "--board -", stdin=text)

    def test_a_question_needs_only_to_be_more_than_squares(self):
        for question in ("14 - 3", "2, 4, 6, ?", "Who is it", "up or down"):
            result = self.succeed(FULL, "--board -", stdin=f"Maths quiz\nsize 30\n4: {question}")
            self.assertEqual(result.out, f"size 30\nwords 4 {question}\n")

    def test_a_question_may_speak_of_moving_but_not_what_follows_it(self):
        for question in ("What gas do plants take in?", "How do snakes move?", "Who fell up?"):
            result = self.succeed(FULL, "--board -", stdin=f"size 30\n7: {question} (none)")
            self.assertEqual(result.out, f"size 30\nwords 7 {question}\nanswer 7 none\n")
        for text in (
            "Who is it? (climb to 20)", "Why not climb to 20?", "Who is it? If wrong, go back 3",
        ):
            cause = "a question or a move.*'words 7 TEXT'"
            self.refuse(1, cause, FULL, "--board -", stdin=f"size 30\nSquare 7: {text}")

    def test_a_cell_may_say_that_its_square_has_a_question(self):
        for column in ("Type", "What happens"):
            rows = f"Square,{column},Go to,Question\n4,Ladder,14,\n7,Question,,Who is it?"
            result = self.succeed(FULL, "--board -", stdin=rows)
            self.assertEqual(result.out, "size 100\nwords 7 Who is it?\n4 14\n")

    def test_a_first_line_that_may_be_a_rule_or_a_title_is_refused(self):
        for line in ("Knock knock", "The big bump", "Bounce house", "Start over if you are wrong"):
            cause = f"'{line}': this may be a rule"
            self.refuse(1, cause, FULL, "--board -", stdin=f"{line}\n4 14")

    def test_a_sentence_that_changes_moving_is_refused_wherever_it_stands(self):
        for line in (
            "Start afresh if you fail", "Snakes go up", "Up snakes, down ladders",
            "Go up snakes and down ladders", "Snakes go up and ladders go down",
            "Climb the snakes, slide down the ladders", "Ladders take you down",
        ):
            for text in (f"{line}\nladder 4 14", f"Our game\n{line}\n4 14", f"4 14\n{line}"):
                self.refuse(1, f"'{line}': this may be a rule", FULL, "--board -", stdin=text)
        for line in (
            "Ignore the snakes", "Ladders and snakes are swapped", "Snakes do nothing",
            "Play the board backwards", "Snakes and ladders go both ways",
            "Penalty = go back 3 spaces", "Correct = move forward 2",
        ):
            self.refuse(1, ":2: .*this may be a rule", FULL, "--board -", stdin=f"4 14\n{line}")

    def test_a_rule_about_answers_is_refused_as_that(self):
        for line in (
            "If you get the question wrong, miss a turn.", "Wrong answer: miss a turn",
            "If you get it wrong, miss a go", "Wrong answer = go back 3 spaces",
        ):
            cause = ":2: .*a rule about answers, which is not offered"
            self.refuse(1, cause, FULL, "--board -", stdin=f"4 14\n{line}")

    def test_a_key_names_a_mark_however_its_words_are_joined(self):
        for key, rule in (
            ("missATurn", "miss-turn"), ("LoseAGo", "miss-turn"), ("missturn", "miss-turn"),
            ("rollagain", "roll-again"), ("roll_again", "roll-again"),
        ):
            text = json.dumps({"ladders": [[4, 14]], "snakes": [[16, 6]], key: [13, 30]})
            result = self.succeed(FULL, "--board -", stdin=text)
            self.assertEqual(result.out, f"size 100\n{rule} 13,30\n4 14\n16 6\n")

    def test_numbers_that_may_be_marks_questions_or_a_size_are_never_a_jump_or_left_out(self):
        for key, numbers, cause in (
            ("skipSquares", [13, 30], "marked squares under"),
            ("bonusSquares", [7, 13, 30], "marked squares under"),
            ("grid", [6, 5], "a size as in"),
            ("questionSquares", [13, 30], "one question with its square"),
            ("questions", [[13, 30]], "one question with its square"),
            ("answers", [[13, 30]], "one question with its square"),
        ):
            text = json.dumps({"ladders": [[4, 14]], "snakes": [[16, 6]], key: numbers})
            self.refuse(1, cause, FULL, "--board -", stdin=text)

    def test_a_label_with_a_colon_may_have_its_value_in_the_next_cell(self):
        for mark in ",;":
            rows = 'Title:|"Up, up"||\nTotal squares:|40||\nTipo|Desde|Hasta\nEscalera|4|14'
            result = self.succeed(FULL, "--board -", stdin=rows.replace("|", mark))
            self.assertEqual(result.out, "title Up, up\nsize 40\n4 14\n")

    def test_a_title_with_a_comma_names_no_columns(self):
        result = self.succeed(FULL, "--board -", stdin="Title: Snakes, ladders\n4,14\n16,6")
        self.assertEqual(result.out, "title Snakes, ladders\nsize 100\n4 14\n16 6\n")

    def test_a_sentence_that_tells_the_usual_way_is_left_out(self):
        for line in (
            "Go up the ladders and down the snakes", "Snakes take you down and ladders take you up",
            "Avoid the snakes and climb the ladders", "The ups and downs of Snakes and Ladders",
            "Snakes and ladders: climb ladders, slide down snakes", "Slide and climb",
            "Start when you are ready",
        ):
            jumps = "ladder 4 14\nsnake 16 6"
            for text in (f"{line}\n{jumps}", f"{jumps}\n{line}"):
                result = self.succeed(FULL, "--board -", stdin=text)
                self.assertEqual(result.out, "size 100\n4 14\n16 6\n", text)

    def test_a_mistyped_rule_is_refused(self):
        typo = "mistyped rule"
        wording = "not known in these words; give each rule its own line"
        for line, rule, fault in (
            ("overshoot bonce", "overshoot", typo),
            ("overshot bounce", "overshoot", typo),
            ("play for places", "places", wording),
            ("Three sixes cancel", "three-sixes", wording),
            ("bump yess", "bump", typo),
            ("rules snake", "rules", typo),
            ("enter six", "enter", typo),
            ("dice 9d6", "dice", typo),
        ):
            with self.subTest(line):
                cause = f"{fault}; '{rule}' takes"
                result = self.refuse(1, f":1: .*{cause}", FULL, "--board -", stdin=f"{line}\n4 14")
                advice = re.search("a line such as '(.*?)'", result.err)[1]
                followed = run(FULL, "--board -", stdin=f"{advice}\n4 14")
                self.assertNotRegex(followed.err, f"mistyped|{wording}")
                self.refuse(1, f":2: .*{cause}", "board --board -", stdin=f"4 14\n{line}")
        cause = f"{wording}.*needs extra rolls"
        self.refuse(1, cause, FULL, "--board -", stdin="Three sixes cancel\n4 14")
        for line in ("bumping", "--bump", "bump yes", "bump,,"):
            result = self.succeed(FULL, "--board -", stdin=f"4 14\n{line}")
            self.assertEqual(result.out, "size 100\nbump\n4 14\n")
        self.refuse(1, ":1: .*100 at most", "board --board -", stdin="weights 1,1,200\n4 14")

    def test_lines_that_disagree_are_refused(self):
        typed = "again six\n4 14\nagain never"
        self.refuse(1, ":3: .*the rule 'again' of line 1", "board --board -", stdin=typed)
        self.refuse(2, "(?s)board file states.*--start 0", "board --start 1", FAMILY)


class Play(Case):
    def test_a_whole_game_with_every_rule(self):
        out = self.succeed("play Ana Bo Cy --seed 11", FAMILY).out
        self.assert_golden("family-game.txt", out)
        for event in ("needs a 1 or a 6 to start", "third six", "sent home", "finished second"):
            self.assertIn(event, out)

    def test_a_loaded_die_rolls_as_python_chooses(self):
        for weights, faces in (("2,0,4,2", [1, 3, 3, 4]), (".5,.5,.5", [1, 2, 3])):
            out = self.succeed(f"play --json --seed 9 --overshoot win --weights {weights}").out
            thrown = [json.loads(line)["dice"][0] for line in out.splitlines()[:-1]]
            python = random.Random(9)
            self.assertEqual(thrown, [python.choice(faces) for _ in thrown])

    def test_a_bump_frees_a_trapped_token(self):
        game = "play A B --board empty --size 4 --dice 2d2 --bump --rolls 1,2,2,1,2,2"
        self.assertEqual(self.last_object(game)["winner"], 1)

    def test_places_end_when_the_rest_are_trapped(self):
        result = run(
            "play A B C --board empty --size 4 --dice 2d2 --places --rolls 2,2,1,2,1,2,1,1"
        )
        self.assertEqual(result.returncode, 1)
        self.assertIn("Places: 1. A.\nNot finished: B is at square 3, C is at", result.out)
        self.assertIn("everyone who is left is trapped", result.err)

    def test_rules_that_do_not_go_together_say_what_to_change(self):
        for arguments, cause in (
            ("play --enter 6 --start 1", "--start 0"),
            ("play --enter 7", "1 to 6"),
            ("play --enter 1 --dice 2d6", "2 to 12"),
            ("play --three-sixes end", "--again six"),
            ("play --weights 1,2 --dice 2d6", "--dice 2d2"),
            ("play --weights 1,0,1 --rolls 1,2", "item 2 is a 2, whose weight is 0"),
            ("play --weights 5", "at least two"),
            ("play --bump --players 33", "32 players"),
            ("simulate --bump --players 33", "32 players"),
            ("analyze --bump --players 33", "32 players"),
            ("analyze --matrix --again six --three-sixes end", "--three-sixes play"),
        ):
            with self.subTest(arguments):
                self.refuse(2, cause, arguments)


class Odds(Case):
    def test_bumping_on_the_classic_board(self):
        game = self.last_object("analyze --bump --places")["game"]
        self.assertAlmostEqual(game["win"][0], 0.5055716891, 10)
        self.assertAlmostEqual(game["mean_turns_to_end"], 55.58885996, 8)
        self.assertEqual((game["median_turns"], game["p90_turns"]), (48, 95))
        exact = self.last_object("simulate --bump --games 9")["exact"]
        self.assertEqual(exact["win"], game["win"])

    def test_a_figure_that_bumping_leaves_out_has_its_reason(self):
        endless = "size 8\n1 5\n2 5\n5 3"  # each token that enters sends the other back
        for command, board, reason in (
            ("analyze --players 4", "", "too many ways.*chutes simulate"),
            ("analyze --dice d2 --board -", endless, "over 10,000 turns.*several players"),
            ("simulate --games 9 --players 3", "", "longer than these games"),
            ("simulate --games 9 --dice 2d6", "", "only a bump can free"),
            ("analyze --places --players 3 --board junior", "", "until one player is left"),
        ):
            with self.subTest(command):
                result = self.succeed(command, "--bump --json", stdin=board)
                figures = json.loads(result.out)
                game = figures.get("game", figures.get("exact"))
                self.assertIsNone(game and game["mean_turns_to_end"])
                self.assertRegex(result.err, reason)

    def test_threads_do_not_change_a_simulation(self):
        for players in (2, 32):
            command = f"simulate --games 30000 --seed 2 --players {players} --threads"
            outputs = {self.succeed(command, threads, FAMILY).out for threads in "125"}
            self.assertEqual(len(outputs), 1)

    def test_a_simulation_from_given_squares(self):
        for rules in ("", "--again six --three-sixes restart"):
            result = self.last_object("simulate --games 50000 --seed 1 --at 45,97,12", rules)
            exact = self.last_object("analyze --at 45,97,12", rules)["game"]
            self.assertEqual(result["exact"]["win"], exact["win"])
            self.assertAlmostEqual(result["wins"][1] / 50000, exact["win"][1], delta=0.008)

    def test_a_blocked_token_bumps_nobody_in_a_simulation(self):
        # Each wins with a 1 and is otherwise blocked, so seat 1 has 6 chances in 11.
        result = self.last_object("simulate --games 50000 --seed 1 --bump --at 99,99")
        self.assertAlmostEqual(result["wins"][0] / 50000, 6 / 11, delta=0.008)

    def test_bumping_plays_boards_with_traps_up_to_the_cap(self):
        self.assertEqual(self.last_object("simulate --bump --dice 2d6 --games 999")["games"], 999)
        apart = (
            "simulate --bump --board empty --dice 3d6 --games 999 --seed 1"  # stuck on 98 and 99
        )
        self.refuse(1, "no winner after 500,000 rolls", apart)

    def test_slow_figures_under_three_sixes_are_left_out_with_a_note(self):
        board = board_text(1000, {square: square + 1 for square in range(1, 1000)})
        result = self.succeed("analyze --json --board - --again six --three-sixes end", stdin=board)
        self.assertIsNone(json.loads(result.out)["jumps"][0]["mean_turns_without"])
        self.assertIn("without each jump is left out", result.err)
