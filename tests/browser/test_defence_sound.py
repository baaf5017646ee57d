"""The tower defence's effects and music, rendered offline and measured."""

import re
import tomllib
from pathlib import Path

from tests.browser.screens.story import module
from vampir_defence.contracts import frames

CONTENT = Path(frames.__file__).parents[1] / "content"
WITH_CUES = {"skill", "burst", "zone", "trap", "every", "chance"}

MEASURE = """async ([names, moods]) => {
    const peakOf = (buffer) => buffer.getChannelData(0).reduce((a, b) => Math.max(a, Math.abs(b)), 0);
    const mixed = async (perform) => {
        const context = new OfflineAudioContext(1, 2 * 16_000, 16_000);
        const desk = new mixer.Mixer(context);
        desk.setVolumes({ effects: 100, music: 100 });
        await perform(desk);
        return peakOf(await context.startRendering());
    };
    const peaks = {};
    await Promise.all(names.map(async (name) => {
        const effect = catalogue.EFFECTS.get(name);
        peaks[name] = effect ? peakOf(await render.render(effect)) : 0;
    }));
    for (const mood of moods) {
        peaks[mood] = await mixed((desk) => new sequencer.Sequencer(desk.music).topUp(mood, "twin_pass", 2));
    }
    const crowd = {};
    peaks.crowd = await mixed((desk) => {
        const heard = [...names, ...names].map((name) => desk.play(name, 0)).filter(Boolean);
        crowd.voices = heard.length;
        crowd.victory = desk.play("victory", 0) !== undefined;
        crowd.unknown = desk.play("constructor", 0) !== undefined;
        return Promise.all(heard);
    });
    return [peaks, crowd];
}"""


def names_in(part):
    if isinstance(part, dict):
        if "look" in part:
            yield part["look"]
        if "name" in part and part.get("kind") in WITH_CUES:
            yield part["name"]
        part = list(part.values())
    if isinstance(part, list):
        for inner in part:
            yield from names_in(inner)


def looks_and_cues():
    content = {path.stem: path.read_text() for path in CONTENT.rglob("*.toml")}
    names = set(names_in([tomllib.loads(text) for text in content.values()]))
    names |= set(re.findall(r'kind = "(\w+)"', content["enemies"]))
    names |= {power["id"] for power in tomllib.loads(content["rules"])["powers"]}
    # The cues that no content names are listed only in the contract's docstring.
    fixed = re.search(r"power, or:(.*?)\"\"\"", Path(frames.__file__).read_text(), re.DOTALL)[1]
    names |= set(re.findall(r"`(\w+)`", fixed))
    return names


async def test_every_look_cue_and_mood_sounds_and_a_crowd_of_them_is_thinned(devices):
    names = looks_and_cues()
    assert {"arrow", "frost_nova", "quake", "time_stop", "struck"} < names

    page = await devices.open("about:blank")
    for path in ("mixer.ts", "effects/catalogue.ts", "effects/render.ts", "music/sequencer.ts"):
        await page.add_script_tag(content=module(f"games/defence/sound/{path}"))
    peaks, crowd = await page.evaluate(MEASURE, [sorted(names), ["menu", "calm", "battle", "boss"]])
    assert {name: peak for name, peak in peaks.items() if not 0.08 < peak < 0.95} == {}
    assert crowd.pop("voices") <= 16
    assert crowd == {"victory": True, "unknown": False}
