"""Runs a function in a forked child, so that an abort, a segfault or a hang is an exception."""

import faulthandler
import gc
import os
import pickle
import resource
import signal
import tempfile
import traceback
import warnings

TIMEOUT_SECONDS = 120


class ChildFailed(Exception):
    """The function raised, or its process died."""


def in_child(function, *args):
    """`function(*args)` from a copy of this process. Only the result has to be picklable."""
    with tempfile.TemporaryFile() as reply, tempfile.TemporaryFile() as log:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore", DeprecationWarning)  # about forking with threads
            pid = os.fork()
        if pid == 0:
            try:
                _serve(function, args, reply, log)
                os._exit(0)
            finally:
                os._exit(1)
        status = os.waitstatus_to_exitcode(os.waitpid(pid, 0)[1])
        reply.seek(0)
        log.seek(0)
        if status != 0:
            cause = signal.Signals(-status).name if status < 0 else f"exit status {status}"
            raise ChildFailed(f"died with {cause}: {log.read().decode(errors='replace')[-1500:]}")
        raised, result = pickle.load(reply)
    if raised:
        raise ChildFailed(result)
    return result


def _serve(function, args, reply, log):
    # A collection would copy every page of the parent, and destroy objects whose threads are gone.
    gc.disable()
    faulthandler.disable()
    warnings.simplefilter("ignore")
    resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
    signal.signal(signal.SIGALRM, signal.SIG_DFL)
    signal.alarm(TIMEOUT_SECONDS)
    os.dup2(log.fileno(), 1)
    os.dup2(log.fileno(), 2)
    try:
        answer = pickle.dumps((False, function(*args)))
    except Exception:
        answer = pickle.dumps((True, traceback.format_exc()[-3000:]))
    reply.write(answer)
    reply.flush()
