"""`make balance`: whole runs by bots, and a trial of each path."""
