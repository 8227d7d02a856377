import type { ReactNode } from 'react';
import type { LearntTopic } from '../../protocol/keepsake-page.ts';
import { useText, useWords } from '../language.ts';

export function Learnt({ topics }: { topics: LearntTopic[] }): ReactNode {
  const words = useWords().learnt;
  if (topics.length === 0) return null;
  return (
    <section className="learnt">
      <h2>{words.title}</h2>
      <div className="topics screen-only">
        {topics.map((topic, index) => (
          <Folded key={topic.id} topic={topic} isOpen={index === 0} />
        ))}
      </div>
      {/* A closed <details> does not print, and the saved file has no script to open it with. */}
      <div className="topics print-only">
        {topics.map((topic) => (
          <Folded key={topic.id} topic={topic} isOpen />
        ))}
      </div>
    </section>
  );
}

function Folded({ topic, isOpen }: { topic: LearntTopic; isOpen: boolean }): ReactNode {
  const words = useWords().learnt;
  const textOf = useText();
  return (
    <details open={isOpen}>
      <summary>{textOf(topic.title)}</summary>
      {topic.facts.map(({ id, answer, standing }) => (
        <p key={id}>
          {textOf(answer)} {standing !== 'attested' && <small className="standing">{words[standing]}</small>}
        </p>
      ))}
      {topic.sources.length > 0 && (
        <p className="sources">
          {words.sources}
          {topic.sources.map(({ title, url }) => (
            <cite key={title + url}>
              {url ? (
                <a href={url} rel="noreferrer">
                  {title}
                </a>
              ) : (
                title
              )}
            </cite>
          ))}
        </p>
      )}
    </details>
  );
}
