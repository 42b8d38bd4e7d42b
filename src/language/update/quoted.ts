import type { Lexicon } from '../../analysis/lexicon/lexicon.ts';
import { oncePer } from '../../common/lazy.ts';
import type { Category, Wish } from '../../dialogue/state.ts';
import type { Mention } from '../../analysis/concept.ts';
import type { Vocabulary } from '../../analysis/vocabulary.ts';
import { aspectNames } from '../pieces/cues.ts';
import type { Claim } from '../grammar/claim.ts';
import { isCue, spokenWords } from '../grammar/phrases.ts';
import type { Statement } from '../grammar/statements.ts';
import { PhraseTable } from '../pieces/phrase-table.ts';
import type { PieceOf } from '../pieces/piece.ts';
import { UNNAMED_CATEGORY } from '../pieces/quotes.ts';
import { adopt } from '../products/adopt.ts';
import { isOneOf } from '../words/classes.ts';
import { textOf, type Word } from '../words/words.ts';
import { conceptWish, plainWish, valueOf } from '../draft/naming.ts';
import type { Session } from '../draft/session.ts';
import { applyStance } from './stances.ts';
import { want } from '../draft/wishes.ts';

/** The keys of details, which name who a product is for as shoppers do not. */
const keyTable = oncePer((lexicon: Lexicon) => {
  const recipient = lexicon.attributeFor('recipient');
  return new PhraseTable<string>({
    ...aspectNames(lexicon),
    ...(recipient && { [recipient]: ['department, gender'] }),
  });
});
const MAX_CONCEPT_WORDS = 4;

function wholeMention(lexicon: Lexicon, words: readonly Word[], attribute?: string): Mention | undefined {
  if (words.length > MAX_CONCEPT_WORDS) return undefined;
  return lexicon
    .findMentions(words)
    .find(
      (mention) =>
        mention.from === 0 &&
        mention.to === words.length &&
        !mention.denied &&
        (attribute
          ? mention.attribute === attribute
          : !mention.ambiguous && !isOneOf(lexicon.traits(mention.attribute).nature, 'type', 'recipient')),
    );
}

/** A quoted piece of a listing as one wish. "Color: black" and "cotton" are the plain concepts. */
function quotedWish({ words, quote }: PieceOf<'quote'>, lexicon: Lexicon): Wish {
  const colon = words.findIndex(({ before }, at) => at > 0 && before.includes(':'));
  const key = colon > 0 ? keyTable(lexicon).longestAt(words, 0) : undefined;
  const stated = key && (key.to === colon || words[key.to].word === 'type') ? words.slice(colon) : undefined;
  const mention = stated
    ? wholeMention(lexicon, stated, key!.name)
    : words.length === 1
      ? wholeMention(lexicon, words)
      : undefined;
  if (mention) return conceptWish(mention, stated ?? words, lexicon);
  return { ...plainWish('other', quote.text.toLowerCase().replace(/\s+/g, ' ')), quoted: true };
}

