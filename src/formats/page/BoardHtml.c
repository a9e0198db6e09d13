/* One file that plays the game and prints it: the files in page/, and between them the board. The
 * referee fills the move table here, so the script has no rule of a single roll in it. */
#include "chutes/BoardFile.h"
#include "chutes/RulesText.h"
#include "formats/pictures/BoardSvg.h"
#include "formats/text/Json.h"
#include "house/Referee.h"

/* The build makes these, with tools/embed.py. */
extern const unsigned char chutes_PAGE_BEFORE_BOARD[];
extern const unsigned char chutes_PAGE_AFTER_BOARD[];

/* As page/data.js has them. */
enum {
    TOO_LARGE_A_ROLL = -1,
    NOT_ENTERED = -2,
    WHERE_TURN_BEGAN = -1
};

static void writeLandings(FILE *out, const Rules *rules, int from) {
    fputs(",\"landings\":[", out);
    for (int sum = rules->dice; sum <= rules->dice * rules->sides && from < rules->lastSquare;
         sum++) {
        const MoveBlock block = Rules_getBlock(rules, from, sum);
        int landing = block == CHUTES_BLOCKED_NOT_ENTERED ? NOT_ENTERED : TOO_LARGE_A_ROLL;
        if (block == 0) {
            landing = Rules_getLanding(rules, from, sum);
        }
        fprintf(out, "%s%d", sum > rules->dice ? "," : "", landing);
    }
    fputc(']', out);
}

static void writeText(FILE *out, const char *key, const char *text) {
    if (text != NULL) {
        fprintf(out, ",\"%s\":", key);
        chutes_Json_writeString(out, text, true);
    }
}

static void writeSquare(FILE *out, const Picture *picture, int square) {
    const Rules *rules = picture->rules;
    const BoardCell cell = BoardLayout_locate(&picture->layout, square);
    const Move move = {.from = square, .to = square, .turnFrom = WHERE_TURN_BEGAN};
    fprintf(out, "{\"column\":%d,\"row\":%d,\"jump\":%d,\"rest\":%d,\"penalty\":%d", cell.column,
            cell.row, Board_getDestination(picture->board, square),
            chutes_Referee_followJumps(rules, picture->board, square),
            chutes_Referee_findPenaltySquare(rules, &move));
    writeLandings(out, rules, square);
    fputs(chutes_Referee_bumps(rules, &move) ? ",\"bumps\":true" : "", out);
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

static void writeData(FILE *out, const Picture *picture) {
    const Rules *rules = picture->rules;
    fprintf(out, "{\"columns\":%d,\"rows\":%d,\"start\":%d,\"places\":%s", picture->layout.columns,
            picture->layout.rows, rules->start, rules->places ? "true" : "false");
    writeText(out, "title", Picture_getTitle(picture));
    writeText(out, "rules", RulesText_explain(rules).text);
    writeDice(out, rules);
    for (int square = 0; square <= rules->lastSquare; square++) {
        fputs(square == 0 ? ",\"squares\":[\n" : ",\n", out);
        writeSquare(out, picture, square);
    }
    fputs("]}", out);
}

ChutesStatus BoardFile_writeHtml(FILE *out, const Board *board, const Rules *rules,
                                 const BoardDetails *details) {
    Rules full = Rules_withDefaults(rules);
    const ChutesStatus status = Rules_fitToBoard(&full, board);
    if (status != CHUTES_OK) {
        return status;
    }
    const int columns = details != NULL ? details->columns : 0;
    const Picture picture = {board, &full, BoardLayout_make(board, columns, CHUTES_MAX_SQUARES),
                             .details = details};
    fputs((const char *)chutes_PAGE_BEFORE_BOARD, out);
    fputs("<script id=\"board-data\" type=\"application/json\">", out);
    writeData(out, &picture);
    fprintf(out,
            "</script>\n<template id=\"jumps\"><svg viewBox=\"0 0 %d %d\" aria-hidden=\"true\">\n",
            picture.layout.columns * CELL, picture.layout.rows * CELL + START_HEIGHT);
    chutes_Picture_drawJumps(out, &picture);
    fputs("</svg></template>", out);
    fputs((const char *)chutes_PAGE_AFTER_BOARD, out);
    return fflush(out) != 0 || ferror(out) ? CHUTES_WRITE_FAILED : CHUTES_OK;
}
