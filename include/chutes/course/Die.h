/* A die. It owns nothing, so it is a plain value: copy it with `=`, and never free it. */
#ifndef CHUTES_COURSE_DIE_H
#define CHUTES_COURSE_DIE_H

#ifdef __cplusplus
extern "C" {
#endif

/* Chooses the next face of a rigged die. */
typedef int DieRig(void *source);

/* The members are private by convention: use the functions. */
typedef struct Die {
    int faceValue;
    DieRig *rig; /* NULL unless the die is rigged */
    void *source;
} Die;

/* A six-sided die that is rolled with rand(). A new die shows 1. */
Die Die_make(void);

/* A die that calls rig(source) in place of rand(), so that a test can choose its faces. */
Die Die_makeRigged(DieRig *rig, void *source);

/* Rolls the die and returns its new face value. */
int Die_roll(Die *die);

int Die_getFaceValue(const Die *die);

#ifdef __cplusplus
}
#endif

#endif
