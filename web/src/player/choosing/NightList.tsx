import { Ear } from "lucide-preact";
import type { ComponentProps } from "preact";
import { words } from "../../lang/language";
import { usePeek } from "../../ui/usePeek";
import { Chooser } from "./Chooser";

const texts = words(
  {
    title: "Köy uyuyor",
    hint: "Bu gece sana düşeni duymak için Fısıltı'ya basılı tut, sonra bir isim seç.",
    whisper: "Fısıltı",
    hold: "Fısıltı: basılı tut",
  },
  {
    title: "The village sleeps",
    hint: "Hold Whisper to hear your task for tonight, then choose a name.",
    whisper: "Whisper",
    hold: "Whisper: hold",
  },
);

type Props = Omit<ComponentProps<typeof Chooser>, "title" | "hint" | "tool"> & { whisper: string };

/** The night of every living seat. What differs by role is two small lines, shown only under a hold. */
export function NightList({ whisper, ...list }: Props) {
  const { open, handlers } = usePeek();
  const t = texts();
  const tool = (
    <button type="button" class="button holdable" aria-label={t.hold} aria-expanded={open} {...handlers}>
      <Ear size={18} aria-hidden="true" />
      {t.whisper}
    </button>
  );
  return <Chooser {...list} title={t.title} hint={open ? whisper : t.hint} tool={tool} />;
}
