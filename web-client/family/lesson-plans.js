// What each game teaches, in order. The words are in catalogues/en/rules.js, under `setUp.NAME`, `rule.NAME` and `tip.NAME`.

/**
 * A rule, shown by `moves` from `position`, or else from the opening. The server plays them, so that a diagram cannot
 * drift from the rules. Without `moves` there is no diagram.
 * @typedef {{name: string, position?: string, moves?: string}} Rule
 */

/** @type {(name: string, moves?: string, position?: string) => Rule} */
const rule = (name, moves, position) => ({ name, moves, position });

const NOTHING_OPPOSITE = '1-0-0-2-0-0-2-0-0-3-0-1-19-20-S';
/** @param {string} loneStone */
const kalah = (loneStone) => ({
  setUp: 'kalah',
  rules: [
    rule('kalah.sow', 'E'),
    rule('kalah.again', 'C'),
    rule('kalah.capture', 'B', '3-2-4-0-5-1-2-3-6-1-4-2-8-7-S'),
    rule(loneStone, 'A', NOTHING_OPPOSITE),
    rule('kalah.end', 'F', '0-0-0-0-0-1-3-0-0-2-0-0-24-18-S'),
  ],
  tips: ['kalah.count', 'kalah.order', 'kalah.guard', 'kalah.hunt', 'kalah.ending'],
});

const oware = {
  sow: rule('oware.sow', 'E'),
  capture: rule('oware.capture', 'E', '1-0-0-0-6-0-0-0-2-1-1-0-14-23-S'),
  lap: rule('oware.lap', 'B', '0-12-0-0-0-1-0-1-0-0-0-0-20-14-S'),
  feed: rule('oware.feed', 'E', '3-0-0-0-2-0-0-0-0-0-0-0-21-22-S'),
  end: rule('oware.end', 'F', '2-0-0-1-0-2-1-1-0-3-0-0-21-17-S'),
  tips: ['oware.guard', 'oware.count', 'oware.hoard'],
};

const bao = {
  sow: rule('bao.sow', 'A3R', '0-0-2-0-1-0-0-0-0-1-0-1-0-0-1-0-3-0-0-0-0-0-2-0-0-1-2-0-0-2-1-0-0-0-S'),
  capture: rule('bao.capture', 'A2R', '0-2-0-1-0-0-0-0-0-1-0-1-0-0-1-0-0-3-0-0-2-0-0-0-0-1-2-0-0-2-1-0-0-0-S'),
  ends: rule('bao.ends', 'A5R', '0-0-0-0-2-0-1-0-0-1-0-1-0-0-1-0-0-4-0-0-0-0-2-0-0-1-2-0-0-2-1-0-0-0-S'),
  takasa: rule('bao.takasa', 'A2R', '0-2-0-1-0-1-0-0-0-1-0-1-0-0-1-0-0-0-3-0-0-0-0-2-0-1-2-0-0-2-1-0-0-0-S'),
  end: rule('bao.end', 'A2R', '0-2-0-1-0-0-3-0-0-1-0-1-0-0-1-0-0-0-0-0-2-0-0-0-0-1-2-0-0-2-1-0-0-0-S'),
  tips: ['bao.front', 'bao.facing', 'bao.singles'],
};
const BAO_HOUSE = '0-0-2-0-8-1-0-1-0-0-0-0-0-0-0-0-1-0-0-0-8-0-2-1-0-0-0-0-0-0-0-0-20-20-S-h4-h20';
const BAIA_LATE =
  '0-0-1-0-0-0-1-1-0-0-0-0-0-0-0-0-0-0-0-0-0-0-0-0-0-0-0-0-2-0-0-0-0-0-1-0-0-2-0-0-0-0-0-2-0-0-0-1-0-0-3-0-36-44-S';

