"""Each sound, rendered offline and measured, and when a TV plays them."""

from copy import deepcopy
from itertools import pairwise

import pytest

from tests.browser.screens.story import StoryStage, beats_of, cue, in_node, module, story_of, until
from tests.hall import FIVE
from vampir_common.contracts.room.commands import CloseStory, PauseStory, SetSound
from vampir_common.contracts.room.terms import Sound
from vampir_werewolf.contracts.commands import Nominate

RENDER = """async ({ cues, level = 100, night, cutAt }) => {
    const context = new OfflineAudioContext(1, 5 * 32_000, 32_000);
    const desk = new mixer.Mixer(context);
    desk.setLevels({ effects: level, ambience: level });
    const cut = night ? desk.playNight() : desk.play(cues);
    if (cutAt) context.suspend(cutAt).then(cut).then(() => context.resume());
    const samples = (await context.startRendering()).getChannelData(0);
    const peak = (_, n) => Math.max(...samples.slice(n * 640, (n + 1) * 640).map(Math.abs));
    return Array.from({ length: 250 }, peak);
}"""
"""Five seconds of sound, as the peak of each 20 ms."""

LISTEN = """{
    window.voices = 0;
    for (const { prototype } of [AudioScheduledSourceNode, AudioBufferSourceNode]) {
        const { start } = prototype;
        prototype.start = function (...when) { voices++; start.apply(this, when) };
    }
    let ear;
    const { connect } = AudioNode.prototype;
    AudioNode.prototype.connect = function (to) {
        if (to instanceof AudioDestinationNode) connect.call(this, ear = new AnalyserNode(this.context));
        return connect.call(this, to);
    };
    window.loudness = () => {
        const samples = new Float32Array(2048);
        ear.getFloatTimeDomainData(samples);
        return Math.max(...samples.map(Math.abs));
    };
    window.said = [];
    window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text } };
    speechSynthesis.getVoices = () => [
        { lang: "en-GB", localService: true },
        { lang: "tr-CY", localService: false },
        { lang: "tr-TR", localService: true },
    ];
    speechSynthesis.speak = ({ text, lang }) => text && said.push(`${lang} ${text}`);
    speechSynthesis.cancel = () => said.push("hush");
    window.WebSocket = class extends WebSocket {
        constructor(url) { super(url); window.socket = this; if (window.away) this.close() }
    };
}"""
LOUD, SILENT = "() => loudness() > 0.005", "() => loudness() < 0.0001"

SHAPES = {
    # Strikes, then the fewest and most seconds for which it sounds
    "knock": (3, 0.4, 0.7),
    "claw": (3, 0.5, 1.1),
    "count": (7, 1.1, 1.4),
    "shield": (1, 1.0, 2.0),
    "shot": (1, 0.8, 2.0),
    "tick": (1, 0.05, 0.25),
    "toll": (1, 2.0, 3.6),
    "page": (None, 0.3, 0.5),
    "fanfare": (None, 3.0, 4.5),
}


@pytest.fixture
async def render(devices):
    page = await devices.open("about:blank")
    for path in ("platform/sound/mixer.ts", "platform/sound/effects.ts"):
        await page.add_script_tag(content=module(path))

    async def render(*effects, **options):
        return await page.evaluate(RENDER, {"cues": [[300, name] for name in effects], **options})

    render.effects = await page.evaluate("Object.keys(effects.EFFECTS)")
    return render


async def listening_tv(hall, devices, **options):
    tv = StoryStage(await devices.tv(hall, **options))
    await tv.page.add_init_script(LISTEN)
    await tv.page.reload()
    return tv


async def test_every_effect_is_audible_unclipped_and_shaped_as_meant(render):
    for name in render.effects:
        peaks = await render(name)
        assert 0.25 < max(peaks) < 0.95, name
        assert max(peaks[:14] + peaks[-5:]) < 0.001, name
    for name, (strikes, shortest, longest) in SHAPES.items():
        peaks = await render(name)
        heard = [place for place, peak in enumerate(peaks) if peak > 0.003]
        assert shortest <= (heard[-1] - heard[0] + 1) / 50 <= longest, name
        rising = [now > 0.2 and now > 1.5 * before for before, now in pairwise(peaks)]
        assert strikes in (None, sum(now and not before for before, now in pairwise(rising))), name
    assert max(await render("claw", "shield", "shot", "toll", "fanfare")) < 1


