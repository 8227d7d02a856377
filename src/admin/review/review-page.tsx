import type { ReactNode } from 'react';

export default function ReviewPage(): ReactNode {
  return <div className="page" />;
}
