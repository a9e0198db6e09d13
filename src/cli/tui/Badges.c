#include "Badges.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <wctype.h>

#include "house/Bounds.h"

enum {
    MOST_LETTERED = 99, /* in a larger crowd, a label is the seat's number */
    LETTERS_LOOKED_AT = 12
};

/* ---- Colours ---- */

/* The colour that one of the name's words is, or TOKEN_COLOURS. */
static int findNamedColour(const char *name) {
    while (*name != '\0') {
        const size_t length = strcspn(name, " -_");
        for (int colour = 0; colour < TOKEN_COLOURS; colour++) {
            if (Palette_namesToken(colour, name, length)) {
                return colour;
            }
        }
        name += length + (name[length] != '\0');
    }
    return TOKEN_COLOURS;
}

static void chooseColours(Badge *badges, const Seat *seats, int count) {
    bool claimed[TOKEN_COLOURS + 1] = {false};
    for (int i = 0; i < count; i++) {
        claimed[findNamedColour(seats[i].name)] = true;
    }
    for (int i = 0, next = 0; i < count; i++) {
        int colour = findNamedColour(seats[i].name);
        for (int tries = 0; colour == TOKEN_COLOURS; tries++, next = (next + 1) % TOKEN_COLOURS) {
            if (!claimed[next] || tries == TOKEN_COLOURS) {
                colour = next;
            }
        }
        badges[i].ink = (Ink)(INK_TOKEN + colour);
    }
}

/* ---- Labels ---- */

/* The start of a name in lower case, without its spaces and marks. */
typedef struct Letters {
    wchar_t text[LETTERS_LOOKED_AT + 1];
} Letters;

static Letters lettersOf(const char *name) {
    Letters letters = {{0}};
    for (int count = 0; *name != '\0' && count < LETTERS_LOOKED_AT;) {
        const wchar_t character = Screen_decode(&name);
        if (wcwidth(character) > 0 && (character >= 0x80 || iswalnum((wint_t)character))) {
            letters.text[count++] = (wchar_t)towlower((wint_t)character);
        }
    }
    return letters;
}

typedef struct Roster {
    Badge *badges;
    Letters names[MOST_LETTERED];
    int count;
} Roster;

/* Gives a seat that label, unless it is taken or is how another name begins. */
static bool tryLabel(Roster *roster, int seat, wchar_t first, const wchar_t *rest) {
    wchar_t wide[8] = {first};
    wcsncat(wide, rest, 3);
    bool isFree = true;
    for (int other = 0; other < roster->count; other++) {
        isFree &= other == seat || wcsncmp(roster->names[other].text, wide, wcslen(wide)) != 0;
    }
    wide[0] = (wchar_t)towupper((wint_t)first);
    char *label = roster->badges[seat].label;
    wcstombs(label, wide, sizeof roster->badges[seat].label - 1);
    for (int other = 0; other < seat; other++) {
        isFree &= strcmp(roster->badges[other].label, label) != 0;
    }
    return isFree;
}

/* The initial; or else that and a number that ends the name, as in P2; or that and a later letter,
 * as in An and Av; or that and the first number that is free. */
static void chooseLabel(Roster *roster, int seat) {
    const wchar_t *name = roster->names[seat].text;
    const wchar_t initial = name[0] != 0 ? name[0] : L'#';
    size_t number = wcslen(name);
    while (number > 1 && name[number - 1] >= L'0' && name[number - 1] <= L'9') {
        number--;
    }
    const size_t digits = wcslen(name + number);
    bool found = name[0] != 0 &&
                 (tryLabel(roster, seat, initial, L"") ||
                  (digits >= 1 && digits <= 2 && tryLabel(roster, seat, initial, name + number)));
    for (size_t i = 1; !found && i < wcslen(name); i++) {
        bool isOwn = true; /* no namesake has that letter there */
        for (int other = 0; other < roster->count; other++) {
            isOwn &= other == seat || roster->names[other].text[0] != initial ||
                     roster->names[other].text[i] != name[i];
        }
        found = isOwn && tryLabel(roster, seat, initial, (wchar_t[]){name[i], 0});
    }
    for (int count = 1; !found; count++) {
        wchar_t suffix[4];
        swprintf(suffix, sizeof suffix / sizeof *suffix, L"%d", count);
        found = tryLabel(roster, seat, initial, suffix);
    }
}

int Badges_choose(Badge *badges, const Seat *seats, int count) {
    chooseColours(badges, seats, count);
    Roster roster = {.badges = badges, .count = count <= MOST_LETTERED ? count : 0};
    for (int i = 0; i < roster.count; i++) {
        roster.names[i] = lettersOf(seats[i].name);
    }
    int widest = 1;
    for (int i = 0; i < count; i++) {
        if (i < roster.count) {
            chooseLabel(&roster, i);
        } else {
            snprintf(badges[i].label, sizeof badges[i].label, "%d", i + 1);
        }
        widest = larger(widest, Screen_measure(badges[i].label));
    }
    return widest;
}

void Badge_put(const Badge *badge, Area area) {
    Screen_fill(area, badge->ink, L' ');
    const int spare = area.width - Screen_measure(badge->label);
    Screen_putText((Point){area.x + spare / 2, area.y + (area.height - 1) / 2}, area.width,
                   badge->ink, badge->label);
}