async def test_levels_scale_a_sound_and_a_cut_ends_it_at_once(render):
    assert 0 < max(await render("shield", level=40)) < max(await render("shield")) / 2
    assert max(await render("shield", level=0)) == max(await render(night=True, level=0)) == 0
    night = await render(night=True)
    assert night[0] < 0.01 < min(night[75:]) < max(night) < 0.6
    for peaks in (await render("fanfare", cutAt=2), await render(night=True, cutAt=2)):
        assert peaks[99] > 0.03 > 0.001 > max(peaks[104:])


async def test_each_turn_of_the_game_has_its_sound(hall):
    async def heard(step):
        before = deepcopy(hall.desk.view)
        await step
        cues = in_node("games/werewolf/sound/liveCues.ts", "liveCues.liveCues", before, hall.desk.view)
        return [effect for _, effect in cues]

    await hall.start(FIVE | {"Can": "hunter"})
    assert await heard(hall.close_phase()) == ["owl"]
    assert await heard(hall.pick("Mehmet", "Ali")) == []
    assert await heard(hall.close_phase()) == ["claw", "toll"]
    await hall.close_phase()
    assert await heard(hall.trial("Can", {})) == ["count", "knock"]
    await hall.vote({"Gül": "hang"})
    assert await heard(hall.close_phase()) == ["count", "toll"]
    await hall.close_phase()
    await hall.pick("Can", "Mehmet")
    assert await heard(hall.close_phase()) == ["shot", "fanfare"]


async def test_a_tv_sounds_new_events_and_never_old_news(hall, devices):
    await hall.start()
    await hall.close_phase()
    await hall.night({"Mehmet": "Ali"})
    tv = await listening_tv(hall, devices)
    await tv.enable_sound()
    await hall.close_phase()
    await tv.page.get_by_text("1. Gündüz · Tartışma").wait_for()

    await tv.page.evaluate("window.away = true; socket.close()")
    await tv.page.locator(".reconnecting").wait_for()
    await hall.trial("Can", {"Gül": "spare"})
    await hall.close_phase()
    await hall.order(Nominate(seat=hall.seat("Gül")))
    await tv.page.evaluate("window.away = false")
    await tv.page.get_by_text("1. Gündüz · Oylama").wait_for()
    assert await tv.page.evaluate("voices") == 0

    await hall.vote({"Can": "hang"})
    await until(tv.page, "() => voices > 0")


async def test_the_night_has_its_ambience_at_the_moderators_level(hall, devices):
    await hall.start()
    await hall.close_phase()
    tv = await listening_tv(hall, devices)
    await tv.enable_sound()
    await until(tv.page, LOUD)
    await hall.order(SetSound(sound=Sound(ambience=0)))
    await until(tv.page, SILENT)


async def test_the_last_seconds_of_a_clock_tick(hall, devices):
    tv = await listening_tv(hall, devices)
    await hall.start(durations={"discussion": 5})
    await hall.close_phase()
    await hall.night({})
    await tv.page.get_by_text("1. Gündüz · Sabah").wait_for()
    await tv.enable_sound()
    await hall.close_phase()
    await until(tv.page, "() => voices > 0")


async def test_the_storys_controls_cut_its_sound_and_its_narrator(hall, devices):
    await hall.play_five()
    await hall.order(SetSound(sound=Sound(narration=True)))
    start = beats_of(await story_of(hall))[0]["start"]
    await cue(hall, start, paused=True)
    tv = await listening_tv(hall, devices)
    sentence = await tv.sentence.inner_text()
    await tv.enable_sound()
    for control in (PauseStory(paused=True), CloseStory()):
        await cue(hall, start)
        await until(tv.page, LOUD)
        await hall.order(control)
        await until(tv.page, SILENT)
        said = await tv.page.evaluate("said.splice(0)")
        assert (said[0], said[-1]) == (f"tr-TR {sentence}", "hush")


async def test_a_plain_page_has_no_sound_but_its_turning(hall, devices):
    await hall.play_five()
    attack = beats_of(await story_of(hall))[1]
    tv = await listening_tv(hall, devices, reduced_motion="reduce")
    await tv.enable_sound()
    await cue(hall, attack["start"])
    await tv.stamp.first.wait_for()
    assert await tv.page.evaluate("voices") == 0
    await cue(hall, 0)
    await until(tv.page, "() => voices === 2")
