"""Marked squares, and a board's own title, shape and words."""
import json
import re
import tempfile
from pathlib import Path
from xml.etree import ElementTree

from support import Case, DATA, run

SAMPLE = DATA / "formats/board-3.txt"
OURS = ["--board", SAMPLE]
ODD_WORDS = '# 2 /* is “text”, <b> & "4 14" \\'
FULL = "board --format full --board -"


def read_page(svg):
    """The texts of a page, without their halos, and its size in millimetres."""
    page = ElementTree.fromstring(svg)
    for group in page.findall(".//{*}g[@aria-hidden]"):
        group.clear()
    size = [int(page.get(side).removesuffix("mm")) for side in ("width", "height")]
    return " ".join(text.text for text in page.findall(".//{*}text")), size


class Files(Case):
    def test_format_3_comes_back_as_it_was(self):
        text = SAMPLE.read_text(encoding="utf-8")
        for saved in (text.encode(), text.replace("\n", "\r\n").encode("utf-16")):
            result = self.succeed(FULL, stdin=saved)
            self.assertEqual((result.out, result.err), (text, ""))
        plain = self.succeed("board --format text", OURS)
        self.assertEqual(plain.out, "size 24\n3 17\n22 10\n")
        self.assertIn("leaves out any title", plain.err)

    def test_marks_as_people_type_them(self):
        for typed in (
            "Square 7: miss a turn\nRoll again: 12, 20",
            "Miss a turn on square 7.\nSquares 12 and 20 - roll again!",
            "If you land on 7, lose a turn\n12: extra turn\n- 20,Go again",
            "Miss a turn on 7\nRoll again squares:\n- 12\n- 20",
            "MISS-TURN 7 # ours\nroll-again 20\nroll-again 12",
        ):
            for text in (f"{typed}\n4 14", f"4 14\n{typed}"):
                result = self.succeed(FULL, stdin=text)
                wanted = "size 100\nmiss-turn 7\nroll-again 12,20\n4 14\n"
                self.assertEqual((result.out, result.err), (wanted, ""), text)

    def test_answers_come_back_as_they_were(self):
        text = (DATA / "formats/board-4.txt").read_text(encoding="utf-8")
        result = self.succeed(FULL, stdin=text)
        self.assertEqual((result.out, result.err), (text, ""))

    def test_a_text_that_breaks_a_limit_is_an_error(self):
        for line, cause in (
            ("Words 500 and up", "squares 1 to 100"),
            ("words 0 for ever", "squares 1 to 100"),
            ("title " + "न" * 201, "200 characters at most, and this has 201"),
            ("words 5 a\nanswer 5 " + "x" * 300, "and this has 300"),
            ("title caf\x1b", "no control"),
            ("words 5 a\nwords 5 b", "an earlier line"),
            ("answer 5 56", "needs a question"),
            ("Columns 99", "2 to 40 columns"),
        ):
            self.refuse(1, cause, FULL, stdin=f"{line}\n4 14")
        self.assertIn("न" * 200, self.succeed(FULL, stdin=f"title {'न' * 200}\n4 14").out)
        self.refuse(2, "this has 201", "board --title", ["न" * 201])

    def test_a_column_named_title_is_no_title(self):
        result = self.succeed(FULL, stdin="title\tfrom\tto\nBig one\t4\t14")
        self.assertEqual(result.out, "size 100\n4 14\n")

    def test_marks_that_cannot_be(self):
        self.refuse(1, ":2: .*square 4 .*a jump starts", FULL, stdin="4 14\nmiss-turn 4")
        for options, cause in (
            ("--miss-turn 4", "square 4: a jump starts"),
            ("--miss-turn 5 --roll-again 5", "square 5: .*both lists"),
            ("--roll-again 100", "square 100"),
            ("--miss-turn 0", "square 0"),
            ("--miss-turn seven", "such as 7,15"),
            ("--roll-again 5 --again six --three-sixes end", "three sixes"),
            ("--columns 41", "2 to 40"),
        ):
            self.refuse(2, cause, "board", options)

    def test_words_keep_off_marks_and_the_last_square(self):
        command = "board --board empty --size 6 --format full --words -"
        command += " --roll-again 2 --miss-turn 4"
        out = self.succeed(command, stdin="Question\na\nb\nc").out
        self.assertIn("words 1 a\nwords 3 b\nwords 5 c\n", out)
        self.refuse(1, "4 questions, but only 3 free", command, stdin="a?\n" * 4)

    def test_a_six_is_a_square_to_miss_a_turn(self):
        out = self.succeed("board --board - --format full", stdin="Miss a turn: 6\n4 14").out
        self.assertEqual(out, "size 100\nmiss-turn 6\n4 14\n")

    def test_a_set_of_rules_keeps_the_marked_squares(self):
        board = "bump\nmiss-turn 7\nroll-again 9\n4 14"
        out = self.succeed("board --board - --format full --rules snakes", stdin=board).out
        self.assertIn("size 100\novershoot win\nagain six\nmiss-turn 7\nroll-again 9\n4", out)

    def test_a_words_file_may_have_answers(self):
        wanted = 'words 2 Add 4, 5\nanswer 2 9\nwords 5 Say "no"\n'
        for name, text in (
            ("q.txt", 'Q\tA\nAdd 4, 5\t9\nSay "no"\n'),
            ("q.txt", 'QUESTION,ANSWER\n"Add 4, 5",9\n\n"Say ""no""",\n'),
            ("q.csv", 'Sum,Result\n"Add 4, 5",9\n"Say ""no"""'),
            ("q.CSV", 'Q,A\r\n"Add 4, 5",9\r\n,\r\n"Say ""no"""'),
            ("q.csv", '\ufeffQ;A\nAdd 4, 5;9\n"Say ""no""";\n'),
            ("q.csv", 'Question;Answer;\nAdd 4, 5;9;\n"Say ""no""";;\n'),
        ):
            with tempfile.TemporaryDirectory() as folder, self.subTest(text):
                Path(folder, name).write_text(text, encoding="utf-8", newline="")
                command = f"board --board empty --size 7 --format full --words {name}"
                self.assertEqual(self.succeed(command, cwd=folder).out, "size 7\n" + wanted)
        for text, cause in (
            ("Question,Answer\nAdd 4, 5,9", ":2: .*more cells.*quotation marks"),
            ("Question,Answer\n,9", ":2: .*no question"),
            ("Question\n" + "न" * 201, ":2: .*this has 201"),
        ):
            self.refuse(1, cause, "board --words -", stdin=text)

    def test_new_words_are_dealt_round_the_boards_own(self):
        out = self.succeed(
            "board --format full --words -", OURS, stdin="Question\n" + "new\n" * 15
        ).out
        self.assertEqual((out.count(" new\n"), "words 5 What is 7 × 8?" in out), (15, True))

    def test_words_are_dealt_in_order_and_evenly(self):
        command = "board --board junior --miss-turn 1,2 --format full --words -"
        out = self.succeed(
            command, stdin="\ufeffQuestion\r\none\r\n\r\n two\t\r\n# three".encode()
        ).out
        self.assertIn("words 8 one\nwords 16 two\nwords 25 # three\n", out)
        self.refuse(1, "22 questions, but only 21 free", command, stdin="a?\n" * 22)
        self.refuse(1, ":3: .*save it as 'CSV UTF-8'", command, stdin=b"a?\n\ncaf\xe9")
        self.refuse(1, "has no questions", command, stdin="\n")

    def test_words_move_past_the_end_of_a_chute_if_there_is_room(self):
        with tempfile.TemporaryDirectory() as folder:
            Path(folder, "board").write_text("size 8\n7 2\n6 4")
            for count, squares in ((2, "35"), (3, "135"), (4, "1345"), (5, "12345")):
                command = "board --format full --words - --board board"
                out = self.succeed(command, stdin="a?\n" * count, cwd=folder).out
                self.assertEqual("".join(re.findall(r"words (\d)", out)), squares)


