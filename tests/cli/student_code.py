"""Code that students write: mistakes that the driver must name, and games that it must pass."""
import importlib
import re
import sys
from typing import NamedTuple

from support import ROOT

sys.path.append(str(ROOT / "tools"))
skeleton = importlib.import_module("skeleton")
coursework = importlib.import_module("coursework")
ASSIGNMENT = coursework.read_assignment()
SKELETON = {path: content.decode() for path, content in skeleton.make_pack(ASSIGNMENT).items()}


class Mistake(NamedTuple):
    name: str  # of the class
    right: str
    wrong: str
    said: str  # what the driver's failure must say
    costs: str = ""  # the points that it loses; a mistake in Die or ArrayQueue loses none
    above: str = ""  # what it adds above the class's struct

    def make(self):
        source = (ROOT / f"src/{self.name}.c").read_text()
        assert self.right in source, self.right
        source = source.replace(self.right, self.wrong)
        return source.replace("\n\n", f"\n\n{self.above}\n", 1)


GAME = "ChutesAndLaddersGame"
REQUEUE = "ArrayQueue_enqueue(game->players, player);"
ROLL = "const int landed = Player_rollDieAndMove(player);"
RESET = "const ChutesStatus status = lineUpPlayers(game);"
NEW_PLAYER = "**player = (Player){.name = NULL, .position = 0, .die = Die_make()};"
DEFAULT_PLAYER = 'return Player_newNamed(player, "no name");'
WHILE = "    while (game->winner == NULL && status == CHUTES_OK) {"
TURNS = "FAILED.*_playGame has each player roll their own die in turn"
JUMPS = r"FAILED at (square \d+, where a \d must lead to|a game).*_playGame takes every chute"
CONGRATULATIONS = 'FAILED: .*_playGame prints "Congratulations"'
NEW_GAME = "*made = (ChutesAndLaddersGame){.numberOfPlayers = numberOfPlayers};"
STRAY = r"FAILED at a stray call of rand\(\) or srand\(\): "
ROLLING = "rollDieAndMove-10"
ALL_OF_PLAYER = "newPlayer-5 copy-10 assign-10 rollDieAndMove-10"
LEAK = "^run: the asserts passed, but memory is never freed that was allocated by "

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
        "GameBoard",
        "{47, 26}",
        "{47, 25}",
        "47, which leads to 25, not 26: GameBoard_build",
        "board-5",
    ),
    Mistake(
        "GameBoard", "position < 0", "position <= 0", "square 0: .*checkChutesLadders", "board-5"
    ),
    Mistake("GameBoard", ">= BOARD_SIZE", ">= 100", "square 100: .*checkChutesLadders", "board-5"),
    Mistake("GameBoard", "position < 0 || ", "", "(?s)overflow.*checkChutesLadders", "bounds-5"),
    Mistake(
        "GameBoard",
        "position < 0 || position >= BOARD_SIZE",
        "position == -1 || position == 101",
        "(?s)overflow.*checkChutesLadders",
        "bounds-5",
    ),
    Mistake(
        "GameBoard",
        "squares[BOARD_SIZE]",
        "squares[100]",
        "(?s)GameBoard.c.*GameBoard_new",
        "board-15",
    ),
    Mistake(
        "GameBoard",
        "    free(board);",
        "",
        LEAK + r"GameBoard_new at src/GameBoard.c:\d+",
        "board-5",
    ),
    Mistake(
        "GameBoard",
        "*newPosition =",
        "exit(0); *newPosition =",
        r"exit\(\): GameBoard_check",
        "board-15 bounds-5",
    ),
    Mistake("GameBoard", "    free(board);", "_Exit(0);", "early.* GameBoard_check", "board-5"),
    Mistake(
        "Player",
        ".position = 0",
        ".position = 1",
        "FAILED: Player_newNamed makes a player on",
        "newPlayer-5",
    ),
    Mistake(
        "Player",
        NEW_PLAYER,
        "(*player)->name = NULL; (*player)->position = 0;",
        "Named.*new die",
        "newPlayer-5",
    ),
    Mistake(
        "Player",
        NEW_PLAYER,
        "(*player)->position = 0; (*player)->die = Die_make();",
        "Player_newNamed makes a player",
        "newPlayer-5",
    ),
    Mistake(
        "Player",
        ", .die = Die_make()",
        "",
        "FAILED: Player_newNamed .* with a new die",
        "newPlayer-5",
    ),
    Mistake(
        "Player",
        DEFAULT_PLAYER,
        'Player_newNamed(player, "no name"); (*player)->position = 1; return CHUTES_OK;',
        "FAILED: Player_new makes a player on square 0",
        "newPlayer-5",
    ),
    Mistake(
        "Player",
        "newPosition <=",
        "newPosition <",
        "94, where a 6 leads to 94, not 100: Player_roll",
        ROLLING,
    ),
    Mistake(
        "Player",
        "newPosition <= WINNING_SQUARE",
        "1",
        "95, where a 6 leads to 101, not 95: Player_roll",
        ROLLING,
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
        "Player",
        "copyAllButName(*copy, original);",
        "**copy = *original;",
        "Player_copy",
        "copy-10",
    ),
    Mistake(
        "Player",
        "copyAllButName(*copy, original);",
        "(*copy)->position = original->position;"
        "(*copy)->die.faceValue = original->die.faceValue;",
        "FAILED: Player_copy",
        "copy-10",
    ),
    Mistake(
        "Player",
        "target->position = source->position;",
        "",
        "FAILED: Player_copy",
        "copy-10 assign-10",
    ),
    Mistake("Player", "target->die = source->die;", "", "FAILED: Player_copy", "copy-10 assign-10"),
    Mistake(
        "Player",
        "copyAllButName(target, source);",
        "*target = *source;",
        "FAILED: Player_assign",
        "assign-10",
    ),
    Mistake(
        "Player",
        "    char *copy = malloc(size);",
        "free(player->name); player->name = NULL; char *copy = malloc(size);",
        "(?s)use-after-free.*Player_assign",
        "assign-10",
    ),
    Mistake(
        "Player",
        "        free(player->name);",
        "",
        LEAK + "Player_setName",
        "newPlayer-5",
    ),
    Mistake(
        "Player",
        "/* The one step",
        "if (target != source) target->name = NULL; /*",
        LEAK + "Player_setName.*testAssign",
        "assign-10",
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
        GAME,
        "player, TEAM[seat - 1]",
        "player, TEAM[0]",
        'seat 2 of 2, who is "Player 1", not "Player 2": .*_newWith',
        "newGame-6",
    ),
    Mistake(
        GAME,
        "= numberOfPlayers}",
        "= MIN_NUMBER_OF_PLAYERS}",
        "a game of 1, whose queue has 2 players: .*_newWith",
        "newGame-4",
    ),
    Mistake(
        GAME,
        "seat <= numberOfPlayers;",
        "seat < numberOfPlayers;",
        "_newWithPlayers",
        "newGame-10",
    ),
    Mistake(GAME, NEW_GAME, NEW_GAME + "srand(1);", STRAY + ".*_newWithPlayers", "newGame-6"),
    Mistake(
        GAME,
        NEW_GAME,
        "made->players = NULL; made->numberOfPlayers = numberOfPlayers;",
        '_getWinner gives "no winner"',
        "newGame-6",
    ),
    Mistake(GAME, "game->winner != NULL ?", "1 ?", '_getWinner gives "no winner"', "newGame-6"),
    Mistake(
        GAME,
        "        Player_free(player);\n    }",
        "}",
        LEAK + "Player_newNamed at src/Player.c.*called from newPlayer",
        "destructor-5",
    ),
    Mistake(GAME, "GameBoard_free(game->board);", "", LEAK + "GameBoard_new", "destructor-5"),
    Mistake(
        GAME,
        "Player_free(game->winner);\n        GameBoard",
        "GameBoard",
        LEAK + "Player_newNamed",
        "destructor-5",
    ),
    Mistake(
        GAME,
        "free(game);",
        "free(game); free(game);",
        "(?s)double-free.*_free frees",
        "destructor-5",
    ),
    Mistake(
        GAME, RESET, "const ChutesStatus status = CHUTES_OK;", "FAILED.*_resetGame", "resetGame-5"
    ),
    Mistake(
        GAME, RESET, "if (!game->winner) return CHUTES_OK;" + RESET, "D.*_resetGame", "resetGame-5"
    ),
    Mistake(GAME, RESET, "srand(1);" + RESET, STRAY + ".*_resetGame", "resetGame-5"),
    Mistake(
        GAME,
        RESET,
        "game->players = NULL;" + RESET,
        LEAK + "ArrayQueue_new",
        "resetGame-5",
    ),
    Mistake(GAME, "game->winner = NULL;", "", "_resetGame", "resetGame-5"),
    Mistake(
        GAME,
        RESET,
        RESET + "Player *p; ArrayQueue_dequeue(game->players, &p);"
        "ArrayQueue_enqueue(game->players, p);",
        "seat 1 of 2, .*_resetGame",
        "resetGame-5",
    ),
    Mistake(
        GAME, WHILE, "for (int n = 0; n < 20 && game->winner == NULL; n++) {", TURNS, "playGame-20"
    ),
    Mistake(
        GAME, "game->winner = player;", "game->winner = player;" + REQUEUE, TURNS, "playGame-3"
    ),
    Mistake(GAME, "Player_setPosition(player, square);", "", JUMPS, "playGame-6"),
    Mistake(GAME, "if (square != landed)", "if (square > landed)", JUMPS, "playGame-6"),
    Mistake(GAME, "if (square == WIN", "if (landed == WIN", JUMPS, "playGame-6"),
    Mistake(GAME, "square == WINNING_SQUARE", "square >= 99", TURNS, "playGame-8"),
    Mistake(GAME, "game->winner = player;", "", TURNS, "playGame-14"),
    Mistake(GAME, REQUEUE, "CHUTES_OK;", TURNS, "playGame-20"),
    Mistake(GAME, REQUEUE, REQUEUE * 2, TURNS, "playGame-11"),
    Mistake(GAME, ROLL, "Player_rollDieAndMove(player);" + ROLL, TURNS, "playGame-14"),
    Mistake(
        GAME,
        ROLL,
        "int landed = from + rand() % 6 + 1; if (landed > 100) landed = from;"
        "Player_setPosition(player, landed);",
        TURNS,
        "playGame-8",
    ),
    Mistake(GAME, WHILE, "srand(7);" + WHILE, STRAY + ".*_playGame", "playGame-8"),
    Mistake(
        GAME, WHILE, "exit(0);" + WHILE, r"FAILED at a call of exit\(\): .*_playGame", "playGame-20"
    ),
    Mistake(
        GAME, "= printCongratulations(out, player)", "= CHUTES_OK", CONGRATULATIONS, "playGame-3"
    ),
    Mistake(
        GAME, REQUEUE, REQUEUE + "printCongratulations(out, player);", CONGRATULATIONS, "playGame-3"
    ),
    Mistake(
        GAME,
        "ions(out, player)",
        "ions(out, ArrayQueue_peek(game->players, 0))",
        CONGRATULATIONS,
        "playGame-3",
    ),
    Mistake(
        GAME,
        "return game->numberOfPlayers;",
        "return (int)ArrayQueue_size(game->players);",
        "_getNumberOfPlayers counts the winner",
        "getNumberOfPlayers-5",
    ),
    Mistake(
        GAME,
        "return game->numberOfPlayers;",
        "static int count; return count = count ? count : game->numberOfPlayers;",
        "_getNumberOfPlayers gives each game its own",
        "getNumberOfPlayers-5",
    ),
    Mistake(
        "Player",
        "Player_setName(*player, name);",
        "CHUTES_OK; (*player)->name = strcpy(malloc(sizeof name), name);",
        "(?s)overflow.*Player_newNamed",
        "newPlayer-5",
    ),
    Mistake(
        "Player",
        "Player_setName(target, source->name);",
        "CHUTES_OK; char *name = strcpy(malloc(sizeof name), source->name);"
        "free(target->name); target->name = name;",
        "(?s)overflow.*Player_assign",
        "assign-10",
    ),
    Mistake(
        GAME,
        "char name[32];\n    snprintf(name, sizeof name,",
        "char name[9]; sprintf(name,",
        "(?s)overflow.*_newWithPlayers",
        "newGame-4",
    ),
    Mistake(
        GAME, WHILE, "for (int n = 0; n < 300 && game->winner == NULL; n++) {", TURNS, "playGame-8"
    ),
    Mistake(GAME, WHILE, "ChutesAndLaddersGame_resetGame(game);" + WHILE, TURNS, "playGame-8"),
    Mistake(GAME, ROLL, ROLL + "char *lost = malloc(9); *lost = 0;", LEAK, "playGame-3"),
    Mistake(GAME, NEW_GAME, NEW_GAME + "char *lost = malloc(9); *lost = 0;", LEAK, "newGame-6"),
    Mistake(
        GAME,
        "game->winner = player;",
        "Player *first = ArrayQueue_peek(game->players, 0); game->winner = player;"
        "if (first) Player_setName(player, Player_getName(first));",
        "_playGame keeps the winner",
        "playGame-6",
    ),
    Mistake(
        GAME,
        "return Player_newNamed(player, name);",
        "return Player_newNamed(player, copyOf(name));",
        "(?s)(use-after-return|null pointer|SEGV).*_newWithPlayers",
        "newGame-4",
        above="#include <string.h>\n"
        "static char *copyOf(char *s) { char c[32]; strcpy(c, s); return c; }",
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
