import { expect, test } from 'vitest';
import { NO_PROFILE } from '../../src/ui/storage/records.ts';
import { withTaste, withTastesStated } from '../../src/ui/storage/tastes.ts';

const ON = { ...NO_PROFILE, enabled: true };
const wish = (attribute, concept, polarity = 'want'): any => ({
  op: 'add',
  wish: { attribute, value: concept, concept, polarity, strength: 'must' },
});

test('a profile that is off learns nothing', () => {
  expect(withTastesStated(NO_PROFILE, [wish('color', 'navy')])).toEqual(NO_PROFILE);
});

test('only what lasts from one purchase to the next is learned', () => {
  const events = [wish('color', 'navy'), wish('use_case', 'wedding'), wish('audience', 'girls')];
  expect(withTastesStated(ON, events).likes).toEqual([{ attribute: 'color', value: 'navy' }]);
});

test('the latest word on a thing is the one kept', () => {
  const learned = withTastesStated(ON, [wish('material', 'wool'), wish('material', 'wool', 'avoid')]);
  expect(learned).toMatchObject({ likes: [], dislikes: [{ value: 'wool' }] });
});

test('old tastes give way to new ones', () => {
  let profile = ON;
  for (let at = 0; at < 40; at++)
    profile = withTaste(profile, 'likes', { attribute: 'brand', value: `b${at}` });
  expect([profile.likes.length, profile.likes[0].value]).toEqual([30, 'b10']);
});
