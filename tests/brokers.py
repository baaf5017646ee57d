"""Real NATS and Redis: in containers when a Docker engine answers, else from local programs."""

import subprocess
from contextlib import ExitStack, contextmanager

import docker

from vampir_cli import brokers

NATS_IMAGE, REDIS_IMAGE = "nats:2.11.9-alpine", "redis:7.4.9-alpine"


def docker_answers():
    try:
        return docker.from_env(timeout=3).ping()
    except (docker.errors.DockerException, OSError):
        return False


@contextmanager
def running_brokers(data):
    """Gives their URLs."""
    with ExitStack() as stack:
        yield _in_containers(stack) if docker_answers() else _from_programs(stack, data)


def _in_containers(stack):
    from testcontainers.community.nats import NatsContainer
    from testcontainers.community.redis import RedisContainer

    nats = stack.enter_context(NatsContainer(NATS_IMAGE, jetstream=True))
    redis = stack.enter_context(RedisContainer(REDIS_IMAGE))
    return nats.nats_uri(), f"redis://{redis.get_container_host_ip()}:{redis.get_exposed_port(6379)}"


def _from_programs(stack, data):
    local = [brokers.nats_server(data), brokers.redis_server(data)]
    log = stack.enter_context((data / "brokers.log").open("wb"))
    for broker in local:
        stack.callback(
            stack.enter_context(subprocess.Popen(broker.command, stdout=log, stderr=log)).terminate
        )
    return tuple(broker.url for broker in local)
