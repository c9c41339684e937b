export const STYLE = `
:root { color-scheme: light dark; --line: #8884; --faint: #8881; --soft: light-dark(#555c66, #aab0b8); }
body { font: 16px/1.5 system-ui, sans-serif; max-width: 68rem; margin: 0 auto; padding: 1rem; }
h2 { margin-top: 3rem; padding-top: 1rem; border-top: 2px solid var(--line); }
h3, summary { font-size: 1.05rem; font-weight: 600; margin: 1.75rem 0 0.25rem; }
summary { cursor: pointer; margin-top: 0.75rem; font-weight: 400; }
p { max-width: 48rem; margin: 0.25rem 0 0.75rem; color: var(--soft); overflow-wrap: anywhere; }
nav { display: flex; flex-wrap: wrap; gap: 0.25rem 1.25rem; }
.notice { padding: 0.5rem 0.75rem; border-left: 4px solid #d9730d; background: var(--faint); color: inherit; }
.scrolls { overflow-x: auto; }
table { border-collapse: collapse; font-size: 0.875rem; font-variant-numeric: tabular-nums; }
th, td { padding: 0.2rem 0.6rem; text-align: left; border-bottom: 1px solid var(--line); }
th { vertical-align: bottom; }
td { white-space: nowrap; }
td.long, td.prose { white-space: normal; min-width: 11rem; }
td.prose { min-width: 30rem; }
tbody tr:hover { background: var(--faint); }
.number { text-align: right; }
.met { color: light-dark(#17754e, #5fd3a2); }
.short { color: light-dark(#b3261e, #ff8a80); font-weight: 600; }
.not-run { color: var(--soft); }
figure { margin: 0.5rem 0; }
figure svg { font-size: 12px; }
figure .narrow { display: none; }
figcaption, .exports { font-size: 0.8rem; display: flex; flex-wrap: wrap; gap: 0 1rem; margin-top: 0.25rem; }
@media (max-width: 34rem) {
  figure .narrow { display: block; }
  figure .wide { display: none; }
  #targets td:first-child { white-space: normal; min-width: 0; }
  table { font-size: 0.8rem; }
  th, td { padding: 0.2rem 0.3rem; }
  td.long { min-width: 8rem; }
}
`;
