"""A list of questions is read right, or refused with its line and its cause."""
import csv
import io
import random
import re
import string
import tempfile
from pathlib import Path

from support import Case, DATA, run

COMMAND = "board --board empty --size 1000 --format full --words"
REFUSED_SAMPLES = "deck-with-html either-delimiter key-below multiple-choice".split()

FORMS = ["{0}", *(f"{{0}}{sign}{{1}}" for sign in (" = ", " - ", ": ", ",", ";", "\t", " → "))]
FORMS.append("{0} ({1})")

# A bar stands for a line break. In what is wanted, "=>" comes before an answer.
READ = [
    ("txt", "Q: Why?|A: So||Q: How?|A: Thus", "Why?=>So|How?=>Thus"),
    ("txt", "Q:\tWhy?|A:\tSo|Q:\tHow?|A:\tThus", "Why?=>So|How?=>Thus"),
    ("txt", "Question 1: Why?|\tAnswer: So|Question 2: How?", "Why?=>So|How?"),
    ("txt", "1 Pourquoi ?|Réponse : Ainsi|2 Comment ?", "Pourquoi ?=>Ainsi|Comment ?"),
    ("txt", "1.\tWhy?\tSo|2.\tHow?\tThus", "Why?=>So|How?=>Thus"),
    ("txt", "1. Why?\tSo|2. How?\tThus", "Why?=>So|How?=>Thus"),
    ("txt", "If so, why?|If not, why not?", "If so, why?|If not, why not?"),
    ("csv", "If so, why?|If not, why not?", "If so, why?|If not, why not?"),
    ("txt", "Why?;So|How?;Thus", "Why?=>So|How?=>Thus"),
    ("txt", "Question|cat - chat|dog - chien", "cat - chat|dog - chien"),
    ("txt", "#separator:tab|#html:false|Why?\tSo|How?\tThus", "Why?=>So|How?=>Thus"),
    ("txt", "1- Por quê? R: Assim|2- Cite um. R: Dois", "Por quê?=>Assim|Cite um.=>Dois"),
    ("txt", "Is 2 * 3 * 4 even?|Is 2**3 2*4?", "Is 2 * 3 * 4 even?|Is 2**3 2*4?"),
    ("csv", "Question,Answer|Why?,So|,".replace("|", "," * 99 + "|"), "Why?=>So"),
    ("csv", "1,Why?,So|2,How?,Thus|3,,", "Why?=>So|How?=>Thus"),
    ("csv", "Week 3 quiz,,|,,|1,Why?,So|2,How?,Thus", "Why?=>So|How?=>Thus"),
    ("csv", "Why?,So|How?|When?,Now", "Why?=>So|How?|When?=>Now"),
    ("csv", "Question,Answer|Why?,So|Question,Answer", "Why?=>So|Question=>Answer"),
    ("csv", "Q,Topic,Question text,Points,Correct answer|1,Art,Why?,2,So", "Why?=>So"),
    ("csv", "Question number,Question,Question type,Answer|1,Why?,Open,So", "Why?=>So"),
    ("csv", "Class:,5B|,|,Term,Definition|0,Noun,A name", "Noun=>A name"),
    ("csv", "Term,Question,Answer|Spring,Why?,So", "Why?=>So"),
    ("csv", "Country,Answer|Peru,Lima", "Peru=>Lima"),
    ("csv", "No.,Question,Marks|1,Why?,2", "Why?"),
    ("csv", "RÉPONSE;QUESTION|Ainsi;Pourquoi ?", "Pourquoi ?=>Ainsi"),
    ("csv", "Nº,Pregunta,Respuesta correcta|1,¿Por qué?,Así", "¿Por qué?=>Así"),
    ("csv", "Domanda;Risposta|a;b", "a=>b"),
    ("csv", "Pergunta;Resposta|a;b", "a=>b"),
    ("csv", "Vraag;Antwoord|a;b", "a=>b"),
    ("csv", "Pertanyaan,Jawaban|a,b", "a=>b"),
    ("csv", "```csv|Question,Answer|a,b|```", "a=>b"),
    ("csv", "Q,A|a,b", "a=>b"),
    ("csv", "Clue,Solution|a,b", "a=>b"),
    ("txt", "Q1. Why?|A1. So|Q2. How?|A2. Thus", "Why?=>So|How?=>Thus"),
    ("txt", "•\tWhy? Answer: So|•\tHow?", "Why?=>So|How?"),
    ("txt", "Our quiz||Why?|How?", "Why?|How?"),
    ("txt", "Why?||- 3 + 5 =|4 + 4 =", "Why?|- 3 + 5 =|4 + 4 ="),
    ("txt", "cat\tchat||dog\tchien|hen\tpoule", "cat=>chat|dog=>chien|hen=>poule"),
    ("txt", "7 x 8 = 56|6 x 6=36", "7 x 8=>56|6 x 6=>36"),
    ("txt", "1) Pourquoi ?|Réponse\xa0: Ainsi|2) Comment ?", "Pourquoi ?=>Ainsi|Comment ?"),
    ("txt", "Frage: Antwort|Um 3:45: Tee", "Um 3:45=>Tee"),
    ("txt", "Question (Answer)|Half (1/2) of 8 (4 (four))", "Half (1/2) of 8=>4 (four)"),
    ("txt", r"Question\tAnswer" "|Cat\tChat", "Cat=>Chat"),
]

