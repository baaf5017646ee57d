import re

import pytest
import yaml

from tests.ops.compose import compose_config, write_env


@pytest.fixture(scope="session")
def env_file(tmp_path_factory):
    folder = tmp_path_factory.mktemp("env")
    write_env(folder, "https://oyun.example.org").check_returncode()
    return folder / ".env"


@pytest.fixture(scope="session")
def replicated(env_file):
    """The same, once the lines about replicas in .env are uncommented. Their network is on loopback."""
    chosen = re.sub(r"^#(\w+_SERVERS=)", r"\1", env_file.read_text(), flags=re.MULTILINE)
    (changed := env_file.with_name("replicated.env")).write_text(f"{chosen}REPLICAS_NETWORK=127.0.77\n")
    read = compose_config(changed, "--profile", "replicated")
    assert read.returncode == 0, read.stderr
    return yaml.safe_load(read.stdout)["services"]


@pytest.fixture(scope="session")
def services(env_file):
    """Every service of docker-compose.yml, with its settings filled in."""
    read = compose_config(env_file, "--profile", "monitoring", "--profile", "replicated")
    assert read.returncode == 0, read.stderr
    return yaml.safe_load(read.stdout)["services"]
