import { useRef } from "preact/hooks";
import type { Link } from "../../../platform/net/link";
import { useCountdown } from "../../../platform/ui/countdown";
import type { MediaSize, ShownPicture } from "../../../protocol";
import { Photo } from "./Photo";
import "./QuestionPicture.css";

interface Props {
  picture: ShownPicture | undefined;
  size: MediaSize;
  /** Whose clock a gradual reveal follows. */
  link?: Link;
}

/** A question's picture, if it has one. */
export function QuestionPicture({ picture, size, link }: Props) {
  if (!picture) return null;
  return (
    <div class="question-picture">
      {link ? (
        <Sharpening key={picture.key} link={link} size={size} picture={picture} />
      ) : (
        <Photo key={picture.key} picture={picture} version={size} />
      )}
    </div>
  );
}

/** The server refuses a stage before its time. Added time holds the picture, and never coarsens it again. */
function Sharpening({ link, size, picture }: Props & { link: Link; picture: ShownPicture }) {
  const share = useCountdown(link)?.share ?? 1;
  const reached = useRef(0);
  const { stages } = picture;
  reached.current = Math.max(reached.current, Math.min(stages - 1, Math.floor((1 - share) * stages)));
  return <Photo picture={picture} version={stages ? reached.current : size} />;
}
