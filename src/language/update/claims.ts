import { NO_PRICE } from '../../dialogue/reduce.ts';
import type { Wish } from '../../dialogue/state.ts';
import type { Claim } from '../grammar/claim.ts';
import { isAspectAlone, isCue, typeOf } from '../grammar/phrases.ts';
import { OF_ABSENCE, type Stance } from '../grammar/predicates.ts';
import type { Statement } from '../grammar/statements.ts';
import { attributeOf, isType, lastWord, type PieceOf } from '../pieces/piece.ts';
import { textOf } from '../words/words.ts';
import { says } from './commands.ts';
import { secondThought } from './second-thoughts.ts';
import { describesPerson, isPast, isStory, isWorthKeeping } from './descriptors.ts';
import { namesIn, otherWish, type Named } from './naming.ts';
import { applyPrice } from './price.ts';
import { adopt, applyType, unknownProduct } from './products.ts';
import { quotedCategory, quotedWish } from './quoted.ts';
import type { Session } from './session.ts';
import { allow, avoid, meantBy, peersOf, want, type Manner } from './wishes.ts';

/** A product has one of these, so "small and medium" offers a choice where "black and white" does not. */
const ONE_AT_A_TIME = /^(?:size|brand|fit|sleeve|neckline|length|rise)$/;

/** "Black, if you don't have brown". */
const isFallback = ({ statements }: Session) =>
  statements.some(({ units }) =>
    units.some((unit) => unit.kind === 'cue' && unit.role === 'own' && unit.words[0].word === 'if'),
  );

function mannerOf(session: Session, claim: Claim, statement: Statement): Manner {
  const { phrase, via, hedged, stressed } = claim;
  const opensWith = isCue(statement.units[0], 'or', 'and') && !session.corrects;
  const replaces = session.replaces || via === 'swap' || via === 'better';
  return {
    adds: !replaces && (statement.tones.has('adds') || opensWith || isFallback(session)),
    replaces: replaces && !phrase.link,
    only: phrase.determiner === 'only' || phrase.determiner === 'any' || statement.tones.has('only'),
    accompanies: phrase.preposition === 'with' && !session.corrects && via !== 'swap',
    keeps:
      statement.tones.has('keeps') ||
      Boolean(phrase.link ?? statement.claims[statement.claims.indexOf(claim) + 1]?.phrase.link),
    weighed: hedged || stressed,
  };
}

function wantNamed(session: Session, wish: Wish, claim: Claim, manner: Manner): void {
  const { draft, latest } = session;
  const entry = want(draft, wish, manner);
  const { link } = claim.phrase;
  const peers = peersOf(draft, entry.wish).filter(({ epoch }) => epoch === draft.epoch);
  const sameKind = latest?.wish.attribute === wish.attribute;
  const either = link === 'or' && latest && latest !== entry && (sameKind || !typeOf(claim.phrase));
  const combined =
    /^(?:color|material|pattern|closure)$/.test(wish.attribute) &&
    (link === 'and' || manner.accompanies || claim.phrase.items.length > 1);
  if (either) draft.group([...(sameKind ? peers : []), latest, entry]);
  else if (peers.length && (ONE_AT_A_TIME.test(wish.attribute) || !combined)) draft.group([...peers, entry]);
  else if (manner.accompanies && peersOf(draft, entry.wish).length && !claim.stressed)
    entry.wish.strength = 'prefer';
  session.latest = entry;
}

function applyStance(
  session: Session,
  named: Wish,
  stance: Stance,
  claim: Claim,
  statement: Statement,
  manner: Manner,
): void {
  const { draft } = session;
  const wish: Wish = {
    ...named,
    strength: claim.hedged ? 'prefer' : claim.stressed ? 'must' : named.strength,
  };
  const exclusion: Wish = {
    ...named,
    polarity: 'avoid',
    strength: claim.hedged || claim.via === 'than' ? 'prefer' : 'must',
  };
  const wanted = () => meantBy(wish, draft.wants);
  if (stance === 'want') wantNamed(session, wish, claim, manner);
  else if (stance === 'allow' || stance === 'tolerate') {
    const asked = session.state.exchanges.at(-1)?.question?.attribute === wish.attribute;
    allow(draft, asked ? wish : { ...wish, strength: 'prefer' }, stance === 'allow' || asked);
  } else if (stance === 'drop') draft.remove(meantBy(wish, draft.entries), 'removed');
  else if (stance === 'waive') draft.remove(wanted(), 'removed');
  else if ((stance === 'shed' || statement.tones.has('anymore')) && wanted().length)
    draft.remove(wanted(), claim.via === 'than' ? 'replaced' : 'removed');
  else if (
    stance === 'shed' &&
    /\b(?:rule|restriction|filter|ban|exclusion|thing|requirement)\b/.test(
      statement.units.map((unit) => (unit.kind === 'phrase' ? '' : textOf(unit.words))).join(' '),
    )
  ) {
    draft.remove(meantBy(wish, draft.exclusions), 'removed');
  } else if (stance !== 'aside') avoid(draft, exclusion);
}

