#include "Data.h"

#include <string.h>

#define LIST_NAMES (KINDS | UP | DOWN | JUMPS | BOARD | MOVE)

/* What the items of a list are like. */
typedef struct Shape {
    int items;
    int lists;
    int wordKeys;
    int numberKeys;
    int numbers; /* with no key */
} Shape;

static bool hasNumberKey(Draft *draft, const Item *item) {
    const Clause key = chutes_Draft_cut(draft, item->key);
    return key.figures == 1 && chutes_Clause_isMadeOf(key, NUMBER | OPEN | CLOSE);
}

static Shape findShape(Draft *draft, Excerpt items) {
    Shape shape = {0};
    for (Item item; chutes_Literal_takeItem(&items, &item); shape.items++) {
        shape.lists += item.isList;
        if (item.key.start == NULL) {
            shape.numbers += !item.isList && chutes_Entry_findNumber(draft, item.value) >= 0;
        } else if (hasNumberKey(draft, &item)) {
            shape.numberKeys++;
        } else {
            shape.wordKeys++;
        }
    }
    return shape;
}

/* Gathers an object's keys, or the values of a list such as ["ladder", 4, 14]. Strings are written
 * to the scratch. */
static Entry gatherEntry(Draft *draft, Excerpt items, Meanings kind) {
    Entry entry = {.kind = kind & KINDS};
    char *room = draft->scratch;
    for (Item item; chutes_Literal_takeItem(&items, &item) && draft->report.status == CHUTES_OK;) {
        const Excerpt value = chutes_Literal_unescape(item.value, room);
        room += value.length;
        Field field = {chutes_Entry_has(&entry, ROLE_FROM) ? ROLE_TO : ROLE_FROM, 0};
        if (item.key.start != NULL) {
            field = chutes_Field_find(draft, item.key);
        } else if (chutes_Excerpt_find(value, DIGITS) == NULL) {
            field.role = ROLE_TYPE;
        }
        if (!chutes_Entry_has(&entry, field.role) || field.role == ROLE_UNKNOWN) {
            chutes_Entry_add(draft, &entry, field, value);
        } else {
            entry.unknownNumbers += 2;
        }
    }
    return entry;
}

static void readEntry(Draft *draft, Entry entry) {
    if (chutes_Entry_isComplete(&entry)) {
        chutes_Entry_read(draft, &entry);
    } else {
        chutes_Report_refuse(
            &draft->report,
            "no start and end are found here; name them \"from\" and \"to\", or " WRITE_JUMPS);
    }
}

/* NOLINTBEGIN(misc-no-recursion): lists are DEEPEST_NESTING deep at most */

/* An item of a list of jumps, or of questions. `name` is what the list's own name means. */
static void readListItem(Draft *draft, const Item *item, Meanings name);

static void readList(Draft *draft, const Item *list, Meanings name) {
    const Shape shape = findShape(draft, list->value);
    const Meanings kind = chutes_Vocabulary_findKind(name);
    draft->report.place = list->place;
    const bool holdsTexts = kind == 0 && name & (QUESTION | ANSWER);
    if (shape.wordKeys > 0 || (shape.numbers == 2 && shape.lists == 0 && !holdsTexts)) {
        readEntry(draft, gatherEntry(draft, list->value, kind));
    } else if (shape.numbers > 0 && !holdsTexts) {
        chutes_Report_refuse(&draft->report,
                             "this list has %d bare number%s, where a jump has two; write pairs, "
                             "as in [[4, 14], [9, 31]]",
                             shape.numbers, shape.numbers == 1 ? "" : "s");
    } else {
        Excerpt items = list->value;
        for (Item item;
             chutes_Literal_takeItem(&items, &item) && draft->report.status == CHUTES_OK;) {
            readListItem(draft, &item, name);
        }
    }
}

static void readListItem(Draft *draft, const Item *item, Meanings name) {
    const Meanings kind = chutes_Vocabulary_findKind(name);
    draft->report.place = item->place;
    if (item->key.start == NULL && item->isList) {
        readList(draft, item, name);
    } else if (item->key.start == NULL &&
               (name & (QUESTION | ANSWER) || chutes_Draft_cut(draft, item->value).figures > 2)) {
        chutes_Report_refuse(&draft->report,
                             "each item must be one jump, as in [4, 14], or one question with its "
                             "square, as in {\"square\": 5, \"question\": \"7 x 8?\"}");
    } else if (item->key.start == NULL) {
        chutes_Pairs_read(draft, chutes_Draft_cut(draft, item->value), kind != 0 ? kind : JUMPS);
    } else {
        Entry entry = {.kind = kind & KINDS};
        if (item->isList) {
            entry = gatherEntry(draft, item->value, kind);
        } else {
            entry.values[name & QUESTION ? ROLE_QUESTION
                         : name & ANSWER ? ROLE_ANSWER
                                         : ROLE_TO] =
                chutes_Literal_unescape(item->value, draft->scratch);
        }
        const char *square = chutes_Excerpt_find(item->key, DIGITS);
        entry.values[ROLE_SQUARE] =
            square != NULL ? (Excerpt){square, (int)strspn(square, DIGITS)} : item->key;
        readEntry(draft, entry);
    }
}

