"""Seeded mutations of our own models. Each must give a valid model or an OarlockError.

A long run, under a memory cap:  python -m tests.files.fuzz MODEL... --count 10000
"""

import argparse
import json
import random
import shutil
import tempfile
import time
from collections import Counter
from pathlib import Path

import onnx

import oarlock
from oarlock.formats.files import find_model

NUMBERS = [0, 1, -1, 2, -2, 7, 255, 10**6, 10**9, 2**31, -(2**31), 2**63, 10**30, 0.5, float("nan")]
OTHERS = [None, True, "", "x", "NHWC", "float64", "bool", "\ud800", [], {}, [[]], [1] * 100]
SLOWEST_SECONDS = 10


def mutate_bytes(data, rng):
    data = bytearray(data)
    for _ in range(rng.choice([1, 1, 1, 2, 8])):
        # A parameter file's structure is at the start of each record.
        at = rng.randrange(min(len(data), rng.choice([64, len(data), len(data)])) or 1)
        length = rng.choice([1, 1, 4, 50])
        data[at : at + length] = rng.choice(
            [rng.randbytes(length), bytes(length), b"\xff" * length, b"", bytes([rng.randrange(8)])]
        )
    return bytes(data)


def mutate_json(data, rng):
    document = json.loads(data)
    places = []
    containers = [document]
    for container in containers:
        for key in container if isinstance(container, dict) else range(len(container)):
            places.append((container, key))
            if isinstance(container[key], dict | list):
                containers.append(container[key])
    # Damage to attributes and operands gets furthest into the compiler.
    deep = [(c, k) for c, k in places if k in ("D", "%") or isinstance(c, list)]
    container, key = rng.choice(rng.choice([places, deep, deep]))
    alike = [c[k] for c, k in places if type(c[k]) is type(container[key]) and k == key]
    choice = rng.randrange(6)
    if choice == 0:
        del container[key]
    else:
        pool = [OTHERS, NUMBERS, NUMBERS, alike, alike][choice - 1]
        container[key] = json.loads(json.dumps(rng.choice(pool)))
    return json.dumps(document).encode()


def outcome(model, seed, scratch):
    """Convert one mutation of `model`. Returns how that ended; raises if it ended badly."""
    rng, files = random.Random(seed), find_model(model)
    copies = [Path(shutil.copy(path, scratch)) for path in files if path]
    victim = rng.choice([copies[0]] * 5 + copies[1:])
    mutate = mutate_json if victim.suffix == ".json" and rng.random() < 0.8 else mutate_bytes
    victim.write_bytes(mutate(victim.read_bytes(), rng))
    output, start = scratch / "out.onnx", time.process_time()
    output.unlink(missing_ok=True)
    try:
        oarlock.convert(copies[0], output, params=copies[1] if files.params else None)
    except oarlock.OarlockError as error:
        assert not output.exists()
        result = type(error).__name__
    else:
        onnx.checker.check_model(output, full_check=True)
        result = "converted"
    assert time.process_time() - start < SLOWEST_SECONDS, "it hangs"
    assert not list(scratch.glob("*.partial"))
    return result


def main():
    import resource
    import signal

    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("models", nargs="+")
    parser.add_argument("--count", type=int, default=10_000)
    parser.add_argument("--first-seed", type=int, default=0)
    args = parser.parse_args()
    resource.setrlimit(resource.RLIMIT_AS, (2 << 30, 2 << 30))
    signal.signal(signal.SIGALRM, signal.default_int_handler)
    tally = Counter()
    with tempfile.TemporaryDirectory() as scratch:
        for seed in range(args.first_seed, args.first_seed + args.count):
            model = args.models[seed % len(args.models)]
            signal.alarm(2 * SLOWEST_SECONDS)
            try:
                tally[outcome(model, seed, Path(scratch))] += 1
            except (Exception, KeyboardInterrupt) as error:
                tally["FAILED"] += 1
                print(f"{model}, seed {seed}: {error!r:.300}", flush=True)
    print(dict(tally))
    return 1 if tally["FAILED"] else 0


if __name__ == "__main__":
    raise SystemExit(main())
