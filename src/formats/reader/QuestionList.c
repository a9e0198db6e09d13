#include "QuestionList.h"

#include <stdlib.h>
#include <string.h>

#include "formats/reader/lists/Lists.h"

enum {
    LONGEST_LINE = 4000 /* in bytes, which is more than any question with its answer */
};

/* Each reading of the list is tried in turn, and none should be spent on a line that cannot be a
 * card. */
static void refuseLongLines(Report *report) {
    for (const char *at = report->text; *at != '\0';
         at = chutes_Excerpt_getNextLine((Excerpt){at, 0})) {
        if (chutes_Excerpt_strip(chutes_Excerpt_ofLine(at), ",;").length > LONGEST_LINE) {
            chutes_Report_refuse(
                chutes_Report_at(report, at),
                "a line may have %d bytes at most, and a question or an answer %d characters",
                LONGEST_LINE, CHUTES_MAX_TEXT_CHARACTERS);
        }
    }
}

/* Excel may begin a file with "sep=;", and Anki begins one with lines such as "#separator:tab". */
static void readCards(List *list) {
    const char *at = list->draft.report.text;
    const Excerpt first = chutes_Excerpt_strip(chutes_Excerpt_ofLine(at), "\"");
    if (chutes_Excerpt_startsWith(first, "sep=")) {
        at = chutes_Excerpt_getNextLine(first);
    }
    const bool isFromAnki = chutes_Excerpt_startsWith(first, "#separator:");
    for (; isFromAnki && *at == '#'; at = chutes_Excerpt_getNextLine((Excerpt){at, 0})) {
        if (strncmp(at, "#html:true", strlen("#html:true")) == 0 && strpbrk(at, "<&") != NULL) {
            chutes_Report_refuse(chutes_Report_at(&list->draft.report, at),
                                 "a card shows no HTML; export the deck again without it");
        }
    }
    refuseLongLines(&list->draft.report);
    if (list->draft.report.status == CHUTES_OK && !chutes_Headed_read(list, at)) {
        chutes_Headless_read(list, at);
    }
}

static void keepCards(QuestionList *questions, List *list) {
    Report *report = &list->draft.report;
    if (list->count == 0) {
        chutes_Report_refuse(chutes_Report_at(report, NULL),
                             "the file has no questions; write one a line");
    }
    for (const Card *card = list->cards;
         card < list->cards + list->count && report->status == CHUTES_OK; card++) {
        report->place = card->place;
        if (questions->count == CHUTES_MAX_SQUARES) {
            chutes_Report_refuse(report, "no board has room for more than %d questions",
                                 CHUTES_MAX_SQUARES);
            return;
        }
        const int next = questions->count++;
        chutes_Draft_keepText(&list->draft, &questions->questions[next], card->question);
        chutes_Draft_keepText(&list->draft, &questions->answers[next], card->answer);
        if (questions->questions[next] == NULL) {
            chutes_Report_refuse(report, "this row has nothing to show for a question");
        }
    }
}

ChutesStatus chutes_QuestionList_read(QuestionList *questions, FILE *in,
                                      const BoardFileOptions *options) {
    List *list = calloc(1, sizeof *list);
    if (list == NULL) {
        return CHUTES_OUT_OF_MEMORY;
    }
    Report *report = &list->draft.report;
    if (chutes_Draft_open(&list->draft, in, options)) {
        list->room = malloc(strlen(report->text) + MOST_CELLS);
        report->status = list->room != NULL ? CHUTES_OK : CHUTES_OUT_OF_MEMORY;
    }
    if (list->room != NULL) {
        const char *ending = strrchr(options->name, '.');
        list->isCsv =
            ending != NULL && chutes_Excerpt_isOneOf(chutes_Excerpt_ofLine(ending), ".csv .tsv");
        readCards(list);
        keepCards(questions, list);
    }
    const ChutesStatus status = report->status;
    chutes_Draft_close(&list->draft);
    free(list->room);
    free(list);
    return status;
}

void chutes_QuestionList_clear(QuestionList *questions) {
    for (int i = 0; i < questions->count; i++) {
        free(questions->questions[i]);
        free(questions->answers[i]);
    }
    questions->count = 0;
}
