#include "OwnLines.h"

#include <stdlib.h>
#include <string.h>

static const char *const MARKS[] = {"miss-turn", "roll-again"};

static void readText(OwnLines *lines, Report *report, const Token *token) {
    BoardDetails *details = report->file.details;
    const bool isTitle = lower(*token->start) == 't';
    const long square = isTitle ? 0 : strtol(token->start + strlen("words"), NULL, 10);
    const char *fault = "no details of a board are read here";
    if (!isTitle && (square < 1 || square > CHUTES_MAX_SQUARES)) {
        fault = "the board has no such square";
    } else if (details != NULL) {
        char *text = isTitle ? details->title : details->words[square];
        const int keyword = chutes_measureKeyword(token->start);
        if (text[0] != '\0') {
            fault = "an earlier line has that place";
        } else if (BoardDetails_setText(text, token->start + keyword, token->extent - keyword) ==
                   CHUTES_OK) {
            lines->words[square] = token->line;
            return;
        } else {
            fault = ChutesStatus_getMessage(CHUTES_BAD_TEXT);
        }
    }
    chutes_note(report, token->line, "'%s' is skipped: %s",
                chutes_quote(token->start, Token_end(token)).text, fault);
}

/* 0 or 1, as in MARKS; or -1. */
static int findMark(const Line *line) {
    for (const Token *word = line->first; word < line->end; word++) {
        if (chutes_match(word->start,
                         "miss-turn miss-a-turn miss~turn miss_a_turn miss_a_go miss_one_turn "
                         "miss_your_ miss_next_ miss_the_next_ skip_a_turn skip~turn lose_a_turn") >
            0) {
            return 0;
        }
        if (chutes_match(word->start,
                         "roll-again roll~again throw_again go_again extra_turn extra_roll "
                         "another_turn another_go") > 0) {
            return 1;
        }
    }
    return -1;
}

/* "Square 7: miss a turn" and "Roll again: 12, 20", but not "Roll again on a 6" or "Roll again: 6".
 */
static bool listsSquares(const Line *line, bool isRule) {
    const Token *first = Token_findNumber(line->first);
    int listed = 0;
    for (const Token *token = first;
         is(token, TOKEN_NUMBER | TOKEN_DELIMITER) || says(token, SAYS_AND); token++) {
        listed += is(token, TOKEN_NUMBER) && token->number <= CHUTES_MAX_SQUARES;
    }
    const bool mayBeFace = listed == 1 && first->number == 6;
    const bool namesSquares =
        says(first - 1, SAYS_SQUARE | SAYS_SQUARES) || says(first - 2, SAYS_MOVE) ||
        (!mayBeFace && (first == line->lead || is(first - 1, TOKEN_COLON | TOKEN_DELIMITER)));
    return listed == line->numbers && !(line->types & TOKEN_BAD_NUMBER) &&
           (isRule || namesSquares || listed > 1);
}

bool chutes_OwnLines_read(OwnLines *lines, Report *report, const Line *line) {
    if (is(line->first, TOKEN_TEXT)) {
        readText(lines, report, line->first);
        return true;
    }
    const int mark =
        line->senses & HAS_DIGIT && !line->isCode && !(line->senses & KINDS) ? findMark(line) : -1;
    if (mark < 0) {
        return false;
    }
    const bool isRule = chutes_match(line->first->start, "miss-turn_~9 roll-again_~9") > 0;
    if (!listsSquares(line, isRule) || report->file.rules == NULL) {
        return chutes_note(
            report, line->first->line,
            "'%s' is skipped; marked squares are a rule, in a line such as '%s 7,15'",
            chutes_quote(line->first->start, Token_end(line->end - 1)).text, MARKS[mark]);
    }
    for (Token *square = Token_findNumber(line->first); square < line->end;
         square = Token_findNumber(square + 1)) {
        lines->marks[mark][square->number] = square->line;
        lines->isRule[square->number] |= isRule;
    }
    return true;
}

bool chutes_OwnLines_apply(const OwnLines *lines, Report *report, const GameBoard *board,
                           Rules *rules) {
    const int last = GameBoard_getLastSquare(board);
    for (int square = 0; square <= CHUTES_MAX_SQUARES; square++) {
        if (square > last && lines->words[square] != 0) {
            report->file.details->words[square][0] = '\0';
            chutes_note(report, lines->words[square],
                        "these words are skipped: the board has no square %d", square);
        }
        rules->missTurn[square] = lines->marks[0][square] != 0;
        rules->rollAgain[square] = lines->marks[1][square] != 0;
        const char *fault = Rules_checkMark(rules, board, square);
        if (fault != NULL) {
            rules->missTurn[square] = rules->rollAgain[square] = false;
            const int line = lines->marks[lines->marks[1][square] != 0][square];
            if (!(lines->isRule[square] ? chutes_fail : chutes_note)(
                    report, line, "square %d cannot be marked: %s", square, fault)) {
                return false;
            }
        }
    }
    return true;
}
