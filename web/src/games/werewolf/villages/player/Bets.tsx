import { Check, ChevronRight, X } from "lucide-preact";
import { useState } from "preact/hooks";
import type { VillageRow, VillagesView } from "../../../../protocol";
import { endingText } from "../../terms";
import { Hamlet } from "../parts/Hamlet";
import { SideMark } from "../parts/SideMark";
import { sideName, titleOf } from "../parts/words";
import { type Favourite, isOver, type VillagesLink, villagesOf } from "../view";
import { BetSheet, housesOf } from "./BetSheet";
import { t } from "./locales";
import "./Bets.css";

/** The villages that play on, and those on which this guest has bet. No row moves when a bet is placed. */
export function Bets({ link, view }: { link: VillagesLink; view: VillagesView }) {
  const [chosen, choose] = useState<string | null>(null);
  const { bets = {} } = view;
  const listed = villagesOf(view).filter((village) => !isOver(village) || bets[village.id]);
  const village = view.villages?.[chosen ?? ""];
  if (listed.length === 0 && !village) return null;
  const title = view.phase?.name === "final" ? t("bets.past") : t("bets.title");
  return (
    <section class="phone-stack" aria-label={title}>
      <h2 class="phone-label">{title}</h2>
      <ul class="phone-stack">
        {listed.map((one) => (
          <li key={one.id}>
            <button type="button" class="phone-bet" onClick={() => choose(one.id)}>
              <Hamlet houses={housesOf(one)} winner={one.winner} abreast={4} />
              <span>
                <bdi>{titleOf(one, view)}</bdi>{" "}
                <small>
                  {isOver(one)
                    ? endingText(one.winner ?? "early")
                    : t("bets.living", { living: one.living, seats: one.seats })}
                </small>
              </span>{" "}
              <Slip village={one} on={bets[one.id]} />
            </button>
          </li>
        ))}
      </ul>
      {village && <BetSheet link={link} view={view} village={village} onClose={() => choose(null)} />}
    </section>
  );
}

function Slip({ village: { winner }, on }: { village: VillageRow; on?: Favourite }) {
  if (!on) {
    return (
      <b class="phone-bet-slip">
        {t("bets.bet")} <ChevronRight size={18} aria-hidden="true" />
      </b>
    );
  }
  const Outcome = winner === on ? Check : X;
  return (
    <b class="phone-bet-slip" data-on={on}>
      <SideMark side={on} /> <span class="visually-hidden">{t("bets.yours", { side: sideName(on) })}</span>
      {winner && (
        <Outcome
          size={20}
          strokeWidth={3}
          role="img"
          aria-label={winner === on ? t("bets.right") : t("bets.wrong")}
        />
      )}
    </b>
  );
}
