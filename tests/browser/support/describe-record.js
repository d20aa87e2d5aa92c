// Describes a `record` message in a few words, so that a test can compare it with what a lesson says.

/** Lists the record's sowings, captures and remarks, and what they changed. */
export function describeRecord({ board, start, history, position, result, reason }) {
  const name = (hole) => board.pits[hole]?.name ?? 'store';
  const parts = history.flatMap(({ steps, remarks = [], again }) => [
    ...steps.flatMap(({ kind, from, to, count }, index) => {
      const sown = steps[index + 1]?.into?.map(name);
      if (kind === 'place') return `add to ${name(to)}`;
      if (kind === 'lift') return `${count} from ${name(from)} to ${sown.at(-1)}`;
      if (kind === 'collect') return `collect ${count} from ${name(from)}`;
      if (kind !== 'capture') return [];
      return `take ${count} from ${name(from)}${to === undefined ? ` in at ${sown[0]} to ${sown.at(-1)}` : ''}`;
    }),
    ...remarks,
    ...(again ? ['again'] : []),
  ]);
  const [before, after] = [start.marks ?? [], position.marks ?? []];
  const onlyIn = (some, others) => some.filter(({ pit }) => !others.some((mark) => mark.pit === pit));
  parts.push(...onlyIn(before, after).map(({ pit, kind }) => `${name(pit)} ${kind} lost`));
  parts.push(...onlyIn(after, before).map(({ pit, kind }) => `${name(pit)} ${kind} with ${position.pits[pit]}`));
  if (`${start.stores}` !== `${position.stores}`) parts.push(`stores ${position.stores.join('-')}`);
  if (result) parts.push(`${result} by ${reason}`);
  return parts.join('; ');
}
