import { createRoot } from 'react-dom/client';
import { FONT_SUBSETS } from '../stage/text/font-subsets.ts';
import { loadFont } from '../stage/text/load-font.ts';
import { Shell } from './shell/shell.tsx';

// Headings are in the device's own serif until it comes.
loadFont(FONT_SUBSETS.everyday).catch(console.warn);
createRoot(document.getElementById('app') as HTMLElement).render(<Shell />);
