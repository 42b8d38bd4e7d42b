/** The shop's own answer to something that its catalog cannot tell. */
export interface OwnAnswer {
  /** Words, phrases or questions that it answers: `returns`, `Do you deliver abroad?`. */
  about: string[];
  text: string;
  url?: string;
}

/** What the shop's owner has to say, beyond the products. Products are given by id. */
export interface OwnerSay {
  greeting?: string;
  examples?: string[];
  answers?: OwnAnswer[];
  pin?: { search: string; products: string[] }[];
  boost?: string[];
  /** Where to send a shopper whose question has no answer. */
  shopUrl?: string;
}
