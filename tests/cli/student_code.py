"""Code that students write: mistakes that the driver must name, and games that it must pass."""
import importlib
import re
import sys
from typing import NamedTuple

from support import ROOT

sys.path.append(str(ROOT / "tools"))
skeleton = importlib.import_module("skeleton")


class Mistake(NamedTuple):
    name: str  # of the class
    right: str
    wrong: str
    said: str  # what the driver's failure must say
    costs: str = ""  # the items that it loses; a hand-in has no say in Die or ArrayQueue
    above: str = ""  # what it adds above the class's struct

    def make(self):
        source = (ROOT / f"src/{self.name}.c").read_text()
        assert self.right in source, self.right
        source = source.replace(self.right, self.wrong)
        return source.replace("\n\n", f"\n\n{self.above}\n", 1)


GAME = "ChutesAndLaddersGame"
REQUEUE = "status = ArrayQueue_enqueue(game->players, player);"
ROLL = "const int landed = Player_rollDieAndMove(player);"
RESET = "const ChutesStatus status = lineUpPlayers(game);"
NEW_PLAYER = "**player = (Player){.name = NULL, .position = 0, .die = Die_make()};"
DEFAULT_PLAYER = 'return Player_newNamed(player, "no name");'
WHILE = "    while (game->winner == NULL && status == CHUTES_OK) {"
TURNS = "FAILED.*_playGame has each player roll their own die in turn"
JUMPS = r"FAILED at square \d+, where a \d must lead to \d+: .*_playGame takes every chute"
CONGRATULATIONS = 'FAILED: .*_playGame prints "Congratulations"'
NEW_GAME = "*made = (ChutesAndLaddersGame){.numberOfPlayers = numberOfPlayers};"
STRAY = r"FAILED at a stray call of rand\(\) or srand\(\): "
ROLLING = "rollDieAndMove"
ALL_OF_PLAYER = "newPlayer copy assign rollDieAndMove"
LEAK = "^run: the asserts passed, but there is a leak: "

