import type { ReactNode } from 'react';

export default function StudioPage(): ReactNode {
  return <div className="page" />;
}
