#include "Report.h"

#include <stdarg.h>
#include <string.h>

#include "house/Printable.h"

static Quote quoteUpTo(Excerpt text, size_t most) {
    Quote quote;
    const char *rest = chutes_Printable_escape(quote.text, most, text.start, (size_t)text.length);
    if (rest < text.start + text.length) {
        memcpy(quote.text + strlen(quote.text), "...", sizeof "...");
    }
    return quote;
}

Quote chutes_Report_quoteWhole(Excerpt text) {
    return quoteUpTo(text, LONGEST_QUOTE);
}

int chutes_Report_findLine(const Report *report, Place place) {
    int line = 1;
    for (const char *at = report->text; place != NULL && at < place; at++) {
        line += *at == '\n';
    }
    return line;
}

Report *chutes_Report_at(Report *report, Place place) {
    report->place = place;
    return report;
}

static void writePlace(const Report *report) {
    fprintf(report->file.messages,
            "%s:%d: ", report->file.name != NULL ? report->file.name : "board",
            chutes_Report_findLine(report, report->place));
}

static bool isUtf8(Excerpt text) {
    for (const char *at = text.start; at < chutes_Excerpt_getEnd(text); at++) {
        at += chutes_Printable_measure(at, (size_t)(chutes_Excerpt_getEnd(text) - at));
        if ((unsigned char)*at >= 0x80 && chutes_Printable_measureControl(at) == 0) {
            return false;
        }
    }
    return true;
}

void chutes_Report_refuse(Report *report, const char *format, ...) {
    FILE *out = report->file.messages;
    if (report->status != CHUTES_OK) {
        return;
    }
    report->status = CHUTES_BAD_BOARD_FILE;
    if (out == NULL) {
        return;
    }
    writePlace(report);
    if (report->place != NULL) {
        const Excerpt line = chutes_Excerpt_trim(chutes_Excerpt_ofLine(report->place));
        fprintf(out, "cannot read '%s': ", quoteUpTo(line, SHORT_QUOTE).text);
    }
    if (report->place != NULL && !isUtf8(chutes_Excerpt_ofLine(report->place))) {
        fputs("this line is not UTF-8; save the file in UTF-8, or from a spreadsheet, save it as "
              "'CSV UTF-8'\n",
              out);
        return;
    }
    va_list arguments;
    va_start(arguments, format);
    vfprintf(out, format, arguments);
    va_end(arguments);
    fputc('\n', out);
}

void chutes_Report_noteLeftOut(Report *report, Excerpt what) {
    const bool isNoted =
        report->noteCount > 0 && report->notes[report->noteCount - 1].place == report->place;
    if (isNoted || report->noteCount == MOST_NOTES || chutes_Excerpt_find(what, DIGITS) == NULL) {
        return;
    }
    const char *lineBreak = chutes_Excerpt_find(what, "\n");
    const Quote quote = quoteUpTo(
        lineBreak != NULL ? chutes_Excerpt_between(what.start, lineBreak) : what, SHORT_QUOTE);
    Note *note = &report->notes[report->noteCount++];
    note->place = report->place;
    memcpy(note->what, quote.text, strlen(quote.text) + 1);
}

void chutes_Report_writeNotes(Report *report) {
    for (int i = 0; i < report->noteCount && report->file.messages != NULL; i++) {
        writePlace(chutes_Report_at(report, report->notes[i].place));
        fprintf(report->file.messages, "note: '%s' is left out%s\n", report->notes[i].what,
                i + 1 == MOST_NOTES ? "; notes stop here" : "");
    }
}
