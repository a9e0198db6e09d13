"""A board file is read right, or refused with the true cause and with advice that works."""
import random
import re
import zipfile
from io import BytesIO

from support import Case, DATA, run
from typist import type_board

FULL = "board --format full --board -"

# A bar stands for a line break. Each is read with a ladder from 3 to 22 under it.
READ = {
    "Square 5 - What is 7 x 8? (56)": "words 5 What is 7 x 8?|answer 5 56",
    "Questions|5: 12 - 4|Answer: 8|Ladders": "words 5 12 - 4|answer 5 8",
    '{"questions": {"5": "\\"7\\" \\u00d7 8? \\ud83d\\ude00"}}': 'words 5 "7" × 8? 😀',
    "A six gives another go": "again six",
    "Use two dice. Roll a double and you go again.": "again doubles|dice 2d6",
    "Roll a 1 or a 6 to start": "enter 1,6",
    "If you land on another player, send them back to start.": "bump",
    "If you go past 100 you bounce back.": "overshoot bounce",
    "You don't need an exact roll to win.": "overshoot win",
    "You must roll the exact number to win. Youngest goes first.": "",
    "Climb up the ladders and slide down the snakes!": "",
    "Put your counter on square 1.|Square 2: back to start": "start 1|2 1",
    '{"no_of_dice": 2, "bump": false, "missTurn": [7, 15], "id": 7}': "dice 2d6|miss-turn 7,15",
    "bump: yes|three_sixes = end|again: six": "again six|three-sixes end|bump",
    "## Miss a turn|7, 15|## Ladders": "miss-turn 7,15",
    "words\xa05\xa0Hop": "words 5 Hop",
    "Type,From,To|Total,20,45|Ladders": "",
    "Miss a turn:|- 7|- 15": "miss-turn 7,15",
    "Square 7: Oh no, you missed the bus - miss a turn": "miss-turn 7",
    "Square,Miss a turn|7,x|8,|size 100|Ladders": "miss-turn 7",
    "4 14|Square 7: the player misses a turn|9: You trip and go back 3": "miss-turn 7|4 14|9 6",
    "Square 9: go all the way back to the start": "9 0",
    "Square 9: Ignored the teacher! Go back to 2.|16: Bus cancelled, go back 1": "9 2|16 15",
    "Green snake 16 to 6|Snake 26 to 6 (the giant python!)": "16 6|26 6",
    "4 14|The slippery slide at 16 takes you to 6|Have fun with Snakes and Ladders!": "4 14|16 6",
    "Our game|4 14|Snakes for bad behaviour|16 6|Ladders (good deeds)": "4 14|16 6",
    "goes[ 4] = 14|snake_color = (0, 255, 0)|fontSize = 12|print(ladders)": "4 14",
    "Once upon a ladder": "",
    "Mrs Patel's class - Year 2|12 March 2026|For 2-4 players, ages 5+": "",
}