/** @type {Record<string, {setUp: string, rules: Rule[], tips: string[]} | undefined>} */
export const LESSONS = {
  kalah: kalah('kalah.captureAlone'),
  'kalah-standard': kalah('kalah.noCaptureAlone'),
  oware: {
    setUp: 'oware',
    rules: [
      oware.sow,
      oware.capture,
      oware.lap,
      oware.feed,
      rule('oware.slam', 'F', '2-0-1-0-0-2-1-2-0-0-0-0-20-20-S'),
      oware.end,
    ],
    tips: [...oware.tips, 'oware.ending'],
  },
  ouril: {
    setUp: 'oware',
    rules: [
      oware.sow,
      rule('ouril.single', 'B', '0-2-0-0-1-0-0-0-1-0-0-0-22-22-S'),
      oware.capture,
      oware.lap,
      oware.feed,
      rule('ouril.slam', 'F D', '2-0-0-3-0-2-1-2-0-0-0-0-18-20-S'),
      oware.end,
    ],
    tips: [...oware.tips, 'ouril.forced'],
  },
  'bao-kujifunza': {
    setUp: 'bao-kujifunza',
    rules: [bao.sow, bao.capture, bao.ends, bao.takasa, bao.end],
    tips: bao.tips,
  },
  'bao-kiswahili': {
    setUp: 'bao-kiswahili',
    rules: [
      rule('namua.sow', 'A6L'),
      rule('namua.capture', 'A3L', '0-0-1-0-6-2-0-0-1-1-1-0-0-0-0-0-0-0-0-0-6-2-2-0-0-0-0-0-0-1-1-0-20-20-S-h4-h20'),
      rule('namua.relay', 'A3L', '0-1-1-0-6-0-2-0-1-1-1-0-0-0-0-0-1-0-0-0-6-2-0-0-0-0-0-0-0-0-1-1-20-20-S-h4-h20'),
      rule('namua.house', 'A8R', BAO_HOUSE),
      rule('namua.safari', 'A8R>', BAO_HOUSE),
      rule('namua.tax', 'A5L', '0-0-0-0-6-0-0-0-3-2-0-1-1-0-0-0-0-0-0-0-7-1-1-0-2-1-1-0-0-0-0-0-19-19-S-h4-h20'),
      rule('mtaji.begins'),
      bao.sow,
      bao.capture,
      bao.ends,
      bao.takasa,
      rule('mtaji.takasia', 'B6R', '0-0-0-0-0-1-1-1-0-2-2-2-1-0-1-6-0-8-0-4-2-7-1-1-3-4-1-5-4-2-4-1-0-0-S'),
      bao.end,
    ],
    tips: ['namua.learn', 'namua.house', ...bao.tips],
  },
  'tsoro-fuva': {
    setUp: 'tsoro-fuva',
    rules: [
      rule('fuva.sow', 'B3'),
      rule('tsoro.capture', 'A8', '0-0-0-0-1-1-0-2-1-0-3-0-2-2-2-2-0-0-0-0-1-1-0-2-1-0-3-3-0-3-0-2-0-0-S'),
      rule('fuva.single', 'A4', '0-1-0-1-0-1-1-0-0-0-0-0-0-0-0-0-0-0-0-1-0-1-1-0-0-0-0-0-0-0-0-0-13-12-S'),
      rule('tsoro.end', 'A5', '0-0-0-0-2-0-0-0-0-0-0-0-0-0-1-0-0-0-0-0-0-1-0-0-0-0-2-0-0-0-0-0-13-13-S'),
    ],
    tips: ['tsoro.trace', 'tsoro.shelter', 'fuva.pairs'],
  },
  'tsoro-baia': {
    setUp: 'tsoro-baia',
    rules: [
      rule(
        'baia.sow',
        'A12',
        '0-2-0-0-0-0-0-0-0-1-0-2-0-0-0-2-0-2-2-0-0-2-0-2-2-0-0-0-2-2-0-0-2-0-0-2-0-2-0-0-2-2-0-2-0-2-2-0-2-0-2-0-23-30-S',
      ),
      rule('baia.capture', 'A8xa3xb2', BAIA_LATE),
      rule('baia.opening', 'A3xa2xa7xb9xb5xb2'),
      rule('baia.single', 'A3', BAIA_LATE),
      rule(
        'tsoro.end',
        'A7xb4',
        '0-0-0-0-0-0-2-0-0-0-0-0-0-0-0-0-0-0-0-0-0-0-0-1-0-0-0-0-0-0-0-0-0-0-1-0-0-0-0-0-0-0-0-1-0-0-0-0-2-0-0-0-43-44-S',
      ),
    ],
    tips: ['tsoro.trace', 'baia.gaps', 'baia.fullest'],
  },
};