# Their shape allows more than one reading.
CURED = [
    ("txt", "Animals||cat|dog|hen", "cat|dog|hen"),
    ("txt", "Science Quiz|Why?|How?", "Why?|How?"),
    ("txt", "# Rivers||- Why? - Rain|- How? – Slowly", "Why?=>Rain|How?=>Slowly"),
    ("txt", "Quiz|Name: ______|Answer all of them.||1. Hop|2. Skip", "Hop|Skip"),
    ("txt", "12 - 4|2.5 + 1|3 × 4 =|5 + ? = 12", "12 - 4|2.5 + 1|3 × 4 =|5 + ? = 12"),
    ("txt", "1 + 1|2 + 2|Double 7", "1 + 1|2 + 2|Double 7"),
    ("txt", '"To be or not to be"|"Stop," he said.', '"To be or not to be"|"Stop," he said.'),
    ("txt", "Spell: cat|Spell: dog", "Spell: cat|Spell: dog"),
    ("txt", "cat,chat|dog,chien", "cat=>chat|dog=>chien"),
    ("txt", "### Quiz||1. **Why?**|   - *Answer:* So|2. Spell *cat*.", "Why?=>So|Spell cat."),
    ("csv", ",Week 3 quiz,|,cat,chat|,dog,chien", "cat=>chat|dog=>chien"),
    ("csv", "2,5 + 1;3,5|1,5 + 1;2,5", "2,5 + 1=>3,5|1,5 + 1=>2,5"),
    ("csv", "Why?,So|Question,Answer", "Why?=>So|Question=>Answer"),
    ("csv", "Answer this riddle,Egg|Why?,So", "Answer this riddle=>Egg|Why?=>So"),
    ("txt", "2x + 1 = 7|3 + x = 7", "2x + 1 = 7|3 + x = 7"),
    ("txt", "1.- ¿Cuántas? Seis|2.- ¿Cuál? Esa", "¿Cuántas?=>Seis|¿Cuál?=>Esa"),
    ("txt", "1\tHop|2\tSkip", "Hop|Skip"),
    ("txt", "56\tWhat is 7 x 8?|9\tWhat is 3 x 3?", "What is 7 x 8?=>56|What is 3 x 3?=>9"),
]

