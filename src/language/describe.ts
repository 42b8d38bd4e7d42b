import { labelOf, priceLabel, SORT_LABELS } from '../dialogue/labels.ts';
import { samePrice } from '../dialogue/reduce.ts';
import type { Constraint, DialogueState } from '../dialogue/state.ts';
import { attributeLabel } from '../text/lexicon.ts';
import type { Reading } from './reading.ts';

const MAX_LISTED = 6;

function list(items: readonly string[], word = 'and'): string {
  const shown =
    items.length > MAX_LISTED
      ? [...items.slice(0, MAX_LISTED - 1), `${items.length - MAX_LISTED + 1} more`]
      : items;
  return shown.length < 2 ? shown.join('') : `${shown.slice(0, -1).join(', ')} ${word} ${shown.at(-1)}`;
}

const nameOf = (constraint: Constraint) => labelOf({ ...constraint, polarity: 'want' });
const capitalized = (text: string) => text.charAt(0).toUpperCase() + text.slice(1);

/** One label for each wish, or for each set of alternatives. */
function labelsOf(constraints: readonly Constraint[]): string[] {
  const groups = new Map<string | number, string[]>();
  for (const constraint of constraints) {
    const key = constraint.group ?? constraint.id;
    groups.set(key, [...(groups.get(key) ?? []), labelOf(constraint)]);
  }
  return [...groups.values()].map((labels) => list(labels, 'or').replace(/(,| or) (?:for|size) /g, '$1 '));
}

function withArticle(phrase: string, category = phrase): string {
  const uncounted = /(?:[^s]s|wear|jewelry|clothing|clothes|lingerie|luggage|gear)$| or /.test(category);
  return uncounted ? phrase : `${/^(?:[aeio]|u(?!ni)|8|1[18]k)/i.test(phrase) ? 'an' : 'a'} ${phrase}`;
}

const without = (these: readonly Constraint[], those: readonly Constraint[]) =>
  these.filter(
    ({ id, attribute, polarity }) =>
      !those.some((other) => other.id === id) && (attribute !== 'type' || polarity === 'avoid'),
  );

const ADJECTIVE_ORDER = ['style', 'fit', 'brand', 'color', 'pattern', 'material', 'length'];
const MAX_ADJECTIVES = 4;
const isAdjective = ({ attribute, value, concept, quoted }: Constraint) =>
  ADJECTIVE_ORDER.includes(attribute) &&
  !quoted &&
  (attribute === 'brand' || !/[^s]s$/.test(value)) &&
  value.split(' ').length <= (concept ?? value).split(' ').length;

/** The whole request, for when the product is new: "black boots for women, no leather, under $80". */
function summary({ category, constraints, price }: DialogueState, currency: string): string {
  const wanted = constraints.filter(({ attribute, polarity }) => polarity === 'want' && attribute !== 'type');
  const people = wanted.filter(({ attribute, value }) => attribute === 'audience' && value !== 'unisex');
  const leading = wanted
    .filter(isAdjective)
    .sort((a, b) => ADJECTIVE_ORDER.indexOf(a.attribute) - ADJECTIVE_ORDER.indexOf(b.attribute))
    .slice(0, MAX_ADJECTIVES);
  const trailing = wanted.filter((wish) => !people.includes(wish) && !leading.includes(wish));
  const adjectives = labelsOf(leading).join(' ');
  const details = [
    ...labelsOf(trailing),
    ...labelsOf(constraints.filter(({ polarity }) => polarity === 'avoid')),
    priceLabel(price, currency),
  ].filter(Boolean);
  if (!category && !adjectives && !people.length && !details.length) return '';
  const product = category
    ? withArticle(`${adjectives} ${category.value}`.trim(), category.value)
    : `something ${adjectives}`.trim();
  return [[product, ...labelsOf(people)].join(' '), ...details].join(', ');
}

