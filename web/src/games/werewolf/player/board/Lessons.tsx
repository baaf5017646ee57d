import { useState } from "preact/hooks";
import { Vignette } from "../../../../platform/art/Vignette";
import { reducedMotion } from "../../../../platform/ui/motion";
import { Sheet } from "../../../../platform/ui/Sheet";
import { RolePortrait } from "../../art/RolePortrait";
import { SceneArt } from "../../art/SceneArt";
import { t } from "../../locales";
import { lessonCount, PICTURES, type Picture } from "../../tv/layers/lessons";
import { useLesson } from "../../tv/layers/Primer";
import type { WerewolfLink } from "../../view";
import "./Lessons.css";

/** "How to play", turning its pages on every phone at once. */
export function Lessons({ link, began }: { link: WerewolfLink; began: number }) {
  const [open, setOpen] = useState(true);
  const lesson = useLesson(link, open ? began : null);
  if (!lesson) return null;
  const { roles, motifs, scene }: Picture = PICTURES[lesson];
  return (
    <Sheet title={lessonCount(lesson)} onClose={() => setOpen(false)}>
      <div class="phone-stack phone-lesson" aria-live="polite">
        <div key={lesson} class="phone-lesson-pictures" data-scene={Boolean(scene)}>
          {roles?.map((role, index) => (
            <RolePortrait key={index} role={role} />
          ))}
          {motifs?.map((motif) => (
            <Vignette key={motif} motif={motif} />
          ))}
          {scene && <SceneArt scene={scene} still={reducedMotion.value} />}
        </div>
        <h3>{t(`lesson.${lesson}.title`)}</h3>
        <p class="muted">{t(`lesson.${lesson}.aside`)}</p>
      </div>
    </Sheet>
  );
}
