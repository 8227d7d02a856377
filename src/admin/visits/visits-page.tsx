import type { ReactNode } from 'react';

export default function VisitsPage(): ReactNode {
  return <div className="page" />;
}
