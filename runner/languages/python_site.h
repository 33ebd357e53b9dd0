/* Whether a Python program has to wait for the start-up files of the installed packages.
 *
 * Those can take several times as long as the interpreter does to start. A program that keeps to
 * its own files and the usual standard modules cannot tell whether they ran. Any doubt, even a word
 * in a comment, only means that Python starts in its usual way. */
#pragma once

#include "runner/runner.h"

bool python_needs_site(const Snippet *snippet);
