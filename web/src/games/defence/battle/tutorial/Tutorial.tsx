import { useComputed, useSignalEffect } from "@preact/signals";
import { X } from "lucide-preact";
import { useEffect } from "preact/hooks";
import { change, settings } from "../../settings";
import { type Hud, useHud } from "../hud";
import { hasMouse, layout } from "../layout";
import { t } from "../locales";
import { Button } from "../parts/Button";
import { keyName } from "../settings/keys";
import { HINTS, type Lesson, STEPS } from "./lessons";
import "./Tutorial.css";

function unseen(): Lesson[] {
  const { tutorialSeen, hintsSeen } = settings.value;
  return [...(tutorialSeen ? [] : STEPS), ...HINTS].filter(({ id }) => !hintsSeen.includes(id));
}

function pass(lessons: Lesson[]): void {
  const hintsSeen = [...new Set([...settings.peek().hintsSeen, ...lessons.map(({ id }) => id)])];
  const tutorialSeen = settings.peek().tutorialSeen || STEPS.every(({ id }) => hintsSeen.includes(id));
  change({ hintsSeen, tutorialSeen });
}

/** One short lesson at a time. Doing the thing passes it, whether or not it was being shown. */
export function useLesson(hud: Hud): Lesson | undefined {
  useSignalEffect(() => {
    const learnt = unseen().filter((lesson) => lesson.learnt(hud));
    if (learnt.length) pass(learnt);
  });
  return useComputed(() => unseen().find((one) => hud.playing.value && one.due(hud))).value;
}

export function Tutorial({ lesson }: { lesson: Lesson }) {
  const hud = useHud();
  const busy = useComputed(() => !!(hud.tool.value || hud.selection.value || hud.drawer.value)).value;
  const choosing = useComputed(
    () => !hud.tool.value && (!!hud.cursor.value || hud.selection.value?.kind === "cell"),
  ).value;
  // A siege has only some of the steps, in no order, so there they are tips.
  const step = hud.mode === "siege" ? 0 : STEPS.indexOf(lesson) + 1;
  useEffect(
    () => () => {
      // A hint whose moment has come and gone has been read.
      if (!step && !lesson.due(hud)) pass([lesson]);
    },
    [hud, lesson, step],
  );
  const { up, left, down, right, ability } = settings.value.keys;
  const text = t(`tutorial.${lesson.id}`, {
    mode: hud.mode,
    mouse: hasMouse(),
    keys: [up, left, down, right].map(keyName).join(" "),
    key: keyName(ability),
  });
  return (
    <div class="hud-tutor" data-aside={layout.value === "wide" ? choosing : busy || choosing}>
      <p role="status">
        <strong>{step ? t("tutorial.step", { step, steps: STEPS.length }) : t("tutorial.hint")}</strong>{" "}
        {text}
      </p>
      <Button onPress={() => pass([lesson])}>{t(step ? "tutorial.next" : "tutorial.understood")}</Button>
      {step > 0 && (
        <Button class="plain" aria-label={t("tutorial.skip")} onPress={() => pass(STEPS)}>
          <X size="1.3em" />
        </Button>
      )}
    </div>
  );
}
