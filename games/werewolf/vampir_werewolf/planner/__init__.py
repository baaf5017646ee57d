"""Plans a game from simulated ones. Games are played only by `survey` and `worker`, never in a gateway."""
