#include "Arguments.h"

#include <getopt.h>
#include <inttypes.h>
#include <string.h>

#include "Digits.h"
#include "Prose.h"

/* getopt_long's codes: for an argument that is no option, and for any option in the table. */
enum {
    FOUND_NAME = 1,
    FOUND_OPTION = 256
};

static const struct option OPTIONS[OPTION_COUNT + 1] = {
    [OPTION_BOARD] = {"board", required_argument, NULL, FOUND_OPTION},
    [OPTION_SIZE] = {"size", required_argument, NULL, FOUND_OPTION},
    [OPTION_RULES] = {"rules", required_argument, NULL, FOUND_OPTION},
    [OPTION_OVERSHOOT] = {"overshoot", required_argument, NULL, FOUND_OPTION},
    [OPTION_AGAIN] = {"again", required_argument, NULL, FOUND_OPTION},
    [OPTION_DICE] = {"dice", required_argument, NULL, FOUND_OPTION},
    [OPTION_START] = {"start", required_argument, NULL, FOUND_OPTION},
    [OPTION_CHAIN] = {"chain", no_argument, NULL, FOUND_OPTION},
    [OPTION_PLAYERS] = {"players", required_argument, NULL, FOUND_OPTION},
    [OPTION_SEED] = {"seed", required_argument, NULL, FOUND_OPTION},
    [OPTION_ROLLS] = {"rolls", required_argument, NULL, FOUND_OPTION},
    [OPTION_MAX_ROLLS] = {"max-rolls", required_argument, NULL, FOUND_OPTION},
    [OPTION_AUTO] = {"auto", no_argument, NULL, FOUND_OPTION},
    [OPTION_JSON] = {"json", no_argument, NULL, FOUND_OPTION},
    [OPTION_FORMAT] = {"format", required_argument, NULL, FOUND_OPTION},
    [OPTION_AT] = {"at", required_argument, NULL, FOUND_OPTION},
    [OPTION_CSV] = {"csv", no_argument, NULL, FOUND_OPTION},
    [OPTION_MATRIX] = {"matrix", no_argument, NULL, FOUND_OPTION},
    [OPTION_GAMES] = {"games", required_argument, NULL, FOUND_OPTION},
    [OPTION_THREADS] = {"threads", required_argument, NULL, FOUND_OPTION},
    [OPTION_HELP] = {"help", no_argument, NULL, FOUND_OPTION},
    [OPTION_VERSION] = {"version", no_argument, NULL, FOUND_OPTION},
};

/* The option that a word spells out in full, or OPTION_COUNT. getopt_long would also take an
 * abbreviation, which any new option could break. */
static Option findOption(const char *word) {
    if (strcmp(word, "-h") == 0) {
        return OPTION_HELP;
    }
    Option option = 0;
    const size_t length = strcspn(word, "=");
    while (option < OPTION_COUNT &&
           !(strncmp(word, "--", 2) == 0 && length - 2 == strlen(OPTIONS[option].name) &&
             strncmp(word + 2, OPTIONS[option].name, length - 2) == 0)) {
        option++;
    }
    return option;
}

static Exit takeOption(Arguments *arguments, const char *word, int code, unsigned allowed) {
    const Option option = findOption(word);
    if (option == OPTION_COUNT) {
        return Messages_failUsage("unknown option '%.100s'", word);
    }
    if ((allowed & WITH(option)) == 0) {
        return Messages_failUsage("this command has no --%s option", OPTIONS[option].name);
    }
    if (code == ':' || code == '?') {
        return Messages_failUsage("--%s %s value", OPTIONS[option].name,
                                  code == ':' ? "needs a" : "takes no");
    }
    arguments->values[option] = OPTIONS[option].has_arg == no_argument ? "" : optarg;
    return EXIT_DONE;
}

Exit Arguments_parse(Arguments *arguments, int argc, char **argv, unsigned allowed) {
    *arguments = (Arguments){.names = calloc((size_t)argc, sizeof(const char *))};
    if (arguments->names == NULL) {
        return Messages_check(CHUTES_OUT_OF_MEMORY);
    }
    Exit exit = EXIT_DONE;
    while (exit == EXIT_DONE) {
        const char *word = argv[optind];
        /* '-' keeps the arguments in order, and ':' leaves the messages to us. */
        const int code = getopt_long(argc, argv, "-:h", OPTIONS, NULL);
        if (code == -1) {
            break;
        }
        if (code == FOUND_NAME) {
            arguments->names[arguments->nameCount++] = optarg;
        } else {
            exit = takeOption(arguments, word, code, allowed);
        }
    }
    while (optind < argc) { /* after "--" */
        arguments->names[arguments->nameCount++] = argv[optind++];
    }
    return exit;
}

void Arguments_clear(Arguments *arguments) {
    free((void *)arguments->names);
}

bool Arguments_has(const Arguments *arguments, Option option) {
    return arguments->values[option] != NULL;
}

bool Arguments_checkExclusive(const Arguments *arguments, unsigned options) {
    const char *earlier = NULL;
    for (Option option = 0; option < OPTION_COUNT; option++) {
        if ((options & WITH(option)) == 0 || !Arguments_has(arguments, option)) {
            continue;
        }
        if (earlier != NULL) {
            Messages_failUsage("give --%s or --%s, not both", earlier, OPTIONS[option].name);
            return false;
        }
        earlier = OPTIONS[option].name;
    }
    return true;
}

bool Arguments_getNumber(const Arguments *arguments, Option option, uint64_t low, uint64_t high,
                         uint64_t *number) {
    const char *text = arguments->values[option];
    if (text == NULL ||
        (Digits_read(&text, number) && *text == '\0' && *number >= low && *number <= high)) {
        return true;
    }
    Messages_failUsage("--%s takes a whole number from %" PRIu64 " to %" PRIu64 ", not '%.100s'",
                       OPTIONS[option].name, low, high, arguments->values[option]);
    return false;
}

bool Arguments_getInt(const Arguments *arguments, Option option, int low, int high, int *number) {
    uint64_t wide = (uint64_t)*number;
    const bool valid = Arguments_getNumber(arguments, option, (uint64_t)low, (uint64_t)high, &wide);
    *number = valid ? (int)wide : *number;
    return valid;
}

bool Arguments_getChoice(const Arguments *arguments, Option option, const char *const *choices,
                         int *choice) {
    const char *value = arguments->values[option];
    Prose listed = {0};
    for (int i = 0; value != NULL && choices[i] != NULL; i++) {
        if (strcmp(value, choices[i]) == 0) {
            *choice = i;
            return true;
        }

        const char *joiner = i == 0 ? "" : choices[i + 1] != NULL ? ", " : " or ";
        Prose_add(&listed, "%s%s", joiner, choices[i]);
    }
    if (value != NULL) {
        Messages_failUsage("--%s takes %s, not '%.100s'", OPTIONS[option].name, listed.text, value);
    }
    return value == NULL;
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
                OPTIONS[option].name, low, high, *count + 1, (int)strcspn(item, ","), item);
        }
        (*list)[(*count)++] = (int)number;
    } while (*text++ == ',');
    return EXIT_DONE;
}
