#include "Vocabulary.h"

#include <string.h>

enum {
    LONGEST_WORD = 12,
    LARGEST_SPELT = 12
};

/* A list has a space on both sides of every word. A word may be in several. */
/* clang-format off */
static const struct {
    Meanings meaning;
    bool isPlural;
    const char *words;
} LISTS[] = {
    {FILLER, false,
     " you your yours they their them it its he she his her we our i my me this that these those "
     "there here is are be been was has have had s t ll re will would can may must should need "
     "needs needed required allowed of on at in by for with as then so also now just all each "
     "every everyone per which who right straight way get gets got gives give giving earns earn "
     "means mean lets let use uses using used play played playing list new big long short little "
     "small tall please oops oh yay hooray uh ok well own numbered next add together same true "
     "yes const var int static export define always simply normal ordinary usual rule rules "
     "house la le el les los las "},
    {ARTICLE, false, " a an the "},
    {SPELT, false,
     " one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen "
     "sixteen seventeen eighteen nineteen twenty thirty forty fifty sixty seventy eighty ninety "
     "hundred "},
    {LADDER, false, " ladder échelle Échelle echelle escalera leiter scala escada tangga 🪜 "},
    {LADDER, true, " ladders échelles Échelles echelles escaleras leitern scale escadas "},
    {CHUTE, false,
     " chute snake slide serpent toboggan serpiente tobogán schlange rutsche serpente scivolo "
     "cobra slang glijbaan ular 🐍 "},
    {CHUTE, true,
     " chutes snakes slides serpents toboggans serpientes toboganes schlangen rutschen serpenti "
     "scivoli serpentes cobras slangen glijbanen "},
    {JUMPS, true, " jumps pairs transitions "},
    {UP, false, " up ups climb climbs climbing "},
    {DOWN, false, " down downs fall falls drop drops slip slips slither slithers "},
    {FROM, false, " from source src origin de von da van dari del dal du desde dalla "},
    {START, false, " start starts starting startsquare begin begins beginning enter put "},
    {TO, false,
     " to into onto goto destination dest dst target à nach bis auf naar ke para al au "
     "hasta alla "},
    {FINISH, false, " end ends ending endsquare finish finishes finishing goal "},
    {TOP, false, " top tops head heads mouth "},
    {BOTTOM, false, " bottom bottoms foot feet base tail tails "},
    {BETWEEN, false, " between connect connects connecting join joins link links "},
    {AND, false, " and or et y und e en dan "},
    {MOVE, false,
     " go goes going move moves moving jump take takes send sends sent lead leads bring brings "
     "hop zoom return returns advance advances climb climbs fall falls drop drops slip slips "
     "slither slithers "},
    {LAND, false, " land lands landing landed "},
    {BACK, false, " back backward backwards "},
    {FORWARD, false, " forward forwards ahead advance advances "},
    {LENGTH, false, " length lengths distance offset offsets "},
    {SQUARE, false,
     " square space step cell tile field box sq pos position point number num aantal case casilla "
     "casella casa feld vakje "},
    {SQUARES, false,
     " squares spaces steps cells tiles fields boxes places numbers cases casillas felder caselle "
     "casas vakjes kotak "},
    {SIZE, false, " size "},
    {LAST, false, " last final max total "},
    {BOARD, false,
     " board grid game track classic default standard plateau tablero spielfeld tabellone "
     "tabuleiro bord papan "},
    {ROWS, false, " row high height "},
    {ROWS, true, " rows "},
    {COLUMNS, false, " wide width across "},
    {COLUMNS, true, " columns cols "},
    {TYPE, false, " type kind direction tipo "},
    {ACTION, false,
     " action actions effect event instruction instructions special result happens avoid beware "},
    {QUESTION, false, " " QUESTION_WORDS " " TASK_WORDS " "},
    {ANSWER, false, " " ANSWER_WORDS " "},
    {MISS, false, " miss misses missed lose loses skip skips wait "},
    {TURN, false, " turn turns "},
    {AGAIN, false, " again "},
    {ANOTHER, false, " another other extra free bonus "},
    {ROLL_AGAIN, false, " reroll rollagain extraturn "},
    {MISS_TURN, false, " missturn skipturn loseturn "},
    {ROLL, false, " roll rolls rolled rolling throw throws thrown throwing "},
    {DICE, false, " die dice "},
    {SIDES, false, " sided sides faces "},
    {WIN, false, " win wins winner winning reach reaches first race "},
    {EXACT, false, " exact exactly "},
    {SOMEONE, false, " someone somebody opponent opponents occupied else others everyone every each all next "},
    {NOT, false, " no not never don doesn cannot without except false "},
    {IF, false, " if when whenever "},
    {RULE, false,
     " bounce bounces overshoot doubles double twice sixes spinner spin swap swaps bump bumps "
     "bumped bumping knock knocked capture unless until instead past beyond reverse reversed "
     "restart flip toss pass passes knocks "},
    {ABOUT, false,
     " player players person people children pupils students kids team teams piece pieces token "
     "tokens counter counters age ages aged year years grade grades class room minutes mins time "
     "week term unit lesson page level version edition id index name names author date created "
     "made description copyright times tables table difficulty seed score points url colour "
     "colours color colors theme image font window screen px published public active january "
     "february march april june july august september october november december spring summer "
     "autumn winter group set primary "},
};
/* clang-format on */

static int findSpeltNumber(const char *list, const char *word) {
    int number = 0;
    for (; list <= word; list++) {
        number += *list == ' ';
    }
    return number <= LARGEST_SPELT ? number : 0;
}

Word chutes_Vocabulary_lookUp(Excerpt text) {
    if (text.length > LONGEST_WORD) {
        return (Word){.meaning = UNKNOWN};
    }
    char spaced[LONGEST_WORD + sizeof "  "] = " ";
    for (int i = 0; i < text.length; i++) {
        const char letter = text.start[i];
        spaced[i + 1] = (char)(letter >= 'A' && letter <= 'Z' ? letter - 'A' + 'a' : letter);
    }
    spaced[text.length + 1] = ' ';
    Word word = {0};
    for (size_t i = 0; i < sizeof LISTS / sizeof LISTS[0]; i++) {
        const char *found = strstr(LISTS[i].words, spaced);
        if (found != NULL) {
            word.meaning |= LISTS[i].meaning;
            word.isPlural |= LISTS[i].isPlural;
            word.number = LISTS[i].meaning == SPELT ? findSpeltNumber(LISTS[i].words, found) : 0;
        }
    }
    return word.meaning != 0 ? word : (Word){.meaning = UNKNOWN};
}

Meanings chutes_Vocabulary_findWay(Meanings words) {
    return chutes_Vocabulary_findKind(words | (words & BACK ? DOWN : 0) |
                                      (words & FORWARD ? UP : 0));
}

Meanings chutes_Vocabulary_findKind(Meanings words) {
    Meanings kind = words & (KINDS | JUMPS);
    if (kind == 0) {
        kind = (words & UP ? LADDER : 0) | (words & DOWN ? CHUTE : 0);
    }
    return kind == 0 || kind == LADDER || kind == CHUTE ? kind : JUMPS;
}
