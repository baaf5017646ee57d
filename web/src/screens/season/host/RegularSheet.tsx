import { Eraser, Merge, Split } from "lucide-preact";
import { useState } from "preact/hooks";
import type { Result } from "../../../platform/net/api";
import { Sheet } from "../../../platform/ui/Sheet";
import type { Matching, OwnSeason, Regular } from "../../../protocol";
import { useRequest } from "../../host/account/useRequest";
import { Action } from "../../host/controls/Action";
import { Answer } from "../../site/Answer";
import { Ask } from "../../site/Ask";
import { change, reload } from "../api";
import { t } from "../locales";
import { usePaged } from "../usePaged";
import { Appearances, dayOf } from "./Appearances";

interface Props {
  season: OwnSeason;
  regular: Regular;
  onClose(): void;
}

export function RegularSheet({ season, regular, onClose }: Props) {
  const [step, setStep] = useState<"merge" | "erase" | null>(null);
  const request = useRequest();
  const { id } = season.card;
  const done = () => {
    onClose();
    reload();
  };
  const run = (asked: Promise<Result<null>>) => request.run(asked, done);

  if (step === "erase") {
    return (
      <Ask
        title={t("regular.erase")}
        verb={t("regular.erase")}
        danger
        send={() => change("DELETE", id, `/regulars/${regular.id}/name`)}
        onDone={reload}
        onClose={onClose}
      >
        <p>{t("regular.erasing", { name: regular.name, alias: `#${regular.id}` })}</p>
      </Ask>
    );
  }
  return (
    <Sheet
      title={step ? t("regular.whoElse", { name: regular.name }) : regular.name}
      tall={!!step}
      onClose={onClose}
    >
      <div class="desk-stack">
        {request.refusal}
        {step ? (
          <Candidates
            season={season}
            regular={regular}
            onChoose={(other) => run(change("POST", id, "/merges", { regulars: [regular.id, other.id] }))}
          />
        ) : (
          <>
            {regular.signed_in && <p class="desk-hint">{t("regulars.signedIn")}</p>}
            <ol class="desk-rows">
              {regular.appearances.map(({ room, name }) => (
                <li key={room} class="desk-row">
                  <span class="desk-grow">
                    <bdi>{name}</bdi> <span class="desk-hint">{dayOf(season, room)}</span>
                  </span>
                  {regular.appearances.length > 1 && (
                    <Action
                      kind="quiet"
                      icon={Split}
                      label={t("regular.split")}
                      onClick={() => run(change("DELETE", id, `/regulars/${regular.id}/evenings/${room}`))}
                    />
                  )}
                </li>
              ))}
            </ol>
            <Action icon={Merge} label={t("regular.merge")} onClick={() => setStep("merge")} />
            <Action kind="quiet" icon={Eraser} label={t("regular.erase")} onClick={() => setStep("erase")} />
          </>
        )}
      </div>
    </Sheet>
  );
}

function Candidates({
  season,
  regular,
  onChoose,
}: Omit<Props, "onClose"> & { onChoose(other: Regular): void }) {
  const { list, field, pager } = usePaged<Matching>(`seasons/${season.card.id}/regulars`);
  const met = (other: Regular) =>
    other.appearances.some(({ room }) => regular.appearances.some((own) => own.room === room));
  return (
    <>
      <p class="desk-hint">{t("regular.neverMet")}</p>
      {field}
      <Answer to={list}>
        {({ regulars }) => (
          <ul class="desk-rows">
            {regulars.every(met) && <li>{t("paged.none")}</li>}
            {regulars
              .filter((other) => !met(other))
              .map((other) => (
                <li key={other.id}>
                  <button type="button" class="desk-row" onClick={() => onChoose(other)}>
                    <Appearances season={season} regular={other} />
                  </button>
                </li>
              ))}
          </ul>
        )}
      </Answer>
      {pager}
    </>
  );
}
