"""Run by gdb: steps through a program's own lines, and prints each variable of each frame."""
import gdb


def print_variables(frame):
    block = frame.block()
    while not block.is_static:
        for symbol in block:
            print(symbol.name, symbol.value(frame))
        block = block.superblock


gdb.execute("set debug-file-directory")  # so that it steps over the C library
gdb.execute("start >/dev/null", to_string=True)
while (frame := gdb.newest_frame()).find_sal().symtab:
    print("step", frame.find_sal().line)
    while frame:
        print_variables(frame)
        frame = frame.older()
    gdb.execute("step", to_string=True)
