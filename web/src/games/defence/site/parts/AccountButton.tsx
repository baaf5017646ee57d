import { useSite } from "../../../../screens/site/api";
import { addressOf } from "../../menus/places";
import { askToEnter } from "../entry";
import { t } from "../locales";
import { Avatar } from "./Avatar";
import { Badge } from "./Badge";
import "./AccountButton.css";

const LOOK = "site-account-button menus-board menus-pressable";

export function AccountButton() {
  const site = useSite().data?.value;
  if (!site) return null;
  const { me } = site;
  return me ? (
    <a class={LOOK} href={addressOf("account")} aria-label={t("account.button", { name: me.name })}>
      <Avatar of={me.avatar} />
      <b>{me.name}</b>
      <Badge tier={me.tier} />
    </a>
  ) : (
    <button type="button" class={LOOK} onClick={() => askToEnter()}>
      <Avatar />
      <b>{t("entry.signIn")}</b>
    </button>
  );
}
