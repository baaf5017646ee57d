import { ArrowLeft } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { CatalogueMap } from "../../protocol";
import { t } from "../locales";
import { addressOf, type Place } from "../places";
import { Lantern } from "./Lantern";
import { MapPicture } from "./MapPicture";
import "./Page.css";

interface Props {
  title: string;
  /** The menu that this one is reached from. */
  parent?: Place["name"];
  /** An address to go back to in its place. */
  back?: string;
  /** Lies dimly behind the page. */
  map?: CatalogueMap;
  children: ComponentChildren;
}

/** The frame of every menu but the home. */
export function Page({ title, parent = "home", back = addressOf(parent), map, children }: Props) {
  const heading = useRef<HTMLHeadingElement>(null);
  useLayoutEffect(() => {
    scrollTo(0, 0);
    heading.current?.focus({ preventScroll: true });
  }, []);

  return (
    <div class="menus-page">
      <div class="menus-backdrop">{map && <MapPicture map={map} />}</div>
      <header class="menus-top">
        <a class="menus-board menus-pressable" href={back} aria-label={t("page.back")}>
          <ArrowLeft aria-hidden="true" />
        </a>
        <Lantern />
        <h1 ref={heading} tabIndex={-1}>
          {title}
        </h1>
        <Lantern />
      </header>
      <main>{children}</main>
    </div>
  );
}