REFUSED = [
    ("txt", "Question - Answer|15 - 6 - 9"),
    ("txt", "Question|Why?\tSo"),
    ("txt", "1. Why?|2. How?|Do you want more?"),
    ("txt", "a - b|c - d|e - f|g- h"),
    ("csv", "Question,Answer|Why?;So|How?;Thus"),
    ("csv", ",Quiz template||,Question - max 120 characters,Answer 1 - max 75,Answer 2 - max 75"),
    ("txt", "7 x 8,56|6 x 6,36"),
    ("txt", "cat - chat|dog - chien"),
    ("txt", "France, Paris|Peru, Lima"),
    ("txt", "What is 2 + 2? 4|What is 3 + 3? 6"),
    ("txt", "Why?|So|How?|Thus"),
    ("txt", "What is 2 + 2?|4|What is 3 + 3?|6"),
    ("txt", "1. Why?|a) So|b) Thus|Answer: a"),
    ("txt", "1. Why is the sky|so blue?|2. How?"),
    ("txt", "1. Why?|2. How?||1. So|2. Thus"),
    ("txt", "Why?|How?||History||When?|Who?"),
    ("txt", "Rivers|Why?|How?"),
    ("txt", "Why?|Answer: So|Answer: Thus"),
    ("txt", "問１ どこですか。|答え：北海道|問２ いくつですか。|答え：47"),
    ("txt", "Dlaczego tak jest?|Odpowiedź: Bo tak już jest.|Jak?|Odpowiedź: Właśnie tak."),
    ("csv", "Country,Capital|Peru,Lima"),
    ("csv", "问题,答案|为什么？,因为|怎么？,这样"),
    ("csv", "So,Why?|Thus,How?"),
    ("csv", "Art,Why?,So|Art,How?,Thus"),
    ("csv", "Question,Key|Why?,So"),
    ("csv", "Question,|Why?,So"),
    ("csv", "Question,A,B,C,Answer|Why?,x,y,z,B"),
    ("csv", "Question,Answer,Question,Answer|Why?,So,How?,Thus"),
    ("csv", 'Question,Answer|"two|lines",a|"three|more|lines",b|,c'),
]


def list_cards(board):
    answers = dict(re.findall(r"(?m)^answer (\d+) (.*)", board))
    questions = re.findall(r"(?m)^words (\d+) (.*)", board)
    return [(question, answers.get(square, "")) for square, question in questions]


def make_cell(pick):
    letters = string.punctuation + ',;"' * 8 + "abcxyz 0123é\n\t"
    cell = "".join(pick.choices(letters, k=pick.randint(1, 12)))
    return cell if cell.strip() else "x"


def make_card(pick, has_answer):
    words = "cat Rome the 7 x 8 1.5 è 猫 don't well-known C. 3:45 Mime round 2/3".split()
    question, answer = (" ".join(pick.sample(words, pick.randint(1, 3))) for _ in range(2))
    return question + pick.choice(["", "?", "."]), answer * has_answer


