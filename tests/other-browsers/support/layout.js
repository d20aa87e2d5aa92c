// Looks for the kinds of layout fault that one engine has shown and another has not.
/* global document, getComputedStyle, window */

/** Runs in the page, and gives a line for each fault. */
export function layoutFaults() {
  const faults = [];
  const report = (fault, element) => faults.push(`${element.localName}.${element.className} ${fault}`);

  const scrolls = (element) => /auto|scroll/.test(getComputedStyle(element).overflowX);
  for (const box of [document.documentElement, ...window.shownElements('body *').filter(scrolls)]) {
    if (box.scrollWidth > box.clientWidth) report('scrolls sideways', box);
  }

  const range = document.createRange();
  const middle = ({ top, bottom }) => (top + bottom) / 2;
  for (const label of window.shownElements('.count:not(:empty), .letter')) {
    range.selectNodeContents(label);
    const text = range.getBoundingClientRect();
    const offset = Math.abs(middle(text) - middle(label.getBoundingClientRect()));
    if (offset > text.height / 5) report('is off centre', label);
  }
  return faults;
}
