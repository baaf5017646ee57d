import { ChevronLeft } from "lucide-preact";
import { useState } from "preact/hooks";
import { refusalTexts } from "../../platform/i18n/refusals";
import { useApi } from "../../platform/net/query";
import { LanguageSwitch } from "../../platform/ui/LanguageSwitch";
import { Lazy } from "../../platform/ui/Lazy";
import { HostsOnly } from "../host/account/HostsOnly";
import { openAt, useAddress } from "../host/drafts/opening";
import { showTemplate } from "../host/order/api";
import { SHOWS } from "./draft";
import { Editor } from "./Editor";
import { loadItemParts } from "./itemParts";
import { t } from "./locales";
import { ShowList } from "./ShowList";
import "./ShowsApp.css";

/** A host's shows, and the editor of the one in the address. */
export function ShowsApp() {
  const address = useAddress();
  return (
    <HostsOnly>
      {({ name }) => (
        <div class="shows">
          <header class="desk-line">
            <a class="button quiet" href={address ? "#" : "/host"}>
              <ChevronLeft aria-hidden="true" />
              {address ? t("title") : t("rooms")}
            </a>
            <span class="desk-grow" />
            <LanguageSwitch />
          </header>
          <main>
            {address ? <Opening key={address} host={name} address={address} /> : <ShowList host={name} />}
          </main>
        </div>
      )}
    </HostsOnly>
  );
}

function Opening({ host, address }: { host: string; address: string }) {
  const [slot, setSlot] = useState<string>();
  const opened = useApi(["show", address, host, slot], () => openAt(SHOWS, host, address, slot)).data;
  const template = useApi(["showTemplate", host], showTemplate).data?.value;
  if (!opened?.value || !template)
    return <p role="status">{opened?.refusal ? refusalTexts()[opened.refusal] : t("loading")}</p>;
  return (
    <Lazy load={loadItemParts}>
      {(parts) => (
        <Editor
          host={host}
          opened={opened.value}
          games={{ parts, firsts: template.settings }}
          onOpenDraft={setSlot}
        />
      )}
    </Lazy>
  );
}
