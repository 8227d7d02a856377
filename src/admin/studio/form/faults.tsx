import { CircleAlert } from 'lucide-react';
import type { ReactNode } from 'react';

export function Faults({ id, causes }: { id?: string; causes: string[] }): ReactNode {
  if (causes.length === 0) return null;
  return (
    <ul id={id} className="studio-faults">
      {causes.map((cause) => (
        <li key={cause}>
          <CircleAlert aria-hidden />
          {cause}
        </li>
      ))}
    </ul>
  );
}
