from pathlib import Path
from urllib.parse import urlsplit

from vampir_cli import brokers
from vampir_cli.broker_ports import free_port


def test_no_broker_gets_a_port_that_the_system_could_give_to_another_socket(tmp_path):
    lowest_handed_out = int(Path("/proc/sys/net/ipv4/ip_local_port_range").read_text().split()[0])
    for broker in (brokers.nats_server(tmp_path), brokers.redis_server(tmp_path)):
        assert urlsplit(broker.url).port < lowest_handed_out


def test_a_port_is_given_once_even_if_nothing_listens_on_it_yet():
    assert len({free_port() for _ in range(500)}) == 500
