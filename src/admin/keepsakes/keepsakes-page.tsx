import './keepsakes.css';
import type { ReactNode } from 'react';
import { Route, useLocation } from 'wouter';
import { useWords } from '../shell/language.ts';
import { EraseForm } from './erase-form.tsx';
import { MoodCard } from './mood-card.tsx';
import { RecentKeepsakes } from './recent-keepsakes.tsx';
import { SlipDialog } from './slip-dialog.tsx';
import { WORDS } from './words.ts';

export default function KeepsakesPage(): ReactNode {
  const words = useWords(WORDS);
  const [, navigate] = useLocation();
  return (
    <>
      <div className="page keepsakes-page">
        <h1>{words.title}</h1>
        <div className="keepsakes-columns">
          <RecentKeepsakes />
          <div className="stack">
            <MoodCard />
            <EraseForm />
          </div>
        </div>
      </div>
      <Route path="/:visit">
        {({ visit }) => (
          <SlipDialog key={visit} visitId={visit} onClose={() => navigate('/', { replace: true })} />
        )}
      </Route>
    </>
  );
}
