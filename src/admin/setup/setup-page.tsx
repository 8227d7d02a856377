import type { ReactNode } from 'react';

export default function SetupPage(): ReactNode {
  return <div className="page" />;
}
