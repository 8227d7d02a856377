import { Ban, ChevronRight, CircleAlert, Plus, Search } from 'lucide-react';
import { memo, type ReactNode, useDeferredValue, useEffect, useMemo, useState } from 'react';
import { Link } from 'wouter';
import { useLanguage, useWords } from '../shell/language.ts';
import { addressOf, covers, type Item, SECTIONS, type Section, wordsIn } from './items.ts';
import { search } from './search.ts';
import { useDraft } from './use-draft.ts';
import { useTitleOf } from './use-title-of.ts';
import { WORDS } from './words.ts';

const MOST_HITS = 80;

interface Props {
  section: Section;
  open: Item | undefined;
  onNew(): void;
}

/** Everything that can be opened, by section or by search. */
export const Outline = memo(function Outline({ section, open, onNew }: Props): ReactNode {
  const words = useWords(WORDS);
  const language = useLanguage();
  const titleOf = useTitleOf();
  const { items, findings, status } = useDraft();
  const [typed, setTyped] = useState('');
  const query = useDeferredValue(typed.trim());
  const hits = useMemo(() => (query ? search(items, query) : undefined), [items, query]);
  const groups = new Map<string, Item[]>();
  for (const item of items.filter((each) => each.section === section)) {
    const name = wordsIn(item.group, language);
    groups.set(name, [...(groups.get(name) ?? []), item]);
  }
  const address = open && addressOf(open);
  useEffect(() => {
    if (address) document.querySelector('.studio-tree [aria-current]')?.scrollIntoView({ block: 'nearest' });
  }, [address]);
  const faults = [...findings.problems, ...findings.warnings];
  const isFaulty = (item: Item): boolean =>
    faults.some(({ path, keys }) => path === item.path && (!item.form || covers(item, keys)));
  const alert = <CircleAlert className="studio-alert" role="img" aria-label={words.outline.faulty} />;

  const link = (item: Item, beneath?: ReactNode): ReactNode => (
    <li key={`${item.path} ${item.id} ${item.form?.keys}`}>
      <Link href={addressOf(item)} aria-current={addressOf(item) === address ? 'true' : undefined}>
        <span className={item.part === 'topic' ? 'muted' : undefined}>
          {titleOf(item)}
          {beneath}
        </span>
        {item.section === 'facts' && status.withdrawn.includes(item.id) && (
          <Ban className="studio-alert" role="img" aria-label={words.standing.withdrawn} />
        )}
        {isFaulty(item) && alert}
      </Link>
    </li>
  );

  return (
    <nav className="studio-outline" aria-label={words.outline.label}>
      <label className="studio-search">
        <Search aria-hidden />
        <span className="unseen">{words.outline.search}</span>
        <input
          type="search"
          placeholder={words.outline.search}
          value={typed}
          onChange={({ target }) => setTyped(target.value)}
        />
      </label>
      {hits ? (
        <div className="studio-tree">
          <p className="muted" role="status">
            {words.outline.found(hits.length)}
          </p>
          <ul>
            {hits.slice(0, MOST_HITS).map(({ item, excerpt }) =>
              link(
                item,
                <small>
                  {excerpt.before}
                  <mark>{excerpt.match}</mark>
                  {excerpt.after}
                </small>,
              ),
            )}
          </ul>
        </div>
      ) : (
        <>
          <div className="studio-sections">
            {SECTIONS.map((each) => (
              <Link key={each} href={`/${each}`} aria-current={each === section ? 'true' : undefined}>
                {words.sections[each]}
              </Link>
            ))}
          </div>
          <div className="studio-tree">
            {[...groups].map(([name, members]) => {
              const list = <ul key={name}>{members.map((item) => link(item))}</ul>;
              if (name === '') return list;
              return (
                <details
                  key={`${section} ${members[0]?.path}`}
                  open={members.some(({ path }) => path === open?.path)}
                >
                  <summary>
                    <ChevronRight aria-hidden />
                    <span>{name}</span>
                    {members.some(isFaulty) && alert}
                  </summary>
                  {list}
                </details>
              );
            })}
          </div>
          {(section === 'facts' || section === 'files') && (
            <button type="button" onClick={onNew}>
              <Plus aria-hidden />
              {section === 'facts' ? words.newFact.title : words.newFile.title}
            </button>
          )}
        </>
      )}
    </nav>
  );
});