MISTAKES = [
    Mistake("Die", "% SIDES + 1", "% SIDES", r"at roll \d+, which gave 0: Die_roll"),
    Mistake("Die", "% SIDES + 1", "% 5 + 1", "at face 6, which came up 0 times"),
    Mistake(
        "Die", "return Die_makeRigged(", "srand(1); return Die_makeRigged(", STRAY + "Die_make "
    ),
    Mistake(
        "Die",
        "if (die->rig == NULL) {",
        "static int n; if (!n++) srand(1); if (die->rig == NULL) {",
        "Die_roll leaves srand",
    ),
    Mistake(
        "GameBoard", "{47, 26}", "{47, 25}", "47, which must lead to 26: GameBoard_build", "board"
    ),
    Mistake(
        "GameBoard", "position < 0", "position <= 0", "square 0, .*checkChutesLadders", "board"
    ),
    Mistake("GameBoard", ">= BOARD_SIZE", ">= 100", "square 100, .*checkChutesLadders", "board"),
    Mistake("GameBoard", "position < 0 || ", "", "(?s)overflow.*checkChutesLadders", "bounds"),
    Mistake(
        "GameBoard",
        "position < 0 || position >= BOARD_SIZE",
        "position == -1 || position == 101",
        "(?s)overflow.*checkChutesLadders",
        "bounds",
    ),
    Mistake(
        "GameBoard",
        "squares[BOARD_SIZE]",
        "squares[100]",
        "(?s)GameBoard.c.*GameBoard_new",
        "board bounds",
    ),
    Mistake(
        "GameBoard",
        "    free(board);",
        "",
        LEAK + "GameBoard_free lost memory of the GameBoard",
        "board",
    ),
    Mistake(
        "GameBoard",
        "*newPosition =",
        "exit(0); *newPosition =",
        r"exit\(\): GameBoard_check",
        "board bounds",
    ),
    Mistake("GameBoard", "    free(board);", "_Exit(0);", "early.* GameBoard_check", "board"),
    Mistake(
        "Player",
        ".position = 0",
        ".position = 1",
        "FAILED: Player_newNamed makes a player on",
        "newPlayer",
    ),
    Mistake(
        "Player",
        NEW_PLAYER,
        "(*player)->name = NULL; (*player)->position = 0;",
        "Named.*new die",
        "newPlayer",
    ),
    Mistake(
        "Player",
        NEW_PLAYER,
        "(*player)->position = 0; (*player)->die = Die_make();",
        "Player_newNamed makes a player",
        "newPlayer",
    ),
    Mistake(
        "Player",
        ", .die = Die_make()",
        "",
        "FAILED: Player_newNamed .* with a new die",
        "newPlayer",
    ),
    Mistake(
        "Player",
        DEFAULT_PLAYER,
        'Player_newNamed(player, "no name"); (*player)->position = 1; return CHUTES_OK;',
        "FAILED: Player_new makes a player on square 0",
        "newPlayer",
    ),
    Mistake(
        "Player", "newPosition <=", "newPosition <", "94, with a roll of 6: Player_roll", ROLLING
    ),
    Mistake(
        "Player", "newPosition <= WINNING_SQUARE", "1", "95, with a roll of 6: Player_roll", ROLLING
    ),
    Mistake(
        "Player",
        "Die_roll(&player->die);",
        "(Die_roll(&player->die), Die_roll(&player->die));",
        "(?s)rolls == 1.*Player_rollDieAndMove rolls once",
        ROLLING,
    ),
    Mistake(
        "Player",
        "const int newPosition",
        "srand(1); int newPosition",
        STRAY + "Player_roll",
        ROLLING,
    ),
    Mistake(
        "Player", "copyAllButName(*copy, original);", "**copy = *original;", "Player_copy", "copy"
    ),
    Mistake(
        "Player",
        "copyAllButName(*copy, original);",
        "(*copy)->position = original->position;"
        "(*copy)->die.faceValue = original->die.faceValue;",
        "FAILED: Player_copy",
        "copy",
    ),
    Mistake(
        "Player", "target->position = source->position;", "", "FAILED: Player_copy", "copy assign"
    ),
    Mistake("Player", "target->die = source->die;", "", "FAILED: Player_copy", "copy assign"),
    Mistake(
        "Player",
        "copyAllButName(target, source);",
        "*target = *source;",
        "FAILED: Player_assign",
        "assign",
    ),
    Mistake(
        "Player",
        "    char *copy = malloc(size);",
        "free(player->name); player->name = NULL; char *copy = malloc(size);",
        "(?s)use-after-free.*Player_assign",
        "assign",
    ),
    Mistake(
        "Player",
        "        free(player->name);",
        "",
        LEAK + "Player_free lost a player's name",
        "newPlayer",
    ),
    Mistake(
        "Player",
        "/* The one step",
        "if (target != source) target->name = NULL; /*",
        LEAK + "Player_assign or Player_free lost a player's name",
        "assign",
    ),
    Mistake(
        "Player",
        "return player->die;",
        "return Die_make();",
        "FAILED: Player_setDie .* Player_getDie",
        ALL_OF_PLAYER,
    ),
    Mistake("Player", "player->die = die;", "", "FAILED: Player_setDie", ALL_OF_PLAYER),
    Mistake(
        "Player", "player->position = position;", "", "FAILED: Player_setPosition", ALL_OF_PLAYER
    ),
    Mistake(
        "ArrayQueue", "slots[slotAt(queue, i)]", "slots[i]", r"size \d.*: ArrayQueue is first in"
    ),
    Mistake("ArrayQueue", " % queue->capacity", "", "(?s)overflow.*ArrayQueue_enqueue"),
    Mistake(
        "ArrayQueue", "queue->size == 0", "queue->size % queue->capacity == 0", "3: ArrayQueue"
    ),
    Mistake("ArrayQueue", "if (ArrayQueue_empty(queue))", "if (0)", "FAILED: ArrayQueue_front"),
    Mistake(
        "ArrayQueue", "offset < queue->size", "offset <= queue->size", "3: ArrayQueue is first"
    ),
    Mistake(
        "ArrayQueue", "queue->front", "front", "ArrayQueue shares", above="static unsigned front;"
    ),
    Mistake(
        GAME, "player, TEAM[seat - 1]", "player, TEAM[0]", "seat 2 of 2: .*_newWith", "newGame"
    ),
    Mistake(
        GAME, "= numberOfPlayers}", "= MIN_NUMBER_OF_PLAYERS}", "seat 1 of 1: .*_newWith", "newGame"
    ),
    Mistake(
        GAME,
        "seat <= numberOfPlayers;",
        "seat < numberOfPlayers;",
        "_newWithPlayers",
        "newGame getNumberOfPlayers",
    ),
    Mistake(GAME, NEW_GAME, NEW_GAME + "srand(1);", STRAY + ".*_newWithPlayers", "newGame"),
    Mistake(
        GAME,
        NEW_GAME,
        "made->players = NULL; made->numberOfPlayers = numberOfPlayers;",
        '_getWinner gives "no winner"',
        "newGame",
    ),
    Mistake(GAME, "game->winner != NULL ?", "1 ?", '_getWinner gives "no winner"', "newGame"),
    Mistake(
        GAME,
        "        Player_free(player);\n    }",
        "}",
        LEAK + "ChutesAndLaddersGame_free lost a Player, allocated by Player_newNamed at src/Pl",
        "destructor",
    ),
    Mistake(
        GAME, "GameBoard_free(game->board);", "", LEAK + r"\w+_free lost a GameBoard", "destructor"
    ),
    Mistake(
        GAME,
        "Player_free(game->winner);\n        GameBoard",
        "GameBoard",
        LEAK + r"\w+_playGame or \w+_free lost a Player",
        "destructor",
    ),
    Mistake(
        GAME, "free(game);", "free(game); free(game);", "(?s)double-free.*_free frees", "destructor"
    ),
    Mistake(
        GAME, RESET, "const ChutesStatus status = CHUTES_OK;", "FAILED.*_resetGame", "resetGame"
    ),
    Mistake(
        GAME, RESET, "if (!game->winner) return CHUTES_OK;" + RESET, "D.*_resetGame", "resetGame"
    ),
    Mistake(GAME, RESET, "srand(1);" + RESET, STRAY + ".*_resetGame", "resetGame"),
    Mistake(
        GAME,
        RESET,
        "game->players = NULL;" + RESET,
        LEAK + r"\w+_resetGame or .* an ArrayQueue",
        "resetGame",
    ),
    Mistake(GAME, "game->winner = NULL;", "", "_resetGame", "resetGame"),
    Mistake(
        GAME,
        RESET,
        RESET + "Player *p; ArrayQueue_dequeue(game->players, &p);"
        "ArrayQueue_enqueue(game->players, p);",
        "seat 1 of 2: .*_resetGame",
        "resetGame",
    ),
    Mistake(
        GAME, WHILE, "for (int n = 0; n < 20 && game->winner == NULL; n++) {", TURNS, "playGame"
    ),
    Mistake(GAME, "game->winner = player;", "game->winner = player;" + REQUEUE, TURNS, "playGame"),
    Mistake(GAME, "Player_setPosition(player, square);", "", JUMPS, "playGame"),
    Mistake(GAME, "if (square != landed)", "if (square > landed)", JUMPS, "playGame"),
    Mistake(GAME, "if (square == WIN", "if (landed == WIN", JUMPS, "playGame"),
    Mistake(GAME, "square == WINNING_SQUARE", "square >= 99", TURNS, "playGame"),
    Mistake(GAME, "game->winner = player;", "", TURNS, "playGame"),
    Mistake(GAME, REQUEUE, "", TURNS, "playGame"),
    Mistake(GAME, REQUEUE, REQUEUE * 2, TURNS, "playGame"),
    Mistake(GAME, ROLL, "Player_rollDieAndMove(player);" + ROLL, TURNS, "playGame"),
    Mistake(
        GAME,
        ROLL,
        "int landed = from + rand() % 6 + 1; if (landed > 100) landed = from;"
        "Player_setPosition(player, landed);",
        TURNS,
        "playGame",
    ),
    Mistake(GAME, WHILE, "srand(7);" + WHILE, STRAY + ".*_playGame", "playGame"),
    Mistake(
        GAME, WHILE, "exit(0);" + WHILE, r"FAILED at a call of exit\(\): .*_playGame", "playGame"
    ),
    Mistake(
        GAME, "= printCongratulations(out, player)", "= CHUTES_OK", CONGRATULATIONS, "playGame"
    ),
    Mistake(
        GAME, REQUEUE, "printCongratulations(out, player);" + REQUEUE, CONGRATULATIONS, "playGame"
    ),
    Mistake(
        GAME,
        "ions(out, player)",
        "ions(out, ArrayQueue_peek(game->players, 0))",
        CONGRATULATIONS,
        "playGame",
    ),
    Mistake(
        GAME,
        "return game->numberOfPlayers;",
        "return (int)ArrayQueue_size(game->players);",
        "_getNumberOfPlayers counts the winner",
        "getNumberOfPlayers",
    ),
    Mistake(
        GAME,
        "return game->numberOfPlayers;",
        "static int count; return count = count ? count : game->numberOfPlayers;",
        "_getNumberOfPlayers gives each game its own",
        "getNumberOfPlayers",
    ),
]

