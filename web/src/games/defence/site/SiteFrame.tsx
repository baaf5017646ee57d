import type { ComponentChildren } from "preact";
import { Lazy } from "../../../platform/ui/Lazy";
import type { Ad } from "../../../protocol";
import { useSite } from "../../../screens/site/api";
import { Waiting } from "../menus/parts/Waiting";
import type { Place } from "../menus/places";
import type { MenuProps } from "../menus/profile";
import { entering } from "./entry";
import { t } from "./locales";
import "./SiteFrame.css";

const loadPages = () => import("./pages");

function Slot({ ad }: { ad: Ad }) {
  return (
    <div class={`site-ad ${ad.slot}`}>
      <a href={ad.link} target="_blank" rel="sponsored noopener noreferrer">
        <img
          src={ad.picture}
          width={ad.width}
          height={ad.height}
          alt={t("ad", { text: ad.text })}
          loading="lazy"
        />
      </a>
    </div>
  );
}

/** Round every menu: the advertising slots, and the sheet for signing in. The menus work without the site's answer. */
export function SiteFrame({ children }: { children: ComponentChildren }) {
  const site = useSite().data?.value;
  const ads = site?.ads ?? [];
  const way = entering.value;
  return (
    <div class={["site-frame", ...ads.map(({ slot }) => `with-${slot}`)].join(" ")}>
      {ads.map((ad) => (
        <Slot key={ad.slot} ad={ad} />
      ))}
      <div class="site-inside">{children}</div>
      {way && site && (
        <Lazy load={loadPages}>{({ EntrySheet }) => <EntrySheet site={site} way={way} />}</Lazy>
      )}
    </div>
  );
}

export function SitePage(props: MenuProps & { place: Place }) {
  const { data, failureCount } = useSite();
  const site = data?.value;
  if (!site) return <Waiting refusal={data?.refusal} failing={failureCount > 0} />;
  return <Lazy load={loadPages}>{({ Pages }) => <Pages {...props} site={site} />}</Lazy>;
}
