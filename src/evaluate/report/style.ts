export const COLOURS = {
  ink: '#26221c',
  faint: '#6b6256',
  rule: '#e2dacb',
  celadon: '#2f6f62',
  paleCeladon: '#a9cbbf',
  gold: '#c79a45',
  vermilion: '#b23a26',
  indigo: '#3b5380',
} as const;

export const SANS =
  "'Helvetica Neue', Arial, 'Apple SD Gothic Neo', 'Malgun Gothic', 'Noto Sans CJK KR', sans-serif";
const SERIF = "'Noto Serif KR', 'Noto Serif CJK KR', Georgia, 'AppleMyungjo', serif";

export const STYLE = `
* { box-sizing: border-box; }
body { margin: 0; background: #f6f1e7; color: ${COLOURS.ink}; font: 15px/1.6 ${SANS}; word-break: keep-all; overflow-wrap: anywhere; }
main { max-width: 1080px; margin: auto; padding: 24px 20px 64px; }
body:has(#ko:checked) article[lang=en], body:has(#en:checked) article[lang=ko] { display: none; }
h1, h2, .score { font-family: ${SERIF}; font-weight: 600; line-height: 1.2; }
h1 { font-size: 38px; margin: 4px 0 10px; }
h2 { font-size: 24px; margin: 0; }
h3 { font-size: 14px; margin: 18px 0 4px; }
p { margin: 0; }
small, .faint { color: ${COLOURS.faint}; }
.good { color: ${COLOURS.celadon}; }
.bad { color: ${COLOURS.vermilion}; }
.kicker { color: ${COLOURS.vermilion}; font-weight: 600; letter-spacing: .06em; }

.languages { float: right; display: flex; gap: 4px; }
.languages label { padding: 4px 14px; border-radius: 20px; cursor: pointer; }
.languages input { position: absolute; opacity: 0; }
.languages label:has(:checked) { background: ${COLOURS.ink}; color: white; }
.languages label:has(:focus-visible) { outline: 2px solid ${COLOURS.indigo}; outline-offset: 2px; }

.cards { display: grid; grid-template-columns: repeat(auto-fit, minmax(150px, 1fr)); gap: 12px; margin: 24px 0 12px; }
.cards a, section { background: #fffdf8; border: 1px solid ${COLOURS.rule}; border-radius: 10px; }
.cards a { padding: 14px 16px; color: inherit; text-decoration: none; display: grid; gap: 6px; align-content: start; line-height: 1.4; }
.cards b { font-size: 14px; white-space: nowrap; }
.cards a:hover { border-color: ${COLOURS.celadon}; }
.score { font-size: 32px; white-space: nowrap; }
.bar { height: 5px; border-radius: 3px; background: linear-gradient(to right, ${COLOURS.celadon} var(--share), ${COLOURS.rule} var(--share)); }

section { margin-top: 20px; padding: 24px 28px; }
section > header { display: flex; justify-content: space-between; gap: 16px; margin-bottom: 16px; }
.beside { display: grid; grid-template-columns: repeat(auto-fit, minmax(min(100%, 380px), 1fr)); gap: 12px 32px; align-items: start; }
figure { margin: 0; }
figcaption { color: ${COLOURS.faint}; font-size: 13px; text-align: center; }
svg { display: block; width: 100%; height: auto; }

details { border-top: 1px solid ${COLOURS.rule}; }
summary { padding: 8px 0; cursor: pointer; }
summary:hover { color: ${COLOURS.celadon}; }
summary small { float: right; font-size: 14px; }
.row { display: grid; grid-template-columns: 3fr repeat(5, 1fr); gap: 8px; font-variant-numeric: tabular-nums; }
.row > :not(:first-child) { text-align: right; }
summary.row > :first-child::before { content: '▸ '; }
[open] > summary.row > :first-child::before { content: '▾ '; }
.evidence { border-left: 3px solid ${COLOURS.paleCeladon}; padding: 2px 0 2px 12px; margin: 10px 0; break-inside: avoid; }
.evidence.lost { border-color: ${COLOURS.vermilion}; }
.evidence p { white-space: pre-line; }
.evidence small { display: block; }
.by-visitor { color: ${COLOURS.indigo}; font-weight: 600; }
.transcript { display: grid; grid-template-columns: auto 1fr; gap: 4px 14px; padding: 4px 0 16px 14px; }
.transcript time { color: ${COLOURS.faint}; font-variant-numeric: tabular-nums; text-align: right; }

@media (max-width: 600px) { section { padding: 16px 14px; } .row { font-size: 12px; } h1 { font-size: 28px; } }
@media print { body { background: white; } .languages { display: none; } figure { break-inside: avoid; } }
`;
