import { useSyncExternalStore } from 'react';
import { Listeners } from '../../engine/visit/listeners.ts';

export type PageLanguage = 'ko' | 'en';

const KEY = 'munan-admin-language';
const changes = new Listeners<void>();

function current(): PageLanguage {
  return (localStorage.getItem(KEY) ?? navigator.language).startsWith('ko') ? 'ko' : 'en';
}

function subscribe(listener: () => void): () => void {
  return changes.add(listener);
}

export function setLanguage(language: PageLanguage): void {
  localStorage.setItem(KEY, language);
  changes.tell();
}

export function useLanguage(): PageLanguage {
  return useSyncExternalStore(subscribe, current);
}

export function useWords<Words>(catalogue: Record<PageLanguage, Words>): Words {
  return catalogue[useLanguage()];
}
