/* All that a word or a mark can mean to the reader. A form is known if it is made of the right
 * meanings, so they are bits, which make sets. */
#ifndef CHUTES_VOCABULARY_H
#define CHUTES_VOCABULARY_H

#include <stdbool.h>
#include <stdint.h>

#include "formats/text/Excerpt.h"

/* What names a column of questions or of answers, in a sheet or on the page. A heading may have one
 * of the words among others, as "Correct answer" does. The rest count only as a whole cell. */
#define QUESTION_WORD "question pregunta frage domanda pergunta vraag pertanyaan soal"
#define QUESTION_WORDS QUESTION_WORD " questions preguntas fragen domande perguntas vragen"
#define ANSWER_WORDS                                                                               \
    "answer answers solution réponse réponses rÉponse reponse respuesta respuestas antwort "    \
    "antworten lösung risposta risposte resposta respostas antwoord antwoorden jawaban"
#define TASK_WORDS "words task tasks challenge challenges sums problem problems quiz"
#define QUESTION_CELLS "q front term terms sum word clue clues prompt " TASK_WORDS
#define ANSWER_CELLS "a back definition definitions result results solutions meaning translation"

typedef uint64_t Meanings;

#define NUMBER (1ULL << 0)
#define SIGNED (1ULL << 1)     /* +19, -13 */
#define BAD_NUMBER (1ULL << 2) /* 4.5, 1,000 */
#define AREA (1ULL << 3)       /* 6x5, whose number is 30 */
#define THROW (1ULL << 4)      /* 2d6 */
#define NAME (1ULL << 5)       /* with digits, and yet no number: 3B, 1st, 2026-01-05 */
#define SEPARATOR (1ULL << 6)  /* , ; | */
#define STOP (1ULL << 7)       /* . ! */
#define QUERY (1ULL << 8)      /* ? */
#define COLON (1ULL << 9)      /* : = */
#define DASH (1ULL << 10)
#define ARROW (1ULL << 11)
#define OPEN (1ULL << 12) /* a bracket */
#define CLOSE (1ULL << 13)
#define SYMBOL (1ULL << 14)  /* any other mark */
#define UNKNOWN (1ULL << 15) /* a word that is in no list */
#define FILLER (1ULL << 16)  /* says nothing, so the lexer drops it */
#define ARTICLE (1ULL << 17) /* likewise, but "a 6" is a roll */
#define SPELT (1ULL << 18)   /* a number in letters */
#define LADDER (1ULL << 19)
#define CHUTE (1ULL << 20)
#define JUMPS (1ULL << 21) /* either kind, as is "snakes and ladders" */
#define UP (1ULL << 22)
#define DOWN (1ULL << 23)
#define FROM (1ULL << 24)
#define START (1ULL << 25)
#define TO (1ULL << 26)
#define FINISH (1ULL << 27)
#define TOP (1ULL << 28)
#define BOTTOM (1ULL << 29)
#define BETWEEN (1ULL << 30)
#define AND (1ULL << 31)
#define MOVE (1ULL << 32)
#define LAND (1ULL << 33)
#define BACK (1ULL << 34)
#define FORWARD (1ULL << 35)
#define LENGTH (1ULL << 36)
#define SQUARE (1ULL << 37)
#define SQUARES (1ULL << 38)
#define SIZE (1ULL << 39)
#define LAST (1ULL << 40)
#define BOARD (1ULL << 41)
#define ROWS (1ULL << 42)
#define COLUMNS (1ULL << 43)
#define TYPE (1ULL << 44)
#define ACTION (1ULL << 45)
#define QUESTION (1ULL << 46)
#define ANSWER (1ULL << 47)
#define MISS (1ULL << 48)
#define TURN (1ULL << 49)
#define AGAIN (1ULL << 50)
#define ANOTHER (1ULL << 51)
#define MISS_TURN (1ULL << 52) /* mostly made of several words, like the next */
#define ROLL_AGAIN (1ULL << 53)
#define ROLL (1ULL << 54)
#define DICE (1ULL << 55)
#define SIDES (1ULL << 56)
#define WIN (1ULL << 57)
#define EXACT (1ULL << 58)
#define SOMEONE (1ULL << 59)
#define NOT (1ULL << 60)
#define IF (1ULL << 61)
#define RULE (1ULL << 62)  /* a sign of some other rule */
#define ABOUT (1ULL << 63) /* what is no part of a board */

#define KINDS (LADDER | CHUTE)
#define ENDS (TOP | BOTTOM)
#define MARKS (MISS_TURN | ROLL_AGAIN)
#define FIGURES (NUMBER | SIGNED | BAD_NUMBER | AREA | THROW)
#define PUNCTUATION (SEPARATOR | STOP | COLON | DASH | ARROW | OPEN | CLOSE | SYMBOL)

/* Words that may tell a story round a jump, or may make it something else. */
#define STRANGE (UNKNOWN | ABOUT | MISS | ANOTHER | ACTION | WIN | LAST | BOARD | SIZE | SPELT)

/* Words after which two numbers are never simply a jump. */
#define ABOUT_A_RULE (MARKS | TURN | AGAIN | ROLL | DICE | THROW | SIDES | EXACT | SOMEONE | RULE)

typedef struct Word {
    Meanings meaning;
    bool isPlural;
    int number; /* of one to twelve; otherwise 0 */
} Word;

Word chutes_Vocabulary_lookUp(Excerpt text);

/* LADDER or CHUTE if the words say one of them, by its name or its direction. JUMPS if they say
 * both, and 0 if neither. */
Meanings chutes_Vocabulary_findKind(Meanings words);

/* Likewise, where "back" and "forward" say a direction too. */
Meanings chutes_Vocabulary_findWay(Meanings words);

#endif
