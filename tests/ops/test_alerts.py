import re
import subprocess

import pytest
import yaml

from tests.ops.compose import ROOT
from tests.ops.queries import ALERTS
from vampir_common.contracts.bus import PARTITIONS

CASES = ROOT / "tests/ops/alert_cases.yml"


@pytest.mark.parametrize(
    "arguments", [("check", "config", ROOT / "ops/prometheus/prometheus.yml"), ("test", "rules", CASES)]
)
def test_promtool_is_content(arguments):
    run = subprocess.run(["promtool", *arguments], capture_output=True, text=True)
    assert run.returncode == 0, run.stdout + run.stderr


def test_every_alert_is_seen_both_quiet_and_firing():
    checks = [
        check for case in yaml.safe_load(CASES.read_text())["tests"] for check in case["alert_rule_test"]
    ]
    seen = {(check["alertname"], "exp_alerts" in check) for check in checks}
    assert seen == {(alert, firing) for alert in ALERTS for firing in (False, True)}


def test_the_runbook_has_an_entry_for_each_alert_and_no_other():
    entries = re.findall(r"^### (\w+)$", (ROOT / "docs/operators/runbook.md").read_text(), re.MULTILINE)
    assert sorted(entries) == sorted(ALERTS)
    for name, alert in ALERTS.items():
        assert alert["annotations"]["runbook"] == f"docs/operators/runbook.md#{name.lower()}"


def test_the_alerts_know_how_many_partitions_there_are():
    assert ALERTS["PartitionsUnserved"]["expr"].endswith(f"< {len(PARTITIONS)}")
