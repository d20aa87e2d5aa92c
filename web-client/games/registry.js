// Lists the games that the client can teach. A game that is missing here can still be played.

/** @type {Record<string, string[]>} The ids of each family's games, by the name of its folder. */
export const FAMILIES = {
  kalah: ['kalah', 'kalah-standard'],
  oware: ['oware', 'ouril'],
  bao: ['bao-kujifunza', 'bao-kiswahili'],
  tsoro: ['tsoro-fuva', 'tsoro-baia'],
};
