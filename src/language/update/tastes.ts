import type { Nature } from '../../analysis/traits.ts';
import type { Claim } from '../grammar/claim.ts';
import { isCue } from '../grammar/phrases.ts';
import type { Statement } from '../grammar/statements.ts';
import { attributeOf, natureOf } from '../pieces/piece.ts';

const attributesOf = ({ phrase }: Claim) => phrase.items.flatMap((item) => attributeOf(item) ?? []);

const names = ({ phrase }: Claim, nature: Nature) => phrase.items.some((item) => natureOf(item) === nature);

const isForAnother = ({ subject, claims }: Statement) =>
  subject === 'she' || claims.some((claim) => claim.phrase.determiner === 'my' && names(claim, 'recipient'));

/** Tastes that the request goes on to set aside: "I love pink, but this is for my brother", "I usually wear black, but". */
export function setAsideTastes(statements: readonly Statement[]): void {
  const at = statements.findLastIndex(({ units }) => isCue(units[0], 'but'));
  if (at <= 0) return;
  const request = statements.slice(at);
  const forAnother = request.some(isForAnother);
  const asked = request.flatMap(({ claims }) =>
    claims.filter(({ stance }) => stance === 'want').flatMap(attributesOf),
  );
  const replaces =
    !request[0].tones.has('adds') && request[0].claims.every(({ stance }) => stance !== 'allow');
  for (const { claims, subject, tones } of statements.slice(0, at)) {
    for (const claim of claims) {
      const attributes = attributesOf(claim);
      const wanted = claim.stance === 'want';
      const outbid = attributes.some((attribute) => attribute !== 'type' && asked.includes(attribute));
      const habit = tones.has('habit') && (outbid || wanted) && !names(claim, 'sizing');
      const taste =
        (claim.via === 'taste' || (claim.via === 'request' && forAnother && outbid)) &&
        ((forAnother && subject === 'i') || (outbid && wanted && replaces));
      if (habit || taste) claim.stance = 'aside';
    }
  }
}
