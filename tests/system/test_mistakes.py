"""An ordinary mistake on the command line gets advice, and no traceback."""

import pytest

from tests.system.test_backup import vampir


@pytest.mark.parametrize(
    ("arguments", "advice"),
    [
        ("referee -", "Save it as UTF-8"),
        ("service engine --port=0 --redis-url=127.0.0.1:1", "--redis-url must look like"),
        ("service engine --port=70000", "65535"),
        ("--host=127.0.0.1 --public-url=http://[x", "Give a scheme and a host"),
        ("rehearse --url=http://127.0.0.1:abc --name=a --password=b", "is no URL"),
        ("backup nowhere/file", "There is no folder nowhere"),
    ],
)
async def test_a_mistake_is_named(arguments, advice):
    status, _, complaint = await vampir(*arguments.split(), given='{"id": "Ayşe"}'.encode("cp1254"))
    assert status in (1, 2)
    assert advice in complaint
    assert "Traceback" not in complaint
