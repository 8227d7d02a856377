import { Component, type ReactNode } from 'react';
import { useWords } from './language.ts';
import { WORDS } from './words.ts';

/** A page's script is fetched when it is first opened, which fails with no network or after an upgrade. */
export class PageBoundary extends Component<{ children: ReactNode }, { hasFailed: boolean }> {
  override state = { hasFailed: false };

  static getDerivedStateFromError(): { hasFailed: boolean } {
    return { hasFailed: true };
  }

  override render(): ReactNode {
    return this.state.hasFailed ? <NotShown /> : this.props.children;
  }
}

function NotShown(): ReactNode {
  const words = useWords(WORDS);
  return (
    <div className="page">
      <p className="notice bad" role="alert">
        {words.notShown}
      </p>
      <div className="row">
        <button type="button" className="primary" onClick={() => location.reload()}>
          {words.reload}
        </button>
      </div>
    </div>
  );
}
