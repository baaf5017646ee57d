import { Gift } from "lucide-preact";
import { useRef, useState } from "preact/hooks";
import { MOST_GRANTED } from "../../../platform/constants";
import { randomId } from "../../../platform/net/storage";
import type { UserRow } from "../../../protocol";
import { useRequest } from "../../host/account/useRequest";
import { Action } from "../../host/controls/Action";
import { Stepper } from "../../host/controls/Stepper";
import { t } from "../locales";
import { grantTokens } from "./api";

export function TokenGrant({ account, onGranted }: { account: UserRow; onGranted(): void }) {
  const [amount, setAmount] = useState<number | null>(null);
  /** It lasts until the server has answered, so that trying again after a lost answer gives nothing twice. */
  const receipt = useRef(randomId(12));
  const request = useRequest();
  const tokens = amount ?? 1;

  const give = () =>
    request.run(grantTokens(account.id, { receipt: receipt.current, tokens }), () => {
      receipt.current = randomId(12);
      setAmount(null);
      onGranted();
    });

  return (
    <div class="desk-card">
      <b role="status">{t("tokenGrant.balance", { tokens: account.tokens })}</b>
      {amount === null ? (
        <Action key="open" icon={Gift} label={t("tokenGrant.open")} onClick={() => setAmount(1)} />
      ) : (
        <>
          <Stepper
            label={t("tokenGrant.amount")}
            value={tokens}
            min={1}
            max={MOST_GRANTED}
            onChange={setAmount}
          />
          {request.refusal}
          <Action kind="primary" label={t("tokenGrant.give", { tokens })} onClick={give} />
        </>
      )}
    </div>
  );
}
