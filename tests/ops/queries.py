"""What the dashboard and the alerts ask of Prometheus."""

import json
import re

import yaml

from tests.ops.compose import ROOT

_PANELS = json.loads((ROOT / "ops/grafana/dashboards/vampir.json").read_text())["panels"]
_GROUPS = yaml.safe_load((ROOT / "ops/prometheus/alerts.yml").read_text())["groups"]

DASHBOARD = [
    target["expr"].replace("$__rate_interval", "1m")
    for panel in _PANELS
    for target in panel.get("targets", [])
]
ALERTS = {rule["alert"]: rule for group in _GROUPS for rule in group["rules"]}


def metrics_in(texts):
    """A histogram's series count as the histogram."""
    names = re.findall(r"\b(?:vampir|process)_\w+", " ".join(texts))
    return {re.sub("_(bucket|count|sum)$", "", name) for name in names}