REFUSED = """
4 14|If you roll 6 go to 12
Square 7: miss 2 turns|4 14
size 30|5 ladders and 4 snakes
Square 7: do not miss a turn|4 14
Square 7: go back to the start and miss a turn|4 14
Square 9: if you are wrong, go back 3|4 14
Square 9: count back 3|4 14
If you get a question wrong, go back 2.|4 14
Square 3: go back 5
Square 4: miss a turn|4 14
Go back 3 spaces: 14, 20
4 14|Back to start|29
Miss a turn every 3 rounds|4 14
Miss a turn|Ladders|4 14
Miss a turn:|7, 9|12, 15
Roll again: 6|4 14
27 5 miss a turn
Roll two dice and use the higher.|4 14
Snakes go up in this game.|4 14
4 14|Wer eine Sechs würfelt, darf noch einmal würfeln.
4 14|Aussetzen: 7
Passe ton tour :|7, 15|Échelles :|3 22
4 14|Tables:|7 x 8
Questions|What is a noun?|ladder 4 14
1: What is 7 x 8?|4 14
Ladder bottoms: 4, 9|Ladder tops: 14, 31
Ladders: 4, 9, 21, 28
Snakes at 17 and 27
Ladders|4 14|Snakes|16 6|Ladders|5 15
A ladder from nine to twelve|4 14
# Our 30-square board|4 14
rows: 6|4 14
4 14|9 up 22
4 14|l6 to 6l
4 14|16 -5
4,,14
4 14-16 6
1,4,14;2,9,31
4,0;14,0
1,000
4 14e+09
Ladder 4 14 9
ladder 4 / 14
from 4 16|to 14 6
4 14|2|16 6|21 42
1|4 14|2|16 6
30 2|4 14|16 6
; 9=31|4=14
#REF!,38|4,14
4 14 /* 9 31|16 6
to,from|14 4
id,from,to|1,4,14|2,16,
Square,Move|about 3,+19
from,to,size|4,14,50
From,To,Fra,Til|4,14,16,6
From,To|4,14,9,31
Square,Move|3,19
Square,Goes to|4,14|60,
Square,Action|9,Swap places
Square,Goes to|4,-1
[{"id": 1}, {"id": 2, "to": 4}]
{"from": [4, 16], "to": [14, 6]}
{"width": 6, "height": 5, "portal": [1, 2]}
{"size": 30, "id": 7}
{"overtake": true, "ladders": [[4, 14]]}
{"easy": {"snakes": {"16": 6}}, "hard": {"snakes": {"99": 2}}}
positions = {1: 20}|ladders = {4: 14}
ladder_offsets = {4: 10}
ladders = [4, 9, 21, 28]
{4: 14,|16: 6
{4: 14]
size 3
4 14|size
size 30|size 40
again six|again never|4 14
0 5
4 50|size 30
4 140
4 14|Square 7: next player misses a turn
4 14|If you land on 7, everyone misses a turn
4 14|Square 9: the leader goes back 3
4 14|Square 9: the leader slides down to 3
4 14|Square 9: all players go back 3
4 14|Square 9: Next player: miss a turn
4 14|Square 9: go back 3 and take a friend with you
Square,Action|9,The leader goes back 3
4 14|Snake 16 to 6 (deleted)
4 14|16 6|Snakes are ladders today
4 14|~~Snake 16 to 6~~
4 14|Snake 16 to 6 - no longer used
4 14|Square 7: miss a turn (removed)
From,To,Note|4,14,|16,6,REMOVED
[{"from": 4, "to": 14, "active": false}]
4 14|Ladders may be used only once|16 6
Our game|No snakes today|4 14
4 14|Ladders cost a sweet
Ladder 9 to 31. Ladders only work once.
ladders = {4: 14}|snake_table = {16: 6}
Pocket edition, 7x7|5 21
title Race to 50|5 21
Square,Question,Ladder to|3,,22|30,Finish!,
{"size": "n/a", "ladders": [[4, 14]]}
Ladder start,4,9|Ladder end,14,31
From,4,9|To,14,31
Leiter Anfang;4;9|Leiter Ende;14;31
little one's version (goes to 24)|2 11
Snakes and Ladders 1-24|2 11
Year 2-3 ladder game|4 11
4 14|Feld 10: einmal aussetzen
4 14|case 4: pos = 14;
Only a title|# and 4 14
""".strip().splitlines()

# Of these folders, the files that are read. The others are refused.
SAMPLES_READ = {
    "unsure": "columns-of-marks numbered-marks rules-in-sentences size-or-title "
    "the-aim-is-no-ladder wrapped-marks",
    "teachers": "01 02 03 06 07 09 10 12 14 15 16 17 18 19 20 22 23 25 26 28 30",
}

# A file, which piece of advice in the message its author takes, and the board that was meant.
ADVISED = (
    ("3 22|Square 11: Count from 10 to 20", 2, "size 100|words 11 Count from 10 to 20|3 22"),
    ("3 22|8: Tell us about 'home' # now", 2, "size 100|words 8 Tell us about 'home'|3 22"),
    ("Number ladder 1-20|4 14", 0, "size 20|4 14"),
    ("Number ladder 1-20|4 14", 1, "size 100|1 20|4 14"),
    ("3 22|Feld 10: einmal aussetzen", 0, "size 100|miss-turn 10|3 22"),
    ("little one's version (only goes to 24)|2 11", 0, "size 24|2 11"),
    ("tail,head|7,33", 0, "size 100|7 33"),
    ("tail,head|7,33", 1, "size 100|33 7"),
    ("Ladders|4 14|16 6", 0, "size 100|4 14|6 16"),
    ("Ladders|4 14|16 6", 1, "size 100|4 14|16 6"),
    ("laddr 1 38|4 14", 0, "size 100|1 38|4 14"),
    ("1 2|4 14|16 6|20 3", 0, "size 100|1 2|4 14|16 6|20 3"),
    ("Jeu à 36 ronds|4 14", 0, "size 36|4 14"),
    ("4 14|It goes up to 50.", 0, "size 50|4 14"),
    ("64|4 14|16 6", 1, "size 64|4 14|16 6"),
    ("overshoot bonce|4 14", 1, "size 100|overshoot bounce|4 14"),
)


