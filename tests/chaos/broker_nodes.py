"""The brokers of a farm, as `vampir cluster` would run them."""

import asyncio
import secrets
from contextlib import aclosing, suppress

import httpx
from redis.asyncio import Redis
from redis.exceptions import RedisError

from tests.chaos.nodes import Node
from tests.ports import free_port
from tests.waiting import eventually
from vampir_cli import brokers, replicated


class SingleBrokers:
    def __init__(self, data):
        local = {"nats": brokers.nats_server(data), "redis": brokers.redis_server(data)}
        self.urls = [broker.url for broker in local.values()]
        self.nodes = {
            name: [Node(broker.child(name, data), broker.url.rpartition("@")[2])]
            for name, broker in local.items()
        }

    async def leader(self, _name):
        return 0

    async def settle(self):
        pass


class ReplicatedBrokers:
    """Each of three machines has a NATS, a Redis and a Sentinel."""

    def __init__(self, data, hosts=("127.0.0.1",) * 3):
        self.hosts = hosts
        self.at = {part: [f"{host}:{free_port()}" for host in hosts] for part in replicated.PARTS}
        self._layout = replicated.Layout(secrets.token_hex(16), self.at)
        local = replicated.nats_servers(data, self._layout) | replicated.redis_servers(data, self._layout)
        self.urls = [local["nats-1"].url, local["redis-1"].url]
        self.nodes = {
            part: [
                Node(local[f"{part}-{number}"].child(f"{part}-{number}", data), address)
                for number, address in enumerate(self.at[part], start=1)
            ]
            for part in ("nats", "redis", "sentinel")
        }

    async def leader(self, name):
        """The index of the journal's leader for `nats`, or else of Redis's master."""

        async def found():
            if name == "nats":
                leaders = [
                    (await self.journal(at)).get("cluster", {}).get("leader") for at in self.at["monitor"]
                ]
                return [index for index, leader in enumerate(leaders) if leader == f"nats-{index + 1}"]
            states = [await self._redis(at, "INFO", "replication") or {} for at in self.at["redis"]]
            return [index for index, state in enumerate(states) if _following(state)]

        return (await eventually(found, 90))[0]

    async def settle(self):
        """Returns when any one of each could be lost again."""
        try:
            await _until(self._nats_is_whole, 45)
        except TimeoutError:
            await self._restart_laggard()
            await _until(self._nats_is_whole, 120)
        await _until(self._redis_is_whole, 120)

    async def _restart_laggard(self):
        """As the runbook says for ReplicaMissing."""
        leader = await self.leader("nats")
        peers = (await self.journal(self.at["monitor"][leader]))["cluster"]["replicas"]
        print(f"A replica has not caught up by itself. The leader sees {peers}", flush=True)
        for peer in [one for one in peers if not one["current"]][:1]:
            node = self.nodes["nats"][int(peer["name"][-1]) - 1]
            await node.kill()
            await node.start()

    async def _nats_is_whole(self):
        await asyncio.gather(*(node.restart_if_stuck() for node in self.nodes["nats"]))
        views = [(await self.journal(at)).get("cluster", {}) for at in self.at["monitor"]]
        if len({view.get("leader") for view in views}) > 1:
            return False
        for view in views:
            peers = view.get("replicas", [])
            if len(peers) == 2 and all(peer["current"] and 0 < peer["active"] < 2e9 for peer in peers):
                return all([await self._monitor(one, "healthz") for one in self.at["monitor"]])
        return False

    async def _redis_is_whole(self):
        states = [await self._redis(at, "INFO", "replication") or {} for at in self.at["redis"]]
        masters = [at for at, state in zip(self.at["redis"], states, strict=True) if _following(state) == 2]
        for at in self.at["sentinel"]:
            told = await self._redis(at, "INFO", "sentinel") or {}
            watched = told.get("master0", {})
            if told.get("sentinel_tilt") or [watched.get("address")] != masters or watched["sentinels"] < 3:
                return False
        return True

    async def journal(self, at):
        for account in (await self._monitor(at, "jsz?streams=true")).get("account_details", []):
            for stream in account.get("stream_detail", []):
                if stream["name"] == "JOURNAL":
                    return stream
        return {}

    async def _monitor(self, at, path):
        with suppress(httpx.HTTPError):
            async with httpx.AsyncClient(trust_env=False, verify=False, timeout=2) as http:
                return (await http.get(f"http://{at}/{path}")).raise_for_status().json()
        return {}

    async def _redis(self, at, *command):
        with suppress(RedisError):
            async with aclosing(Redis.from_url(f"redis://:{self._layout.password}@{at}")) as redis:
                return await redis.execute_command(*command)
        return None


async def _until(whole, seconds):
    async with asyncio.timeout(seconds):
        while not await whole():  # noqa: ASYNC110
            await asyncio.sleep(0.2)


def _following(state):
    return sum(state[f"slave{n}"]["state"] == "online" for n in range(state.get("connected_slaves", 0)))
