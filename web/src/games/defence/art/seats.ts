/** Each is light enough for a dark number on it. A large table repeats them, and the numbers still differ. */
const COLOURS = ["#5ec8ff", "#ff8a5c", "#b5e04a", "#e59bff", "#ffd84d", "#5ce6c4", "#ff9db8", "#b9b4ff"];

export const seatColour = (seat: number): string => COLOURS[seat % COLOURS.length] ?? "#ffffff";
