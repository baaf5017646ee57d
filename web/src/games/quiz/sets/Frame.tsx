import { ChevronLeft } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { Village } from "../../../platform/art/Village";
import { LanguageSwitch } from "../../../platform/ui/LanguageSwitch";

interface Props {
  title: string;
  back: { href: string; label: string };
  children: ComponentChildren;
}

export function Frame({ title, back, children }: Props) {
  return (
    <div class="sets">
      <header>
        <Village sky="night" />
        <nav>
          <a class="button quiet" href={back.href}>
            <ChevronLeft aria-hidden="true" />
            {back.label}
          </a>
          <LanguageSwitch />
        </nav>
        <h1>{title}</h1>
      </header>
      <main class="desk-stack">{children}</main>
    </div>
  );
}
