"""Members, seats, hosts and the clock. Pure, and the same for every game."""