class Playing(Case):
    GAME = "play Ana Bo --rolls 5,4,2,5,3,1,2"

    def test_the_transcript(self):
        self.assert_golden("own-board-game.txt", run(self.GAME, OURS).out)

    def test_words_stay_text_in_json(self):
        *rolls, _ = map(json.loads, run("play Ana --json --rolls 5,4,1", OURS).out.splitlines())
        self.assertEqual([roll.get("words") for roll in rolls], ["What is 7 × 8?", ODD_WORDS, None])

    def test_an_answer_shows_only_on_its_word(self):
        command = "play Ana Bo --plain --rolls 5,1,1 --board"
        board = [DATA / "formats/board-4.txt"]
        self.assertNotIn("56", self.succeed(command, board, stdin="\n\n\n").out)
        result = self.succeed(command, board, stdin="show\n\nSHOW\n\ns\n")
        told = [line for line in result.out.splitlines() if "answer" in line]
        nothing = "There is no answer to show."
        self.assertEqual(told, [nothing, "The answer: 56", nothing])
        self.assertIn("Type show for the answer.", result.err)

    def test_a_saved_game_keeps_all_of_it(self):
        kept = DATA / "formats/saved-game-2.txt"
        with tempfile.TemporaryDirectory() as folder:
            path = Path(folder, "game")
            run("play Ana Bo --rolls 5,4,2 --save", [path], OURS)
            self.assertEqual(*(file.read_bytes().split(b"seed")[0][20:] for file in (path, kept)))
            path.write_bytes(kept.read_bytes())
            rest = run("resume --rolls 5,3,1,2", [path]).out
        self.assertIn("Bo gets to roll again", rest)
        self.assertTrue(run(self.GAME, OURS).out.endswith(rest))

    def test_a_saved_game_keeps_the_answers(self):
        kept = DATA / "formats/saved-game-3.txt"
        with tempfile.TemporaryDirectory() as folder:
            path = Path(folder, "game")
            run("play Ana Bo --rolls 5 --board", [DATA / "formats/board-4.txt", "--save", path])
            self.assertEqual(*(file.read_bytes().split(b"seed")[0] for file in (path, kept)))
            path.write_bytes(kept.read_bytes())
            self.assertIn("Bo rolled 2", run("resume --rolls 2", [path]).out)
            self.assertIn("\nanswer 5 56\n", path.read_text(encoding="utf-8"))


