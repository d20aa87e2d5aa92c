// The words for an evening's logos.
export default {
  'look.logo.description': 'The host’s logo',
  'look.sponsor_logo.description': 'The sponsor’s logo',
};
