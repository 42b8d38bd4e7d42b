import { expect, test } from 'vitest';
import { choosePhotos, photoBudget } from '../../src/ui/offline/photo-budget.ts';

test('the budget is 100 MB where there is room, and half of what is free where there is not', () => {
  expect(photoBudget({ quota: 5e9, usage: 1e8 }, 0)).toBe(100e6);
  expect(photoBudget({}, 0)).toBe(100e6);
  expect(photoBudget({ quota: 100e6, usage: 40e6 }, 0)).toBe(30e6);
});

test('storing photos does not shrink their own budget, and none is dropped as space runs short', () => {
  expect(photoBudget({ quota: 100e6, usage: 60e6 }, 20e6)).toBe(30e6);
  expect(photoBudget({ quota: 100e6, usage: 99e6 }, 20e6)).toBe(20e6);
});

test('photos are taken in order, passing over any that would break the budget', () => {
  const photos = [40, 70, 50, 20, 10].map((bytes) => ({ file: `${bytes}.jpg`, bytes }));
  expect(choosePhotos(photos, 100)).toEqual(['40.jpg', '50.jpg', '10.jpg']);
});
