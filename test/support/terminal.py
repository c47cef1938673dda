"""Runs a command in a pseudo-terminal, relays stdin and stdout, and exits as the command did."""
import fcntl, os, pty, select, struct, sys, termios

pid, terminal = pty.fork()
if pid == 0:
    fcntl.ioctl(0, termios.TIOCSWINSZ, struct.pack("HHHH", 40, 100, 0, 0))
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
