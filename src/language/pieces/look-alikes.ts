import { commonType, isFamily } from '../../analysis/wholes.ts';
import { NO_PRICE, samePrice } from '../../dialogue/reduce.ts';
import names from '../data/names.json';
import { isOneOf, isWordOf } from '../words/classes.ts';
import { kindOf } from '../../analysis/english.ts';
import { wordSet } from '../words/lists.ts';
import { attributeOf, firstWord, hasRole, lastWord, type Piece, type Sense, natureOf } from './piece.ts';
import { precedesType, recent, type Setting } from './setting.ts';

interface Case extends Setting {
  piece: Piece;
  word: string;
}

const GIVEN_NAMES = wordSet(names.givenNames);
const BEFORE_NAME = wordSet(names.beforeName);
const TITLES = wordSet(names.titles);
const SCENERY = wordSet(names.scenery);
const FILLER: Sense = { kind: 'filler' };

const isLook = ({ piece, lexicon }: Case) =>
  piece.kind === 'concept' &&
  piece.mentions.some(({ attribute }) => isOneOf(lexicon.traits(attribute).nature, 'hue', 'substance'));

function isPersonsName(given: Case): boolean {
  const { piece, word, pieces, at, previous } = given;
  if (piece.kind !== 'concept' || piece.words.length > 1 || precedesType(given)) return false;
  if (TITLES.has(lastWord(pieces[at - 1]))) return true;
  if (!GIVEN_NAMES.has(word)) return false;
  const relative =
    previous?.kind === 'concept' && natureOf(previous) === 'recipient' && previous.mentions[0].lay;
  const introduced = isOneOf(lastWord(previous), 'named', 'called', 'friend');
  return (
    Boolean(relative) || introduced || (piece.words[0].capitalized && BEFORE_NAME.has(lastWord(previous)))
  );
}

/** In a shop that sells tea or sofas, those are types, and so their colours count. */
function colorsScenery(given: Case): boolean {
  const { previous, next, pieces, at } = given;
  if (!isLook(given) || !previous || !SCENERY.has(firstWord(next))) return false;
  const governor = hasRole(previous, 'a', 'the') ? pieces[at - 2] : previous;
  return (
    attributeOf(next) !== 'type' &&
    !precedesType({ ...given, at: at + 1 }) &&
    !hasRole(governor, 'request', 'need') &&
    lastWord(governor) !== 'with'
  );
}

function isPriceCap({ lexicon, word, previous, state, piece }: Case): boolean {
  if (word !== 'cap' || piece.words.length > 1 || !hasRole(previous, 'the', 'my', 'no', 'forget'))
    return false;
  const meant = piece.kind === 'concept' ? piece.mentions[0].value : '';
  return (
    !samePrice(state.price, NO_PRICE) &&
    !isFamily(commonType(meant, state.category?.concept ?? '', lexicon), lexicon)
  );
}

function isPatterned(given: Case): boolean {
  const { piece, previous, next, pieces, at } = given;
  if (piece.kind !== 'aspect' || !/^patterns?$/.test(given.word)) return false;
  const denied = hasRole(previous, 'any') && hasRole(pieces[at - 2], 'without', 'dislike', 'request');
  const governor = denied || hasRole(previous, 'a') ? pieces[at - 2] : previous;
  const ends =
    !next || hasRole(next, 'or', 'and', 'near', 'but') || isWordOf('afterPattern', firstWord(next));
  const indifferent = recent(given, 5).some((each) => hasRole(each, 'indifferent', 'care'));
  return ends && !indifferent && hasRole(governor, 'with', 'no', 'without', 'dislike', 'request', 'taste');
}

/** Words that look like a wish or an attribute, and are something else here. The first rule that holds decides. */
const RULES: [name: string, sense: Sense | 'anyMotif', holds: (given: Case) => boolean][] = [
  ['a given name', FILLER, isPersonsName],
  ['a colour in the name of a place or a thing at hand', FILLER, colorsScenery],
  [
    'an animal that the shopper keeps',
    FILLER,
    ({ piece, word, previous, pieces, at }) =>
      natureOf(piece) === 'motif' &&
      kindOf(word) === 'motif' &&
      (hasRole(previous, 'my') ||
        (hasRole(previous, 'the') && /^(?:walk|feed)/.test(lastWord(pieces[at - 2])))),
  ],
  [
    'a participle used as a verb',
    FILLER,
    ({ piece, word, previous, next }) =>
      piece.words.length === 1 &&
      (word === 'set'
        ? natureOf(previous) === 'substance' && firstWord(next) === 'in'
        : word.endsWith('ed') &&
          kindOf(word) === 'participle' &&
          hasRole(next, 'a', 'my', 'the') &&
          firstWord(next) !== 'new'),
  ],
  [
    'a phrasal verb as a remark',
    { kind: 'cue', role: 'chat' },
    ({ piece, word, previous, next, pieces, state }) =>
      word === 'carry' &&
      piece.words[1]?.before === ' ' &&
      !previous &&
      !next &&
      pieces.length > 1 &&
      state.category !== null,
  ],
  ['a noun for a limit', { kind: 'aspect', attribute: 'budget' }, isPriceCap],
  ['the name of an attribute for any value of it', 'anyMotif', isPatterned],
];

export function settleLookAlike(piece: Piece, setting: Setting): Sense | undefined {
  if (piece.kind !== 'concept' && piece.kind !== 'aspect') return undefined;
  const given = { ...setting, piece, word: firstWord(piece) };
  const sense = RULES.find(([, , holds]) => holds(given))?.[1];
  if (sense !== 'anyMotif') return sense;
  const [motif] = setting.lexicon.marked(sense);
  return motif && { kind: 'concept', mentions: [{ ...motif, from: 0, to: 1 }] };
}
