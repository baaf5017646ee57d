import { ExternalLink } from "lucide-preact";
import { useState } from "preact/hooks";
import { LONGEST_NOTE, LONGEST_ORDER_NUMBER, SUPPORTER_TOKENS } from "../../../../platform/constants";
import { refresh } from "../../../../platform/net/query";
import type { SupporterOrder } from "../../../../protocol";
import { Ask } from "../../../../screens/site/Ask";
import { TextField } from "../../../../screens/site/TextField";
import { reportOrder } from "../api";
import { askToEnter } from "../entry";
import { t } from "../locales";
import { Outcome } from "./Outcome";

export function Supporter(props: { product: string; signedIn: boolean; order?: SupporterOrder | null }) {
  const { product, signedIn, order } = props;
  const [reporting, setReporting] = useState(false);
  const [number, setNumber] = useState("");
  const [note, setNote] = useState("");
  return (
    <section class="site-column site-panel menus-board">
      <h2>{t("order.title")}</h2>
      {order && <Outcome of={order}>{t(`order.states.${order.state}`, { number: order.number })}</Outcome>}
      {(!order || order.state === "dismissed") && (
        <>
          <p>{t("order.how", { tokens: SUPPORTER_TOKENS })}</p>
          <div class="site-buttons">
            <a class="button" href={product} target="_blank" rel="noopener noreferrer">
              {t("order.buy")}
              <ExternalLink aria-hidden="true" />
            </a>
            <button
              type="button"
              class="button"
              onClick={() => (signedIn ? setReporting(true) : askToEnter())}
            >
              {t("order.report")}
            </button>
          </div>
        </>
      )}
      {reporting && (
        <Ask
          title={t("order.title")}
          verb={t("order.report")}
          send={() => reportOrder({ number, note })}
          onDone={() => refresh("applications")}
          onClose={() => setReporting(false)}
        >
          <TextField
            label={t("order.number")}
            required
            autocomplete="off"
            maxLength={LONGEST_ORDER_NUMBER}
            value={number}
            onChange={setNumber}
          />
          <TextField label={t("order.note")} maxLength={LONGEST_NOTE} value={note} onChange={setNote} />
        </Ask>
      )}
    </section>
  );
}
