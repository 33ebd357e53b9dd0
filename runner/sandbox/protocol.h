/* What passes between a Sandbox and its warden: structs on a stream socket, each after its size.
 * The warden first sends a Greeting, and then an Ending for each Launch. */
#pragma once

#include "runner/sandbox/sandbox.h"
#include "runner/serial.h"

typedef struct {
    char *folder;  /* its scratch folder */
    char *trouble; /* why it cannot confine anything, or NULL */
} Greeting;

extern const SerialMember greeting_members[], launch_members[], ending_members[];

/* These fail once the other side is gone. */
bool message_send(int socket, const SerialMember *members, const void *object);
bool message_receive(int socket, const SerialMember *members, void *object);
