/* The parts of the table's screen. Each draws the scene inside its area. */
#ifndef CHUTES_PANES_H
#define CHUTES_PANES_H

#include "Scene.h"

/* The board and the tokens, scrolled to follow the player in turn. */
void BoardPane_draw(Scene *scene, Area area);

/* Warnings, the players with their chances, the last roll and the latest moves. */
void SidePane_draw(const Scene *scene, Area area);

/* In place of those two: the keys and the rules, or the winner and the recap. */
void HelpPane_draw(Scene *scene, Area area);
void EndingPane_draw(const Scene *scene, Area area);

/* Text in letters as large as fit, centred. Returns the rows used: none if it cannot be drawn. */
int Banner_draw(Area area, Ink ink, const char *text);

/* The whole window: the panes, between a title and the lines that say what to do next. */
void Window_draw(Scene *scene);

#endif
