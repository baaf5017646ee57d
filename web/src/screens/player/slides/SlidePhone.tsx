import { Armchair, Check } from "lucide-preact";
import { useEffect, useState } from "preact/hooks";
import { Village } from "../../../platform/art/Village";
import { inGroups } from "../../../platform/net/reading";
import type { SlideItem } from "../../../protocol";
import { useBrand } from "../../branding/Branded";
import { inRoom } from "../../branding/brand";
import { BreakClock } from "../../slides/BreakClock";
import { t } from "../../slides/locales";
import { headingOf, SLIDE_ART } from "../../slides/words";
import { Bar } from "../Bar";
import { Gathering } from "../lobby/Gathering";
import { Groups } from "../lobby/Groups";
import { OwnName } from "../lobby/OwnName";
import type { SeatedProps } from "../Seated";
import { Evening } from "../standings/Evening";
import { SlideCard } from "./SlideCard";
import "../Phone.css";

/** A member's phone while a show's slide holds the stage. A guest with no table finds one first. */
export function SlidePhone({ slide, ...props }: SeatedProps & { slide: SlideItem }) {
  const { link, view, me, room } = props;
  const [changing, setChanging] = useState(false);
  useEffect(() => setChanging(false), [me.seat?.id, slide.id]);
  const choosing = inGroups(view) && (!me.seat || changing);
  const welcome = slide.kind === "welcome";
  const heading = welcome ? t("greeting", { name: me.name }) : slide.heading;
  const text = slide.text.trim() || (welcome ? t("wait") : "");
  // The card has the break's clock, in large.
  const barView = { ...view, clock: undefined };
  return (
    <div class="phone" data-listing={choosing}>
      <div class="phone-sky">
        <Village sky={SLIDE_ART[slide.kind][0]} />
      </div>
      <Bar {...props} view={barView} title={useBrand()?.title || headingOf(slide)} hurryFrom={0} />
      <main class="phone-stage" tabIndex={choosing || welcome ? undefined : 0}>
        {choosing ? (
          <Groups {...props} wait={t("wait")} groupHint={t("tableHint")}>
            {me.seat && (
              <button type="button" class="button" onClick={() => setChanging(false)}>
                <Check size={20} aria-hidden="true" />
                {t("done")}
              </button>
            )}
            <OwnName {...props} iconOnly />
          </Groups>
        ) : (
          <SlideCard
            slide={{ ...slide, heading, text }}
            view={view}
            locate={inRoom(room.id)}
            clock={<BreakClock link={link} />}
          >
            {slide.kind === "standings" && view.evening?.scored && <Evening view={view} />}
            {welcome && view.customs?.board_on_phones && <Gathering {...props} />}
            {(welcome || slide.kind === "break") && inGroups(view) && (
              <button type="button" class="button" onClick={() => setChanging(true)}>
                <Armchair size={20} aria-hidden="true" />
                {t("table")}
              </button>
            )}
            {welcome && <OwnName {...props} />}
          </SlideCard>
        )}
      </main>
    </div>
  );
}
