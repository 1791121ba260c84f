"""Command-line options and Hypothesis profiles for the whole suite."""

import os

# Paddle reads these when it is imported. Its thread pools would not survive a fork.
os.environ.update(OMP_NUM_THREADS="1", OPENBLAS_NUM_THREADS="1", MKL_NUM_THREADS="1")

from hypothesis import HealthCheck, Phase, settings
from hypothesis.internal.conjecture import engine, providers

pytest_plugins = ["tests.models"]

QUICK_EXAMPLES = 4
DEEP_EXAMPLES = 100


def pytest_addoption(parser):
    group = parser.getgroup("oarlock")
    group.addoption(
        "--deep",
        action="store_true",
        default=bool(os.environ.get("OARLOCK_DEEP")),
        help=f"draw {DEEP_EXAMPLES} fresh examples a test and shrink failures (or OARLOCK_DEEP=1)",
    )
    group.addoption("--examples", type=int, help="how many examples each test draws")
    group.addoption(
        "--keep-models", metavar="FOLDER", help="copy each scan's models here, for list_opsets.py"
    )
    group.addoption(
        "--resave",
        action="store_true",
        help="scans also save each model through oarlock and run the result in Paddle 3",
    )
    group.addoption(
        "--resave-with",
        metavar="PYTHON",
        help="--resave, with Paddle 3 in another interpreter: for scans under Paddle 2.6",
    )


def pytest_configure(config):
    config.addinivalue_line("markers", "pir_only: a scan that needs Paddle 3")
    config.addinivalue_line("markers", "legacy_only: a scan that needs Paddle 2.6")
    deep = config.getoption("deep")
    profile = "deep" if deep else "quick"
    settings.register_profile(
        profile,
        max_examples=config.getoption("examples") or (DEEP_EXAMPLES if deep else QUICK_EXAMPLES),
        derandomize=not deep,
        database=None,
        deadline=None,
        phases=[Phase.explicit, Phase.generate] + ([Phase.shrink] if deep else []),
        report_multiple_bugs=False,
        suppress_health_check=[
            HealthCheck.too_slow,
            HealthCheck.filter_too_much,
            HealthCheck.data_too_large,
        ],
    )
    settings.load_profile(profile)
    engine.MAX_SHRINKING_SECONDS = 10
    # Hypothesis mixes the literals of all imported modules into its draws, so an edit anywhere,
    # or another choice of tests, would change a seeded test's examples.
    providers._get_local_constants = lambda: providers._local_constants
