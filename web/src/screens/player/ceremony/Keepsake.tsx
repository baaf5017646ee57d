import { Vignette } from "../../../platform/art/Vignette";
import type { Named } from "../../../protocol";
import { TROPHY } from "../../ceremony/art";
import { t } from "../../ceremony/locales";
import { awardPicture, awardWords } from "../../ceremony/words";
import { Breakdown } from "../../standings/Breakdown";
import { useStandings } from "../../standings/useStandings";
import type { SeatedProps } from "../Seated";
import { Evening } from "../standings/Evening";
import "./Keepsake.css";

type Props = Omit<SeatedProps, "link"> & { isOwn(winner: Named): boolean };

/** A guest's own evening on one card, made to be kept as a screenshot. */
export function Keepsake({ view, me, room, isOwn }: Props) {
  const table = useStandings(room.id, view, 0)?.value;
  const row = table?.rows[0];
  const awards = table?.awards.filter(({ winners }) => winners.some(isOwn)) ?? [];
  const onPodium = view.ceremony?.steps.some(({ place }) => place?.seats.some(isOwn));
  return (
    <>
      <article class="keepsake">
        <Vignette motif={onPodium ? TROPHY : "lantern"} />
        <p class="keepsake-label">{t("keepsake.title")}</p>
        <h1>
          <bdi>{me.name}</bdi>
        </h1>
        {row && row.id !== me.id && <bdi>{row.name}</bdi>}
        {table && row?.place && (
          <p class="keepsake-place" data-podium={onPodium}>
            {t("keepsake.place", { place: row.place, seats: table.seats })}
          </p>
        )}
        {awards.map((award) => {
          const { title, deed } = awardWords(award);
          return (
            <div key={title} class="keepsake-award">
              <Vignette motif={awardPicture(award)} />
              <p>
                <b>{title}</b> {deed}
              </p>
            </div>
          );
        })}
        {table && row && <Breakdown table={table} row={row} />}
        <p class="keepsake-label">{t("farewell")}</p>
      </article>
      {view.customs?.board_on_phones && <Evening view={view} />}
    </>
  );
}
