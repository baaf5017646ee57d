import { BadgeCheck } from "lucide-preact";
import { useEffect, useState } from "preact/hooks";
import { call } from "../../../platform/net/api";
import { inGroups } from "../../../platform/net/reading";
import { recall, remember } from "../../../platform/net/storage";
import type { Recognition } from "../../../protocol";
import { accountNotice, Notice } from "../../player/Notice";
import type { SeatedProps } from "../../player/Seated";
import { t } from "./locales";

export interface Recognised {
  /** The name of the account that the guest is known by. */
  account: string | null;
  recognise(): void;
  disown(): Promise<void>;
}

/**
 * Ties the guest to the browser's account, now or when they come back from signing in. A season tells them so.
 * Null where a season ranks tables, or a host acts for a guest.
 */
export function useRecognition({ link, view, me, room }: SeatedProps): Recognised | null {
  const [known, setKnown] = useState<Recognition | undefined>();
  const account = known?.account ?? null;
  const key = `regular:${room.id}:${me.id}`;
  const [choice, setChoice] = useState(() => recall(key));
  const [asked, setAsked] = useState(0);
  const token = inGroups(view) || me.counts_for ? null : link.token;
  const path = `rooms/${room.id}/regular`;
  const choose = (made: "told" | "declined" | "") => {
    remember(key, made);
    setChoice(made);
  };

  useEffect(() => {
    if (!token || account || choice === "declined") return;
    const ask = async () => {
      if (!document.hidden) setKnown((await call<Recognition>("PUT", path, { token })).value);
    };
    ask();
    document.addEventListener("visibilitychange", ask);
    return () => document.removeEventListener("visibilitychange", ask);
  }, [token, path, account, choice, asked]);

  useEffect(() => {
    accountNotice.value =
      account && known?.in_season && !choice ? (
        <Told account={account} onDismiss={() => choose("told")} />
      ) : null;
    return () => {
      accountNotice.value = null;
    };
  }, [known, choice]);

  if (!token) return null;
  return {
    account,
    recognise() {
      choose("");
      setAsked(asked + 1);
    },
    async disown() {
      if ((await call("DELETE", path)).refusal) return;
      choose("declined");
      setKnown(undefined);
    },
  };
}

function Told({ account, onDismiss }: { account: string; onDismiss(): void }) {
  return (
    <Notice icon={BadgeCheck} onDismiss={onDismiss}>
      {t("told", { account })}
    </Notice>
  );
}
