/** One question to the user. A tapped choice answers with its `value`; typed text answers as it is. */
export interface Question {
  text: string;
  choices: { label: string; value: string }[];
}
