/** The server's limits, so that the editor can say so before a save is refused. */
export const MOST_QUESTIONS = 100;
export const MOST_OPTIONS = 4;
export const LONGEST_QUESTION = 200;
export const LONGEST_OPTION = 100;
export const LONGEST_EXPLANATION = 300;
export const LONGEST_TITLE = 80;
export const FEWEST_SECONDS = 5;
export const USUAL_SECONDS = 20;
export const MOST_SECONDS = 240;
export const MOST_SETS = 50;
export const LARGEST_FILE = 2 * 1024 * 1024;
