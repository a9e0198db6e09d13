#include "Typed.h"

#include "chutes/RulesText.h"

enum {
    FIRST_YEAR = 1900,
    LAST_YEAR = 2100,
    LONGEST_SENTENCE = 200 /* in words and marks; anything longer is a list */
};

static bool readThrow(Facts *facts, Excerpt throwText) {
    Rules rules = {0};
    char text[sizeof "3d100"] = "";
    snprintf(text, sizeof text, "%.*s", throwText.length, throwText.start);
    if (throwText.length >= (int)sizeof text || RulesText_set(&rules, "dice", text) != CHUTES_OK) {
        return false;
    }
    facts->dice = rules.dice;
    return chutes_Figure_store(&facts->sides, rules.sides);
}

/* "2d6", "two dice", "dice: 2", and both numbers of "one six-sided die". */
static bool readDice(Facts *facts, const Figure *figure) {
    const Lexeme *at = figure->first;
    const Meanings beside = figure->before->meaning | figure->after->meaning;
    if (!figure->isPlain) {
        return at->meaning == THROW && readThrow(facts, at->text);
    }
    if (beside & SIDES) {
        return chutes_Figure_store(&facts->sides, at->number);
    }
    const bool countsDice =
        beside & DICE || (at[1].meaning == NUMBER && figure->clause.has & SIDES);
    return countsDice && at->number <= CHUTES_MAX_DICE &&
           chutes_Figure_store(&facts->dice, at->number);
}

/* "3 ladders", "Ladders (3)" and "Number of snakes: 2". In "1 ladder 38" the 1 is a square. */
static bool readCount(Facts *facts, const Figure *figure) {
    const Clause clause = figure->clause;
    const Lexeme *kind = figure->after->meaning & KINDS ? figure->after : figure->before;
    if (!figure->isPlain || !(kind->meaning & KINDS)) {
        return false;
    }
    const bool isAlone = clause.figures == 1 && !(clause.has & TO) && !figure->isInMove;
    const bool isOne = figure->first->number == 1 &&
                       (isAlone || chutes_Clause_hasAll(clause, KINDS) || clause.has & SQUARES);
    const bool isCountThenKind = kind == figure->after && (kind->isPlural || isOne);
    const bool isKindThenCount = kind != figure->after && kind->isPlural && isAlone;
    if (!isCountThenKind && !isKindThenCount) {
        return false;
    }
    *(kind->meaning & LADDER ? &facts->ladders : &facts->chutes) = figure->first;
    return true;
}

/* "Start on 1", "Put your counter on square 1" and "Square 1: start". */
static bool readStart(Facts *facts, const Figure *figure) {
    const Clause clause = figure->clause;
    if (figure->first->meaning != NUMBER || figure->first->number > 1 || clause.has & KINDS) {
        return false;
    }
    const Lexeme *verb = figure->before;
    while (verb > clause.first && verb->meaning & (SQUARE | ABOUT)) {
        verb--;
    }
    const bool saysOnlyStart =
        clause.figures == 1 &&
        chutes_Clause_isMadeOf(clause, NUMBER | SQUARE | START | PUNCTUATION);
    if (verb->meaning & START || (saysOnlyStart && clause.has & START)) {
        facts->start = figure->first;
    }
    return facts->start == figure->last;
}

/* Beside a word such as "players" or "class", or a year. */
static bool isAside(const Figure *figure) {
    const Clause clause = figure->clause;
    const Lexeme *before = figure->before;
    const Lexeme *kind = chutes_Clause_find(clause, clause.first, KINDS);
    const bool mayBeJump = figure->isInMove || (kind < clause.end && !kind->isPlural);
    if (figure->isRange && mayBeJump) {
        return false;
    }
    if (figure->after->meaning & ABOUT ||
        (figure->first->number >= FIRST_YEAR && figure->first->number <= LAST_YEAR)) {
        return true;
    }
    if (chutes_Excerpt_isOneOf(before->text, "size number no.")) {
        before--;
    }
    return before->meaning & ABOUT && figure->first->dropped == 0 && !figure->isInMove &&
           !(clause.has & ABOUT_A_RULE);
}

Facts chutes_Facts_find(Clause clause) {
    Facts facts = {0};
    if (clause.end - clause.first > LONGEST_SENTENCE) {
        return (Facts){.unexplained = clause.figures};
    }
    for (const Lexeme *at = chutes_Clause_find(clause, clause.first, FIGURES); at < clause.end;) {
        const Figure figure = chutes_Figure_find(clause, at);
        const bool isFact = readStart(&facts, &figure) || readDice(&facts, &figure) ||
                            chutes_Extent_read(&facts.extent, &figure) ||
                            readCount(&facts, &figure);
        facts.area = at->meaning == AREA ? at->number : facts.area;
        if (!isFact && isAside(&figure)) {
            facts.hasAside = true;
        } else if (!isFact) {
            facts.firstUnexplained = facts.unexplained == 0 ? at->number : facts.firstUnexplained;
            facts.unexplained += figure.isRange ? 2 : 1;
        }
        at = chutes_Clause_find(clause, figure.last + 1, FIGURES);
    }
    return facts;
}

bool chutes_Facts_matter(const Facts *facts) {
    return facts->extent.size + facts->extent.rows + facts->extent.columns + facts->dice +
                   facts->sides >
               0 ||
           facts->start != NULL;
}

static void setSide(Draft *draft, Stated *side, int number) {
    if (number != 0 && side->place != NULL && side->number != number) {
        chutes_Report_refuse(&draft->report, "this contradicts line %d",
                             chutes_Report_findLine(&draft->report, side->place));
    } else if (number != 0) {
        *side = (Stated){number, draft->report.place};
    }
}

void chutes_Facts_apply(Draft *draft, const Facts *facts, Clause clause) {
    Report *report = &draft->report;
    if (facts->extent.size != 0) {
        chutes_Draft_setSize(draft, facts->extent.size);
    }
    setSide(draft, &draft->rows, facts->extent.rows);
    setSide(draft, &draft->columns, facts->extent.columns);
    if (facts->extent.showsColumns && (facts->extent.columns < CHUTES_MIN_COLUMNS ||
                                       facts->extent.columns > CHUTES_MAX_COLUMNS)) {
        chutes_Report_refuse(report, "a board has %d to %d columns", CHUTES_MIN_COLUMNS,
                             CHUTES_MAX_COLUMNS);
    } else if (facts->extent.showsColumns) {
        draft->details->columns = facts->extent.columns;
    }
    if (facts->ladders != NULL) {
        draft->ladders = (Stated){facts->ladders->number, report->place};
    }
    if (facts->chutes != NULL) {
        draft->chutes = (Stated){facts->chutes->number, report->place};
    }
    if (facts->start != NULL) {
        chutes_Draft_setRule(draft, RULE_START, facts->start->number == 1 ? "1" : "0");
    }
    if (facts->dice + facts->sides > 0) {
        chutes_Draft_setDice(draft, facts->dice, facts->sides);
    }
    chutes_Draft_doubtSize(draft, facts->area);
    if (facts->hasAside && !chutes_Facts_matter(facts)) {
        chutes_Report_noteLeftOut(report, chutes_Clause_getText(clause));
    }
}
