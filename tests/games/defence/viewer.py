"""Applies frames as a page does."""

import json

_BY_ID = ("players", "towers", "heroes", "minions", "ground")


def _tuples(frame, key, size):
    return zip(*[iter(frame.get(key, []))] * size, strict=True)


class Viewer:
    def __init__(self, whole):
        self.tick, self.scene = 0, {key: {} for key in _BY_ID}
        self.enemies, self.lefts, self.walkers, self.meters = {}, {}, {}, {}
        self.take(whole)

    def take(self, sent):
        frame = json.loads(sent)
        for key, value in frame.get("scene", {}).items():
            if key in _BY_ID:
                value = {name: one for name, one in (self.scene[key] | value).items() if one}
            self.scene[key] = value
        for key, changes in self.scene.pop("tower_changes", {}).items():
            self.scene["towers"][key] = self.scene["towers"][key] | changes
        self.scene |= {key: frame[key] for key in ("gold", "experience") if key in frame}
        for key, enemy in self.enemies.items():
            self.lefts[key] -= enemy["speed"] / 100 * (frame["tick"] - self.tick)
        self.tick = frame["tick"]
        for key, *born in _tuples(frame, "born", 5):
            assert key not in self.enemies
            self.enemies[key] = {"born": born, "health": born[2], "signs": 0, "stagger": 0}
        for key, left, speed in _tuples(frame, "march", 3):
            self.lefts[key], self.enemies[key]["speed"] = left, speed
        for detail in ("health", "signs", "stagger"):
            for key, value in _tuples(frame, detail, 2):
                self.enemies[key][detail] = value
        for key, _ in (*_tuples(frame, "died", 2), *_tuples(frame, "leaked", 2)):
            del self.enemies[key], self.lefts[key]
        self.walkers |= {str(key): at for key, *at in _tuples(frame, "walkers", 3)}
        self.meters |= frame.get("meters", {})

    def picture(self):
        """All that it shows, but for where the enemies are."""
        walking = [*self.scene["heroes"], *self.scene["minions"]]
        meters = {key: self.meters.get(key) for key in (*walking, *self.scene["towers"])}
        return self.scene, self.enemies, {key: self.walkers[key] for key in walking}, meters
