import { ChevronLeft } from "lucide-preact";
import { useState } from "preact/hooks";
import { SignIn } from "../desk/account/SignIn";
import { words } from "../lang/language";
import { whoami } from "../net/api";
import { useFetched } from "../net/useFetched";
import type { Host } from "../protocol";
import { LanguageSwitch } from "../ui/LanguageSwitch";
import { Report } from "./Report";
import { useHealth } from "./useHealth";
import "../desk/desk.css";
import "./admin.css";

const text = words(
  { title: "Sunucunun durumu", back: "Odaların", asking: "Yoklama alınıyor…" },
  { title: "Server health", back: "Your rooms", asking: "Calling the roll…" },
);

/** Every service's health, live, for any signed-in host. */
export function AdminApp() {
  const t = text();
  const [entered, setEntered] = useState<Host | null>(null);
  const reading = useHealth(entered);
  const founded = useFetched("session", whoami)?.value?.founded ?? true;

  if (reading === "signed_out") {
    return (
      <SignIn
        invitation={null}
        founded={founded}
        onEnter={setEntered}
        onDecline={() => location.assign("/host")}
      />
    );
  }
  return (
    <div class="admin">
      <nav>
        <a class="button quiet" href="/host">
          <ChevronLeft />
          {t.back}
        </a>
        <LanguageSwitch />
      </nav>
      <main>
        <h1>{t.title}</h1>
        {reading ? <Report reading={reading} /> : <p class="muted">{t.asking}</p>}
      </main>
    </div>
  );
}
