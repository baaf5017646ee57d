from prometheus_client import Gauge

REPLICAS = 3
"""The fewest that outlive the loss of one."""

MISSING = Gauge("vampir_replicas_missing", "How many of three are away or behind", ["of"])