class Page(Case):
    def test_it_has_the_title_the_rules_the_key_and_the_words(self):
        svg = self.succeed("board --format svg", OURS).out
        self.assert_golden("own-board.svg", svg)
        text, _ = read_page(svg)
        for part in ("Times tables", "If you roll a 6, roll again.", "Miss a turn", ODD_WORDS):
            self.assertIn(part, text)
        self.assertIn("5 What is 7 × 8?", text)
        self.assertIn("20. Say the whole", text)
        self.assert_golden("own-board-grid.txt", self.succeed("board", OURS).out)

    def test_it_fits_a4_and_letter_or_points_to_the_html_page(self):
        for size, columns, texts in ((1000, 2, 9), (1000, 40, 9), (40, 8, 9), (6, 40, 1)):
            command = f"board --format svg --board empty --size {size} --columns {columns}"
            command += " --words - --title " + "W" * 200
            svg = self.succeed(command, stdin="Question\n" + ("七" * 66 + "\n") * texts).out
            text, (width, height) = read_page(svg)
            self.assertEqual(text.count("七"), 66 * texts)
            self.assertTrue(width <= 190 and height <= 255, (size, width, height))
        for words in (("七" * 66 + "\n") * 70, "ما معنى كتاب؟", "מה זה?", "เจ็ดคูณแปด"):
            self.refuse(
                1, "--format html", "board --format svg --words -", stdin=f"Question\n{words}"
            )

    def test_it_has_no_answer_and_no_line_that_starts_with_a_stop(self):
        words = "".join(f"Où est {'l' * length} ?\tsecret\n" for length in range(1, 14))
        svg = self.succeed("board --board junior --format svg --words -", stdin=words).out
        self.assertNotRegex(svg, r"secret|>\?<")

    def test_a_ladder_and_a_chute_in_one_column_stand_apart(self):
        svg = self.succeed("board --board - --format svg", stdin="size 36\n2 26\n23 11").out
        ladder, chute = (
            int(re.search(rf'(?s)class="{kind}".*?class="arrow".*? d="M(\d+)', svg)[1])
            for kind in ("ladder", "chute")
        )
        self.assertGreaterEqual(ladder - chute, 300)

    def test_the_html_page_is_one_small_file(self):
        html = self.succeed("board --format html").out
        self.assertLess(len(html.encode()), 120_000)
        self.assertIn("default-src 'none'", html)
        self.assertNotRegex(html, r"(?m)https?:| src=| href=|^import ")
        self.assert_golden("../../docs/game.html", html)
        html = self.succeed("board --format html --title </script><!--").out
        data = re.search(r'(?s)type="application/json">(.*?)</script>', html)[1]
        self.assertEqual(json.loads(data)["title"], "</script><!--")
        self.assertEqual(json.loads(data)["squares"][97]["landings"], [98, 99, 100, -1, -1, -1])
