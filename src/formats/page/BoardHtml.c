/* One file that plays the game and prints it: the files in page/, and between them the board. The
 * browser keeps a game under a hash of the board's data, so any change to that loses kept games. */
#include "analysis/MoveTablePrivate.h"
#include "chutes/BoardFile.h"
#include "chutes/RulesText.h"
#include "formats/QuestionSquares.h"
#include "formats/pictures/BoardSvg.h"
#include "formats/reader/text/Vocabulary.h"
#include "formats/text/Json.h"

/* The build makes these, with tools/embed.py. */
extern const unsigned char chutes_PAGE_BEFORE_BOARD[];
extern const unsigned char chutes_PAGE_AFTER_BOARD[];

/* As page/data.js has them. */
enum {
    TOO_LARGE_A_ROLL = -1,
    NOT_ENTERED = -2
};

/* One for each sum, though doubles make two outcomes of some. */
static void writeLandings(FILE *out, const MoveTable *table, int from) {
    fputs(",\"landings\":[", out);
    Move move;
    for (int i = 0; from < table->last && MoveTable_foresee(table, from, NULL, i, &move); i++) {
        const int why = move.blockedBy == CHUTES_BLOCKED_TOO_HIGH ? TOO_LARGE_A_ROLL : NOT_ENTERED;
        if (i == 0 || move.roll.sum != table->outcomes[i - 1].steps) {
            fprintf(out, "%s%d", i > 0 ? "," : "", Move_hasLanded(&move) ? move.landed : why);
        }
    }
    fputc(']', out);
}

static void writeText(FILE *out, const char *key, const char *text) {
    if (text != NULL) {
        fprintf(out, ",\"%s\":", key);
        chutes_Json_writeString(out, text, true);
    }
}

static void writeSquare(FILE *out, const Picture *picture, const MoveTable *table, int square) {
    const Rules *rules = picture->rules;
    const BoardCell cell = BoardLayout_locate(&picture->layout, square);
    fprintf(out, "{\"column\":%d,\"row\":%d,\"jump\":%d,\"rest\":%d,\"penalty\":%d", cell.column,
            cell.row, Board_getDestination(picture->board, square), table->rests[square],
            table->penaltySquares[square]);
    writeLandings(out, table, square);
    fputs(chutes_Referee_bumps(rules, &(Move){.to = square}) ? ",\"bumps\":true" : "", out);
    fputs(rules->missTurn[square] ? ",\"miss\":true" : "", out);
    fputs(rules->rollAgain[square] ? ",\"again\":true" : "", out);
    if (picture->details != NULL) {
        writeText(out, "words", picture->details->words[square]);
        writeText(out, "answer", picture->details->answers[square]);
    }
    fputc('}', out);
}

static void writeDice(FILE *out, const Rules *rules) {
    fprintf(out, ",\"dice\":%d,\"weights\":[", rules->dice);
    for (int face = 1; face <= rules->sides; face++) {
        fprintf(out, "%s%d", face > 1 ? "," : "", Rules_getWeight(rules, face));
    }
    fputs("],\"againFaces\":[", out);
    for (int face = 1, written = 0; face <= rules->sides; face++) {
        const Roll roll = {
            .count = rules->dice, .faces = {face, face, face}, .sum = rules->dice * face};
        if (Rules_earnsAnotherRoll(rules, &roll)) {
            fprintf(out, "%s%d", written++ > 0 ? "," : "", face);
        }
    }
    fprintf(out, "],\"mostSixes\":%d",
            chutes_Referee_forbidsSix(rules, MOST_SIXES + 1) ? MOST_SIXES : 0);
}

static void writeData(FILE *out, const Picture *picture, const MoveTable *table) {
    const Rules *rules = picture->rules;
    fprintf(out, "{\"columns\":%d,\"rows\":%d,\"start\":%d,\"places\":%s", picture->layout.columns,
            picture->layout.rows, rules->start, rules->places ? "true" : "false");
    writeText(out, "title", Picture_getTitle(picture));
    writeText(out, "rules", RulesText_explain(rules).text);
    writeDice(out, rules);
    for (int square = 0; square <= rules->lastSquare; square++) {
        fputs(square == 0 ? ",\"squares\":[\n" : ",\n", out);
        writeSquare(out, picture, table, square);
    }
    fputs("]}", out);
}

ChutesStatus BoardFile_writeHtml(FILE *out, const Board *board, const Rules *rules,
                                 const BoardDetails *details) {
    Rules full = Rules_withDefaults(rules);
    ChutesStatus status = Rules_fitToBoard(&full, board);
    Rules fair = full; /* so that the table has every sum */
    fair.weightCount = 0;
    MoveTable *table = NULL;
    int forQuestions[CHUTES_MAX_SQUARES];
    const int count = chutes_QuestionSquares_find(board, &full, forQuestions);
    if (status == CHUTES_OK) {
        status = count >= 0 ? MoveTable_new(&table, board, &fair) : CHUTES_OUT_OF_MEMORY;
    }
    if (status != CHUTES_OK) {
        return status;
    }
    const int columns = details != NULL ? details->columns : 0;
    const Picture picture = {board, &full, BoardLayout_make(board, columns, CHUTES_MAX_SQUARES),
                             .details = details};
    fputs((const char *)chutes_PAGE_BEFORE_BOARD, out);
    fputs("<script id=\"board-data\" data-for-questions=\"", out);
    for (int i = 0; i < count; i++) {
        fprintf(out, "%s%d", i > 0 ? "," : "", forQuestions[i]);
    }
    fputs("\" data-headings=\"" QUESTION_WORDS "," QUESTION_CELLS ";" ANSWER_WORDS "," ANSWER_CELLS
          "\" type=\"application/json\">",
          out);
    writeData(out, &picture, table);
    MoveTable_free(table);
    fprintf(out,
            "</script>\n<template id=\"jumps\"><svg viewBox=\"0 0 %d %d\" aria-hidden=\"true\">\n",
            picture.layout.columns * CELL, picture.layout.rows * CELL + START_HEIGHT);
    chutes_Picture_drawJumps(out, &picture);
    fputs("</svg></template>", out);
    fputs((const char *)chutes_PAGE_AFTER_BOARD, out);
    return fflush(out) != 0 || ferror(out) ? CHUTES_WRITE_FAILED : CHUTES_OK;
}
