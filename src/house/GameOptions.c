#include "chutes/GameOptions.h"

#include <string.h>

#include "Printable.h"

const char CHUTES_TOO_MANY_PLAYERS[] = "a game has 10000 players at most";
const char CHUTES_TOO_MANY_TO_BUMP[] = "bumping allows 32 players at most";
const char CHUTES_BAD_NAME_LENGTH[] = "a name is 1 to 100 bytes long";
const char CHUTES_CONTROL_IN_NAME[] = "a name may not hold control characters";
const char CHUTES_ROLL_LIMIT[] = "nobody won within the limit on rolls";

ChutesStatus GameOptions_checkPlayers(int numberOfPlayers, const Rules *rules) {
    if (numberOfPlayers < 1) {
        return CHUTES_BAD_PLAYER_COUNT;
    }
    if (numberOfPlayers > CHUTES_MAX_PLAYERS) {
        return CHUTES_TOO_MANY_PLAYERS;
    }
    const bool isCrowded = rules->bump && numberOfPlayers > CHUTES_MAX_BUMP_PLAYERS;
    return isCrowded ? CHUTES_TOO_MANY_TO_BUMP : CHUTES_OK;
}

ChutesStatus GameOptions_checkName(const char *name) {
    const size_t length = strlen(name);
    if (length == 0 || length > CHUTES_MAX_NAME_BYTES) {
        return CHUTES_BAD_NAME_LENGTH;
    }
    for (size_t i = 0; i < length; i++) {
        if (chutes_Printable_measureControl(name + i) > 0) {
            return CHUTES_CONTROL_IN_NAME;
        }
    }
    return CHUTES_OK;
}
