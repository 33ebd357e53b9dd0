/* What passes between a Sandbox and its warden: GVariants on a stream socket, each after its size.
 * The warden first sends its scratch folder, and then an Ending for each Launch. */
#pragma once

#include "runner/sandbox/sandbox.h"

/* Sending consumes a floating message. Receiving gives NULL once the other side is gone. */
bool message_send(int socket, GVariant *message);
GVariant *message_receive(int socket, const char *type);

#define GREETING_TYPE                                                                              \
    "(bay)" /* whether the warden is ready, and then its folder or its trouble                     \
             */
#define LAUNCH_TYPE "(ayaayaayayaayaayayuuuuuubbbbub)"
#define ENDING_TYPE "(iiuuuumsmsmsayayay)"

GVariant *launch_pack(const Launch *launch);
/* The launch borrows from the message, but for its lists, which launch_clear() releases. */
Launch launch_unpack(GVariant *message);
void launch_clear(Launch *launch);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Launch, launch_clear)

GVariant *ending_pack(const Ending *ending);
Ending *ending_unpack(GVariant *message);
