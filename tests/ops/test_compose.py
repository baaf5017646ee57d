import json
import os
import re
import subprocess

import pytest
import yaml

from tests.brokers import NATS_IMAGE, REDIS_IMAGE
from tests.ops.compose import ROOT, SERVICES, compose_config, write_env

BLANKS = re.findall(r"^(\w+)=$", (ROOT / ".env.example").read_text(), re.MULTILINE)
REPLICAS = [f"{part}-{number}" for part in ("nats", "redis", "sentinel") for number in (1, 2, 3)]


def test_only_the_balancer_faces_the_network(services):
    assert {name for name, service in services.items() if "ports" in service} == {"balancer", "grafana"}
    assert ["127.0.0.1" in str(port) for port in services["grafana"]["ports"]] == [True]
    for broker in ("nats", "redis", *REPLICAS):
        assert set(services[broker]["networks"]).isdisjoint(services["balancer"]["networks"])


def test_every_container_is_checked_and_restarted(services):
    for name, service in services.items():
        assert service["healthcheck"]["test"], name
        assert service["restart"] == "unless-stopped", name


def test_the_services_share_one_image_and_can_be_scaled(services):
    assert len({services[name]["image"] for name in SERVICES}) == 1
    assert not [name for name in SERVICES if "container_name" in services[name]]
    assert [services[name]["deploy"]["replicas"] for name in ("gateway", "engine", "arena")] == [2, 2, 2]


def test_images_are_pinned_and_the_brokers_are_those_that_the_tests_use(services):
    images = [service["image"] for name, service in services.items() if name not in SERVICES]
    images += re.findall(r"^FROM (\S+:\S+)", (ROOT / "Dockerfile").read_text(), re.MULTILINE)
    assert [image for image in images if not re.search(r":v?\d+\.\d+\.\d+", image)] == []
    assert (services["nats"]["image"], services["redis"]["image"]) == (NATS_IMAGE, REDIS_IMAGE)


def test_monitoring_and_replicas_are_profiles(services):
    profiles = {name: service["profiles"] for name, service in services.items() if "profiles" in service}
    assert profiles == {name: ["replicated"] for name in REPLICAS} | {
        name: ["monitoring"] for name in ("prometheus", "grafana")
    }


def test_each_replica_has_a_volume_of_its_own_and_a_network_with_every_service(services):
    declared = yaml.safe_load((ROOT / "docker-compose.yml").read_text())["services"]
    assert len({declared[name]["volumes"][-1] for name in REPLICAS}) == len(REPLICAS)
    for name in SERVICES:
        assert all(set(services[name]["networks"]) & set(services[one]["networks"]) for one in REPLICAS)


def test_every_mounted_folder_exists():
    declared = yaml.safe_load((ROOT / "docker-compose.yml").read_text())["services"].values()
    sources = [volume.partition(":")[0] for service in declared for volume in service.get("volumes", [])]
    assert [source for source in sources if "/" in source and not (ROOT / source).is_dir()] == []


@pytest.mark.parametrize("setting", BLANKS)
def test_nothing_starts_with_a_blank_setting(env_file, tmp_path, setting):
    (tmp_path / ".env").write_text(re.sub(f"{setting}=.*", f"{setting}=", env_file.read_text()))
    read = compose_config(tmp_path / ".env")
    assert read.returncode != 0
    assert "run ops/write-env" in read.stderr


def test_passwords_are_new_private_and_never_overwritten(env_file):
    written = env_file.read_text()
    assert len(set(re.findall(r"PASSWORD=(\w{32})$", written, re.MULTILINE))) == written.count("PASSWORD=")
    assert env_file.stat().st_mode & 0o077 == 0
    assert write_env(env_file.parent, "http://192.168.1.10").returncode != 0
    assert env_file.read_text() == written


@pytest.mark.parametrize("url", ["oyun.example.org", "https://oyun.example.org/", "http://10.0.0.2:8080"])
def test_an_address_that_the_balancer_would_not_serve_is_refused(tmp_path, url):
    assert write_env(tmp_path, url).returncode != 0
    assert not (tmp_path / ".env").exists()


@pytest.mark.parametrize(("url", "port"), [("https://oyun.example.org", 443), ("http://192.168.1.10", 80)])
def test_the_public_url_decides_on_tls(url, port):
    adapted = subprocess.check_output(
        ["caddy", "adapt", "--config", ROOT / "ops/balancer/Caddyfile"],
        env=os.environ | {"VAMPIR_PUBLIC_URL": url},
    )
    [server] = json.loads(adapted)["apps"]["http"]["servers"].values()
    assert server["listen"] == [f"0.0.0.0:{port}"]
