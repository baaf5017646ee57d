import { useState } from "preact/hooks";
import { words } from "../../../platform/i18n/language";
import { refusalTexts } from "../../../platform/i18n/refusals";
import { signIn, signOut } from "../../../platform/net/api";
import { useFetched } from "../../../platform/net/useFetched";
import type { Host } from "../../../protocol";
import { AccountForm } from "../account/AccountForm";
import { AccountPage } from "../account/AccountPage";
import { DeadLink } from "../account/DeadLink";
import { useRequest } from "../account/useRequest";
import { Action } from "../controls/Action";
import { joinCrew, readOffer, registerCrew } from "./api";
import { Offer } from "./Offer";

const text = words(
  {
    join: "Ekibe katıl",
    toDesk: "Masaya geç",
    signedIn: (name: string) => `Hesabın: ${name}`,
    other: "Başka bir hesapla gir",
    register: { title: "Bir ad ve parola seç", verb: "Hesap aç ve katıl", rather: "Zaten hesabım var" },
    signIn: { title: "Hesabınla gir", verb: "Giriş yap ve katıl", rather: "Hesabım yok" },
  },
  {
    join: "Join the crew",
    toDesk: "Go to the desk",
    signedIn: (name) => `Your account: ${name}`,
    other: "Use another account",
    register: {
      title: "Choose a name and password",
      verb: "Register and join",
      rather: "I already have an account",
    },
    signIn: { title: "Use your account", verb: "Sign in and join", rather: "I have no account" },
  },
);

interface Props {
  invitation: string;
  host: Host | null;
  onDecline(): void;
}

/** Where a crew invitation's QR code leads. Looking at it uses nothing up. */
export function JoinCrew({ invitation, host: known, onDecline }: Props) {
  const t = text();
  const offer = useFetched(invitation, readOffer);
  const [host, setHost] = useState(known);
  const [registers, setRegisters] = useState(true);
  const request = useRequest();
  const { rather, ...form } = registers ? t.register : t.signIn;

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
              label={offer.value.held ? t.toDesk : t.join}
              disabled={request.busy}
              onClick={join}
            />
            <p class="desk-hint">{t.signedIn(host.name)}</p>
          </>
        )}
      </Offer>
      {host ? (
        <Action
          kind="quiet"
          label={t.other}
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
