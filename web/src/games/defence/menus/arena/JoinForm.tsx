import { useId, useState } from "preact/hooks";
import { MAX_NAME_LENGTH } from "../../../../platform/constants";
import type { Result } from "../../../../platform/net/api";
import { recall, remember } from "../../../../platform/net/storage";
import { useRequest } from "../../../../screens/host/account/useRequest";
import { LOADOUT } from "../../constants";
import type { JoinLobby, LobbyView } from "../../protocol";
import { askToEnter } from "../../site/entry";
import { chosenTeam } from "../choices";
import type { MenuProps } from "../profile";
import { TEAMS } from "../team/teams";
import { t } from "./locales";

const NAME = "defence:name";

interface Props extends MenuProps {
  /** The button's label. */
  action: string;
  send(join: JoinLobby): Promise<Result<LobbyView>>;
  onDone(lobby: LobbyView): void;
}

/** Takes a seat under a name, with the team that this device played last. */
export function JoinForm({ catalogue, profile, action, send, onDone }: Props) {
  const [name, setName] = useState(recall(NAME) ?? "");
  const { busy, refusal, run } = useRequest({ name_taken: t("join.taken") });
  const id = useId();

  function submit(event: Event) {
    event.preventDefault();
    if (busy) return;
    const last = chosenTeam(catalogue, profile.locked);
    const { hero, classes } = last.classes.length === LOADOUT ? last : TEAMS.balanced;
    remember(NAME, name);
    run(send({ type: "join", name, hero, classes: classes as JoinLobby["classes"] }), onDone);
  }

  if (profile.tier === "guest")
    return (
      <div class="arena-join">
        <p>{t("join.needsAccount")}</p>
        <button type="button" class="menus-plaque menus-pressable" onClick={() => askToEnter()}>
          {t("join.signIn")}
        </button>
      </div>
    );
  return (
    <form class="arena-join" onSubmit={submit}>
      {profile.account ? (
        <p>{t("join.as", { name: profile.account })}</p>
      ) : (
        <>
          <label for={id}>{t("join.name")}</label>
          <input
            id={id}
            class="field"
            autocomplete="nickname"
            enterkeyhint="go"
            maxLength={MAX_NAME_LENGTH}
            value={name}
            onInput={({ currentTarget }) => setName(currentTarget.value)}
          />
        </>
      )}
      {refusal}
      <button type="submit" class="menus-plaque menus-pressable" aria-busy={busy}>
        {action}
      </button>
    </form>
  );
}
