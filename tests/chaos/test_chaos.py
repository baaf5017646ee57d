import pytest

from tests.chaos.run import chaos

pytestmark = pytest.mark.timeout(400)


async def test_a_short_run_loses_doubles_and_leaks_nothing(tmp_path):
    faults = [
        ("kill", "engine"),
        ("kill", "gateway"),
        ("freeze", "engine"),
        ("restart", "timer"),
        ("kill", "arena"),
        ("kill", "community"),
    ]
    result = await chaos(tmp_path, [*faults, ("kill", "nats"), ("kill", "redis")], seed=1, players=60)
    assert result["acknowledged"] > 500
    assert min(result["quizzes"], result["runs"], result["tokens_spent"]) > 0
    assert [result[count] for count in ("faults", "lost", "doubled", "leaked")] == [8, 0, 0, 0]


@pytest.mark.slow
async def test_the_checker_catches_planted_faults(tmp_path):
    result = await chaos(tmp_path, [], seed=1, players=30, program="tests.chaos.sabotaged")
    assert min(result[count] for count in ("lost", "doubled", "leaked")) > 0
    assert result["wrong_in_runs"] == ["books", "moves", "wave rewards"]
    assert min(result["wrong_tokens"]) > 0
