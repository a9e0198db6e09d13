#include "Arguments.h"

#include <inttypes.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>

#include "Digits.h"
#include "Prose.h"
#include "formats/text/WordList.h"

/* Options that cannot be given together. */
static const Option CONFLICTS[][2] = {
    {OPTION_JSON, OPTION_CSV},       {OPTION_JSON, OPTION_MATRIX},
    {OPTION_CSV, OPTION_MATRIX},     {OPTION_AT, OPTION_CSV},
    {OPTION_AT, OPTION_MATRIX},      {OPTION_JSON, OPTION_GAME_CSV},
    {OPTION_CSV, OPTION_GAME_CSV},   {OPTION_MATRIX, OPTION_GAME_CSV},
    {OPTION_JSON, OPTION_SVG},       {OPTION_CSV, OPTION_SVG},
    {OPTION_MATRIX, OPTION_SVG},     {OPTION_GAME_CSV, OPTION_SVG},
    {OPTION_AT, OPTION_SVG},         {OPTION_TURNS, OPTION_MINUTES},
    {OPTION_WITHIN, OPTION_MINUTES}, {OPTION_LIST, OPTION_JSON},
    {OPTION_LIST, OPTION_SAVE},      {OPTION_PACE, OPTION_JSON},
    {OPTION_PACE, OPTION_CSV},       {OPTION_PACE, OPTION_GAME_CSV},
    {OPTION_PACE, OPTION_MATRIX},    {OPTION_REACH, OPTION_CSV},
    {OPTION_REACH, OPTION_GAME_CSV}, {OPTION_REACH, OPTION_MATRIX},
    {OPTION_REACH, OPTION_SVG},
};

/* Takes "--name", "--name=value" or "--name value" from `*words`, and leaves that on the last word
 * used. A name must be spelt out, because any new option could break an abbreviation. */
static Exit takeOption(Arguments *arguments, char ***words, unsigned groups) {
    const char *word = strcmp(**words, "-h") == 0 ? "--help" : **words;
    const char *name = word + 2;
    const size_t length = word[1] == '-' ? strcspn(name, "=") : 0;
    const OptionRow row = Options_find(groups, name, length);
    if (row.name == NULL) {
        return Options_find(UINT_MAX, name, length).name != NULL
                   ? Messages_failUsage("this command has no --%.*s option", (int)length, name)
                   : Messages_failUsage("unknown option '%s'", word);
    }
    const char *value = name[length] == '=' ? name + length + 1 : NULL;
    if (row.value == NULL && value != NULL) {
        return Messages_failUsage("--%s takes no value", row.name);
    }
    if (value == NULL) {
        value = row.value != NULL ? *++*words : "";
    }
    arguments->values[row.option] = value;
    return value != NULL ? EXIT_DONE : Messages_failUsage("--%s needs a value", row.name);
}

Exit Arguments_parse(Arguments *arguments, int argc, char **argv, unsigned groups) {
    *arguments = (Arguments){.names = calloc((size_t)argc, sizeof(const char *))};
    if (arguments->names == NULL) {
        return Messages_check(CHUTES_OUT_OF_MEMORY);
    }
    bool optionsEnded = false;
    for (char **word = argv + 1; *word != NULL; word++) {
        if (optionsEnded || (*word)[0] != '-' || (*word)[1] == '\0') {
            arguments->names[arguments->nameCount++] = *word;
        } else if (strcmp(*word, "--") == 0) {
            optionsEnded = true;
        } else if (takeOption(arguments, &word, groups) != EXIT_DONE) {
            return EXIT_USAGE;
        }
    }
    return EXIT_DONE;
}

bool Arguments_checkConflicts(const Arguments *arguments) {
    for (size_t i = 0; i < sizeof CONFLICTS / sizeof CONFLICTS[0]; i++) {
        const Option *pair = CONFLICTS[i];
        if (Arguments_has(arguments, pair[0]) && Arguments_has(arguments, pair[1])) {
            Messages_failUsage("give --%s or --%s, not both", Options_get(pair[0]).name,
                               Options_get(pair[1]).name);
            return false;
        }
    }
    return true;
}

