import type { Lexicon } from '../analysis/lexicon/lexicon.ts';
import { labelOf, priceLabel, sortLabel } from '../dialogue/labels.ts';
import { samePrice } from '../dialogue/reduce.ts';
import type { Category, Constraint, DialogueState } from '../dialogue/state.ts';
import { capitalize } from '../common/format.ts';
import { kinship } from './products/category.ts';
import type { Reading } from './reading.ts';
import { summary } from './reply/summary.ts';
import { labelsOf, list, withArticle } from './reply/wording.ts';
import { isOneOf } from './words/classes.ts';

const nameOf = (constraint: Constraint, lexicon: Lexicon) =>
  labelOf({ ...constraint, polarity: 'want' }, lexicon.wording);

const without = (these: readonly Constraint[], those: readonly Constraint[]) =>
  these.filter(
    ({ id, attribute, polarity }) =>
      !those.some((other) => other.id === id) && (attribute !== 'type' || polarity === 'avoid'),
  );

function wishChanges(before: DialogueState, after: DialogueState, lexicon: Lexicon): string[] {
  const added = without(after.constraints, before.constraints);
  const gone = without(before.constraints, after.constraints);
  const wants = added.filter(({ polarity }) => polarity === 'want');
  const exclusions = added.filter(({ polarity }) => polarity === 'avoid');
  const isReplaced = (old: Constraint) =>
    old.polarity === 'want' && wants.some(({ attribute }) => attribute === old.attribute);
  const isReversed = (old: Constraint) => added.some(({ value }) => value === old.value);
  const replaced = gone.filter(isReplaced);
  const replacing = wants.filter(({ attribute }) => replaced.some((old) => old.attribute === attribute));
  const joining = wants.filter(
    ({ group }) =>
      group && after.constraints.some((other) => other.group === group && !wants.includes(other)),
  );
  const names = (constraints: Constraint[]) => list(constraints.map((each) => nameOf(each, lexicon)));
  const left = gone.filter((old) => !isReplaced(old) && !isReversed(old));
  const restrengthened = (strength: string) =>
    after.constraints.filter(
      (now) =>
        now.strength === strength &&
        before.constraints.some((was) => was.id === now.id && was.strength !== strength),
    );
  const changes: [string, (text: string) => string][] = [
    [
      list(labelsOf(replacing, lexicon)),
      (text) => `switched from ${list(labelsOf(replaced, lexicon))} to ${text}`,
    ],
    [
      list(
        labelsOf(
          wants.filter((wish) => !replacing.includes(wish) && !joining.includes(wish)),
          lexicon,
        ),
      ),
      (text) => `added ${text}`,
    ],
    [names(joining.filter((wish) => !replacing.includes(wish))), (text) => `included ${text} too`],
    [names(exclusions), (text) => `ruled out ${text}`],
    [names(left.filter(({ polarity }) => polarity === 'want')), (text) => `dropped ${text}`],
    [names(left.filter(({ polarity }) => polarity === 'avoid')), (text) => `allowed ${text} again`],
    [
      list(restrengthened('must').map((wish) => labelOf(wish, lexicon.wording))),
      (text) => `made ${text} a must`,
    ],
    [
      list(restrengthened('prefer').map((wish) => labelOf(wish, lexicon.wording))),
      (text) => `made ${text} optional`,
    ],
  ];
  return changes.filter(([text]) => text).map(([text, phrase]) => phrase(text));
}

const narrows = (now: Category, was: Category | null, lexicon: Lexicon) =>
  was !== null && kinship(now, was, lexicon) === 'narrower';

function requestChanges(
  before: DialogueState,
  after: DialogueState,
  currency: string,
  lexicon: Lexicon,
): string[] {
  const changes = wishChanges(before, after, lexicon);
  if (before.category?.value !== after.category?.value) {
    changes.unshift(
      after.category
        ? `${narrows(after.category, before.category, lexicon) ? 'narrowed' : 'changed'} the search to ${withArticle(after.category.value)}`
        : `stopped looking for ${withArticle(before.category!.value)}`,
    );
  }
  if (!samePrice(before.price, after.price)) {
    const label = priceLabel(after.price, currency);
    changes.push(
      label ? `set the budget to ${label.replace(/(\S+) to /, 'between $1 and ')}` : 'removed the budget',
    );
  }
  return changes;
}

function resultChanges(before: DialogueState, after: DialogueState, undone: boolean): string[] {
  const rejected = after.rejected.filter((product) => !before.rejected.includes(product)).length;
  const setAside = (state: DialogueState) => state.rejected.length + state.skipped.length;
  const changes = [
    undone && setAside(after) < setAside(before) && 'brought those back',
    after.sort !== before.sort && `put the ${sortLabel(after.sort)}`,
    rejected > 0 && `set ${rejected === 1 ? 'that one' : 'those'} aside`,
    after.like !== null && after.like !== before.like && 'looked for more like that one',
    after.like === null &&
      before.like !== null &&
      after.generation === before.generation &&
      'stopped looking for similar ones',
    !undone &&
      after.skipped.length > 0 &&
      after.skipped.at(-1) !== before.skipped.at(-1) &&
      'moved on to the next ones',
  ];
  return changes.filter((change) => change !== false);
}

const isEmpty = (state: DialogueState, currency: string, lexicon: Lexicon) =>
  !summary(state, currency, lexicon);

function indifference(before: DialogueState, after: DialogueState, lexicon: Lexicon): string {
  const attributes = after.noPreference.filter((attribute) => !before.noPreference.includes(attribute));
  const open = attributes.filter(
    (attribute) =>
      attribute !== 'category' &&
      !isOneOf(lexicon.traits(attribute).nature, 'other', 'extra', 'type', 'recipient') &&
      !after.constraints.some((held) => held.attribute === attribute && held.polarity === 'want'),
  );
  if (!open.length) return attributes.length ? 'Noted.' : '';
  return `Any ${list(open.map((attribute) => (attribute === 'budget' ? 'price' : lexicon.traits(attribute).label.toLowerCase())))} it is.`;
}

/**
 * Says what a turn changed, in a sentence or two. Empty when it changed nothing, as small talk does.
 * `reading` is null for a tap.
 */
export function describeChanges(
  before: DialogueState,
  after: DialogueState,
  reading: Reading | null,
  currency: string,
  lexicon: Lexicon,
): string {
  const did = (op: string) => reading?.patch.some((operation) => operation.op === op) ?? false;
  const repairs = list(reading?.repairs.map(({ typed, meant }) => `“${typed}” as “${meant}”`) ?? []);
  const request = summary(after, currency, lexicon);
  const restarted =
    did('reset') || (after.generation > before.generation && !request && !after.superseded.length);
  const newProduct =
    after.category &&
    before.category?.value !== after.category.value &&
    (!before.category || after.generation > before.generation);
  const retold =
    !did('undo') && (restarted || newProduct || (isEmpty(before, currency, lexicon) && after.category));
  const changes = [
    ...(retold ? [] : requestChanges(before, after, currency, lexicon)),
    ...(restarted ? [] : resultChanges(before, after, did('undo'))),
  ];
  const sentences = [
    repairs && `I read ${repairs}.`,
    restarted && 'Starting fresh.',
    did('undo') &&
      (changes.length || before.noPreference.length !== after.noPreference.length
        ? 'Undone.'
        : 'There is nothing to undo.'),
    retold && request && `${before.category && !restarted ? 'Now looking' : 'Looking'} for ${request}.`,
    changes.length > 0 && `${capitalize(list(changes))}.`,
    indifference(before, after, lexicon),
  ];
  return sentences.filter(Boolean).join(' ');
}