/** "Any colour", "forget the budget", "a different brand". */
function applyAspect(
  session: Session,
  { attribute }: PieceOf<'aspect'>,
  claim: Claim,
  statement: Statement,
): void {
  const { draft } = session;
  const { phrase, stance } = claim;
  if (session.overrides && session.quotes) return;
  const commands = statement.commands.map(({ name }) => name);
  const exhausted = says(session.statements, 'exhausted');
  const passing = exhausted || commands.includes('unsure');
  const indifferent =
    phrase.determiner === 'any' || commands.includes('declined') || (stance !== 'want' && stance !== 'aside');
  if (!passing && !indifferent && phrase.determiner !== 'different') return;
  session.understood = true;
  const priced = statement.claims.some(
    (each) => each.phrase.items[0].kind === 'amount' && each.stance !== 'drop',
  );
  if (
    attribute === 'budget' &&
    (priced ||
      commands.includes('pricey') ||
      (stance === 'avoid' && /^(?:spend|pay|afford|money)/.test(lastWord(phrase.items[0]))))
  )
    return;
  const dislikes =
    phrase.determiner === 'different' ||
    claim.via === 'swap' ||
    (stance === 'avoid' && phrase.determiner === 'the');
  if (!dislikes) {
    draft.markNoPreference(attribute);
    session.passed ??= exhausted ? 'exhausted' : 'declined';
  }
  if (passing || session.quotes) return;
  if (attribute === 'budget') {
    const named = textOf(phrase.items[0].words);
    draft.price = /minimum|lower/.test(named)
      ? { ...draft.price, min: null }
      : /maximum|upper|ceiling/.test(named)
        ? { ...draft.price, max: null }
        : NO_PRICE;
    if (draft.sort === 'price_low') draft.sort = 'relevance';
  }
  const ofAttribute = draft.entries.filter(
    ({ wish, epoch }) => wish.attribute === attribute && epoch < draft.epoch,
  );
  const wants = ofAttribute.filter(({ wish }) => wish.polarity === 'want');
  const lifts =
    !wants.length && !dislikes && (session.corrects || claim.via === 'forget' || claim.via === 'remove');
  draft.remove(lifts ? ofAttribute : wants, dislikes ? 'replaced' : 'removed');
}

