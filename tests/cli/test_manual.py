"""The manual says only what is so."""
import os
import re
import subprocess
from pathlib import Path

from support import CHUTES, Case, ROOT, UTF8

PAGES = {
    path: path.read_text(encoding="utf-8")
    for path in [ROOT / "README.md", *(ROOT / "docs").glob("*.md")]
}


class Manual(Case):
    def test_console_examples_print_what_is_shown(self):
        blocks = "".join(re.findall(r"```console\n(.*?)```", "".join(PAGES.values()), re.S))
        examples = re.findall(r"^\$ (.*)\n((?:(?!\$ ).*\n)*)", blocks, re.M)
        self.assertGreaterEqual(len(examples), 7)
        env = {**os.environ, **UTF8, "PATH": f"{Path(CHUTES).parent}:{os.environ['PATH']}"}
        for command, shown in examples:
            result = subprocess.run(
                command,
                shell=True,
                env=env,
                encoding="utf-8",
                stdin=subprocess.DEVNULL,
                stdout=subprocess.PIPE,
                stderr=subprocess.STDOUT,
            )
            self.assertEqual(result.stdout, shown, command)

    def test_links_lead_somewhere(self):
        for path, text in PAGES.items():
            for target in re.findall(r'(?:\]\(|src=")([^)#"]+)', text):
                self.assertTrue((path.parent / target).exists(), f"{path.name}: {target}")

    def test_the_grading_page_names_real_functions(self):
        code = "".join(path.read_text() for path in (ROOT / "src").glob("*.c"))
        names = re.findall(
            r"`…?(test[A-Z]\w+|[A-Z]\w+_[a-z]\w+|_\w+)`", PAGES[ROOT / "docs/grading.md"]
        )
        self.assertGreater(len(names), 25)
        for name in names:
            self.assertIn(f"{name}(", code)
