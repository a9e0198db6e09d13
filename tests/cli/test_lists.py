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
REFUSED_SAMPLES = "deck-export either-delimiter key-below multiple-choice".split()

# A bar stands for a line break. In what is wanted, "=>" comes before an answer.
READ = [
    ("txt", "Animals||cat|dog|hen", "cat|dog|hen"),
    ("txt", "Science Quiz|Why?|How?", "Why?|How?"),
    ("txt", "# Rivers||- Why? - Rain|- How? – Slowly", "Why?=>Rain|How?=>Slowly"),
    ("txt", "Quiz|Name: ______|Answer all of them.||1. Hop|2. Skip", "Hop|Skip"),
    ("txt", "Do you know Rome?||1. Why?|2. How?", "Why?|How?"),
    ("txt", "Spell cat||Why?|How?", "Spell cat|Why?|How?"),
    ("txt", "Q: Why?|A: So||Q: How?|A: Thus", "Why?=>So|How?=>Thus"),
    ("txt", "Q1. Why?|A. So|Q2. How?|A. Thus", "Why?=>So|How?=>Thus"),
    ("txt", "Q:\tWhy?|A:\tSo|Q:\tHow?|A:\tThus", "Why?=>So|How?=>Thus"),
    ("txt", "Question 1: Why?|\tAnswer: So|Question 2: How?", "Why?=>So|How?"),
    ("txt", "1 Pourquoi ?|Réponse : Ainsi|2 Comment ?", "Pourquoi ?=>Ainsi|Comment ?"),
    ("txt", "•\tWhy? Answer: So|•\tHow? [Thus]", "Why?=>So|How?=>Thus"),
    ("txt", "a) Why? (2 marks)|b) How? Explain.", "Why? (2 marks)|How? Explain."),
    ("txt", "1.\tWhy?\tSo|2.\tHow?\tThus", "Why?=>So|How?=>Thus"),
    ("txt", "1. Why?\tSo|2. How?\tThus", "Why?=>So|How?=>Thus"),
    ("txt", "12 - 4|2.5 + 1|3 × 4 =|5 + ? = 12", "12 - 4|2.5 + 1|3 × 4 =|5 + ? = 12"),
    ("txt", "1 + 1|2 + 2|Double 7", "1 + 1|2 + 2|Double 7"),
    ("txt", "If so, why?|If not, why not?", "If so, why?|If not, why not?"),
    ("csv", "If so, why?|If not, why not?", "If so, why?|If not, why not?"),
    ("txt", '"To be or not to be"|"Stop," he said.', '"To be or not to be"|"Stop," he said.'),
    ("txt", "Spell: cat|Spell: dog", "Spell: cat|Spell: dog"),
    ("txt", "cat,chat|dog,chien", "cat=>chat|dog=>chien"),
    ("txt", "Why?;So|How?;Thus", "Why?=>So|How?=>Thus"),
    ("txt", "Question|cat - chat|dog - chien", "cat - chat|dog - chien"),
    ("txt", "#separator:tab|#html:false|Why?\tSo|How?\tThus", "Why?=>So|How?=>Thus"),
    ("txt", "1- Por quê? R: Assim|2- Cite um. R: Dois", "Por quê?=>Assim|Cite um.=>Dois"),
    ("txt", "### Quiz||1. **Why?**|   - *Answer:* So|2. Spell *cat*.", "Why?=>So|Spell cat."),
    ("txt", "Is 2 * 3 * 4 even?|Is 2**3 2*4?", "Is 2 * 3 * 4 even?|Is 2**3 2*4?"),
    ("csv", "Question,Answer|Why?,So|,".replace("|", "," * 99 + "|"), "Why?=>So"),
    ("csv", "1,Why?,So|2,How?,Thus|3,,", "Why?=>So|How?=>Thus"),
    ("csv", "Week 3 quiz,,|,,|1,Why?,So|2,How?,Thus", "Why?=>So|How?=>Thus"),
    ("csv", ",Week 3 quiz,|,cat,chat|,dog,chien", "cat=>chat|dog=>chien"),
    ("csv", "Why?,So|How?|When?,Now", "Why?=>So|How?|When?=>Now"),
    ("csv", "2,5 + 1;3,5|1,5 + 1;2,5", "2,5 + 1=>3,5|1,5 + 1=>2,5"),
    ("csv", "Why?,So|Question,Answer", "Why?=>So|Question=>Answer"),
    ("csv", "Question,Answer|Why?,So|Question,Answer", "Why?=>So|Question=>Answer"),
    ("csv", "Answer this riddle,Egg|Why?,So", "Answer this riddle=>Egg|Why?=>So"),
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
]

REFUSED = [
    ("txt", "7 x 8 = 56|6 x 6 = 36"),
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
    ("csv", "Question,Answer|Round 1,|Why?,So"),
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


class Lists(Case):
    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.folder = Path(folder.name)

    def read(self, ending, text):
        (self.folder / f"list.{ending}").write_text(text, encoding="utf-8", newline="")
        return run(COMMAND, f"list.{ending}", cwd=self.folder)

    def test_sample_files(self):
        for path in sorted((DATA / "questions").glob("*.[ct]*")):
            with self.subTest(path.name):
                if path.stem in REFUSED_SAMPLES:
                    self.refuse(1, r":\d+: cannot read", COMMAND, [path])
                else:
                    rows = path.with_suffix(".want").read_text(encoding="utf-8").splitlines()
                    wanted = [row.partition("\t")[::2] for row in rows]
                    self.assertEqual(list_cards(self.succeed(COMMAND, [path]).out), wanted)

    def test_each_form_is_read(self):
        for ending, typed, wanted in READ:
            with self.subTest(typed):
                result = self.read(ending, typed.replace("|", "\n"))
                cards = [card.partition("=>")[::2] for card in wanted.split("|")]
                self.assertEqual(list_cards(result.out), cards, result.err)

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
        for seed in range(900):
            pick = random.Random(seed)
            delimiter, has_heading = ",;\t"[seed % 3], seed % 2 == 0
            rows = [(make_cell(pick), make_cell(pick)) for _ in range(pick.randint(2, 6))]
            file = io.StringIO()
            heading = [("Question", "Answer")] * has_heading
            csv.writer(file, delimiter=delimiter).writerows(heading + rows)
            wanted = [tuple(re.sub("[\n\t]", " ", cell).strip() for cell in row) for row in rows]
            result = self.read("tsv" if delimiter == "\t" else "csv", file.getvalue())
            with self.subTest(file.getvalue()):
                if has_heading or "both a comma and a semicolon" not in result.err:
                    self.assertEqual(list_cards(result.out), wanted, result.err)

    def test_a_refusal_for_size_gives_the_limit(self):
        self.refuse(1, "1 MiB", COMMAND, "-", stdin="Why?\n" * 300000)
        self.refuse(1, ":1001: .*more than 1000 questions", COMMAND, "-", stdin="Why?\n" * 1001)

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
