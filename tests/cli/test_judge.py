from support import Case, DATA, run

SAMPLE = (DATA / "judge/sample.in").read_bytes()
EXPECTED = (DATA / "judge/sample.out").read_bytes()


class Judge(Case):
    def test_outputs_byte_for_byte(self):
        inputs = sorted((DATA / "judge").glob("*.in"))
        self.assertEqual(len(inputs), 5)
        for path in inputs:
            with self.subTest(path.name):
                result = self.succeed("judge", stdin=path.read_bytes())
                self.assertEqual(
                    (result.stdout, result.err), (path.with_suffix(".out").read_bytes(), "")
                )

    def test_input_as_editors_save_it(self):
        for text in (
            SAMPLE.replace(b"\n", b"\r\n"),
            SAMPLE.replace(b"\n", b"\r"),
            SAMPLE.rstrip(),
            b"\xef\xbb\xbf" + SAMPLE,
            b"\n" + SAMPLE.replace(b"\n", b" \t\n\n  "),
            SAMPLE + b"\0 ignored\n",
        ):
            with self.subTest(text):
                self.assertEqual(self.succeed("judge", stdin=text).stdout, EXPECTED)

    def test_no_jumps_and_another_seed(self):
        out = self.succeed("judge --seed 1", stdin="0\nA\nB").out
        self.assertTrue(out.startswith("A rolled 2 and is now at square 2.\nB rolled 5 "))

    def test_bad_input_names_its_line(self):
        for text, cause in (
            ("", "1: the input ends"),
            ("x", "1: expected the number"),
            ("-1", "1: expected"),
            ("1 2", "1: expected"),
            ("9" * 30, "1: expected"),
            ("2\n4 14\nA\nB", "3: .*pair 2 of 2"),
            ("1\n4 14 5", "2: expected"),
            ("1\n\n4 4294967310", "3: .*must end"),
            ("1\n100 5", "2: .*must start"),
            ("2\n4 14\n4 15", "3: .*already"),
            ("0\r\nA\r\n", "3: .*player 2"),
            ("0\nA\0B\nC", "2: .*NUL"),
            ("0\nA\x1b\nB", "2: .*control"),
            ("0\nA\n" + "b" * 101, "3: .*100 bytes"),
            ("\x1b[2J", r"1: .*\\x1B"),
            (b"\x9b2J", r"1: .*\\x9B"),
        ):
            with self.subTest(text):
                self.refuse(1, "^<stdin>:" + cause, "judge", stdin=text)

    def test_endless_games_end(self):
        wall = "".join(f"{square} 1\n" for square in range(50, 56))
        self.refuse(1, "cannot be reached", "judge", stdin=f"6\n{wall}A\nB")

        # Both tokens climb into a pen above a wall, while square 2 still leads to the finish.
        pen = "".join(f"{square} 40\n" for square in range(50, 56))
        result = run("judge", stdin=f"8\n{pen}5 45\n2 100\nA\nB")
        self.assertEqual(result.returncode, 1)
        self.assertIn("every player is trapped", result.err)
