"""restricted.py NAME COMMAND…: runs the command under a seccomp filter that imitates a system."""
import ctypes
import errno
import os
import struct
import sys

ALLOW, ERRNO, NOTIFY = 0x7FFF0000, 0x00050000, 0x7FC00000
EQUALS, ADDR_NO_RANDOMIZE = 4, 0x40000

# For each system: what happens to a call, the call, and the first argument that it must have.
RULES = {
    # WSL 2 with mirrored networking holds the one listener that a process's filters may have.
    "wsl": (NOTIFY, b"acct", None),
    "docker": (ERRNO | errno.EPERM, b"personality", ADDR_NO_RANDOMIZE),
    "no-landlock": (ERRNO | errno.EPERM, b"landlock_create_ruleset", None),
}

action, call, argument = RULES[sys.argv[1]]
seccomp = ctypes.CDLL("libseccomp.so.2")
seccomp.seccomp_init.restype = ctypes.c_void_p
context = ctypes.c_void_p(seccomp.seccomp_init(ALLOW))
number = seccomp.seccomp_syscall_resolve_name(call)
condition = struct.pack("IIQQ", 0, EQUALS, argument or 0, 0)
assert seccomp.seccomp_rule_add_array(context, action, number, bool(argument), condition) == 0
assert seccomp.seccomp_load(context) == 0
assert action != NOTIFY or seccomp.seccomp_notify_fd(context) >= 0

# The listener lasts only while this process holds it.
sys.exit(os.spawnvp(os.P_WAIT, sys.argv[2], sys.argv[2:]))
