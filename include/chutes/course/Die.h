/* A die. It owns nothing, so it is a plain value: copy it with `=`, and never free it. */
#ifndef CHUTES_COURSE_DIE_H
#define CHUTES_COURSE_DIE_H

#ifdef __cplusplus
extern "C" {
#endif

#define CHUTES_STANDARD_SIDES 6

/* Chooses the next face of a rigged die, from 1 to `sides`. */
typedef int ChutesDraw(void *source, int sides);

/* The members are private by convention: use the functions. */
typedef struct Die {
    int sides;
    int faceValue;
    void *source;
    ChutesDraw *draw; /* NULL unless the die is rigged */
} Die;

/* A six-sided die that is rolled with rand(). A new die shows 1. */
Die Die_make(void);

/* A die that calls draw(source, 6) in place of rand(), so that a test can choose its faces. */
Die Die_makeRigged(ChutesDraw *draw, void *source);

/* Rolls the die and returns its new face value. */
int Die_roll(Die *die);

int Die_getFaceValue(const Die *die);

#ifdef __cplusplus
}
#endif

#endif
