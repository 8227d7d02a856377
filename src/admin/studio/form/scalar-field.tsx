import { type ChangeEvent, type ReactNode, useId, useState } from 'react';
import { isSame } from '../../../content/edit/align.ts';
import { switchSchema } from '../../../content/schema/scalars.ts';
import { useWords } from '../../shell/language.ts';
import { listOf, wordsIn } from '../items.ts';
import { Faults } from './faults.tsx';
import { type FieldProps, useFaults } from './field-props.ts';
import { shapeOf, usualValue } from './shape.ts';
import { WORDS } from './words.ts';

interface Props extends FieldProps {
  /** That of the words, where they are in one. */
  language?: string;
  /** What a screen reader says before the label, which may be only a language's name. */
  within?: string;
  isLabelUnseen?: boolean;
}

type Change = ChangeEvent<HTMLInputElement | HTMLTextAreaElement | HTMLSelectElement>;

/** One control: words, a number, a switch, a choice, or a list of phrases with one on each line. */
export function ScalarField(props: Props): ReactNode {
  const { label, keys, schema, value, onChange, language, within, isLabelUnseen } = props;
  const words = useWords(WORDS);
  const id = useId();
  const causes = useFaults(keys, true);
  const [typedLines, setTypedLines] = useState('');
  const shape = shapeOf(schema, value);
  const text = wordsIn(value, '');
  const common = {
    id,
    lang: language,
    'aria-invalid': causes.length > 0,
    'aria-describedby': `${id}-faults`,
  };
  const asText = {
    ...common,
    value: text,
    onChange: ({ target }: Change) => onChange(target.value || undefined),
  };

  function control(): ReactNode {
    if (shape.kind === 'words') return <textarea {...asText} rows={2} />;
    if (shape.kind === 'list') {
      const lines = listOf(value).map((line) => wordsIn(line, ''));
      const take = ({ target }: Change): void => {
        setTypedLines(target.value);
        onChange(linesOf(target.value).length > 0 ? linesOf(target.value) : undefined);
      };
      // The blank line that is about to be typed on is no phrase yet.
      const shown = isSame(linesOf(typedLines), lines) ? typedLines : lines.join('\n');
      return <textarea {...common} className="studio-lines" rows={3} value={shown} onChange={take} />;
    }
    if (shape.kind === 'choice') {
      const usual = usualValue(schema);
      return (
        <select {...asText} value={text.toLowerCase() || String(usual ?? '')}>
          {usual === undefined && <option value="">—</option>}
          {shape.options.map((option) => (
            <option key={option} value={option}>
              {words.values[option] ?? option}
            </option>
          ))}
        </select>
      );
    }
    if (shape.kind !== 'switch')
      return <input {...asText} inputMode={shape.kind === 'number' ? 'decimal' : 'text'} />;
    const isOn = switchSchema.safeParse(text).data ?? false;
    const turn = (): void => onChange(isOn && usualValue(schema) === false ? undefined : String(!isOn));
    return <input {...common} type="checkbox" checked={isOn} onChange={turn} />;
  }

  return (
    <div className={`field studio-${shape.kind}`}>
      <label htmlFor={id} className={isLabelUnseen ? 'unseen' : undefined}>
        {within && <span className="unseen">{within}, </span>}
        {label}
      </label>
      {control()}
      <Faults id={`${id}-faults`} causes={causes} />
    </div>
  );
}

function linesOf(text: string): string[] {
  return text.split('\n').flatMap((line) => line.trim() || []);
}
