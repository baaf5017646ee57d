from math import isqrt

FINE = 100
"""Health, damage and experience are counted in hundredths, so that small bonuses are not rounded away."""
STEPS = 1000
"""To a pixel, along a road."""
PULSE = 500
"""Milliseconds between two turns of auras, zones and damage over time."""
NEVER = 10**12


def share(amount: int, percent: int) -> int:
    """Halves are rounded up."""
    return (amount * percent + 50) // 100


def raised(amount: int, *percents: int) -> int:
    """By each percentage in turn, rounded once."""
    divisor = 1
    for percent in percents:
        amount, divisor = amount * (100 + percent), divisor * 100
    return (amount + divisor // 2) // divisor


def distance(x: int, y: int, to_x: int, to_y: int) -> int:
    return isqrt((to_x - x) ** 2 + (to_y - y) ** 2)