class Lists(Case):
    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.folder = Path(folder.name)

    def read(self, ending, text):
        (self.folder / f"list.{ending}").write_text(text, encoding="utf-8", newline="")
        return run(COMMAND, f"list.{ending}", cwd=self.folder)

    def list_readings(self, ending, text):
        """The cards, or else those that come of following each piece of the refusal's advice."""
        result = self.read(ending, text)
        if result.returncode == 0:
            return [list_cards(result.out)]
        readings = []
        lines = text.split("\n")
        for heading, where, number in re.findall(r"(?m)^  '(.*?)' (.*?) line (\d+)", result.err):
            above, below = lines[: int(number) - 1], lines[int(number) - 1 :]
            in_its_place = self.read(ending, "\n".join([*above, heading, *below[1:]]))
            added = self.read(ending, "\n".join([*above, heading, *below]))
            advised = added if where == "above" else in_its_place
            self.assertEqual(advised.returncode, 0, f"{heading} for {text!r}: {advised.err}")
            readings += [list_cards(advised.out), list_cards(in_its_place.out)]
        return readings

    def test_sample_files(self):
        for path in sorted((DATA / "questions").glob("*.[ct]*")):
            with self.subTest(path.name):
                if path.stem in REFUSED_SAMPLES:
                    self.refuse(1, r":\d+: cannot read", COMMAND, [path])
                else:
                    rows = path.with_suffix(".want").read_text(encoding="utf-8").splitlines()
                    wanted = [row.partition("\t")[::2] for row in rows]
                    text = path.read_text(encoding="utf-8")
                    self.assertIn(wanted, self.list_readings(path.suffix[1:], text))

    def test_each_form_is_read(self):
        for ending, typed, wanted in READ:
            with self.subTest(typed):
                result = self.read(ending, typed.replace("|", "\n"))
                cards = [card.partition("=>")[::2] for card in wanted.split("|")]
                self.assertEqual(list_cards(result.out), cards, result.err)

    def test_each_doubtful_form_is_refused_and_cured_by_the_advice(self):
        for ending, typed, wanted in CURED:
            with self.subTest(typed):
                text = typed.replace("|", "\n")
                self.assertEqual(self.read(ending, text).returncode, 1)
                cards = [card.partition("=>")[::2] for card in wanted.split("|")]
                self.assertIn(cards, self.list_readings(ending, text))

    def test_random_cards_in_each_form_come_back_at_once_or_by_the_advice(self):
        for seed in range(180):
            pick = random.Random(seed)
            form = FORMS[seed % len(FORMS)]
            cards = [make_card(pick, "{1}" in form) for _ in range(pick.randint(1, 6))]
            label = pick.choice(["", "", "{}. ", "{}) ", "• ", "Q{}: " * (": " not in form)])
            lines = [label.format(n) + form.format(*card) for n, card in enumerate(cards, 1)]
            text = "Our quiz\n\n" * (seed % 4 == 0) + "\n".join(lines)
            with self.subTest(text):
                self.assertIn(cards, self.list_readings("txt", text))

    def test_a_markdown_table(self):
        table = "| Question | Answer |\n|---|---|\n| Why, then? | So |\n"
        self.assertEqual(list_cards(self.read("md", table).out), [("Why, then?", "So")])

    def test_each_refusal_gives_its_line_and_its_cause(self):
        said = ""
        for ending, typed in REFUSED:
            result = self.read(ending, typed.replace("|", "\n"))
            self.assertEqual((result.returncode, result.out), (1, ""), typed)
            said += f"{typed}\n    {result.err}"
        self.assert_golden("list-messages.txt", said)

    def test_random_cells_as_python_writes_them(self):
        for seed in range(180):
            pick = random.Random(seed)
            delimiter, has_heading = ",;\t"[seed % 3], seed % 2 == 0
            rows = [(make_cell(pick), make_cell(pick)) for _ in range(pick.randint(2, 6))]
            file = io.StringIO()
            heading = [("Question", "Answer")] * has_heading
            csv.writer(file, delimiter=delimiter).writerows(heading + rows)
            wanted = [tuple(re.sub("[\n\t]", " ", cell).strip() for cell in row) for row in rows]
            with self.subTest(file.getvalue()):
                ending = "tsv" if delimiter == "\t" else "csv"
                self.assertIn(wanted, self.list_readings(ending, file.getvalue()))

    def test_a_refusal_for_size_gives_the_limit(self):
        self.refuse(1, "1 MiB", COMMAND, "-", stdin="Why?\n" * 300000)
        self.refuse(1, ":1001: .*more than 1000 questions", COMMAND, "-", stdin="Why?\n" * 1001)
        self.refuse(1, ":1: .*4000 bytes at most", COMMAND, "-", stdin="a " * 500000)

    def test_a_note_says_what_was_taken_and_nothing_is_dealt_twice(self):
        (self.folder / "board").write_text("size 9\nwords 2 Why?\nanswer 2 Old")
        command = "board --format full --board board --words -"
        result = self.succeed(command, stdin="Quiz\n\nWhy?\tSo\nHow?", cwd=self.folder)
        self.assertEqual(list_cards(result.out), [("Why?", "So"), ("How?", "")])
        self.assertEqual(
            result.err,
            "chutes: note: took 2 questions, 1 with an answer; the first is 'Why?'\n"
            "chutes: note: the board has 1 of them already\n",
        )

    def test_words_where_a_jump_starts_get_a_note(self):
        result = self.succeed("board --board -", stdin="4 14\n14 24\nwords 4 a\nwords 14 b")
        self.assertRegex(result.err, "^[^\n]*square 4 are never shown in play.*\n$")

    def test_an_empty_board_file_is_called_empty(self):
        self.refuse(1, "nothing to read.*pipe", "board --board -")
