#!/usr/bin/env python3
"""Joins the page's files into one, and writes that as C: the text before the board, and after it.

Usage: embed.py PAGE.html OUT.c
"""
from __future__ import annotations

import base64
import hashlib
import re
import sys
from pathlib import Path

IMPORT = re.compile(r'^import .* from "\./(.*)";\n', re.MULTILINE)
FOR_THE_CHECKER = re.compile(r"^/\*\*.*?\*/\n", re.MULTILINE | re.DOTALL)  # JSDoc, with its types


def join_modules(path: Path, done: set[str]) -> str:
    """Each module comes once, after those that it imports. They then share one scope."""
    if path.name in done:
        return ""
    done.add(path.name)
    text = path.read_text(encoding="utf-8")
    imported = [join_modules(path.with_name(name), done) for name in IMPORT.findall(text)]
    return "".join(imported) + FOR_THE_CHECKER.sub("", IMPORT.sub("", text))


def join_page(path: Path) -> str:
    page = re.sub(
        r'<link rel="stylesheet" href="(.*)">',
        lambda link: f"<style>\n{path.with_name(link[1]).read_text(encoding='utf-8')}</style>",
        path.read_text(encoding="utf-8"),
    )
    (source,) = re.findall(r' src="(.*)">', page)
    script = join_modules(path.with_name(source), set())
    digest = base64.b64encode(hashlib.sha256(script.encode()).digest()).decode()
    page = page.replace("SCRIPT_HASH", f"'sha256-{digest}'")
    return page.replace(f' src="{source}">', f">{script}")


def declare(name: str, text: str) -> str:
    """An array, since C limits the length of a string."""
    numbers = ",\n".join(",".join(map(str, line.encode())) for line in text.splitlines(True))
    return f"const unsigned char {name}[] = {{\n{numbers},0}};\n"


def main() -> None:
    before, after = join_page(Path(sys.argv[1])).split("<!-- THE BOARD -->")
    code = declare("chutes_PAGE_BEFORE_BOARD", before) + declare("chutes_PAGE_AFTER_BOARD", after)
    Path(sys.argv[2]).write_text(code, encoding="ascii")


if __name__ == "__main__":
    main()
