import { useRef } from "preact/hooks";
import type { Result } from "../../../../platform/net/api";
import { refresh } from "../../../../platform/net/query";
import { RETRY_MS, worthRetrying } from "../../../../platform/net/retry";
import { randomId } from "../../../../platform/net/storage";
import { useRequest } from "../../../../screens/host/account/useRequest";
import { Picture } from "../../art/Picture";
import { Button } from "../../battle/parts/Button";
import { TOKEN_GOLD, TOKEN_LIVES } from "../../constants";
import { revive, useWallet } from "./api";
import { TOKEN } from "./icons";
import { t } from "./locales";
import "./Revive.css";

/** One receipt until the answer is certain, so that asking again can never cost a second token. */
async function spend(run: string): Promise<Result<unknown>> {
  const revival = { run, receipt: randomId(12) };
  for (;;) {
    const result = await revive(revival);
    if (!worthRetrying(result)) return result;
    await new Promise((later) => setTimeout(later, RETRY_MS));
  }
}

/** For a battle's `defeatActions`. A player who is not signed in sees nothing. */
export function Revive({ run }: { run: string }) {
  const tokens = useWallet().data?.value?.tokens;
  const request = useRequest();
  const asking = useRef(false);
  if (tokens === undefined) return null;

  async function press(): Promise<void> {
    if (asking.current || !tokens) return;
    asking.current = true;
    await request.run(spend(run), () => {});
    asking.current = false;
    refresh("wallet");
  }

  return (
    <div class="scores-revive">
      <Button class={tokens ? "lit" : ""} aria-disabled={!tokens || request.busy} onPress={press}>
        <Picture of={TOKEN} />
        {t(request.busy ? "revive.busy" : "revive.button")}
      </Button>
      <p>{tokens ? t("revive.offer", { tokens, lives: TOKEN_LIVES, gold: TOKEN_GOLD }) : t("revive.none")}</p>
      {request.refusal}
    </div>
  );
}