def unfold(text):
    return text.replace("|", "\n") + "\n"


def list_items(board):
    return sorted(line for line in board.splitlines() if not line.startswith(("title", "columns")))


class Reader(Case):
    def read_or_refuse(self, typed, wanted):
        """Returns whether it was read."""
        result = run(FULL, stdin=typed)
        if result.returncode == 0:
            self.assertEqual(list_items(result.out), wanted and list_items(wanted))
        else:
            self.assertEqual((result.returncode, result.out), (1, ""))
            self.assertRegex(result.err, r"^<stdin>:\d+: cannot read '.+': .+\n$")
        return result.returncode == 0

    def list_read(self, folder):
        read = []
        for path in sorted((DATA / "boards" / folder).glob("*.[!w]*")):
            want = path.with_suffix(".want")
            with self.subTest(path.name):
                wanted = want.read_text(encoding="utf-8") if want.exists() else None
                if self.read_or_refuse(path.read_bytes(), wanted):
                    read.append(path.stem)
        return read

    def test_sample_files(self):
        self.assertEqual(len(self.list_read("read")), 11)
        for folder, names in SAMPLES_READ.items():
            self.assertEqual(self.list_read(folder), names.split())

    def test_a_move_may_lead_back_exactly_to_the_start(self):
        self.assertTrue(self.read_or_refuse("Square 3: go back 3 spaces", "size 100\n3 0"))

    def test_rules_marks_and_questions_in_words(self):
        for typed, wanted in READ.items():
            with self.subTest(typed):
                board = unfold(f"size 100|{wanted}|3 22").replace("\n\n", "\n")
                self.assertTrue(self.read_or_refuse(unfold(f"{typed}|3 22"), board))

    def test_each_refusal_gives_its_cause(self):
        said = ""
        for typed in REFUSED:
            said += f"{typed}\n    {self.refuse(1, '.', FULL, stdin=unfold(typed)).err}"
        for folder in ("explained", "unsure"):
            for path in sorted((DATA / "boards" / folder).glob("*.[!w]*")):
                said += run("board --board", [path.name], cwd=path.parent).err
        self.assert_golden("board-messages.txt", said)

    def test_following_the_advice_gives_the_board_that_was_meant(self):
        for typed, choice, wanted in ADVISED:
            with self.subTest(typed):
                lines = typed.split("|")
                message = self.refuse(1, ".", FULL, stdin=unfold(typed)).err
                number, cause = re.match(r"<stdin>:(\d+): .*?': (.*)", message).groups()
                advice = re.findall(r"(?<!\w)'(\w(?:[^']|'\w+')*)'(?!\w)", cause)[choice]
                lines[int(number) - 1] = advice
                self.assertEqual(self.succeed(FULL, stdin="\n".join(lines)).out, unfold(wanted))

    def test_random_boards_in_every_form(self):
        for seed in range(600):
            typed, wanted, is_plain = type_board(random.Random(seed))
            with self.subTest(typed):
                self.assertTrue(self.read_or_refuse(typed, wanted) or not is_plain)

    def test_what_is_not_text_gets_one_message(self):
        workbook = BytesIO()
        with zipfile.ZipFile(workbook, "w") as archive:
            archive.writestr("xl/sheet1.xml", "4 14")
        for data in (
            workbook.getvalue(),
            b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1\0\0",
            b"{\\rtf1 4 14}",
            b"%PDF-1.4\n4 14",
            b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR",
            "4 14".encode("utf-16-le"),
        ):
            self.refuse(1, "not text; save it as CSV or plain text, in UTF-8\n$", FULL, stdin=data)

    def test_a_line_in_another_encoding_is_named_as_such(self):
        typed = "4 14\n16–6".encode("cp1252")
        self.refuse(1, r":2: .*16\\x966.*not UTF-8", FULL, stdin=typed)

    def test_a_message_spells_out_a_tab(self):
        self.refuse(1, r":2: .*a cell that holds '\\t'", FULL, stdin="From\tTo\n4\t14\t9\n")
