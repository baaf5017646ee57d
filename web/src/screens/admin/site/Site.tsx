import { useState } from "preact/hooks";
import { refresh, useApi } from "../../../platform/net/query";
import type { SiteInfo, Switches } from "../../../protocol";
import { useRequest } from "../../host/account/useRequest";
import { Toggle } from "../../host/controls/Toggle";
import { Answer } from "../../site/Answer";
import { t } from "../locales";
import { AddressField } from "./AddressField";
import { fetchSummary, fetchSwitches, setSwitches } from "./api";
import "./Site.css";

const ALWAYS = ["users", "admins"] as const;
const IN_PUBLIC = [
  ...ALWAYS,
  "masters",
  "kings",
  "topics",
  "posts",
  "requests",
  "orders",
  "reports",
] as const;

export function Site({ site }: { site: SiteInfo }) {
  const switches = useApi(["site", "switches"], fetchSwitches);
  const summary = useApi(["site", "summary"], fetchSummary);
  return (
    <div class="admin-cards wide">
      <Answer to={switches}>{(value) => <SwitchesCard switches={value} />}</Answer>
      <section class="desk-card">
        <h2>{t("summary.title")}</h2>
        <Answer to={summary}>
          {(counts) => (
            <dl class="admin-counts">
              {(site.public ? IN_PUBLIC : ALWAYS).map((name) => (
                <div key={name}>
                  <dt>{t(`summary.counts.${name}`)}</dt>
                  <dd>{counts[name]}</dd>
                </div>
              ))}
            </dl>
          )}
        </Answer>
      </section>
    </div>
  );
}

function SwitchesCard({ switches }: { switches: Switches }) {
  const [typed, setTyped] = useState<string | null>(null);
  const request = useRequest({ malformed: t("badAddress") });
  const change = (wanted: Partial<Switches>) =>
    request.run(setSwitches({ ...switches, ...wanted }), () => refresh("site"));
  const saved = switches.product_url ?? "";
  const product = (typed ?? saved).trim();

  function save(event: Event) {
    event.preventDefault();
    change({ product_url: product || null });
  }

  return (
    <form class="desk-card" onSubmit={save}>
      <Toggle
        label={t("switches.public")}
        hint={t("switches.meaning")}
        on={switches.public}
        onChange={(on) => change({ public: on })}
      />
      {switches.public && (
        <>
          <AddressField label={t("switches.product")} value={typed ?? saved} onChange={setTyped} />
          <p class="desk-hint" role="status">
            {typed !== null && product === saved ? t("switches.saved") : t("switches.productHint")}
          </p>
          <button type="submit" class="button" disabled={product === saved}>
            {t("switches.save")}
          </button>
        </>
      )}
      {request.refusal}
    </form>
  );
}
