"""A finished game's section of the report. Pure."""
