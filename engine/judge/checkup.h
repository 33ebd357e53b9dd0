/* What `doctor` finds of this machine. */
#pragma once

#include "engine/judge/judge.h"