/** A shop's name for a category, in plain words: "Women Daily Kurta" is a kurta, for women. */
function quotedCategory(
  { words, quote }: PieceOf<'quote'>,
  vocabulary: Vocabulary,
): { category: Category; wishes: Wish[] } {
  if (quote.text.toLowerCase() === UNNAMED_CATEGORY)
    return { category: { value: UNNAMED_CATEGORY }, wishes: [] };
  const mentions = vocabulary.lexicon.findMentions(words).filter(({ lay, denied }) => !lay && !denied);
  const run = ({ from, to }: Mention) => words.slice(from, to);
  const audience = mentions
    .filter(({ attribute }) => vocabulary.lexicon.traits(attribute).nature === 'recipient')
    .sort((a, b) => b.to - b.from - (a.to - a.from) || b.from - a.from)[0];
  const wishes = audience ? [conceptWish(audience, run(audience), vocabulary.lexicon)] : [];
  const types = mentions
    .filter(({ attribute }) => attribute === 'type')
    .sort((a, b) => b.to - a.to || a.from - b.from);
  const [head] = types;
  if (!head || head.to < words.length - 1) {
    const rest = words.filter((_, at) => !audience || at < audience.from || at >= audience.to);
    const named = [3, 2, 1]
      .map((count) =>
        vocabulary
          .valuesNamed(rest.slice(-count).map(({ term }) => term))
          .find(({ attribute }) => attribute === 'type'),
      )
      .find(Boolean);
    return {
      category: named
        ? { value: named.value, concept: named.value }
        : { value: textOf(rest.length ? rest : words) },
      wishes,
    };
  }
  // "Shoes & Jewelry" and "Leggings/Tights" are either of two types.
  const partner = /[&/]/.test(words[head.from].before) ? types.find(({ to }) => to === head.from) : undefined;
  const name = (mention: Mention) => valueOf(mention, run(mention), vocabulary.lexicon).value;
  const category = partner
    ? { value: `${name(partner)} or ${name(head)}` }
    : { value: name(head), concept: head.value };
  const modifier = mentions.find(
    ({ to, attribute, ambiguous }) =>
      to === head.from &&
      !ambiguous &&
      !isOneOf(vocabulary.lexicon.traits(attribute).nature, 'type', 'recipient'),
  );
  if (modifier)
    wishes.push({ ...conceptWish(modifier, run(modifier), vocabulary.lexicon), strength: 'prefer' });
  return { category, wishes };
}

const isSpareDenial = (statement: Statement | undefined) =>
  statement !== undefined &&
  !statement.claims.length &&
  !statement.commands.length &&
  // "I don't like it" is one more refusal.
  !(
    statement.units.some((unit) => isCue(unit, 'taste', 'request')) &&
    statement.units.some((unit) => isCue(unit, 'pronoun'))
  ) &&
  statement.units.some((unit) => isCue(unit, 'not', 'no', 'spurn', 'condemn', 'forget', 'remove'));

/**
 * People quote what they want, so it takes a plain denial to rule a quotation out. A verdict guessed from another
 * clause or from a harsh word is not enough, a second denial beside it cancels it, and a "dealbreaker" is something
 * that they cannot do without. None of this touches an exclusion in the shopper's own words.
 */
export function trustQuotations(statements: readonly Statement[]): void {
  for (const [at, { claims, units }] of statements.entries()) {
    const twoDenials = [statements[at - 1], statements[at + 1]].some(isSpareDenial);
    const dealbreaker = spokenWords(units).some((word) => /^(?:deal)?breaker/.test(word));
    for (const claim of claims) {
      const { stance, via, hedged, phrase, allergy } = claim;
      if (stance !== 'avoid' || allergy) continue;
      const guessed = via === null || twoDenials || (via === 'condemn' && hedged);
      const quoted = phrase.items[0].kind === 'quote' || phrase.items[0].words[0].before.includes(':');
      if ((guessed && quoted) || (via === 'mind' && dealbreaker)) claim.stance = 'want';
    }
  }
}

export function applyQuote(
  session: Session,
  piece: PieceOf<'quote'>,
  claim: Claim,
  statement: Statement,
): void {
  const { draft } = session;
  if (piece.quote.of === 'category') {
    if (claim.stance !== 'want' && claim.stance !== 'allow' && draft.category) return;
    const { category, wishes } = quotedCategory(piece, session.vocabulary);
    adopt(session, category, statement);
    for (const wish of wishes) want(draft, wish, {});
  } else {
    const wish = quotedWish(piece, session.lexicon);
    const withdrawn = isOneOf(claim.stance, 'drop', 'waive', 'shed') && draft.find(wish);
    const stance =
      withdrawn || (claim.stance === 'avoid' && (claim.allergy || !piece.words[0].before.includes(':')))
        ? claim.stance
        : 'want';
    const manner = session.corrects && !session.overrides ? {} : { adds: true };
    applyStance(
      session,
      wish,
      stance,
      { ...claim, phrase: { ...claim.phrase, link: null } },
      statement,
      manner,
    );
    if (stance !== 'want') return;
  }
  session.used.add(piece);
}
