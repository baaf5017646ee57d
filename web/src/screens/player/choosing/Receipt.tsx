import { Check, Circle, LoaderCircle } from "lucide-preact";
import { t } from "../locales";
import "./Receipt.css";

/** An option's state as a shape: open, on its way, or stored. */
export function Mark({ chosen, pending }: { chosen: boolean; pending: boolean }) {
  const state = !chosen ? "open" : pending ? "pending" : "received";
  const Icon = { open: Circle, pending: LoaderCircle, received: Check }[state];
  return <Icon class={`phone-mark ${state}`} size={22} strokeWidth={chosen ? 3 : 2} aria-hidden="true" />;
}

/** Says whether the server has the member's choice. */
export function Receipt({ chosen, pending }: { chosen: string | undefined; pending: boolean }) {
  return (
    <p class="phone-receipt" role="status" aria-atomic="true">
      {chosen === undefined ? (
        t("receipt.none")
      ) : (
        <>
          {pending ? t("receipt.pending") : t("receipt.received")}: <b>{chosen}</b>
        </>
      )}
    </p>
  );
}
