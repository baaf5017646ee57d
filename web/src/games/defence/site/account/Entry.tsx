import { useState } from "preact/hooks";
import { MAX_NAME_LENGTH, SHORTEST_PASSWORD } from "../../../../platform/constants";
import { signIn } from "../../../../platform/net/api";
import { refreshAll } from "../../../../platform/net/query";
import { Sheet } from "../../../../platform/ui/Sheet";
import type { SiteInfo } from "../../../../protocol";
import { ShowablePasswordField } from "../../../../screens/host/account/PasswordField";
import { TextField } from "../../../../screens/site/TextField";
import { signUp } from "../api";
import { entering, type Way } from "../entry";
import { t } from "../locales";
import { useProvenRequest } from "../useProvenRequest";
import { AvatarPicker } from "./AvatarPicker";
import "./Entry.css";

const WAYS = ["signIn", "register"] as const;

function close(): void {
  entering.value = null;
}

export function EntrySheet({ site, way }: { site: SiteInfo; way: Way }) {
  return (
    <Sheet title={t("account.title")} onClose={close}>
      <EntryForm site={site} first={way} />
    </Sheet>
  );
}

/** Signs in, or on a public site registers. */
export function EntryForm({ site, first }: { site: SiteInfo; first: Way }) {
  const [way, setWay] = useState(first);
  const [name, setName] = useState("");
  const [password, setPassword] = useState("");
  const [avatar, setAvatar] = useState<string | null>(null);
  const registers = site.public && way === "register";
  const request = useProvenRequest(registers ? site.widget : null);

  function submit(event: Event) {
    event.preventDefault();
    request.run<unknown>(
      (proof) => (registers ? signUp({ name, password, avatar, proof }) : signIn(name, password)),
      () => {
        close();
        refreshAll();
      },
    );
  }

  return (
    <form class="desk-stack" onSubmit={submit}>
      {site.public && (
        <div class="site-ways">
          {WAYS.map((one) => (
            <button key={one} type="button" aria-pressed={one === way} onClick={() => setWay(one)}>
              {t(`entry.${one}`)}
            </button>
          ))}
        </div>
      )}
      <p class="desk-hint">{site.public ? t("entry.why") : t("entry.invited")}</p>
      <TextField
        label={t("entry.name")}
        autocomplete="username"
        autocapitalize="none"
        required
        maxLength={MAX_NAME_LENGTH}
        value={name}
        onChange={setName}
      />
      <ShowablePasswordField
        label={t("entry.password")}
        kind={registers ? "new" : "current"}
        hint={registers ? t("entry.advice", { shortest: SHORTEST_PASSWORD }) : undefined}
        value={password}
        onChange={setPassword}
      />
      {registers && <AvatarPicker site={site} value={avatar} onChange={setAvatar} />}
      {request.challenge}
      {request.refusal}
      <button type="submit" class="menus-plaque menus-pressable" aria-busy={request.busy}>
        {registers ? t("entry.create") : t("entry.signIn")}
      </button>
    </form>
  );
}
