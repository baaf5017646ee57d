"""The ports in two sizes: `laptop` needs nothing installed, `cluster` runs on NATS and Redis."""
