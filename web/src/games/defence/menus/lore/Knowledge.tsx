import { RotateCcw } from "lucide-preact";
import { useRequest } from "../../../../screens/host/account/useRequest";
import { markIcon } from "../../art/icons";
import { ENDLESS_WAVES_A_POINT } from "../../constants";
import { setPerks } from "../../net/api";
import type { Perk, Perks } from "../../protocol";
import { play } from "../../sound";
import { difficultyName } from "../../texts";
import { t } from "../locales";
import { Fact, Facts, Lines } from "../parts/Facts";
import { Page } from "../parts/Page";
import { type MenuProps, showProfile } from "../profile";
import { PerkCard } from "./PerkCard";
import "./Knowledge.css";

export function Knowledge({ catalogue, profile }: MenuProps) {
  const { busy, refusal, run } = useRequest();
  const { points, progress } = profile;
  const after = (id: Perk["needs"]) => catalogue.perks.filter(({ needs }) => needs === id);

  function save(perks: Perks["perks"], sound: string) {
    if (busy) return;
    run(setPerks(perks), (saved) => {
      play(sound);
      showProfile(saved);
    });
  }

  /** Without the perk, and without those that need it. */
  const without = (id: Perk["id"]): Perks["perks"] =>
    Object.assign({ [id]: 0 }, ...after(id).map((one) => without(one.id)));

  function branch(perk: Perk) {
    const ranks = progress.perks[perk.id] ?? 0;
    const change = (to: number) =>
      save(
        { ...progress.perks, ...(to ? { [perk.id]: to } : without(perk.id)) },
        to > ranks ? "learn" : "sell",
      );
    const locked = perk.needs !== null && !progress.perks[perk.needs];
    const next = after(perk.id);
    return (
      <li key={perk.id}>
        <PerkCard perk={perk} ranks={ranks} points={points} locked={locked} onChange={change} />
        {next.length > 0 && <ul class={ranks ? "menus-boughs lit" : "menus-boughs"}>{next.map(branch)}</ul>}
      </li>
    );
  }

  return (
    <Page title={t("knowledge.title")} map={catalogue.maps[1]}>
      <div class="menus-purse menus-board">
        <p role="status">
          <Fact icon={markIcon("hero_point")}>{t("knowledge.points", { points })}</Fact>
        </p>
        <button
          type="button"
          class="button"
          disabled={!Object.values(progress.perks).some(Boolean)}
          onClick={() => save({}, "sell")}
        >
          <RotateCcw aria-hidden="true" />
          {t("knowledge.reset")}
        </button>
      </div>
      {refusal}
      <ul class="menus-tree">{after(null).map(branch)}</ul>
      <section class="menus-earning menus-paper">
        <h2>{t("knowledge.earning.title")}</h2>
        <p>{t("knowledge.earning.victories")}</p>
        <Facts of={catalogue.difficulties.map((one) => [difficultyName(one.id), `+${one.points}`])} />
        <Lines
          of={[
            t("knowledge.earning.endless", { waves: ENDLESS_WAVES_A_POINT }),
            t("knowledge.earning.achievements"),
            t("knowledge.earning.free"),
          ]}
        />
      </section>
    </Page>
  );
}
