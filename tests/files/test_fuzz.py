"""A quick slice of the fuzzer."""

from tests.files.fuzz import outcome


def test_a_mutated_model_converts_or_is_refused(program, tmp_path):
    outcomes = {outcome(program, seed, tmp_path) for seed in range(300)}
    assert outcomes >= {"converted", "ModelFileError"}
