import { wordSet } from "../lazy";

/** Each word, and the ways that chat spells it. */
export const CHAT_SPELLINGS: Record<string, string> = {
  please: "pls plz plez",
  you: "u ya",
  your: "ur",
  are: "r",
  tomorrow: "tmrw tmr tmw tomorow tommorow tommorrow",
  tonight: "tonite",
  what: "wat wut wht",
  how: "hw",
  people: "ppl",
  when: "wen whn",
  where: "whr",
  "what is": "whats what's",
  "how is": "hows how's",
  "who is": "whos who's",
  "where is": "wheres where's",
  "when is": "whens when's",
  "it is": "it's",
  "that is": "that's",
  "do not": "dont don't",
  "does not": "doesnt doesn't",
  "did not": "didnt didn't",
  "can not": "cant can't cannot",
  "i am": "im i'm",
  "i would": "i'd",
  "i will": "i'll",
  "i have": "ive i've",
  "let us": "lets let's",
  "want to": "wanna",
  "give me": "gimme",
  "let me": "lemme",
  message: "msg",
  account: "acct",
  appointment: "appt",
  about: "abt",
  between: "btwn",
  under: "undr",
  this: "dis ths",
  summarize: "summarise",
};

/** Frequent words that are a sign of English. */
export const COMMON_WORDS =
  wordSet(`the this that these those what how why when where which who is are was were does did
  and with for from my your you i it its of in on at please about under into have has will would could should tell show
  give find get all any there here not if or by up out be we our them than next last just today tomorrow need want`);

/** English words that happen to be valid Telex: "test" is not "tét". */
export const TELEX_LOOKALIKES =
  wordSet(`is as us or of if its has his this was yes bus gas box six max tax mix sex car bar
  for her air our hair pair chair tour hour sour lost cost post host most best test rest nest list last past cast vast
  must trust see been seen keep meet need too moon soon noon room boot root loop how now low row tow law saw town down
  more core sore here there their care rare bore mart cart part sort port turn burn born horn corn term norm earn
  does goes toes lies ties days says pays buys guys maps tops tips laps cups caps apps cats cuts hits lots nuts pets sets
  gets lets bits bots dots hats kits cons runs bans cans pins vans loans coins rooms teens thus chats trips songs things
  use user case base rose nose lose those these chose rise vise visa taxi text next nor sir per ref def conf gif ios os
  asus acer vios aff ux mux sofa usa nasa usb pros gets teams ems vans docs pics macs mas ms deep beer tree three data
  meme mono logos memes sums rows laws quiz queen chef thanks hers ours ears tears dear near hear rear gear bear docx`);
