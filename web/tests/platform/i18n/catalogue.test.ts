import "../../page";
import { beforeEach, expect, onTestFinished, test, vi } from "vitest";
import { catalogue, inLanguage } from "../../../src/platform/i18n/catalogue";
import { language } from "../../../src/platform/i18n/language";
import { chooseLanguage, loadTexts } from "../../../src/platform/i18n/loading";

const TURKISH = { night: "Gece" };

/** A catalogue whose English is on the network, and comes when `arrive` is called. */
function slowEnglish() {
  let arrive = () => {};
  const response = new Promise((resolve) => {
    arrive = () => resolve(new Response('{"night": "Night"}'));
  });
  vi.stubGlobal("fetch", () => response);
  return { t: catalogue<typeof TURKISH>({ tr: TURKISH, en: "/en.json" }), arrive };
}

beforeEach(() => {
  language.value = "tr";
});

test("the language changes only when its texts are here", async () => {
  const { t, arrive } = slowEnglish();
  const chosen = chooseLanguage("en");
  expect([language.value, t("night")]).toEqual(["tr", "Gece"]);
  arrive();
  await chosen;
  expect([language.value, t("night")]).toEqual(["en", "Night"]);
});

test("a slow choice does not undo a later one", async () => {
  const { arrive } = slowEnglish();
  const slow = chooseLanguage("en");
  await chooseLanguage("tr");
  arrive();
  await slow;
  expect(language.value).toBe("tr");
});

test("a second language is stood in for by the page's until it arrives", async () => {
  const { t, arrive } = slowEnglish();
  const both = () => [inLanguage("en", () => t("night")), t("night")];
  expect(both()).toEqual(["Gece", "Gece"]);
  arrive();
  await loadTexts("en");
  expect(both()).toEqual(["Night", "Gece"]);
});

function holdTimers() {
  vi.useFakeTimers();
  onTestFinished(() => void vi.useRealTimers());
}

test("a missing key is drawn as nothing, and is thrown once, later", () => {
  holdTimers();
  const t = catalogue<{ day: string }>({ tr: TURKISH });
  expect([t("day"), t("day")]).toEqual(["", ""]);
  expect(vi.getTimerCount()).toBe(1);
  expect(() => vi.runAllTimers()).toThrow("No text has the key day");
});

test("neither an empty text nor one that is on its way counts as missing", () => {
  holdTimers();
  vi.stubGlobal("fetch", () => new Promise(() => {}));
  expect(catalogue<{ blank: string }>({ tr: { blank: "" } })("blank")).toBe("");
  expect(catalogue<typeof TURKISH>({ tr: "/tr.json" })("night")).toBe("");
  expect(vi.getTimerCount()).toBe(0);
});
