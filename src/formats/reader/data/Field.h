/* What the name of a column or a key says of its values. */
#ifndef CHUTES_FIELD_H
#define CHUTES_FIELD_H

#include "formats/reader/draft/Draft.h"

typedef enum Role {
    ROLE_OTHER, /* no part of a board, as "id" is */
    ROLE_UNKNOWN,
    ROLE_RULE, /* or the size, which no entry may give */
    ROLE_SQUARE,
    ROLE_FROM,
    ROLE_TO,
    ROLE_TOP,
    ROLE_BOTTOM,
    ROLE_BACK,
    ROLE_FORWARD,
    ROLE_LENGTH,
    ROLE_TYPE,
    ROLE_ACTION,
    ROLE_QUESTION,
    ROLE_ANSWER,
    ROLE_MISS_TURN,
    ROLE_ROLL_AGAIN,
    ROLE_PAIRS, /* it names only a kind */
    ROLE_COUNT
} Role;

typedef struct Field {
    Role role;
    Meanings kind; /* LADDER for "Ladder top"; or 0 */
} Field;

Field chutes_Field_find(Draft *draft, Excerpt name);

#endif