function applyQuote(session: Session, piece: PieceOf<'quote'>, claim: Claim, statement: Statement): void {
  const { draft } = session;
  if (piece.quote.of === 'category') {
    if (claim.stance !== 'want' && claim.stance !== 'allow' && draft.category) return;
    const { category, wishes } = quotedCategory(piece, session.vocabulary);
    adopt(session, category, statement);
    for (const wish of wishes) want(draft, wish, {});
  } else {
    const wish = quotedWish(piece);
    const withdrawn = /^(?:drop|waive|shed)$/.test(claim.stance) && draft.find(wish);
    const stance =
      withdrawn || (claim.stance === 'avoid' && !piece.words[0].before.includes(':')) ? claim.stance : 'want';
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

/** In "no big logos" and "not black leather", only the whole is turned down, so its last or its new part stands for it. */
function narrowExclusion(names: Named[], session: Session): Named[] {
  if (names.length < 2) return names;
  const fresh = names.filter(({ wish }) => !session.draft.find(wish));
  const nouns = fresh.filter(({ pieces }, at) => at === fresh.length - 1 || pieces[0].kind === 'concept');
  return nouns.length ? nouns : names;
}

/** Of another garment or of the backstory, only the shopper's needs count: "I have wide feet and a wedding to go to". */
function outlivesAside({ wish, pieces: [piece] }: Named, claim: Claim): boolean {
  if (wish.concept === 'vegan') return true;
  if (typeOf(claim.phrase) || claim.via === 'condemn' || claim.via === 'excess') return false;
  if (claim.via === 'holds') return true;
  return (
    wish.attribute === 'use_case' ||
    (piece.kind === 'concept' && piece.mentions[0].lay === true && /^(?:size|feature)$/.test(wish.attribute))
  );
}

/** In "the shirt is light blue", once the shirt is not the product, neither is the blue. */
function setAsideRest(claim: Claim, { claims }: Statement): void {
  if (claim.stance !== 'want' && claim.stance !== 'aside') return;
  for (const later of claims.slice(claims.indexOf(claim) + 1)) {
    if (
      later.via !== claim.via ||
      later.stance !== 'want' ||
      later.phrase.link ||
      typeOf(later.phrase) ||
      later.phrase.items[0].kind === 'amount'
    )
      break;
    if (claim.via === null || !later.phrase.preposition) later.stance = 'aside';
  }
}

/** Applies one claim to the draft. */
export function applyClaim(session: Session, claim: Claim, statement: Statement): void {
  const { phrase } = claim;
  const [first] = phrase.items;
  if (first.kind === 'quote') return applyQuote(session, first, claim, statement);
  if (first.kind === 'aspect' && isAspectAlone(phrase)) return applyAspect(session, first, claim, statement);
  if (first.kind === 'amount') {
    const spent =
      claim.stance === 'aside' &&
      (statement.claims.some((each) => typeOf(each.phrase) && each.stance === 'aside') ||
        statement.units.some(
          (unit) => unit.kind === 'cue' && /paid|spent|bought|last/.test(textOf(unit.words)),
        ));
    if (first.of !== 'price' || spent) return;
    applyPrice(session.draft, first, claim.stance);
    return void session.used.add(first);
  }

  const product = unknownProduct(session, claim, statement);
  if (product) {
    adopt(session, { value: textOf(product.words) }, statement);
    session.used.add(product);
  }
  const topic = typeOf(phrase) ? applyType(session, claim, statement) : 'product';
  if (topic === 'elsewhere') setAsideRest(claim, statement);
  // What is said of someone or something else holds no wish, unless it is a need.
  if (
    (statement.subject === 'other' || describesPerson(claim, statement)) &&
    isStory(claim, statement) &&
    !typeOf(phrase) &&
    !phrase.items.some((item) => attributeOf(item) === 'size')
  )
    claim.stance = 'aside';
  const items = phrase.items.filter((item) => item !== product && attributeOf(item) !== 'audience');
  let names =
    topic === 'part'
      ? [otherWish(items.filter((item) => item.kind !== 'aspect').slice(-3))]
      : topic === 'product'
        ? namesIn(items)
        : [];
  if (claim.stance === 'avoid') names = narrowExclusion(names, session);
  const manner = mannerOf(session, claim, statement);
  for (const named of names) {
    const aside = claim.stance === 'aside' && outlivesAside(named, claim);
    const stance = named.absent
      ? OF_ABSENCE[claim.stance]
      : aside
        ? 'want'
        : (secondThought(session, named, claim, statement) ?? claim.stance);
    if (stance === 'aside' || (named.wish.attribute === 'use_case' && isPast(claim, statement))) continue;
    const removes =
      /^(?:drop|waive|shed|allow|tolerate)$/.test(stance) &&
      meantBy(named.wish, session.draft.entries).length > 0;
    const plain = named.wish.attribute === 'other' && !named.pieces.some(isType);
    if (plain && !removes && !isWorthKeeping(named, claim, statement, session.vocabulary, session.quotes))
      continue;
    applyStance(session, named.wish, stance, claim, statement, manner);
    // What is said in passing gives way to what the message goes on to ask for.
    if (
      stance === 'want' &&
      session.latest &&
      !session.latest.held &&
      isStory(claim, statement) &&
      statement.subject !== 'it' &&
      !manner.keeps
    )
      session.latest.epoch -= 0.5;
    session.understood = true;
    if (stance === 'want' || stance === 'allow' || stance === 'avoid') session.used.add(named.pieces[0]);
  }
}
