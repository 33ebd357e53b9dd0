/* Turns what the judge's trials observed into evidence. */
#pragma once

#include "engine/judge/judge.h"
#include "engine/model/evidence.h"

/* Adds all that the run showed, sound or not, and what it was checked by. */
void evidence_add_trial(Evidence *evidence, const Trial *trial);