# Endless loops: a silent one, and ones that print to `out` and to each standard stream.
ENDLESS = [
    ("GameBoard", "square++) {", "square += 0) {", "after 10 seconds.*GameBoard_buildBoard"),
    (GAME, WHILE, 'while (out) fputs("turn\\n", out);' + WHILE, "megabytes.*_playGame"),
    (GAME, RESET, 'while (game) puts("reset");' + RESET, "megabytes.*_resetGame"),
    (GAME, "*game = NULL;", 'for (;;) fputs("a new game", stderr);', "megabytes.*_newWithPlayers"),
]

# Matches playGame's first line, and then the body that each of LITERAL_GAMES replaces.
PLAY_GAME = r"(ChutesStatus ChutesAndLaddersGame_playGame[^\n]*\n).*?(?=\n}\n)"
LITERAL_GAMES = [
    f"""for (;;) {{
        Player *player;
        int square;
        ArrayQueue_dequeue(game->players, &player);
        int landed = Player_rollDieAndMove(player);
        GameBoard_checkChutesLadders(game->board, landed, &square);
        if (square != landed) Player_setPosition(player, square);
        const char *name = Player_getName(player);
        {each_turn}
        if (square == 100) {{ game->winner = player; {at_the_end} return CHUTES_OK; }}
        ArrayQueue_enqueue(game->players, player);
    }}"""
    for each_turn, at_the_end in [
        ("", r'fprintf(out, "Congratulations, %s!\n", name);'),
        (r'printf("%s: %d\n", name, square);', r'fprintf(out, "%s wins. CONGRATS!\nBye", name);'),
        ("", r'fprintf(out, "%s, congratulations! Better luck next time, Rex.", name);'),
        ("", r'fprintf(out, "Congratulations to the winning player of this game!\n%s\n", name);'),
        ('if (square > landed) fputs("Congrats, a ladder!", out);', 'fputs("congrats", out);'),
    ]
]


def list_literal_games():
    """The game's source, with each of those bodies in place of ours."""
    ours = (ROOT / f"src/{GAME}.c").read_text()
    for body in LITERAL_GAMES:
        theirs, count = re.subn(PLAY_GAME, lambda start: start[1] + body, ours, flags=re.S)
        assert count == 1
        yield theirs


def fill_in(source, function):
    """Puts our function in place of a blank one. The first also brings our struct and helpers."""
    ours = (ROOT / f"src/{function.partition('_')[0]}.c").read_text()
    definition = rf"(?ms)^\w[^\n]* {function}\(.*?^}}\n"
    if "TO DO: replace this" in source or ("static" not in source and "static" in ours):
        struct = r"(?ms)^struct \w+ {.*?^};\n"
        helpers = re.findall(r"(?ms)^static (?:[^\n]*;|.*?^};?)$", ours)
        source = re.sub(struct, lambda _: re.search(struct, ours)[0] + "\n".join(helpers), source)
    return re.sub(definition, lambda _: re.search(definition, ours)[0], source)
