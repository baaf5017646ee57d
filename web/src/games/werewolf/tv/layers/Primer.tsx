import { useEffect, useState } from "preact/hooks";
import { Vignette } from "../../../../platform/art/Vignette";
import { reducedMotion } from "../../../../platform/ui/motion";
import { Headline } from "../../../../screens/tv/scenes/Headline";
import { RolePortrait } from "../../art/RolePortrait";
import { SceneArt } from "../../art/SceneArt";
import { t } from "../../locales";
import { roleName } from "../../terms";
import type { WerewolfLink } from "../../view";
import { PRIMER_MS } from "../../view";
import { LESSONS, type Lesson, lessonCount, PICTURES, type Picture } from "./lessons";
import "./Primer.css";

const LESSON_MS = PRIMER_MS / LESSONS.length;

/** The lesson that every TV is on, by the server's clock, in a primer that `began` then. None once it is over. */
export function useLesson(link: WerewolfLink, began: number | null): Lesson | undefined {
  const [, setTick] = useState(0);
  const lessonNow = () =>
    began === null ? undefined : LESSONS[Math.floor(Math.max(0, link.now() - began) / LESSON_MS)];
  const lesson = lessonNow();
  useEffect(() => {
    if (began === null) return;
    // Polled, since the first view can arrive before the link has learned the server's time.
    const timer = setInterval(() => lessonNow() !== lesson && setTick((tick) => tick + 1), 100);
    return () => clearInterval(timer);
  });
  return lesson;
}

export function Primer({ lesson }: { lesson: Lesson }) {
  const { roles, motifs, scene }: Picture = PICTURES[lesson];
  const step = LESSONS.indexOf(lesson);
  return (
    <section class="stage-layer stage-primer" aria-label={t("primerName")}>
      <div key={lesson} class="stage-primer-pictures">
        {roles?.map((role, index) => (
          <div
            key={index}
            class="stage-primer-card stage-card"
            style={{ "--turn": index, "--fan": index - (roles.length - 1) / 2 }}
          >
            <RolePortrait role={role} />
            <p>{roleName(role)}</p>
          </div>
        ))}
        {scene && (
          <div class="stage-primer-play">
            <SceneArt scene={scene} still={reducedMotion.value} />
          </div>
        )}
        {motifs?.map((motif, index) => (
          <div key={motif} class="stage-primer-motif" style={{ "--turn": index }}>
            <Vignette motif={motif} />
          </div>
        ))}
      </div>
      <Headline say={() => ({ title: t(`lesson.${lesson}.title`), aside: t(`lesson.${lesson}.aside`) })} />
      <div class="stage-primer-progress" style={{ "--lesson": `${LESSON_MS}ms` }}>
        <p>{lessonCount(lesson)}</p>
        {LESSONS.map((each, index) => (
          <span key={each} data-state={index < step ? "done" : index === step ? "now" : "later"} />
        ))}
      </div>
    </section>
  );
}
