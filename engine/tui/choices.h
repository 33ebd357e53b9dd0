/* Fits the choices of a question into the dock, so that all are in view while one is chosen. */
#pragma once

#include "engine/tui/answer.h"

/* Call it after the question is in the frame. With `boxes`, a single choice shows what is picked.
 */
void choices_compose(const Answer *answer, Frame *frame, bool boxes);
