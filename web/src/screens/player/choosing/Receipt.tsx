import { Check, Circle, LoaderCircle } from "lucide-preact";
import { words } from "../../../platform/i18n/language";
import "./Receipt.css";

const texts = words(
  { none: "Henüz seçmedin", pending: "Gönderiliyor", received: "Alındı" },
  { none: "No pick yet", pending: "Sending", received: "Received" },
);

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
        texts().none
      ) : (
        <>
          {pending ? texts().pending : texts().received}: <b>{chosen}</b>
        </>
      )}
    </p>
  );
}
