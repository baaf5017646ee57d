"""A village at every table: each plays its own game on autopilot, and all keep the hall's clock."""
