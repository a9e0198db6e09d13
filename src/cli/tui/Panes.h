/* The parts of the table's screen. Each draws the scene inside its area. */
#ifndef CHUTES_PANES_H
#define CHUTES_PANES_H

#include "Canvas.h"
#include "Scene.h"

enum {
    START_WIDTH = 5 /* of the label of square 0 */
};

/* The board and the tokens, scrolled to follow the player in turn. */
void BoardPane_draw(Scene *scene, Area area);

/* The tokens, over the canvas as it shows in the pane; and the cell of the one in turn. */
void BoardTokens_draw(const Scene *scene, const Canvas *canvas, Area pane);
Point BoardTokens_findMover(const Scene *scene);

/* Warnings, the players with their chances, the last roll and the latest moves. */
void SidePane_draw(const Scene *scene, Area area);

/* In place of those two: the keys and the rules, or the winner and the recap. */
void HelpPane_draw(Scene *scene, Area area);
void EndingPane_draw(const Scene *scene, Area area);

/* The winner's name in letters as large as fit. Returns the rows used: none if it cannot be drawn.
 */
int Banner_draw(const Scene *scene, Area area);

/* That banner and falling confetti, over whatever is there. */
void Banner_celebrate(const Scene *scene, Area area);

/* The whole window: the panes, between a title and the lines that say what to do next. */
void Window_draw(Scene *scene);

#endif
