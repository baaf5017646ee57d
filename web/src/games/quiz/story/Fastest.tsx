import { amber, glow, parchment } from "../../../platform/art/palette";
import { halo, holes, Paper, star, wash } from "../../../platform/art/paper";
import type { FastestCard } from "../../../protocol";
import { Rich } from "../formulas/Rich";
import { t } from "./locales";
import { Page } from "./Page";
import { Home } from "./scenery";
import { at, STARFALL_AT } from "./timing";
import { excerpt, inSeconds } from "./words";
import "./Fastest.css";

const shootingStar = {
  tail: wash(amber, "M0-13Q-150-70-330-96Q-160-42 0 13z", 0.55),
  core: wash(glow, "M0-6Q-110-46-230-72Q-110-30 0 6z"),
  sparks: holes(glow, "M-50-42Q-150-78-250-96M-60 10Q-170-26-290-66", 3.5, 17),
  ...halo(glow, 0, 0, 52, 0.14),
  star: wash(parchment, star(0, 0, 36)),
};

/** A star shoots across the sky and stops over the house of whoever was quickest. */
export function Fastest({ card: { number, question, player, elapsed } }: { card: FastestCard }) {
  return (
    <Page kind="fastest" sky="night">
      <div class="recap-starfall" style={at(STARFALL_AT)}>
        <div class="recap-wish">
          <svg class="art recap-star" viewBox="-340 -110 400 170" aria-hidden="true">
            <Paper of={shootingStar} />
          </svg>
          <Home seat={player.id} lit={STARFALL_AT} />
        </div>
        <p class="recap-time">
          <strong>{inSeconds(elapsed)}</strong> {t("recap.seconds")}
        </p>
      </div>
      <div class="recap-quickest" style={at(STARFALL_AT)}>
        <strong>{player.name}</strong>
        <p>
          <b>{t("recap.question", { number })}</b> · <Rich text={excerpt(question)} />
        </p>
      </div>
    </Page>
  );
}
