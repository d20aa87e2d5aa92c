// Builds the text of a QR code that joins a wifi network.

/** @param {string} text */
const escaped = (text) => text.replace(/[\\;,:"]/g, '\\$&');

/** @typedef {{network: string, password: string, hidden: boolean}} Wifi */

/** @param {Wifi} wifi */
export const wifiText = ({ network, password, hidden }) =>
  `WIFI:T:${password ? 'WPA' : 'nopass'};S:${escaped(network)};${password && `P:${escaped(password)};`}${hidden ? 'H:true;' : ''};`;
