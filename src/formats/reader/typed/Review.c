#include "Typed.h"

#define STRIKING_WORDS                                                                             \
    "~ delete deleted remove removed cancelled canceled crossed struck scrapped ignore ignored "   \
    "omit omitted unused obsolete disabled inactive void retired"

/* "(deleted)", "not used" and "active: false" do, but not "You ignored the teacher". */
static bool strikesOut(const Lexeme *word) {
    if (word->meaning == NOT) {
        return chutes_Lexeme_follows(word + 1, "use") ||
               chutes_Excerpt_isOneOf(word[1].text, "longer");
    }
    const bool isDenied = word[1].meaning == COLON && word[2].meaning == NOT;
    const bool tellsStory = word[-1].meaning == UNKNOWN || chutes_Lexeme_follows(word, "you") ||
                            word[1].dropped == ARTICLE;
    const bool isOld = word[1].meaning == CLOSE && chutes_Excerpt_isOneOf(word->text, "old");
    return isOld || (!tellsStory && chutes_Excerpt_isOneOf(word->text, isDenied ? "active enabled"
                                                                                : STRIKING_WORDS));
}

void chutes_Review_read(Draft *draft, Excerpt text, bool hasAdded) {
    chutes_Report_at(&draft->report, text.start);
    if (!chutes_Excerpt_holds(text, "/*")) {
        text = chutes_Comments_strip(text.start, draft->scratch, &(const char *){NULL});
    }
    const Clause line = chutes_Draft_cut(draft, text);
    for (const Lexeme *at = line.first; at < line.end && !(line.has & QUERY); at++) {
        if (hasAdded && strikesOut(at)) {
            chutes_Report_refuse(&draft->report, "a remark seems to strike this out; if so, remove "
                                                 "it all, and if not, only the remark");
        }
        const bool isKey = at + 1 == line.end || at[1].meaning & (COLON | SEPARATOR);
        if (at->meaning == SIZE && isKey && !(at[-1].meaning & (ABOUT | SQUARE))) {
            draft->namesSize = draft->report.place;
        }
    }
    const Lexeme *square = chutes_Clause_skip(line, line.first, SQUARE | QUESTION | SEPARATOR);
    if (square->meaning == NUMBER && line.figures == 1 && line.has & (FINISH | WIN) &&
        !(line.has & QUERY)) {
        chutes_Draft_doubtSize(draft, square->number);
    }
}
