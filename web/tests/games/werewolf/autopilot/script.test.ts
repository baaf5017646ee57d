import "../../../page";
import { expect, test } from "vitest";
import { heardOf, script } from "../../../../src/games/werewolf/autopilot/voice/script";
import type { News, PhaseView, View } from "../../../../src/protocol";

const can = { id: "c", name: "Can", alive: true };
const at = (name: PhaseView["name"], more: Partial<PhaseView> = {}): PhaseView => ({
  id: 7,
  name,
  round: 1,
  autopilot: true,
  ...more,
});
const told = (kind: News["kind"], seats: News["seats"] = []): View => ({
  news: { 3: { index: 3, round: 1, phase: 7, kind, seats } },
});
const paused = (pausing: View["pausing"]) => ({ clock: { deadline: null }, pausing }) as View;

test("it tells what has happened, and then what to do", () => {
  expect(script(told("no_trial"), at("night"))).toBe(
    "Bugün kimse yargılanmıyor. Köy uykuya daldı. Herkes yalnız kendi telefonuna baksın.",
  );
  expect(script({}, at("defence", { accused: can, by_lot: true }))).toMatch(
    /^Can kendini savunuyor\. .*kura/,
  );
});

test("news in mid-phase is told alone, and once", () => {
  const [view, phase] = [told("removal", [can]), at("discussion")];
  expect(script(view, phase, heardOf({}, phase))).toBe("Can oyundan çıkarıldı.");
  expect(script(view, phase, heardOf(view, phase))).toBe("");
});

test("a count that is still running is not read out", () => {
  const view: View = { village: [["c", "Can"]], votes: { c: "ready" } };
  expect(script(view, at("discussion"))).not.toMatch(/\d/);
});

test("a pause names its caller, and its end repeats the phase", () => {
  const [view, phase] = [paused({ by: can, resumable: true }), at("poll")];
  expect(script(view, phase, heardOf({}, phase))).toMatch(/^Mola\. Can mola istedi\. Herkes/);
  expect(script({}, phase, heardOf(view, phase))).toMatch(/^Kim yargılansın\?/);
  expect(script(paused({ resumable: false }), phase)).toBe("Mola. Süre durdu.");
});

test.each(["intro", "night", "morning", "discussion", "poll", "vote"] as const)(
  "a vampire's phone says at %s what the TV does",
  (name) => {
    const secrets: View = {
      card: { role: "vampire", alive: true, notes: [] },
      pack: [can],
      bites: { v: "c" },
      extra: true,
      entranced: true,
    };
    const [view, phase] = [told("dawn", [can]), at(name)];
    expect(script(view, phase)).not.toBe("");
    expect(script({ ...view, ...secrets }, phase)).toBe(script(view, phase));
  },
);
