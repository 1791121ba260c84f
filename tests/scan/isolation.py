"""Runs a function in a forked child, so that an abort, a segfault or a hang is an exception."""

import faulthandler
import gc
import io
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
    return next(in_one_child([lambda: function(*args)]))


def in_one_child(jobs):
    """Yields each job's result, and raises at the first that failed. One fork serves them all."""
    with tempfile.TemporaryFile() as replies, tempfile.TemporaryFile() as log:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore", DeprecationWarning)  # about forking with threads
            pid = os.fork()
        if pid == 0:
            try:
                _serve(jobs, replies, log)
            finally:
                os._exit(0)
        status = os.waitstatus_to_exitcode(os.waitpid(pid, 0)[1])
        replies.seek(0)
        log.seek(0)
        answers, output = io.BytesIO(replies.read()), log.read().decode(errors="replace")
    for _ in jobs:
        try:
            raised, result = pickle.load(answers)
        except EOFError:
            cause = signal.Signals(-status).name if status < 0 else f"exit status {status}"
            raise ChildFailed(f"died with {cause}: {output[-1500:]}") from None
        if raised:
            raise ChildFailed(result)
        yield result


def _serve(jobs, replies, log):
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
        for job in jobs:
            replies.write(pickle.dumps((False, job())))
            replies.flush()
    except Exception:
        replies.write(pickle.dumps((True, traceback.format_exc()[-3000:])))
        replies.flush()
