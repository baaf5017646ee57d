"""Players, and their pages' way to the runs that arenas play."""
