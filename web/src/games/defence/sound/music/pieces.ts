/**
 * The four tunes, written in degrees so that each map can play them in its own makam.
 *
 * A word is an eighth note, shared evenly by its signs. In a tune, a digit is a degree, G the makam's dominant,
 * `-` holds and `.` rests. On a drum, D is the davul, d the darbuka's düm, t its tek and k its soft ka.
 */

export type Mood = "menu" | "calm" | "battle" | "boss";

/** Who has the tune. `both` is the saz with the wind over it; with `none` the accompaniment plays alone. */
export type Lead = "saz" | "wind" | "both" | "none";

export interface Piece {
  /** In seconds. */
  eighth: number;
  wind: "ney" | "mey";
  /** Four bars each: the tune, then the bass's degree for each bar. */
  phrases: Record<string, [tune: string, roots: string]>;
  /** The bass's figure, in degrees of which 1 is the bar's root. */
  bass: string;
  /** From the sparest to the fullest. */
  drums: string[];
  /** Ends a phrase. */
  fill: string;
  form: [phrase: string, lead: Lead, drums: number][];
}

export const PIECES: Record<Mood, Piece> = {
  /** Curcuna: ten, as 3 + 2 + 2 + 3. */
  menu: {
    eighth: 0.27,
    wind: "ney",
    phrases: {
      call: [
        "1 - 4 4 - 5 43 4 - - | 5 - 6 5 4 3 2 3 - - | 4 - 5 6 - 7 65 6 - 5 | 4 5 43 2 3 G - - - .",
        "1141",
      ],
      answer: [
        "1 - 4 4 - 5 43 4 - - | 7 - 6 5 - 6 54 5 - - | 4 - 5 3 4 2 3 2 - 0 | 1 3 2 1 - - - - . .",
        "1401",
      ],
      climb: [
        "5 - 7 8 - 8 78 9 - 8 | 7 - 8 7 6 5 6 7 - - | 8 - 7 6 7 5 6 4 - 5 | 6 5 43 4 5 G - - - .",
        "1041",
      ],
      home: [
        "6 - 5 4 - 5 6 5 - - | 5 - 4 3 - 4 5 4 - - | 4 - 3 2 - 3 4 3 - 2 | 0 2 32 1 - - - - . .",
        "4101",
      ],
    },
    bass: "1 - - 5 - 8 - 5 - -",
    drums: [". . . . . . . . . .", "d . k t . d . t . .", "D . k t k d . t . k"],
    fill: "d . k t . d . t k k",
    form: [
      ["call", "wind", 0],
      ["answer", "wind", 0],
      ["call", "saz", 1],
      ["answer", "both", 1],
      ["climb", "wind", 2],
      ["home", "saz", 1],
      ["climb", "both", 2],
      ["home", "both", 2],
      ["answer", "saz", 0],
    ],
  },
  /** Düyek: an easy eight. */
  calm: {
    eighth: 0.35,
    wind: "ney",
    phrases: {
      call: ["1 2 3 - 4 - 32 3 | 4 5 - 4 3 - - . | 3 4 5 - 6 5 43 4 | G - - - - - . .", "1101"],
      answer: ["5 - 4 5 3 - 21 2 | 3 4 - 3 2 - - . | 0 1 2 3 43 2 32 0 | 1 - - - - - . .", "1001"],
      climb: [". 5 5 6 7 - 8 - | 7 87 6 5 6 - - . | . 4 4 5 6 - 7 - | 6 76 5 4 G - - .", "1441"],
      home: ["8 - - 7 6 - 5 - | 6 - - 5 4 - 3 - | 4 - 5 43 2 - 3 21 | 1 - - - - - . .", "1401"],
      aside: ["3 23 1 . 3 23 1 . | 4 34 2 . 4 34 2 . | 5 45 3 5 4 34 2 4 | 3 2 0 2 1 - - .", "1011"],
    },
    bass: "1 - - 5 8 - 5 -",
    drums: [". . . . . . . .", "d . . k d . k .", "d k . t d . t k"],
    fill: "d k . t d . t kk",
    form: [
      ["call", "saz", 0],
      ["answer", "saz", 1],
      ["call", "wind", 1],
      ["answer", "wind", 1],
      ["aside", "saz", 2],
      ["climb", "wind", 1],
      ["home", "both", 2],
      ["call", "none", 1],
      ["climb", "saz", 0],
      ["home", "wind", 0],
      ["aside", "both", 2],
    ],
  },
  /** Karşılama: nine, as 2 + 2 + 2 + 3. */
  battle: {
    eighth: 0.2,
    wind: "ney",
    phrases: {
      call: ["1 1 5 - 5 45 6 5 4 | 3 4 5 - 4 32 3 - - | 1 1 5 - 5 45 7 6 5 | 6 5 4 3 4 5 G - -", "1111"],
      answer: ["1 1 5 - 5 45 6 5 4 | 3 4 5 - 7 65 6 - - | 5 65 4 54 3 43 2 3 2 | 0 1 3 2 1 - 1 - .", "1401"],
      climb: ["8 - 8 7 8 - 9 8 7 | 6 7 8 - 7 65 6 - - | 7 - 7 6 7 - 8 7 6 | 5 6 7 6 5 4 G - -", "1401"],
      home: ["8 - 7 8 6 7 5 - 6 | 7 - 6 7 5 6 4 - 5 | 6 - 5 6 4 5 3 4 2 | 3 43 2 32 1 - 1 - .", "1041"],
      riff: ["1 11 3 1 4 1 32 1 0 | 1 11 3 1 5 4 3 - - | 0 00 2 0 3 0 43 2 3 | 4 3 2 0 1 - 1 . .", "1101"],
      song: ["4 - - - 5 - 6 - - | 5 - - - 43 4 5 - - | 7 - - - 6 - 5 - 4 | 3 - 4 - G - - - .", "4101"],
      close: ["4 - - - 6 - 8 - - | 7 - - - 65 6 5 - - | 4 - 3 - 2 - 4 3 2 | 1 - - - - - - . .", "4001"],
    },
    bass: "1 - 5 - 1 - 8 5 5",
    drums: ["d . t . d . t k .", "D . t k d . t t k", "D k t kk D k t t kk"],
    fill: "D k t k D tk tk tk t",
    form: [
      ["riff", "saz", 1],
      ["call", "saz", 1],
      ["answer", "saz", 1],
      ["call", "both", 2],
      ["answer", "both", 2],
      ["climb", "wind", 1],
      ["home", "both", 2],
      ["riff", "none", 2],
      ["song", "wind", 0],
      ["close", "wind", 0],
      ["riff", "saz", 0],
      ["song", "both", 1],
      ["close", "both", 1],
      ["climb", "saz", 2],
      ["home", "saz", 1],
      ["call", "wind", 1],
      ["answer", "both", 2],
    ],
  },
  /** Devr-i turan: seven, as 2 + 2 + 3. */
  boss: {
    eighth: 0.175,
    wind: "mey",
    phrases: {
      riff: ["1 1 2 1 3 2 1 | 1 1 2 1 0 - 0 | 1 1 2 1 4 3 2 | 3 2 1 0 1 - -", "1111"],
      call: ["5 - - - 6 5 4 | 5 - - - 3 - - | 4 - 5 - 6 - 7 | 6 5 4 3 G - -", "1141"],
      answer: ["5 - - - 6 5 4 | 7 - - - 6 - - | 5 - 4 - 3 - 2 | 3 - 2 - 1 - -", "1021"],
      climb: ["8 - 8 - 9 8 7 | 8 - - - 5 - - | 7 - 7 - 8 7 6 | 7 - - - G - -", "1100"],
      fall: ["87 6 76 5 65 4 3 | 65 4 54 3 43 2 1 | 2 3 4 5 6 5 4 | 3 2 3 2 1 - .", "4121"],
      dread: ["1 - - - - - - | 2 - - - - - - | 4 - - - 3 - - | 2 - - - 1 - .", "1201"],
    },
    bass: "1 1 5 1 8 5 1",
    drums: ["D . . . D . k", "D . t k D t k", "D k D k D tk t"],
    fill: "D tk D tk D D D",
    form: [
      ["riff", "saz", 1],
      ["riff", "both", 2],
      ["call", "wind", 1],
      ["answer", "wind", 1],
      ["riff", "saz", 2],
      ["call", "both", 2],
      ["answer", "both", 2],
      ["climb", "wind", 2],
      ["fall", "saz", 1],
      ["dread", "wind", 0],
      ["dread", "both", 0],
      ["riff", "none", 2],
      ["call", "saz", 1],
      ["answer", "saz", 1],
      ["climb", "both", 2],
      ["fall", "both", 2],
    ],
  },
};