function wishChanges(before: DialogueState, after: DialogueState): string[] {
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
  const names = (constraints: Constraint[]) => list(constraints.map(nameOf));
  const left = gone.filter((old) => !isReplaced(old) && !isReversed(old));
  const restrengthened = (strength: string) =>
    after.constraints.filter(
      (now) =>
        now.strength === strength &&
        before.constraints.some((was) => was.id === now.id && was.strength !== strength),
    );
  const changes: [string, (text: string) => string][] = [
    [list(labelsOf(replacing)), (text) => `switched from ${names(replaced)} to ${text}`],
    [
      list(labelsOf(wants.filter((wish) => !replacing.includes(wish) && !joining.includes(wish)))),
      (text) => `added ${text}`,
    ],
    [names(joining.filter((wish) => !replacing.includes(wish))), (text) => `included ${text} too`],
    [names(exclusions), (text) => `ruled out ${text}`],
    [names(left.filter(({ polarity }) => polarity === 'want')), (text) => `dropped ${text}`],
    [names(left.filter(({ polarity }) => polarity === 'avoid')), (text) => `allowed ${text} again`],
    [list(restrengthened('must').map(labelOf)), (text) => `made ${text} a must`],
    [list(restrengthened('prefer').map(labelOf)), (text) => `made ${text} optional`],
  ];
  return changes.filter(([text]) => text).map(([text, phrase]) => phrase(text));
}

function requestChanges(before: DialogueState, after: DialogueState, currency: string): string[] {
  const changes = wishChanges(before, after);
  if (before.category?.value !== after.category?.value) {
    changes.unshift(
      after.category
        ? `changed the search to ${withArticle(after.category.value)}`
        : `stopped looking for ${withArticle(before.category!.value)}`,
    );
  }
  if (!samePrice(before.price, after.price)) {
    const label = priceLabel(after.price, currency);
    changes.push(label ? `kept it ${label.replace(/(\S+) to /, 'between $1 and ')}` : 'removed the budget');
  }
  return changes;
}

function resultChanges(before: DialogueState, after: DialogueState): string[] {
  const rejected = after.rejected.filter((product) => !before.rejected.includes(product)).length;
  const changes = [
    after.sort !== before.sort && `put the ${SORT_LABELS[after.sort]}`,
    rejected > 0 && `set ${rejected === 1 ? 'that one' : 'those'} aside`,
    after.like !== null && after.like !== before.like && 'looked for more like that one',
    after.like === null &&
      before.like !== null &&
      after.generation === before.generation &&
      'stopped looking for similar ones',
    after.skipped.length > 0 && after.skipped.at(-1) !== before.skipped.at(-1) && 'moved on to the next ones',
  ];
  return changes.filter((change) => change !== false);
}

const isEmpty = (state: DialogueState, currency: string) => !summary(state, currency);

function indifference(before: DialogueState, after: DialogueState): string {
  const attributes = after.noPreference.filter((attribute) => !before.noPreference.includes(attribute));
  const open = attributes.filter(
    (attribute) =>
      !/^(?:other|feature|category|type|audience)$/.test(attribute) &&
      !after.constraints.some((held) => held.attribute === attribute && held.polarity === 'want'),
  );
  if (!open.length) return attributes.length ? 'Noted.' : '';
  return `Any ${list(open.map((attribute) => (attribute === 'budget' ? 'price' : attributeLabel(attribute).toLowerCase())))} it is.`;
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
): string {
  const did = (op: string) => reading?.patch.some((operation) => operation.op === op) ?? false;
  const repairs = list(reading?.repairs.map(({ typed, meant }) => `“${typed}” as “${meant}”`) ?? []);
  const request = summary(after, currency);
  const restarted =
    did('reset') || (after.generation > before.generation && !request && !after.superseded.length);
  const newProduct =
    after.category &&
    before.category?.value !== after.category.value &&
    (!before.category || after.generation > before.generation);
  const retold = !did('undo') && (restarted || newProduct || (isEmpty(before, currency) && after.category));
  const changes = [
    ...(retold ? [] : requestChanges(before, after, currency)),
    ...(restarted ? [] : resultChanges(before, after)),
  ];
  const sentences = [
    repairs && `I read ${repairs}.`,
    restarted && 'Starting fresh.',
    did('undo') &&
      (changes.length || before.noPreference.length !== after.noPreference.length
        ? 'Undone.'
        : 'There is nothing to undo.'),
    retold && request && `${before.category && !restarted ? 'Now looking' : 'Looking'} for ${request}.`,
    changes.length > 0 && `${capitalized(list(changes))}.`,
    indifference(before, after),
  ];
  return sentences.filter(Boolean).join(' ');
}
