import { words } from "../../../platform/i18n/language";
import type { ImportFault } from "../../../protocol";
import { FEWEST_SECONDS, MOST_OPTIONS, MOST_SECONDS } from "./limits";

type Wording = Record<ImportFault["cause"], (found: string, limit: number) => string>;

const megabytes = (bytes: number) => bytes / 1024 / 1024;

/** Each says what is wrong and how to mend it. The cell is shown beside it. */
const wording = words<Wording>(
  {
    too_large: (_, limit) => `Dosya ${megabytes(limit)} MB'tan büyük. Soruları yeni bir dosyaya kopyala.`,
    too_many_cells: () =>
      "Dosyada bir soru seti için çok fazla hücre var. Soruları yeni bir dosyaya kopyala.",
    other_format: (found) => `${found} dosyaları okunamıyor. Şifresiz bir .xlsx ya da .csv olarak kaydet.`,
    unreadable: () => "Dosya bozuk ya da bir tablo değil. Yeniden .xlsx ya da CSV UTF-8 olarak kaydet.",
    bad_quotes: () => 'Bu satırda kapanmamış bir tırnak var. Tırnaklı hücrenin içinde iki kez yaz: "".',
    no_header: () =>
      "Başlık satırı bulunamadı. Soru, Cevap 1, Cevap 2 ve Doğru cevap başlıkları gerekiyor. Yalnızca tablolar okunur; Aiken, GIFT ve JSON okunmaz.",
    several_sheets: (found) => `Birden çok sayfada soru var: ${found}. Her birini ayrı bir dosyaya koy.`,
    no_questions: () => "Başlığın altında hiç soru yok.",
    too_many_questions: (_, limit) => `Bir sette en çok ${limit} soru olur. Buradan sonrasını ayır.`,
    column_missing: (found) => `Başlık satırında “${found}” sütunu yok.`,
    column_twice: (found) => `“${found}” başlığı, önceki bir sütunla aynı anlama geliyor. Birini sil.`,
    wrong_answer_columns: (found) =>
      `“${found}” gibi yanlış cevap sütunları okunamıyor. Bütün cevapları Cevap 1–4 sütunlarına yaz, doğrusunu Doğru cevap sütununda belirt.`,
    too_many_answers: (found) => `En çok ${MOST_OPTIONS} cevap olur; “${found}” fazla.`,
    too_long: (found, limit) => `“${found}” ${limit} karakterden uzun. Kısalt.`,
    garbled: (found) => `“${found}” içinde bozuk bir karakter var. Silip yeniden yaz.`,
    cell_error: (found) => `Hücrede ${found} hatası var. Değeri elle yaz.`,
    formula_unsaved: (found) => `${found} formülünün sonucu dosyada yok. Excel'de açıp kaydet.`,
    stray_cell: (found) => `“${found}” yerinde değil. Satır kaydıysa "1,3" gibi hücreleri tırnak içine al.`,
    question_missing: () => "Satır dolu ama sorusu boş.",
    too_few_answers: () => "Bir soruya en az iki cevap gerekiyor.",
    answer_twice: (found) => `“${found}” bu soruda hem doğru hem yanlış cevap olarak geçiyor.`,
    correct_missing: () => "Doğru cevap yazılmamış. 2, B ya da 1,3 gibi yaz.",
    correct_unclear: (found) => `“${found}” hiçbir cevabı göstermiyor. 2, B ya da 1,3 gibi yaz.`,
    correct_is_date: (found) => `Doğru cevap tarihe dönüşmüş (${found}). A,C gibi harfle yaz.`,
    correct_ambiguous: (found) =>
      `“${found}” bir cevabın yeri de olabilir, başka birinin metni de. “Cevap 2” gibi yaz.`,
    text_among_places: (found) =>
      `“${found}” cevabın kendisi, ama dosya doğru cevapları sırasıyla veriyor. “Cevap 2” gibi yaz.`,
    place_among_texts: (found) =>
      `“${found}” diye bir cevap yok. Öteki satırlardaki gibi cevabın kendisini ya da “Cevap 2” gibi sırasını yaz.`,
    correct_empty: (found) => `“${found}” boş bir cevabı gösteriyor.`,
    bad_seconds: (found) =>
      `Süre ${FEWEST_SECONDS} ile ${MOST_SECONDS} arası tam saniye olmalı; “${found}” değil.`,
    bad_keep_order: (found) => `Sırayı korumak için x yaz, yoksa boş bırak; “${found}” anlaşılmadı.`,
    bad_points: (found) => `Puan 0, 1000 ya da 2000 olmalı; “${found}” değil.`,
  },
  {
    too_large: (_, limit) => `The file is over ${megabytes(limit)} MB. Copy the questions into a new file.`,
    too_many_cells: () =>
      "The file holds far more cells than a set needs. Copy the questions into a new file.",
    other_format: (found) => `${found} files cannot be read. Save it as .xlsx or .csv, with no password.`,
    unreadable: () => "The file is damaged, or is no spreadsheet. Save it again as .xlsx or CSV UTF-8.",
    bad_quotes: () => 'A quotation mark in this row is not closed. Inside a quoted cell, write it twice: "".',
    no_header: () =>
      "No header row was found. It needs Question, Answer 1, Answer 2 and Correct answer. Only tables are read: not Aiken, GIFT or JSON.",
    several_sheets: (found) => `Several sheets hold questions: ${found}. Put each in a file of its own.`,
    no_questions: () => "There is no question under the header.",
    too_many_questions: (_, limit) => `A set holds ${limit} questions at most. Split the file here.`,
    column_missing: (found) => `The header row has no “${found}” column.`,
    column_twice: (found) => `The heading “${found}” means the same as an earlier one. Remove one.`,
    wrong_answer_columns: (found) =>
      `Columns of wrong answers, such as “${found}”, cannot be read. Put every answer under Answer 1 to 4, and name the right one under Correct answer.`,
    too_many_answers: (found) => `A question has ${MOST_OPTIONS} answers at most; “${found}” is extra.`,
    too_long: (found, limit) => `“${found}” is longer than ${limit} characters. Shorten it.`,
    garbled: (found) => `“${found}” holds a damaged character. Clear it and type it again.`,
    cell_error: (found) => `The cell holds the error ${found}. Type the value by hand.`,
    formula_unsaved: (found) => `The result of ${found} is not in the file. Open it in Excel and save it.`,
    stray_cell: (found) =>
      `“${found}” is out of place. If the row has slipped, put quotes round cells such as "1,3".`,
    question_missing: () => "The row is filled in, but its question is empty.",
    too_few_answers: () => "A question needs at least two answers.",
    answer_twice: (found) => `“${found}” is both a right answer and a wrong one.`,
    correct_missing: () => "No right answer is given. Write 2, B or 1,3, for example.",
    correct_unclear: (found) => `“${found}” names none of the answers. Write 2, B or 1,3, for example.`,
    correct_is_date: (found) =>
      `The right answer has turned into a date (${found}). Use letters, such as A,C.`,
    correct_ambiguous: (found) =>
      `“${found}” could be the place of one answer or the text of another. Write it like “Answer 2”.`,
    text_among_places: (found) =>
      `“${found}” is the answer itself, but the file gives positions. Write it like “Answer 2”.`,
    place_among_texts: (found) =>
      `No answer reads “${found}”. Write the answer itself, as other rows do, or a position like “Answer 2”.`,
    correct_empty: (found) => `“${found}” names an answer that is empty.`,
    bad_seconds: (found) =>
      `The time must be ${FEWEST_SECONDS} to ${MOST_SECONDS} whole seconds, not “${found}”.`,
    bad_keep_order: (found) => `To keep the order write x, and otherwise nothing; not “${found}”.`,
    bad_points: (found) => `The points must be 0, 1000 or 2000, not “${found}”.`,
  },
);

export const faultText = (fault: ImportFault) => wording()[fault.cause](fault.found, fault.limit ?? 0);
