"""A finished quiz's section of the report. Pure."""
