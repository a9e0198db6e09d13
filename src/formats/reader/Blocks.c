#include "Blocks.h"

#include "Record.h"

static bool hasBullet(const Line *line) {
    return is(line->start, TOKEN_BULLET);
}

/* The end of the lines that stand under a token: indented further or, under a key, bullets. */
static Lexeme *findBlockEnd(const Line *line, const Lexeme *head) {
    Lexeme *end = line->end;
    for (Line next = chutes_Line_next(line);
         !is(next.start, TOKEN_END) &&
         next.start->indent >= head->indent + !(is(head, TOKEN_WORD) && hasBullet(&next));
         next = chutes_Line_next(&next)) {
        end = next.end;
    }
    return end;
}

/* Whether a line below starts with a key such as "ladders". */
static bool describesBoard(const Line *line, const Lexeme *end) {
    for (Line next = chutes_Line_next(line); next.first < end; next = chutes_Line_next(&next)) {
        Key key;
        if (!hasBullet(&next) && chutes_Key_find(next.first, &key) && says(&key.name, IS_PLURAL)) {
            return true;
        }
    }
    return false;
}

/* Each level looks through its whole block, so only the outer levels do. */
void chutes_Blocks_dropOther(Draft *draft, Line *line) {
    Key key;
    if (!chutes_Key_find(line->first, &key) || key.link != ':' || !says(&key.name, IS_LOOSE)) {
        return;
    }
    const bool isText = isMark(key.value, '|') || isMark(key.value, '>');
    if (!isText && (key.value != line->end || says(&key.name, KINDS) || !draft->hasNamedList ||
                    key.name.indent > DEEPEST_NESTING)) {
        return;
    }
    const Line next = chutes_Line_next(line);
    const Quote name = chutes_quote(key.name.start, Lexeme_end(&key.name));
    Lexeme *end = findBlockEnd(line, line->first);
    const bool isYaml = hasBullet(&next) || (chutes_Key_find(next.first, &key) && key.link == ':');
    if (isText || (end > line->end && isYaml && !describesBoard(line, end))) {
        chutes_Draft_skip(draft, name, line->first, end);
        for (Lexeme *token = line->first; token < end; token++) {
            token->type = is(token, TOKEN_NEWLINE) ? TOKEN_NEWLINE : TOKEN_DROPPED;
        }
        *line = chutes_Line_at(line->start);
    } else if (end > line->end && next.holdsPair) {
        chutes_note(draft->report, line->first->line, "'%s' is read as jumps", name.text);
    }
}

bool chutes_Blocks_isKeyedSquare(const Line *line) {
    Key key;
    return line->numbers == 1 && chutes_Key_find(line->first, &key) && key.link != 0 &&
           says(&key.name, SIDES);
}

/* A bullet takes in the lines under it, as in "- from: 5" above "to: 22", unless it is only a
 * heading for more bullets. */
const Lexeme *chutes_Blocks_join(Draft *draft, const Line *line) {
    const Line next = chutes_Line_next(line);
    const bool mayJoin = hasBullet(line) && (!hasBullet(&next) || line->senses & HAS_DIGIT);
    const Lexeme *end = mayJoin ? findBlockEnd(line, line->start) : line->end;
    if (end == line->end) {
        const bool isHalved = draft->heading != KIND_UNSAID && !hasBullet(&next) &&
                              chutes_Blocks_isKeyedSquare(line) &&
                              chutes_Blocks_isKeyedSquare(&next);
        return isHalved ? next.end : NULL;
    }
    for (Line each = *line; each.first < end; each = chutes_Line_next(&each)) {
        chutes_Blocks_dropOther(draft, &each);
    }
    return end;
}
