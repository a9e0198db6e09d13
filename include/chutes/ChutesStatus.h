/* The library and the coursework share one list of statuses. */
#ifndef CHUTES_STATUS_H
#define CHUTES_STATUS_H

#include "chutes/course/ChutesStatus.h"

#endif
