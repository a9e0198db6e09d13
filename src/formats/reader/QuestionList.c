#include "QuestionList.h"

#include <stdlib.h>
#include <string.h>

#include "formats/reader/lists/Lists.h"

static void readCards(List *list) {
    const char *at = list->draft.report.text;
    const Excerpt first = chutes_Excerpt_strip(chutes_Excerpt_ofLine(at), "\"");
    char delimiter = 0;
    if (chutes_Excerpt_startsWith(first, "sep=") && first.length > (int)strlen("sep=")) {
        delimiter = first.start[strlen("sep=")];
        at = chutes_Excerpt_getNextLine(first);
    }
    if (chutes_Headed_read(list, at, delimiter)) {
        chutes_Lines_takeLabels(list, true);
    } else {
        const bool hasAnswerColumn = chutes_Headless_read(list, at, delimiter);
        chutes_Lines_takeLabels(list, hasAnswerColumn);
        if (!hasAnswerColumn) {
            chutes_Lines_takeAnswers(list);
        }
        chutes_Strays_judge(list);
    }
    chutes_Strays_refuseParts(list);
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
    char *room = NULL;
    if (chutes_Draft_open(&list->draft, in, options)) {
        list->room = room = malloc(strlen(report->text) + MOST_CELLS);
        report->status = room != NULL ? CHUTES_OK : CHUTES_OUT_OF_MEMORY;
    }
    if (room != NULL) {
        const char *ending = strrchr(options->name, '.');
        list->isCsv =
            ending != NULL && chutes_Excerpt_isOneOf(chutes_Excerpt_ofLine(ending), ".csv .tsv");
        readCards(list);
        keepCards(questions, list);
    }
    const ChutesStatus status = report->status;
    chutes_Draft_close(&list->draft);
    free(room);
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
