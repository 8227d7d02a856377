import type { ReactNode } from 'react';

export default function KeepsakesPage(): ReactNode {
  return <div className="page" />;
}
