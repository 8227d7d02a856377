import { type ReactNode, useId } from 'react';

interface Props<Value> {
  label: string;
  options: [value: Value, label: string][];
  value: Value;
  onChange(value: Value): void;
}

/** Radio buttons that are large enough for a finger. */
export function OneOf<Value>({ label, options, value, onChange }: Props<Value>): ReactNode {
  const name = useId();
  return (
    <div className="floor-one-of" role="radiogroup" aria-labelledby={name}>
      <span id={name}>{label}</span>
      {options.map(([each, text]) => (
        <label key={text}>
          <input type="radio" name={name} checked={each === value} onChange={() => onChange(each)} />
          {text}
        </label>
      ))}
    </div>
  );
}
