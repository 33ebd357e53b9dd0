/* Turns what the judge's trials observed into evidence. */
#pragma once

#include "engine/judge/verdict.h"
#include "engine/model/evidence.h"

Evidence *evidence_of_verdict(const Verdict *verdict); /* empty for a cited key */

/* Adds all that the run showed, sound or not: its findings, and then its checks. */
void evidence_add_trial(Evidence *evidence, const Trial *trial);
void evidence_add_findings(Evidence *evidence, const Trial *trial, bool with_outcome);
void evidence_add_checks(Evidence *evidence, const Trial *trial);

/* A paragraph in which `text` stays text, between two pieces of Markdown. */
void evidence_add_fact(Evidence *evidence, const char *before, const char *text, const char *after);
