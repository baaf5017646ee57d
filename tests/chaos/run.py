import asyncio
import time
from collections import defaultdict
from contextlib import aclosing, suppress
from itertools import islice
from random import Random

from tests.chaos import checker, ledger
from tests.chaos.crowd import Crowd
from tests.chaos.defenders import Defenders
from tests.chaos.farm import SERVICES, Farm
from tests.chaos.faults import TARGETS, faults_in_turn, strike, victims
from tests.chaos.scribes import Scribes
from tests.chaos.spenders import Spenders
from vampir_common.adapters import cluster
from vampir_gateway.accounts import Accounts


async def chaos(data, faults, seed, players=200, program="vampir_cli", replicas=1, sandbox=None):
    """`faults` is a number to take in turn, or a list."""
    began = time.monotonic()
    chance, outages = Random(seed), defaultdict(list)
    in_turn = faults_in_turn(chance, replicated=replicas > 1, sandboxed=bool(sandbox))
    plan, false_handovers = faults if isinstance(faults, list) else list(islice(in_turn, faults)), 0
    async with (
        aclosing(Farm(data, program, replicas=replicas, sandbox=sandbox)) as farm,
        aclosing(Crowd(farm.gateways, Random(seed), players)) as crowd,
    ):
        await farm.start()
        async with cluster.open_ports(*farm.urls) as ports:
            await crowd.gather(await Accounts(ports.store).invite(None))
        defenders = Defenders(farm.gateways, Random(seed))
        async with (
            cluster.open_ports(*farm.urls) as ports,
            aclosing(Spenders(farm.gateways, ports.store)) as spenders,
            asyncio.TaskGroup() as games,
        ):
            await spenders.gather()
            games.create_task(spenders.keep_spending())
            scribes = Scribes(ports.store)
            games.create_task(scribes.keep_writing())
            probed = dict.fromkeys(SERVICES, crowd.probe) | {
                "arena": defenders.probe,
                "community": spenders.probe,
            }

            async def probe_all():
                await asyncio.gather(crowd.probe(), defenders.probe(), spenders.probe())

            games.create_task(defenders.keep_playing())
            tables = max(3, players // 10)
            for game, groups in (("vampir", None), ("vampir", tables), ("quiz", tables)):
                games.create_task(crowd.keep_playing(game, groups))
            for number, fault in enumerate(plan, start=1):
                kind, target = fault
                nodes = await victims(farm, kind, target, chance)
                await _into_a_vote(crowd)
                before = farm.handovers()
                outage = await strike(farm, probed.get(target, probe_all), kind, target, nodes)
                handovers = farm.handovers() - before
                false_handovers += handovers * (kind in ("busy", "step"))
                outages[fault].append(outage)
                told = f"paused {outage.pause:5.2f} s, {handovers:2} handovers"
                print(
                    f"{number:3} at {time.monotonic() - began:4.0f} s  {' '.join(fault):20} {told}",
                    flush=True,
                )
                crowd.lock_some_screens()
            await _into_a_vote(crowd)
            crowd.hurrying = defenders.hurrying = spenders.hurrying = scribes.hurrying = True
        async with cluster.open_ports(*farm.urls) as ports:
            findings = await checker.check(ports.broker, crowd)
    wrong = ledger.check(defenders.finished, findings)
    findings.lost += spenders.lost + scribes.lost
    findings.doubled += spenders.doubled
    return _report(findings, outages) | {
        "games": crowd.games.total(),
        "quizzes": crowd.games["quiz"],
        "runs": sum(page.seat == 0 for page in defenders.finished),
        "wrong_in_runs": wrong,
        "tokens_spent": spenders.spent,
        "wrong_tokens": [len(spenders.lost), len(spenders.doubled)],
        "written": scribes.written,
        "false_handovers": false_handovers,
        "seed": seed,
    }


async def _into_a_vote(crowd):
    """Returns at a storm's first acknowledgement, with the rest in flight."""
    await asyncio.sleep(0.5)
    crowd.voting.clear()
    with suppress(TimeoutError):
        await asyncio.wait_for(crowd.voting.wait(), 10)


def _report(findings, outages):
    print(f"\n{'fault':20} {'times':>5} {'worst pause':>12} {'worst recovery':>15} {'target':>7}")
    worst = {fault: max(outage.recovery for outage in found) for fault, found in outages.items()}
    for fault, found in sorted(outages.items()):
        pause, target = max(outage.pause for outage in found), TARGETS.get(fault)
        verdict = f"{target:5} s{' MISSED' * (worst[fault] > target)}" if target else ""
        print(f"{' '.join(fault):20} {len(found):5} {pause:10.2f} s {worst[fault]:13.2f} s {verdict}")
    for finding in [*findings.lost[:10], *findings.doubled[:10], *findings.leaked[:10]]:
        print(finding)
    return {
        "faults": sum(map(len, outages.values())),
        "lost": len(findings.lost),
        "doubled": len(findings.doubled),
        "leaked": len(findings.leaked),
        "worst_recovery_s": round(max(worst.values(), default=0), 2),
        "acknowledged": findings.acknowledged,
    }
