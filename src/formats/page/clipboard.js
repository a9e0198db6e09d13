/* The cells that were copied from a spreadsheet, row by row. */

/* In plain text, some spreadsheets put quotation marks round a cell that holds a line break, a tab
 * or a quotation mark. Any others are part of the text. */
const CELL = /(?:"((?:[^"\t\n]*(?:""|[\t\n]))+[^"\t\n]*)"|([^\t\n]*))(\t|\n|$)/g;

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
 * A merged cell has its text in its first place, and leaves the others empty.
 * @param {Document} copied
 */
function cutTable(copied) {
  copied.querySelectorAll("style, script, comment").forEach((hidden) => hidden.remove());
  copied.querySelectorAll("br, p, div, li").forEach((lineBreak) => lineBreak.after(" "));
  const rows = [...copied.querySelectorAll("tr")];
  const lines = rows.map(() => /** @type {string[]} */ ([]));
  rows.forEach(({ cells }, top) => {
    let left = 0;
    for (const { textContent, rowSpan, colSpan } of cells) {
      while (lines[top][left] !== undefined) {
        left++;
      }
      for (let column = left; column < left + colSpan; column++) {
        lines.slice(top, top + rowSpan).forEach((line) => (line[column] = ""));
      }
      lines[top][left] = textContent ?? "";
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
