import type { MediaSize, Option } from "../../../protocol";
import { Photo } from "./Photo";
import "./OptionPicture.css";

export const arePictured = (options: Option[]) => options.some(({ picture }) => picture);

/** An option's picture, if it has one: a thumbnail, unless its list gives it more room. */
export function OptionPicture({ option: { picture }, size = "tiny" }: { option: Option; size?: MediaSize }) {
  if (!picture) return null;
  return (
    <span class="option-picture">
      <Photo key={picture.key} picture={picture} version={size} />
    </span>
  );
}
