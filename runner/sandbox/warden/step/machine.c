/* The registers of a stepped task. Only x86-64 is stepped. */
#include "runner/sandbox/warden/step/stepping.h"

#include <sys/user.h>

#if defined(__x86_64__)

const bool machine_is_supported = true;

bool machine_read_stop(pid_t task, Stop *stop) {
    struct user_regs_struct all;
    if (ptrace(PTRACE_GETREGS, task, 0L, &all) != 0)
        return false;
    *stop = (Stop){task,
                   {all.rax, all.rdx, all.rcx, all.rbx, all.rsi, all.rdi, all.rbp, all.rsp, all.r8,
                    all.r9, all.r10, all.r11, all.r12, all.r13, all.r14, all.r15, all.rip}};
    return true;
}

void machine_set_pc(pid_t task, guint64 pc) {
    ptrace(PTRACE_POKEUSER, task, offsetof(struct user_regs_struct, rip), pc);
}

bool debuggee_read_floats(const Stop *stop, FloatRegisters *floats) {
    struct user_fpregs_struct all;
    if (ptrace(PTRACE_GETFPREGS, stop->task, 0L, &all) != 0)
        return false;
    memcpy(floats->xmm, all.xmm_space, sizeof floats->xmm);
    memcpy(floats->st, all.st_space, sizeof floats->st);
    return true;
}

#else

const bool machine_is_supported = false;

bool machine_read_stop(pid_t task G_GNUC_UNUSED, Stop *stop G_GNUC_UNUSED) {
    return false;
}

void machine_set_pc(pid_t task G_GNUC_UNUSED, guint64 pc G_GNUC_UNUSED) {
}

bool debuggee_read_floats(const Stop *stop G_GNUC_UNUSED, FloatRegisters *floats G_GNUC_UNUSED) {
    return false;
}

#endif
