import { useState } from "preact/hooks";
import { refusalTexts } from "../../../platform/i18n/refusals";
import { signIn, signOut } from "../../../platform/net/api";
import { useApi } from "../../../platform/net/query";
import type { Host } from "../../../protocol";
import { AccountForm } from "../account/AccountForm";
import { AccountPage } from "../account/AccountPage";
import { DeadLink } from "../account/DeadLink";
import { useRequest } from "../account/useRequest";
import { Action } from "../controls/Action";
import { t } from "../locales";
import { joinCrew, readOffer, registerCrew } from "./api";
import { Offer } from "./Offer";

interface Props {
  invitation: string;
  host: Host | null;
  onDecline(): void;
}

/** Where a crew invitation's QR code leads. Looking at it uses nothing up. */
export function JoinCrew({ invitation, host: known, onDecline }: Props) {
  const offer = useApi(["crewOffer", invitation], readOffer).data;
  const [host, setHost] = useState(known);
  const [registers, setRegisters] = useState(true);
  const request = useRequest();
  const { rather, ...form } = registers
    ? {
        title: t("joinCrew.register.title"),
        verb: t("joinCrew.register.verb"),
        rather: t("joinCrew.register.rather"),
      }
    : {
        title: t("joinCrew.signIn.title"),
        verb: t("joinCrew.signIn.verb"),
        rather: t("joinCrew.signIn.rather"),
      };

  const join = () => request.run(joinCrew(invitation), ({ code }) => location.replace(`/host/${code}`));
  const enter = (entered: Host) => {
    setHost(entered);
    join();
  };
  const register = (name: string, password: string) => registerCrew(invitation, name, password);

  if (!offer) return <AccountPage />;
  if (offer.refusal)
    return (
      <DeadLink
        why={offer.refusal === "malformed" ? undefined : refusalTexts()[offer.refusal]}
        onLeave={onDecline}
      />
    );
  return (
    <AccountPage>
      <Offer offer={offer.value}>
        {host && (
          <>
            {request.refusal}
            <Action
              kind="primary"
              label={offer.value.held ? t("joinCrew.toDesk") : t("joinCrew.join")}
              disabled={request.busy}
              onClick={join}
            />
            <p class="desk-hint">{t("joinCrew.signedIn", { name: host.name })}</p>
          </>
        )}
      </Offer>
      {host ? (
        <Action
          kind="quiet"
          label={t("joinCrew.other")}
          onClick={() => request.run(signOut(), () => location.reload())}
        />
      ) : (
        <>
          <AccountForm {...form} registers={registers} send={registers ? register : signIn} onEnter={enter} />
          <Action kind="quiet" label={rather} onClick={() => setRegisters(!registers)} />
        </>
      )}
    </AccountPage>
  );
}
