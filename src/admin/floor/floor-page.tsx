import type { ReactNode } from 'react';

export default function FloorPage(): ReactNode {
  return <div className="page" />;
}
