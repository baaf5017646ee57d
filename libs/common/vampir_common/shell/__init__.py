"""What every service needs around its own job: logs, health, time, and a share of the partitions."""
