"""Hosts' pictures and sounds."""
