// Orders and searches a club's members, for a host who is looking for the one that a guest is.
import { plainWords } from '../../host/guest-list/headings.js';

/** @import { Member } from '../../types.js' */

/**
 * Gives a search over the members. Those with the guest's name come first, then those who share a word of it, and
 * within each group those who came most recently. Case and accents are ignored.
 * @type {(members: Member[], guestName: string) => (query: string) => Member[]}
 */
export function likeliestFirst(members, guestName) {
  const wanted = plainWords(guestName);
  const wantedWords = wanted.split(' ').filter(Boolean);
  const entries = members.map((member) => {
    const plain = plainWords(member.name);
    const sharesWord = plain.split(' ').some((word) => wantedWords.includes(word));
    const sameName = member.name === guestName || (sharesWord && plain === wanted);
    return { member, plain, likeness: Number(sameName) + Number(sharesWord) };
  });
  entries.sort((a, b) => b.likeness - a.likeness || b.member.last_came_ms - a.member.last_came_ms);
  return (query) => {
    const words = plainWords(query).split(' ').filter(Boolean);
    /** A name or a query may be all symbols, which have no plain form. @param {(typeof entries)[0]} entry */
    const matches = ({ member, plain }) =>
      words.length ? words.every((word) => plain.includes(word)) : member.name.includes(query.trim());
    return entries.filter(matches).map(({ member }) => member);
  };
}
