#include "Section.h"

#define FIRST_ENDS (FROM | START | LAND)
#define LAST_ENDS (TO | FINISH)

static void refuseUnknown(Report *report, Place heading) {
    chutes_Report_refuse(chutes_Report_at(report, heading),
                         "this heading is not known, so the numbers under it may not be jumps; "
                         "write 'Ladders', 'Snakes', 'Miss a turn' or 'Roll again', or remove it "
                         "and whatever is no part of the board (" OTHER_LANGUAGE ")");
}

void chutes_Section_begin(Section *section, Report *report, Meanings heading, int pairCount) {
    if (section->heading & MARKS && section->marksListed == 0) {
        chutes_Report_refuse(
            chutes_Report_at(report, section->place),
            "no squares are given for this; write them after it, as in '%s: 7, 15'",
            section->heading & MISS_TURN ? "Miss a turn" : "Roll again");
    }
    if (section->unknownList != NULL && heading & (KINDS | JUMPS)) {
        refuseUnknown(report, section->unknownList);
    }
    const bool isInsideBoard =
        section->isInsideBoard || pairCount > 0 || section->heading & (KINDS | LENGTH);
    *section =
        (Section){heading, report->place, isInsideBoard, .unknownList = section->unknownList};
}

/* Such as "Square   Move", "Snake heads" and "End, then start". */
static bool namesOtherColumns(Clause line) {
    const bool namesMoves = line.has & (BACK | FORWARD) || (line.has & MOVE && !(line.has & TO));
    if (line.has & LENGTH || (line.has & SQUARE && namesMoves)) {
        return true;
    }
    if (line.has & STRANGE) {
        return false;
    }
    const Meanings ends = line.has & ENDS;
    const Lexeme *first = chutes_Clause_find(line, line.first, FIRST_ENDS);
    const Lexeme *last = chutes_Clause_find(line, line.first, LAST_ENDS);
    if (!(line.has & KINDS)) {
        return ends != 0 || (first < line.end && last < first);
    }
    const bool namesOneEnd = first < line.end ? last == line.end : (line.has & FINISH) != 0;
    return namesOneEnd || ends == TOP || ends == BOTTOM;
}

Meanings chutes_Section_findHeading(Clause line, int pairCount) {
    const Meanings kind = chutes_Vocabulary_findKind(line.has);
    const bool isSentence = line.end[-1].meaning & (STOP | QUERY);
    const bool hasColon = line.end[-1].meaning & COLON;
    if (line.has & (QUESTION | ANSWER) && !isSentence) {
        return QUESTION;
    }
    if (!isSentence && line.has & (BACK | FORWARD) && !(line.has & (SQUARE | KINDS | JUMPS))) {
        return BACK;
    }
    if (!isSentence && namesOtherColumns(line)) {
        return LENGTH;
    }
    if (kind != 0 && !(line.has & (STRANGE | NOT | ABOUT_A_RULE))) {
        return kind;
    }
    if (line.has & (KINDS | JUMPS) && !(line.has & NOT)) {
        return hasColon ? kind : JUMPS;
    }
    const bool isAside = isSentence || line.has & ABOUT;
    if ((pairCount == 0 && isAside && !hasColon) ||
        chutes_Clause_isMadeOf(line,
                               PUNCTUATION | BOARD | FIRST_ENDS | LAST_ENDS | SQUARE | MOVE)) {
        return 0;
    }
    return UNKNOWN;
}

Meanings chutes_Section_admitPair(Section *section, Report *report, int pairCount) {
    if (section->heading == UNKNOWN && !section->isInsideBoard) {
        section->unknownList = pairCount == 0 ? section->place : section->unknownList;
    } else if (section->heading == UNKNOWN) {
        refuseUnknown(report, section->place);
    } else if (section->heading & (QUESTION | MARKS)) {
        chutes_Report_refuse(
            report,
            "under the heading on line %d this may be %s, and a jump with its kind, as in 'ladder "
            "5 to 22'",
            chutes_Report_findLine(report, section->place),
            section->heading == QUESTION
                ? "a question; write one with its square, as in 'words 5 12 - 4'"
                : "a jump or marked squares; write the squares on the heading's line");
    } else if (section->heading == BACK) {
        chutes_Report_refuse(report, "line %d seems to give a move for these squares; " WRITE_MOVES,
                             chutes_Report_findLine(report, section->place));
    } else if (section->heading & LENGTH) {
        chutes_Report_refuse(
            report,
            "it is not one row of the columns that line %d names; write one row a line, with "
            "only a comma between the cells, or remove that line and " WRITE_JUMPS,
            chutes_Report_findLine(report, section->place));
    }
    return section->heading & (KINDS | JUMPS);
}
