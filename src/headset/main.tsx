import { createRoot } from 'react-dom/client';
import { hanjiTile } from '../stage/text/hanji.ts';
import { keepAppCurrent } from './offline/app-updates.ts';
import { App } from './page/app.tsx';

document.documentElement.style.setProperty('--hanji', `url(${hanjiTile().toDataURL()})`);

// Apart from the app, so that a mended one can replace one that fails to load.
void keepAppCurrent();

const root = document.getElementById('app');
if (root) createRoot(root).render(<App />);
