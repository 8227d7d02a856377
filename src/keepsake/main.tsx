import '@fontsource/noto-serif-kr/500.css';
import './paper.css';
import './controls.css';
import './leaves/leaves.css';
import './memoir/memoir.css';
import './print.css';
import { createRoot } from 'react-dom/client';
import { App } from './app.tsx';
import { hideLinkFromPrint } from './hide-link-from-print.ts';

hideLinkFromPrint();
const root = document.getElementById('root');
if (root) createRoot(root).render(<App />);
