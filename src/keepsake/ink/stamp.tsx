import type { ReactNode } from 'react';

const FACE = { from: 11, side: 78 };

interface StampProps {
  legend: string;
  /** Red characters on bare paper (양각). Default: bare characters in red (음각). */
  isRaised?: boolean;
}

/** The print of a seal. Its characters fill the face in columns, from the right, as a carver sets them. */
export function Stamp({ legend, isRaised = false }: StampProps): ReactNode {
  const characters = [...legend];
  const columns = Math.ceil(Math.sqrt(characters.length));
  const rows = Math.ceil(characters.length / columns);
  const width = FACE.side / columns;
  const placed = characters.map((character, index) => {
    const column = Math.floor(index / rows);
    const height = FACE.side / Math.min(rows, characters.length - column * rows);
    const x = FACE.from + FACE.side - (column + 0.5) * width;
    const y = FACE.from + ((index % rows) + 0.5) * height;
    return { character, transform: `translate(${x} ${y}) scale(${width / 100} ${height / 100})` };
  });
  return (
    <svg className={isRaised ? 'stamp raised' : 'stamp'} viewBox="0 0 100 100" aria-hidden="true">
      <g filter="url(#stamped)">
        <rect x="5" y="5" width="90" height="90" rx="7" />
        {placed.map(({ character, transform }) => (
          <text key={transform} transform={transform} y="37">
            {character}
          </text>
        ))}
      </g>
    </svg>
  );
}
