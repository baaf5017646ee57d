import { words } from "../../../platform/i18n/language";
import { FinishedGames } from "../../story/FinishedGames";
import { hostPartIn } from "../hostPart";
import { useDesk } from "../useDesk";
import { OpenStage } from "./OpenStage";
import { SoundCard } from "./SoundCard";
import { StageCard } from "./StageCard";
import { StandingsCard } from "./StandingsCard";
import "./show.css";

const text = words(
  {
    title: "Perdeye bağla",
    other: "Başka bir bilgisayarı ya da akıllı TV'yi ekran yapmak için orada bu adresi aç:",
  },
  {
    title: "Connect a screen",
    other: "To turn another computer or a smart TV into a stage, open this address on it:",
  },
);

export function ShowTab() {
  const { room, view } = useDesk();
  const { ShowCard } = hostPartIn(view);
  return (
    <>
      <div class="desk-stack">
        <StageCard />
        <FinishedGames view={view} card="desk-card" />
        {view.show?.game && <StandingsCard game={view.show.game} />}
        {ShowCard && <ShowCard />}
      </div>
      <div class="desk-stack">
        {view.show && <SoundCard stored={view.show.sound} />}
        <section class="desk-card">
          <h2>{text().title}</h2>
          <OpenStage />
          <p class="desk-hint">{text().other}</p>
          <p class="desk-address">
            {room.address.replace("http://", "")}/tv/{room.code}
          </p>
        </section>
      </div>
    </>
  );
}
