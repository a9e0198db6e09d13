/* What tells the players apart: a label and a colour, neither of which suggests someone else. */
#ifndef CHUTES_TOKENS_H
#define CHUTES_TOKENS_H

#include "Screen.h"
#include "cli/play/Game.h"

typedef struct Token {
    char label[16];
    Ink ink;
} Token;

/* Stores a token for each seat, and returns the width of the widest label. */
int Tokens_choose(Token *tokens, const Seat *seats, int count);

/* Fills the area, with the label in its middle. */
void Tokens_put(const Token *token, Area area);

#endif
