import type { RenderableProps } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { Village } from "../../platform/art/Village";
import { ownMedia } from "../../platform/media/upload";
import type { AnyView } from "../../platform/net/view";
import type { RoomCard, ShowPlan, SlideItem } from "../../protocol";
import { BrandContext } from "../branding/Branded";
import { brandOf } from "../branding/brand";
import { TableCard } from "../host/cards/TableCard";
import { t as hostText } from "../host/locales";
import { Door } from "../player/join/Door";
import { t as phoneText } from "../player/locales";
import { NameForm } from "../player/NameForm";
import { SlideCard } from "../player/slides/SlideCard";
import { BreakTime } from "../slides/BreakClock";
import { SLIDE_ART } from "../slides/words";
import { LogoTab, TitleTab } from "../tv/frame/BrandTabs";
import { Slide } from "../tv/slides/Slide";
import { t } from "./locales";
import "../player/Phone.css";
import "../tv/frame/TopBar.css";
import "../tv/TvApp.css";
import "./Preview.css";

const WELCOME: SlideItem = { id: "", kind: "welcome", heading: "", text: "", picture: null, minutes: 1 };
const ROOM: RoomCard = {
  id: "",
  code: "KDRMZT",
  opened_at: 0,
  address: location.origin,
  join_url: location.origin,
};

/** The real screens, with a made-up room. */
export function Preview({ plan, slide: chosen }: { plan: ShowPlan; slide?: SlideItem }) {
  const brand = useMemo(() => brandOf(plan.branding, ownMedia), [plan.branding]);
  const slide = chosen ?? plan.items.find((item): item is SlideItem => item.kind === "welcome") ?? WELCOME;
  const view = { room: { capacity: plan.capacity } } as AnyView;
  const shown = { slide, view, locate: ownMedia, clock: <BreakTime seconds={60 * slide.minutes} /> };
  const [sky, welcome] = [SLIDE_ART[slide.kind][0], slide.kind === "welcome"];
  const table = { id: "", name: plan.tables[0] ?? hostText("makeGroupsSheet.table", { number: 1 }) };

  return (
    <section class="shows-preview" aria-label={t("preview.title")} style={brand.properties} data-branded>
      <BrandContext.Provider value={brand}>
        <Miniature caption={t("preview.tv")} width="96rem" height="54rem" shape={16 / 9}>
          <div class="stage" data-sky={sky}>
            {!welcome && (
              <div class="stage-bar">
                <TitleTab />
                <div class="stage-corner">
                  <LogoTab titled />
                </div>
              </div>
            )}
            <div class="stage-backdrop">
              <Village sky={sky} />
            </div>
            <Slide {...shown} room={ROOM} />
          </div>
        </Miniature>
        <Miniature caption={t("preview.phone")} width="360px" height="640px" shape={360 / 640}>
          {welcome ? (
            <Door>
              <NameForm
                label={phoneText("joinForm.name")}
                action={phoneText("joinForm.join")}
                onSubmit={async () => null}
              />
            </Door>
          ) : (
            <div class="phone">
              <div class="phone-sky">
                <Village sky={sky} />
              </div>
              <div class="phone-stage">
                <SlideCard {...shown} />
              </div>
            </div>
          )}
        </Miniature>
        <Miniature caption={t("preview.card")} width="93mm" height="128mm" shape={93 / 128}>
          <div class="shows-paper">
            <TableCard room={ROOM} group={table} place={0} wifi={null} rehearsal={false} />
          </div>
        </Miniature>
      </BrandContext.Provider>
    </section>
  );
}

/** Lays a screen out at its own size, and shrinks it to the room that there is. */
function Miniature(
  props: RenderableProps<{ caption: string; width: string; height: string; shape: number }>,
) {
  const { caption, width, height, shape, children } = props;
  const screen = useRef<HTMLDivElement>(null);
  const [scale, setScale] = useState(0);
  useLayoutEffect(() => {
    const inner = screen.current as HTMLElement;
    const outer = inner.parentElement as HTMLElement;
    const watcher = new ResizeObserver(() => setScale(outer.clientWidth / inner.offsetWidth));
    watcher.observe(outer);
    return () => watcher.disconnect();
  }, []);
  return (
    <figure class="shows-miniature" style={{ "--share": shape }}>
      <div>
        <div ref={screen} inert aria-hidden="true" style={{ width, height, transform: `scale(${scale})` }}>
          {children}
        </div>
      </div>
      <figcaption class="desk-hint">{caption}</figcaption>
    </figure>
  );
}
