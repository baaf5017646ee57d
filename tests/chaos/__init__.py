"""`make chaos`: games of 200 on a cluster whose processes are killed, frozen and restarted in turn."""
