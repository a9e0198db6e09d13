/* The cells that were copied from a spreadsheet, row by row. */

/* In plain text, some spreadsheets put quotation marks round a cell that holds a line break, a tab
 * or a quotation mark. Any others are part of the text. */
const CELL = /(?:"((?:[^"\t\n]*(?:""|[\t\n]))+[^"\t\n]*)"|([^\t\n]*))(\t|\n|$)/g;

/* A power must not be lost, as if 5² were 52. */
const SMALL_DIGITS = { sup: "⁰¹²³⁴⁵⁶⁷⁸⁹", sub: "₀₁₂₃₄₅₆₇₈₉" };

/** @param {Element} small */
function spellSmall({ localName, textContent }) {
  const text = textContent ?? "";
  if (/^\d+$/.test(text)) {
    return text.replace(/\d/g, (digit) => SMALL_DIGITS[localName === "sup" ? "sup" : "sub"][Number(digit)]);
  }
  return localName === "sup" && /\d|^\w$/.test(text) ? `^(${text})` : text;
}

/** @param {string} text */
function cutText(text) {
  /** @type {string[][]} */
  const lines = [[]];
  for (const [, quoted, plain, end] of text.replace(/\r\n?/g, "\n").trimEnd().matchAll(CELL)) {
    lines[lines.length - 1].push(quoted?.replaceAll('""', '"') ?? plain);
    if (end !== "\t") {
      lines.push([]);
    }
  }
  return lines;
}

/**
 * A merged cell gives its text to each of its rows, in its first column.
 * @param {Document} copied
 */
function cutTable(copied) {
  copied.querySelectorAll("style, script, comment").forEach((hidden) => hidden.remove());
  copied.querySelectorAll("br, p, div, li").forEach((lineBreak) => lineBreak.after(" "));
  copied.querySelectorAll("sup, sub").forEach((small) => small.replaceWith(spellSmall(small)));
  const rows = [...copied.querySelectorAll("tr")];
  const lines = rows.map(() => /** @type {string[]} */ ([]));
  rows.forEach(({ cells }, top) => {
    let left = 0;
    for (const { textContent, rowSpan, colSpan } of cells) {
      while (lines[top][left] !== undefined) {
        left++;
      }
      for (let column = left; column < left + colSpan; column++) {
        lines.slice(top, top + rowSpan).forEach((line) => (line[column] = column === left ? textContent ?? "" : ""));
      }
    }
  });
  return lines;
}

/**
 * A spreadsheet copies an HTML table beside its plain text, and only the table is sure to show where
 * each cell ends. Empty columns are left out, and so are the empty rows at the end.
 * @param {DataTransfer} clipboard
 */
export function readCells(clipboard) {
  const table = cutTable(new DOMParser().parseFromString(clipboard.getData("text/html"), "text/html"));
  const cut = table.length > 0 ? table : cutText(clipboard.getData("text/plain"));
  const lines = cut.map((cells) => cells.map((cell) => cell.replace(/\s+/g, " ").trim()));
  const used = new Set(lines.flatMap((cells) => [...cells.keys()].filter((column) => cells[column])));
  const columns = [...used].sort((first, second) => first - second);
  const height = lines.map((cells) => cells.some(Boolean)).lastIndexOf(true) + 1;
  return lines.slice(0, height).map((cells) => columns.map((column) => cells[column] ?? ""));
}