void Arguments_clear(Arguments *arguments) {
    free((void *)arguments->names);
}

bool Arguments_has(const Arguments *arguments, Option option) {
    return arguments->values[option] != NULL;
}

bool Arguments_isStdin(const Arguments *arguments, Option option) {
    return Arguments_has(arguments, option) && strcmp(arguments->values[option], "-") == 0;
}

bool Arguments_getNumber(const Arguments *arguments, Option option, uint64_t low, uint64_t high,
                         uint64_t *number) {
    const char *text = arguments->values[option];
    if (text == NULL ||
        (Digits_read(&text, number) && *text == '\0' && *number >= low && *number <= high)) {
        return true;
    }
    Messages_failUsage("--%s takes a whole number from %" PRIu64 " to %" PRIu64 ", not '%s'",
                       Options_get(option).name, low, high, arguments->values[option]);
    return false;
}

bool Arguments_getFraction(const Arguments *arguments, Option option, double *number) {
    static const double LARGEST = 1e6;
    const char *text = arguments->values[option];
    if (text == NULL) {
        return true;
    }
    char *end = NULL;
    *number = strtod(text, &end);
    if (text[strspn(text, "0123456789.eE+-")] == '\0' && *end == '\0' && *number >= 1e-12 &&
        *number <= LARGEST) {
        return true;
    }
    Messages_failUsage("--%s takes a number above 0 and up to %.0f, such as 7.5, not '%s'",
                       Options_get(option).name, LARGEST, text);
    return false;
}

bool Arguments_getInt(const Arguments *arguments, Option option, int low, int high, int *number) {
    uint64_t wide = (uint64_t)*number;
    const bool valid = Arguments_getNumber(arguments, option, (uint64_t)low, (uint64_t)high, &wide);
    if (valid) {
        *number = (int)wide;
    }
    return valid;
}

bool Arguments_getChoice(const Arguments *arguments, Option option, int *choice) {
    const char *value = arguments->values[option];
    const OptionRow row = Options_get(option);
    if (value == NULL) {
        return true;
    }
    *choice = chutes_WordList_find(row.choices, value);
    if (*choice < 0) {
        Prose listed = {0};
        for (int i = 0; chutes_WordList_get(row.choices, i).text[0] != '\0'; i++) {
            const char *joiner =
                chutes_WordList_get(row.choices, i + 1).text[0] != '\0' ? ", " : " or ";
            Prose_add(&listed, "%s%s", i > 0 ? joiner : "",
                      chutes_WordList_get(row.choices, i).text);
        }
        Messages_failUsage("--%s takes %s, not '%s'", row.name, Prose_get(&listed), value);
        Prose_clear(&listed);
    }
    return *choice >= 0;
}

Exit Arguments_getList(const Arguments *arguments, Option option, int low, int high, int **list,
                       int *count) {
    const char *text = arguments->values[option];
    *count = 0;
    *list = calloc(strlen(text) / 2 + 1, sizeof **list);
    if (*list == NULL) {
        return Messages_check(CHUTES_OUT_OF_MEMORY);
    }
    do {
        const char *item = text += strspn(text, " ");
        uint64_t number = 0;
        const bool read = Digits_read(&text, &number);
        text += strspn(text, " ");
        if (!read || (*text != ',' && *text != '\0') || number < (uint64_t)low ||
            number > (uint64_t)high) {
            return Messages_failUsage(
                "--%s takes numbers from %d to %d between commas, but item %d is '%.*s'",
                Options_get(option).name, low, high, *count + 1, (int)strcspn(item, ","), item);
        }
        (*list)[(*count)++] = (int)number;
    } while (*text++ == ',');
    return EXIT_DONE;
}
