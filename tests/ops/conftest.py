import pytest
import yaml

from tests.ops.compose import compose_config, write_env


@pytest.fixture(scope="session")
def env_file(tmp_path_factory):
    folder = tmp_path_factory.mktemp("env")
    write_env(folder, "https://oyun.example.org").check_returncode()
    return folder / ".env"


@pytest.fixture(scope="session")
def services(env_file):
    """Every service of docker-compose.yml, with its settings filled in."""
    read = compose_config(env_file, "--profile", "monitoring")
    assert read.returncode == 0, read.stderr
    return yaml.safe_load(read.stdout)["services"]
