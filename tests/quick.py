"""The plugin behind `make quick`: no server, broker or browser, and the first seeds of a seeded test."""

_SLOW_FOLDERS = {"browser", "chaos", "ops", "services", "system"}
_SLOW_FIXTURES = {"broker_urls", "browser", "coin_venue", "new_venue", "venue"}
_SEEDS = 4


def pytest_ignore_collect(collection_path, config):
    slow = collection_path.parent == config.rootpath / "tests" and collection_path.name in _SLOW_FOLDERS
    return slow or None  # False would overrule pytest's own reasons to ignore a path.


def pytest_collection_modifyitems(config, items):
    config.hook.pytest_deselected(items=[item for item in items if _is_slow(item)])
    items[:] = [item for item in items if not _is_slow(item)]


def _is_slow(item):
    parameters = item.callspec.params if hasattr(item, "callspec") else {}
    return (
        not _SLOW_FIXTURES.isdisjoint(item.fixturenames)
        or parameters.get("ports") == "cluster"
        or parameters.get("seed", 0) >= _SEEDS
    )
