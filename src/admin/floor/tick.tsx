import type { ReactNode } from 'react';

interface Props {
  isOn: boolean;
  onChange(isOn: boolean): void;
  children: ReactNode;
}

export function Tick({ isOn, onChange, children }: Props): ReactNode {
  return (
    <label className="floor-tick">
      <input type="checkbox" checked={isOn} onChange={({ target }) => onChange(target.checked)} />
      {children}
    </label>
  );
}
