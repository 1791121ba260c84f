"""Connects the scan harness to pytest: format markers, options, and the verdict on a whole test."""

import pytest

from tests.scan import harness


def pytest_runtest_setup(item):
    if item.get_closest_marker("pir_only") and harness.LEGACY:
        pytest.skip("needs Paddle 3, which saves PIR")
    if item.get_closest_marker("legacy_only") and harness.PIR:
        pytest.skip("needs Paddle 2.6, which saves legacy programs")


@pytest.hookimpl(wrapper=True)
def pytest_runtest_call(item):
    python = item.config.getoption("resave_with")
    resave = bool(python or item.config.getoption("resave"))
    if resave and harness.LEGACY and not python:
        pytest.exit("Paddle 2.6 cannot load PIR: use --resave-with=PYTHON", returncode=4)
    collection = item.config.getoption("keep_models")
    with harness.scanning(resave=resave, resave_python=python, collection=collection):
        return (yield)
