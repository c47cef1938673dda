"""Runs a command in a pseudo-terminal of no stated size, relays stdin and stdout, and exits as the command did."""
import os, pty, select, sys

pid, terminal = pty.fork()
if pid == 0:
    os.execvp(sys.argv[1], sys.argv[1:])

try:
    while True:
        for source in select.select([0, terminal], [], [])[0]:
            data = os.read(source, 65536)
            if not data:
                raise OSError
            os.write(terminal if source == 0 else 1, data)
except OSError:
    os.close(terminal)
sys.exit(os.waitstatus_to_exitcode(os.waitpid(pid, 0)[1]))
