"""The hall round the tables. One table's rules are the simulation's."""
