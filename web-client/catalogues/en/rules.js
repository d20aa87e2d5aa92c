// The words around any game's rules. The rules themselves are in games/.
export default {
  'learn.show': 'Show me',
  'learn.rewind': 'Put back',
  'learn.setUp': 'Setting up',
  'learn.key': 'Below, a gold ring marks the pit you play, a dashed one where you end, and a red one what you take.',
  'learn.wide.row': 'Your pits are the lower row, and your store is on the right.',
  'learn.upright.row': 'Your pits run down the left, and your store is at the bottom.',
  'learn.wide.rows': 'The two lower rows are yours.',
  'learn.upright.rows': 'Your two rows run down the left.',
  'learn.tips': 'A few tips',
  'learn.preview': 'On your turn, hold a pit or point at it to see where its sowing would end.',
  'learn.story': 'The story of {game}',
  'learn.noDiagram': 'This picture couldn’t be drawn just now.',
};
