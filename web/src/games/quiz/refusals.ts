import { words } from "../../platform/i18n/language";

export const refusals = words(
  {
    no_questions: "Önce bir soru seti seç.",
    no_such_set: "Bu soru seti artık yok. Listeyi yenile.",
    too_many_sets: "Soru setlerin sınıra ulaştı. Önce birini sil.",
    set_changed: "Bu set başka bir yerde değiştirilmiş. Seninkini kopya olarak kaydet.",
    already_answered: "İlk cevabın alındı; değiştirilemez.",
    knocked_out: "Elendin. Kalanları izleyebilirsin.",
  },
  {
    no_questions: "Choose a question set first.",
    no_such_set: "That question set is gone. Reload the list.",
    too_many_sets: "You have as many question sets as an account can hold. Delete one first.",
    set_changed: "This set was changed somewhere else. Save yours as a copy.",
    already_answered: "Your first answer is in, and it stands.",
    knocked_out: "You are out. You can watch the rest.",
  },
);
