"""`vampir referee`: written cases, played through the engine's own commands."""