/* A size, a rule or a mark is read as if it were typed: "bump: true", "miss_turn: 7, 15". */
static void readSetting(Draft *draft, const Item *item, Meanings name) {
    const Excerpt value =
        chutes_Literal_unescape(item->value, draft->scratch + item->key.length + 2);
    memcpy(draft->scratch, item->key.start, (size_t)item->key.length);
    memcpy(draft->scratch + item->key.length, ": ", 2);
    const bool isSwitch = chutes_Excerpt_isOneOf(value, "true false");
    if (chutes_Excerpt_isOneOf(item->key, "title")) {
        chutes_TypedLine_readTitle(draft, value);
    } else if (isSwitch && name & UNKNOWN && !(name & ABOUT_A_RULE) &&
               !chutes_Excerpt_isOneOf(item->key, "chain")) {
        chutes_Report_refuse(&draft->report, "this may be a rule, and its name is not known; "
                                             "remove it, or name it as 'chutes board --help' does");
    } else {
        chutes_TypedLine_read(
            draft, chutes_Excerpt_between(draft->scratch, chutes_Excerpt_getEnd(value)), true);
    }
}

static void readKeys(Draft *draft, UnknownLists *unknown, Excerpt items) {
    for (Item item; chutes_Literal_takeItem(&items, &item) && draft->report.status == CHUTES_OK;) {
        chutes_Keys_read(draft, unknown, &item);
    }
}

static void readKnownList(Draft *draft, UnknownLists *unknown, const Item *list, Meanings name) {
    const Meanings kind = chutes_Vocabulary_findKind(name);
    if (name & (FROM | START | TO | FINISH | TOP | BOTTOM)) {
        chutes_Report_refuse(&draft->report, "these seem to be parallel lists, of starts and of "
                                             "ends, which are not read; " WRITE_JUMPS);
    } else if (name & (LENGTH | BACK | FORWARD)) {
        chutes_Report_refuse(&draft->report, "a list of distances is not read; " WRITE_JUMPS);
    } else if (kind & KINDS && list->key.start != NULL &&
               chutes_Excerpt_find(list->key, DIGITS) == NULL) {
        chutes_Draft_beginList(draft, kind);
    }
    unknown->namedKinds |= kind;
    if (kind & KINDS || chutes_ContestGrid_read(draft, list->value.start - 1) == NULL) {
        readList(draft, list, name);
    }
}

static void holdUnknownList(UnknownLists *unknown, const Item *list, Shape shape) {
    if (unknown->first.place == NULL) {
        unknown->first = *list;
        unknown->firstHasPairs = shape.numbers == 0;
    } else {
        unknown->second = list->place;
    }
}

/* The numbers of "grid": [6, 5] are no jump, and those of "skipSquares" may change the game. */
static bool mayNameMarksOrSize(Meanings name) {
    if (chutes_Vocabulary_findKind(name) != 0) {
        return false;
    }
    return name & (BOARD | MISS) || (name & ANOTHER && name & (SQUARE | SQUARES));
}

void chutes_Keys_read(Draft *draft, UnknownLists *unknown, const Item *item) {
    const bool hasKey = item->key.start != NULL;
    const Meanings name =
        hasKey ? chutes_Draft_cut(draft, item->key).has : draft->section.heading & ~LENGTH;
    const Shape shape = item->isList ? findShape(draft, item->value) : (Shape){0};
    const bool isFlat = shape.lists + shape.wordKeys + shape.numberKeys == 0;
    draft->report.place = item->place;
    if (name & ABOUT && name & (KINDS | JUMPS) && item->isList &&
        !chutes_Excerpt_holds(item->key, "colo")) {
        chutes_Draft_refuseAboutJumps(draft, item->place);
    } else if (name & ABOUT && !(name & ABOUT_A_RULE)) {
        chutes_Report_noteLeftOut(
            &draft->report,
            chutes_Excerpt_between(item->place, chutes_Excerpt_getEnd(item->value) +
                                                    (item->isList || item->isString)));
    } else if (hasKey &&
               (!item->isList || (isFlat && (shape.numbers == 0 ? !(name & (LIST_NAMES | QUESTION))
                                                                : name & (ABOUT_A_RULE | SIZE))))) {
        readSetting(draft, item, name);
    } else if (!item->isList) {
        chutes_Report_refuse(&draft->report, "this has no key, where the others have");
    } else if (hasKey && isFlat && shape.numbers > 0 && mayNameMarksOrSize(name)) {
        chutes_Report_refuse(
            &draft->report,
            "it is not clear what these bare numbers are; write jumps as in "
            "[[4, 14], [9, 31]], a size as in \"size\": 30, and marked squares under "
            "\"missTurn\" or \"rollAgain\"");
    } else if (shape.wordKeys > 0 &&
               (shape.lists > 0 ||
                !chutes_Entry_isComplete((Entry[]){gatherEntry(draft, item->value, 0)}))) {
        readKeys(draft, unknown, item->value);
    } else if (name == 0 || name & (LIST_NAMES | QUESTION | ANSWER | FROM | TO)) {
        readKnownList(draft, unknown, item, name);
    } else if (chutes_Excerpt_find(item->value, DIGITS) != NULL) {
        holdUnknownList(unknown, item, shape);
    }
}

/* NOLINTEND(misc-no-recursion) */

void chutes_Keys_finish(Draft *draft, UnknownLists *unknown) {
    const Item *list = &unknown->first;
    if (list->place == NULL) {
        return;
    }
    draft->report.place = list->place;
    if ((unknown->namedKinds & KINDS) == KINDS) {
        chutes_Report_noteLeftOut(&draft->report, chutes_Excerpt_ofLine(list->place));
    } else if (draft->pairCount == 0 && unknown->second == NULL && unknown->firstHasPairs) {
        readKnownList(draft, unknown, list, 0);
    } else {
        chutes_Report_refuse(
            &draft->report, "this list's name is not known, so it may or may not hold jumps; name "
                            "it 'ladders', 'snakes' or 'jumps', or remove it (" OTHER_LANGUAGE ")");
    }
}
