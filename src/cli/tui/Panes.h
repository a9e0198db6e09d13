/* The parts of the table's screen. Each draws the scene inside its area. */
#ifndef CHUTES_PANES_H
#define CHUTES_PANES_H

#include "Scene.h"

/* The board and the tokens, scrolled to follow the player in turn. */
void BoardPane_draw(Scene *scene, Area area);

/* The players with their chances, the last roll and the latest moves. */
void SidePane_draw(const Scene *scene, Area area);

/* The whole window: those two, between a title and the lines that say what to do next. */
void Window_draw(Scene *scene);

#endif
