"""Runs a command and prints its exit status, wall seconds, CPU seconds and peak bytes.

A process's peak memory starts at that of the process it was forked from. So commands are started
from this script, in a bare interpreter of some 8 MiB, and not from the benchmark itself.
"""

import os
import sys
import time

if __name__ == "__main__":
    output_to_stderr = [(os.POSIX_SPAWN_DUP2, 2, 1)]
    start = time.perf_counter()
    pid = os.posix_spawn(sys.argv[1], sys.argv[1:], os.environ, file_actions=output_to_stderr)
    _, status, usage = os.wait4(pid, 0)
    seconds = time.perf_counter() - start
    peak = usage.ru_maxrss * (1 if sys.platform == "darwin" else 1024)
    print(os.waitstatus_to_exitcode(status), seconds, usage.ru_utime + usage.ru_stime, peak)
