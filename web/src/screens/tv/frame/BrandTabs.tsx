import { useBrand } from "../../branding/Branded";
import "./BrandTabs.css";

/** In the top bar's left corner, while no game needs it. */
export function TitleTab() {
  const title = useBrand()?.title;
  return title ? (
    <p class="stage-tab stage-title">
      <span>{title}</span>
    </p>
  ) : null;
}

/** In its right corner, all evening. A brand with no logo is known by its title. */
export function LogoTab({ titled }: { titled: boolean }) {
  const brand = useBrand();
  const logo = brand?.logo("small");
  if (logo) return <span class="stage-logo">{logo}</span>;
  return titled ? null : <TitleTab />;
}
