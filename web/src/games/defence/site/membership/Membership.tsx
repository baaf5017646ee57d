import { useEffect, useState } from "preact/hooks";
import { LONGEST_NOTE, TIERS } from "../../../../platform/constants";
import { refresh, usePoll } from "../../../../platform/net/query";
import type { MyApplications, NewTierRequest, SiteInfo, Tier } from "../../../../protocol";
import { Ask } from "../../../../screens/site/Ask";
import { TextField } from "../../../../screens/site/TextField";
import { reaches, tierName } from "../../../../screens/site/tiers";
import { Page } from "../../menus/parts/Page";
import type { MenuProps } from "../../menus/profile";
import { fetchApplications, requestTier } from "../api";
import { askToEnter } from "../entry";
import { t } from "../locales";
import { Outcome } from "./Outcome";
import { Supporter } from "./Supporter";
import { TierCard } from "./TierCard";
import "./Membership.css";

const ANSWER_POLL_MS = 5000;

const answered = ({ request, order }: MyApplications) =>
  request?.state !== "pending" && order?.state !== "pending";

export function Membership({ site, ...menu }: MenuProps & { site: SiteInfo }) {
  const { me, product_url: product } = site;
  const { request, order } =
    usePoll(["applications", me?.id], fetchApplications, ANSWER_POLL_MS, answered) ?? {};
  const [wanted, want] = useState<NewTierRequest["tier"] | null>(null);
  const own = me?.tier ?? "guest";

  useEffect(() => {
    if (request?.state !== "granted" && order?.state !== "granted") return;
    refresh("site");
    refresh("defence profile");
  }, [request?.state, order?.state]);

  function wayTo(tier: Tier) {
    if (tier === "guest" || reaches(own, tier) || request?.state === "pending") return null;
    const [label, act] =
      tier === "member"
        ? [t("entry.register"), () => askToEnter("register")]
        : [t("membership.ask", { tier: tierName(tier) }), () => (me ? want(tier) : askToEnter())];
    return (
      <button type="button" class="button primary" onClick={act}>
        {label}
      </button>
    );
  }

  return (
    <Page title={t("membership.title")}>
      {request && (
        <div class="site-column">
          <Outcome of={request}>
            {t(`request.states.${request.state}`, { tier: tierName(request.tier) })}
          </Outcome>
        </div>
      )}
      <div class="site-tiers">
        {TIERS.map((tier) => (
          <TierCard key={tier} {...menu} tier={tier} own={tier === own}>
            {wayTo(tier)}
          </TierCard>
        ))}
      </div>
      {product && <Supporter product={product} signedIn={Boolean(me)} order={order} />}
      {wanted && <RequestSheet tier={wanted} onClose={() => want(null)} />}
    </Page>
  );
}

function RequestSheet({ tier, onClose }: { tier: NewTierRequest["tier"]; onClose(): void }) {
  const [note, setNote] = useState("");
  function sent() {
    refresh("applications");
    scrollTo(0, 0);
  }
  return (
    <Ask
      title={t("membership.ask", { tier: tierName(tier) })}
      verb={t("request.send")}
      send={() => requestTier({ tier, note })}
      onDone={sent}
      onClose={onClose}
    >
      <p>{t("request.how")}</p>
      <TextField label={t("request.note")} maxLength={LONGEST_NOTE} value={note} onChange={setNote} />
    </Ask>
  );
}
