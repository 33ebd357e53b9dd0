/* The registers and memory of a task that is stopped for the warden. */
#include "runner/sandbox/warden/warden.h"

#include <elf.h>
#include <errno.h>
#include <sys/uio.h>
#include <sys/user.h>

typedef struct user_regs_struct Registers;

/* The kernel's own errno for "start again, unless a handler ran". */
enum { RESTART_UNLESS_HANDLED = 514 };

static Registers registers_of(pid_t task) {
    Registers registers = {0};
    ptrace(PTRACE_GETREGSET, task, NT_PRSTATUS, &(struct iovec){&registers, sizeof registers});
    return registers;
}

static void set_registers(pid_t task, Registers registers) {
    ptrace(PTRACE_SETREGSET, task, NT_PRSTATUS, &(struct iovec){&registers, sizeof registers});
}

#if defined(__x86_64__)

#define RESULT rax

static unsigned long long *argument_in(Registers *all, unsigned index) {
    return (unsigned long long *[]){&all->rdi, &all->rsi, &all->rdx, &all->r10}[index];
}

static bool cancel_call(pid_t task) {
    return ptrace(PTRACE_POKEUSER, task, offsetof(Registers, orig_rax), -1L) == 0;
}

void tracee_resume_wait(pid_t task) {
    Registers registers = registers_of(task);
    if ((long)registers.orig_rax >= 0 && (long)registers.rax == -EINTR &&
        registers.orig_rax != SYS_rt_sigreturn)
        tracee_set_result(task, -RESTART_UNLESS_HANDLED);
}

#elif defined(__aarch64__)

#define RESULT regs[0]

static unsigned long long *argument_in(Registers *all, unsigned index) {
    return &all->regs[index];
}

static bool cancel_call(pid_t task) {
    int none = -1;
    return ptrace(PTRACE_SETREGSET, task, NT_ARM_SYSTEM_CALL,
                  &(struct iovec){&none, sizeof none}) == 0;
}

/* Here the kernel has decided whether to restart before it stops the task. */
void tracee_resume_wait(pid_t task G_GNUC_UNUSED) {
}

#endif

struct __ptrace_syscall_info tracee_call_info(pid_t task) {
    struct __ptrace_syscall_info info = {0};
    ptrace(PTRACE_GET_SYSCALL_INFO, task, sizeof info, &info);
    return info;
}

void tracee_set_result(pid_t task, gint64 result) {
    Registers registers = registers_of(task);
    registers.RESULT = result;
    set_registers(task, registers);
}

void tracee_set_argument(pid_t task, unsigned index, guint64 value) {
    Registers registers = registers_of(task);
    *argument_in(&registers, index) = value;
    set_registers(task, registers);
}

bool tracee_answer(pid_t task, gint64 result) {
    tracee_set_result(task, result);
    return cancel_call(task);
}

// NOLINTBEGIN(performance-no-int-to-ptr): these addresses are another process's

bool tracee_read(pid_t task, guint64 address, void *data, size_t size) {
    return process_vm_readv(task, &(struct iovec){data, size}, 1,
                            &(struct iovec){(void *)address, size}, 1, 0) == (ssize_t)size;
}

bool tracee_write(pid_t task, guint64 address, const void *data, size_t size) {
    return process_vm_writev(task, &(struct iovec){(void *)data, size}, 1,
                             &(struct iovec){(void *)address, size}, 1, 0) == (ssize_t)size;
}

// NOLINTEND(performance-no-int-to-ptr)

/* The page after the text may not be mapped, and then the read stops short. */
char *tracee_read_path(pid_t task, guint64 address) {
    char path[PATH_MAX + 1] = "";
    tracee_read(task, address, path, PATH_MAX);
    return g_strdup(path);
}
