import { HostsOnly } from "../../../screens/host/account/HostsOnly";
import { useAddress } from "../../../screens/host/drafts/opening";
import { Opening } from "./Opening";
import { SetList } from "./SetList";
import "./SetsApp.css";

/** A host's question sets, and the editor of the one in the address. */
export function SetsApp() {
  const address = useAddress();
  return (
    <HostsOnly>
      {({ name }) =>
        address ? <Opening key={address} host={name} address={address} /> : <SetList host={name} />
      }
    </HostsOnly>
  );
}
