import { Qr } from "../../../platform/ui/Qr";
import { ShareLink } from "../../../platform/ui/ShareLink";
import "./Handout.css";

interface Props {
  url: string;
  /** Names the picture. */
  qr: string;
  /** Names the link. */
  link: string;
  message: string;
}

/** An invitation, to scan for someone who is here and to send to someone who is not. */
export function Handout({ url, qr, link, message }: Props) {
  return (
    <>
      <div class="desk-handout">
        <Qr text={url} label={qr} />
      </div>
      <ShareLink key={url} label={link} message={message} url={url} />
    </>
  );
}
