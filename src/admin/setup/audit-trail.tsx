import { type ReactNode, useState } from 'react';
import { AUDIT_PAGE_SIZE, type AuditEntry } from '../../protocol/accounts.ts';
import { useApi } from '../shell/api.ts';
import { Failure } from '../shell/failure.tsx';
import { useLanguage, useWords } from '../shell/language.ts';
import { useTimeFormat } from '../shell/use-gallery-settings.ts';
import { ACTION_WORDS } from './action-words.ts';
import { WORDS } from './words.ts';

export function AuditTrail(): ReactNode {
  const words = useWords(WORDS).audit;
  const language = useLanguage();
  const timeOf = useTimeFormat({ dateStyle: 'medium', timeStyle: 'medium' });
  const [beforeId, setBeforeId] = useState<number>();
  const { data: entries, error } = useApi<AuditEntry[]>(
    `/api/admin/audit${beforeId ? `?before=${beforeId}` : ''}`,
  );
  return (
    <section className="card stack">
      <Failure error={error} />
      <table>
        <thead>
          <tr>
            {[words.when, words.who, words.action, words.detail].map((heading) => (
              <th key={heading}>{heading}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {entries?.map(({ id, atMs, who, action, detail }) => (
            <tr key={id}>
              <td>{timeOf(atMs)}</td>
              <td>{who}</td>
              <td>{ACTION_WORDS[action]?.[language] ?? action}</td>
              <td className="muted">{detail}</td>
            </tr>
          ))}
        </tbody>
      </table>
      <div className="row">
        <button type="button" disabled={!beforeId} onClick={() => setBeforeId(undefined)}>
          {words.latest}
        </button>
        <button
          type="button"
          disabled={entries?.length !== AUDIT_PAGE_SIZE}
          onClick={() => setBeforeId(entries?.at(-1)?.id)}
        >
          {words.older}
        </button>
      </div>
    </section>
  );
}
